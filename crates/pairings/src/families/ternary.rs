//! Pairings on y^2 = x^3 - x + b in characteristic 3 (Duursma and Lee 2003; Barreto, Galbraith,
//! Ó hÉigeartaigh and Scott 2007).
//!
//! The target field is K(ρ)(i), where K is the group's field, and the distortion map is
//! ψ(x, y) = (ρ - x, iy). The function of a tripling at T is (X - u)^2 + vY, with u = x_T^3 + b and
//! v = -y_T^3. At ψ(x, y) it has the value μ^2 + μρ + ρ^2 + vyi, with μ = u + x. Costs are in
//! products M, squarings S and cubes C in K.

use core::marker::PhantomData;

use tracezero_curves::{Affine, Digits, ternary};
use tracezero_tower::moduli::ternary::{Cubic, Quintic, Sextic, torus};
use tracezero_tower::product::quintic::Formula;
use tracezero_tower::{
    BitReader, BitWriter, Field, Ground, Linear, TernaryBase, TernaryField, unpack,
};
use tracezero_tzv::ternary::Ternary;
use tracezero_tzv::{DecodeError, GroupSet, PointOf};

use super::{SmallCharacteristic, Supersingular, Variety};
use crate::algorithms::HalvingLoopOnQ;
use crate::miller::{Step, Steps};
use crate::{Embedding, Torus};

/// `sum + n * value`.
#[inline(always)]
fn add_multiple<V: Linear>(sum: &V, n: isize, value: &V) -> V {
    match n.rem_euclid(3) {
        0 => *sum,
        1 => sum.add(value),
        _ => sum.sub(value),
    }
}

/// f (a0 + a1 ρ), unreduced: 4M, by evaluation at 0, 1, -1 and infinity.
#[inline(always)]
fn times_linear<K: Field, const B: i32>(f: &Cubic<K, B>, a0: &K, a1: &K) -> Cubic<K::Wide, B> {
    K::Ground::enter(
        #[inline(always)]
        || {
            let [f0, f1, f2] = &f.c;
            let (c0, c3, even) = (f0.mul_wide(a0), f2.mul_wide(a1), f0.add(f2));
            let plus = even.add(f1).mul_wide(&a0.add(a1));
            let minus = even.sub(f1).mul_wide(&a0.sub(a1));
            // Halving is negation, and c3 ρ^3 = c3 ρ + b c3 restores what c1 lacks.
            Cubic::new([
                add_multiple(&c0, B as isize, &c3),
                minus.sub(&plus),
                plus.add(&minus).add(&c0).neg(),
            ])
        },
    )
}

/// f (a0 + a1 ρ + yi): 11M.
#[inline(always)]
fn sparse_product<K: Field, const B: i32>(f: &Sextic<K, B>, [a0, a1, y]: &[K; 3]) -> Sextic<K, B> {
    K::Ground::enter(
        #[inline(always)]
        || {
            let [f0, f1] = &f.c;
            let real = times_linear(f0, a0, a1);
            let imaginary =
                Cubic::new([f1.c[0].mul_wide(y), f1.c[1].mul_wide(y), f1.c[2].mul_wide(y)]);
            let crossed = times_linear(&f0.add(f1), &a0.add(y), a1).sub(&real).sub(&imaginary);
            Sextic::new([Cubic::reduce(&real.sub(&imaginary)), Cubic::reduce(&crossed)])
        },
    )
}

/// f times the function of a tripling: 12M + S.
#[inline(always)]
fn absorb_tripling<K: Field, const B: i32>(
    f: &Sextic<K, B>,
    [u, v]: &[K; 2],
    [x, y]: &[K; 2],
) -> Sextic<K, B> {
    let mu = u.add(x);
    let [f0, f1] = &f.c;
    let times_rho_squared =
        [f0.mul_generator().mul_generator(), f1.mul_generator().mul_generator()];
    sparse_product(f, &[mu.square(), mu, v.mul(y)]).add(&Sextic::new(times_rho_squared))
}

/// The line Y - λX - c at ψ(x, y), as the coefficients of 1, ρ and i.
#[inline(always)]
fn chord<K: Field>([lambda, c]: &[K; 2], [x, y]: &[K; 2]) -> [K; 3] {
    [lambda.mul(x).sub(c), lambda.neg(), *y]
}

/// γ^n(x, y), for the automorphism γ(x, y) = (x - b, -y) of order 6.
#[inline(always)]
fn gamma<K: Field, const B: i32>([x, y]: &[K; 2], n: isize) -> [K; 2] {
    [add_multiple(x, -n * B as isize, &K::ONE), if n % 2 == 0 { *y } else { y.neg() }]
}

/// V^n(x, y), for V(x, y) = γ(x^3, y^3), the dual of the cubing map.
fn verschiebung<K: Field, const B: i32>(point: &[K; 2], n: isize) -> [K; 2] {
    gamma::<K, B>(&K::pth_power_n_each(*point, n), n)
}

/// The triple-and-add loop in affine coordinates, without cube roots. A tripling step costs
/// 12M + S + 10C; an addition inverts.
#[derive(Debug)]
pub struct TernaryTripling<K, const B: i32>(PhantomData<K>);

impl<K: Field, const B: i32> Steps for TernaryTripling<K, B> {
    type Ground = K::Ground;
    /// T, then P.
    type Walker = [[K; 2]; 2];
    /// u and v for a tripling; λ and c for an addition.
    type Line = [K; 2];
    type Argument = [K; 2];
    type Target = Sextic<K, B>;

    #[inline(always)]
    fn line([t, p]: &mut [[K; 2]; 2], step: Step) -> [K; 2] {
        let [x, y] = *t;
        if step == Step::Multiply {
            let line = gamma::<K, B>(&[x.pth_power(), y.pth_power()], -1);
            *t = gamma::<K, B>(&[line[0].pth_power(), line[1].pth_power()], 2);
            return line;
        }
        let [xp, yp] = gamma::<K, B>(p, if step == Step::Add { 0 } else { 3 });
        let lambda = y.sub(&yp).mul(&x.sub(&xp).invert());
        *t = [lambda.square().sub(&x).sub(&xp), y.add(&yp).sub(&lambda.pth_power())];
        [lambda, y.sub(&lambda.mul(&x))]
    }

    #[inline(always)]
    fn absorb(f: &Sextic<K, B>, line: &[K; 2], at: &mut [K; 2], step: Step) -> Sextic<K, B> {
        match step {
            Step::Multiply => absorb_tripling(f, line, at),
            _ => sparse_product(f, &chord(line, at)),
        }
    }
}

/// The loop on 3^n by cube roots, derived as [`BinaryHalving`](super::binary::BinaryHalving) is:
/// 12M + S + 2C and two cube roots a step.
#[derive(Debug)]
pub struct TernaryThirding<K, const B: i32>(PhantomData<K>);

impl<K: Field, const B: i32> Steps for TernaryThirding<K, B> {
    type Ground = K::Ground;
    type Walker = [K; 2];
    type Line = [K; 2];
    type Argument = [K; 2];
    type Target = Sextic<K, B>;
    const CUTS: bool = true;

    #[inline(always)]
    fn line(walker: &mut [K; 2], _: Step) -> [K; 2] {
        *walker = gamma::<K, B>(&[walker[0].pth_root(), walker[1].pth_root()], -1);
        gamma::<K, B>(walker, -1)
    }

    #[inline(always)]
    fn absorb(f: &Sextic<K, B>, line: &[K; 2], at: &mut [K; 2], _: Step) -> Sextic<K, B> {
        let product = absorb_tripling(f, line, at);
        *at = gamma::<K, B>(&[at[0].pth_power(), at[1].pth_power()], 1);
        product
    }

    #[inline(always)]
    fn raise(_: &mut Sextic<K, B>, _: Step) {}

    fn skip_walker(walker: &mut [K; 2], steps: usize) {
        *walker = verschiebung::<K, B>(walker, -(steps as isize));
    }

    fn skip_argument(at: &mut [K; 2], steps: usize) {
        *at = verschiebung::<K, B>(at, steps as isize);
    }
}

/// The pairing of the set `S`, on y^2 = x^3 - x + `B` over `K`.
#[derive(Debug)]
pub struct TernaryPairing<S, K, const B: i32>(PhantomData<(S, K)>);

type Point<K, const B: i32> = Affine<ternary::Supersingular<K, B>>;

fn coordinates<K: TernaryField, const B: i32>(p: &Point<K, B>) -> [K::Over<K::Ground>; 2] {
    unpack(&[p.x, p.y], 0)
}

impl<S: GroupSet, K: TernaryField, const B: i32> TernaryPairing<S, K, B> {
    /// Whether the trace ±3^((n + 1)/2) of the Frobenius of F_3^n is negative.
    const fn is_trace_negative(n: usize) -> bool {
        matches!(n % 12, 1 | 11) == (B == 1)
    }

    /// g^(q^d + 1 ± t), with t the trace over F_(q^d); the sign is minus for the curve's order.
    fn pow_order<T: Field>(g: &T, d: usize, of_twist: bool) -> T {
        let n = d * K::Ground::M;
        let power = g.pth_power_n(n.div_ceil(2) as isize);
        let power = if Self::is_trace_negative(n) == of_twist { power.conjugate() } else { power };
        g.frobenius(d as isize).mul(g).mul(&power)
    }
}

impl<S: GroupSet, K: TernaryField, const B: i32> Embedding for TernaryPairing<S, K, B> {
    type Base = K::Ground;
    type Target = Sextic<K, B>;
    type First = PointOf<Ternary<K, B>>;
    type Second = Self::First;
    const COMPRESSED_BITS: usize = 2 * K::BITS + 1;

    fn normalize(p: &Self::First, q: &Self::First) -> (Point<K, B>, Point<K, B>) {
        super::normalize_together(p, q)
    }

    fn reduce<T: Field>(f: &T) -> T {
        Torus::pow_vartime(&Self::reduce_by_group_order(f), S::COFACTOR)
    }

    /// s = -q^3 (Cesena 2010, Lemma 3.10), and so q^18.
    fn eigen<T: Field>(g: &T) -> T {
        g.frobenius(18)
    }

    fn compress(g: &Sextic<K, B>, out: &mut BitWriter<'_>) {
        torus::compress(g).iter().for_each(|c| c.write(out));
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Sextic<K, B>, DecodeError> {
        let ((c1, first), (c2, second)) = (K::read(input), K::read(input));
        DecodeError::NotCanonical.unless(first & second & !c2.is_zero())?;
        Ok(torus::decompress(&[c1, c2]).0)
    }
}

impl<S: GroupSet, K: TernaryField, const B: i32> Supersingular for TernaryPairing<S, K, B> {
    type Set = S;
    type Steps<G: Ground<Single = K::Ground>> = TernaryTripling<K::Over<G>, B>;

    fn walker(t: &Point<K, B>, p: &Point<K, B>) -> [[K::Over<K::Ground>; 2]; 2] {
        [coordinates(t), coordinates(p)]
    }

    fn argument(q: &Point<K, B>) -> [K::Over<K::Ground>; 2] {
        coordinates(q)
    }

    /// With Q = q^r, the orders of the curve and of its twist over F_Q multiply to Q^2 - Q + 1. So
    /// the power is (Q^3 - 1)(Q + 1) times the twist's order, and on a variety the order over F_q.
    fn reduce_by_group_order<T: Field>(f: &T) -> T {
        let g = Torus::project(f);
        let g = Self::pow_order(&g.frobenius(K::LEN as isize).mul(&g), K::LEN, true);
        if K::LEN == 1 { g } else { Self::pow_order(&g, 1, false) }
    }
}

impl<S: GroupSet, K: TernaryField, const B: i32> SmallCharacteristic for TernaryPairing<S, K, B> {
    const NEGATIVE_TRACE: bool = Self::is_trace_negative(K::LEN * K::Ground::M);
    type Halving<G: Ground<Single = K::Ground>> = TernaryThirding<K::Over<G>, B>;

    fn halving_walker(p: &Point<K, B>, n: usize) -> [K::Over<K::Ground>; 2] {
        gamma::<_, B>(&Field::pth_power_n_each(coordinates(p), 2 * n as isize), n as isize)
    }

    fn halving_argument(q: &Point<K, B>) -> [K::Over<K::Ground>; 2] {
        coordinates(q)
    }

    /// \[3^h\]A is γ^h(x^3, y^3), and the curve's equation cancels the slope to (-1)^h y.
    fn closing_line(a: &Point<K, B>, q: &Point<K, B>) -> Sextic<K, B> {
        let h = (K::LEN * K::Ground::M).div_ceil(2);
        let lambda = if h % 2 == 0 { a.y } else { a.y.neg() };
        let y = if Self::NEGATIVE_TRACE { a.y } else { a.y.neg() };
        let [a0, a1, y] = chord(&[lambda, y.sub(&lambda.mul(&a.x))], &[q.x, q.y]);
        Sextic::new([Cubic::new([a0, a1, K::ZERO]), Cubic::embed(y)])
    }
}

impl<S: GroupSet, F: TernaryBase, P: Formula, const B: i32> Variety
    for TernaryPairing<S, Quintic<F, P>, B>
{
    type LoopOnQ = HalvingLoopOnQ;

    fn frobenius(p: &Point<Quintic<F, P>, B>, k: isize) -> Point<Quintic<F, P>, B> {
        p.frobenius(k)
    }

    fn frobenius_line(line: &[Quintic<F::Over<F>, P>; 2]) -> [Quintic<F::Over<F>, P>; 2] {
        line.map(|coefficient| coefficient.frobenius(1))
    }

    fn q() -> Digits {
        Digits::zero(3).plus(1, F::M)
    }
}
