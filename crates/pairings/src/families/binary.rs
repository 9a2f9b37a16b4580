//! Pairings on y^2 + y = x^3 + x + b in characteristic 2 (Cesena 2010, 4.3).
//!
//! The target field is K(s)(t), where K is the group's field, and the distortion map is
//! ψ(x, y) = (x + s^2, y + sx + t). So the line Y = λX + c has the value g0 + g1 s + t at ψ(x, y),
//! with g0 = λ(x + 1) + c + y and g1 = λ + x. Costs are in products M and squarings S in K.

use core::marker::PhantomData;

use tracezero_curves::{Affine, Digits, binary};
use tracezero_tower::moduli::binary::{Cubic, Quadratic, Quartic};
use tracezero_tower::{BinaryBase, BinaryField, BitReader, BitWriter, Field, Ground, Linear};
use tracezero_tzv::binary::Binary;
use tracezero_tzv::{DecodeError, GroupSet, PointOf};

use super::{CubicVariety, SmallCharacteristic, Supersingular, Variety};
use crate::algorithms::HalvingLoopOnQ;
use crate::miller::{Step, Steps};
use crate::{Embedding, Torus};

/// g0 + g1 s: M.
#[inline(always)]
fn value<K: Field>([lambda, c]: &[K; 2], [x, y]: &[K; 2]) -> Quadratic<K> {
    Quadratic::new([lambda.mul(&x.add(&K::ONE)).add(c).add(y), lambda.add(x)])
}

/// f (g + t): 6M (Cesena 2010, Algorithm 4.5).
#[inline(always)]
fn sparse_product<K: Field>(f: &Quartic<K>, g: &Quadratic<K>) -> Quartic<K> {
    let [f0, f1] = &f.c;
    Quartic::new([g.mul(f0).add(&f1.mul_generator()), g.mul(f1).add(f0).add(f1)])
}

/// γ^n(x, y), for the automorphism γ(x, y) = (x + 1, y + x) of order 4.
fn gamma<K: Field>([mut x, mut y]: [K; 2], n: isize) -> [K; 2] {
    if n & 1 != 0 {
        (x, y) = (x.add(&K::ONE), y.add(&x));
    }
    [x, if n & 2 != 0 { y.add(&K::ONE) } else { y }]
}

/// V^n(x, y), for V(x, y) = γ(x^2, y^2), the dual of the squaring map.
fn verschiebung<K: Field>(point: &[K; 2], n: isize) -> [K; 2] {
    gamma(K::pth_power_n_each(*point, n), n)
}

/// Miller's loop in affine coordinates. A doubling step costs 7M + 8S; an addition inverts.
#[derive(Debug)]
pub struct BinaryDoubling<K, const B: u8>(PhantomData<K>);

impl<K: Field, const B: u8> Steps for BinaryDoubling<K, B> {
    type Ground = K::Ground;
    /// T, then P.
    type Walker = [[K; 2]; 2];
    /// λ and c.
    type Line = [K; 2];
    type Argument = [K; 2];
    type Target = Quartic<K>;

    #[inline(always)]
    fn line([t, p]: &mut [[K; 2]; 2], step: Step) -> [K; 2] {
        let [x, y] = *t;
        if step == Step::Multiply {
            let (lambda, yy) = (x.square().add(&K::ONE), y.square());
            let x2 = lambda.square();
            *t = [x2, yy.square().add(&x2).add(&K::ONE)];
            return [lambda, if B == 1 { yy.add(&K::ONE) } else { yy }];
        }
        let [xp, yp] = gamma(*p, if step == Step::Add { 0 } else { 2 });
        let lambda = y.add(&yp).mul(&x.add(&xp).invert());
        let (c, x3) = (lambda.mul(&x).add(&y), lambda.square().add(&x).add(&xp));
        *t = [x3, lambda.mul(&x3).add(&c).add(&K::ONE)];
        [lambda, c]
    }

    #[inline(always)]
    fn absorb(f: &Quartic<K>, line: &[K; 2], at: &mut [K; 2], _: Step) -> Quartic<K> {
        sparse_product(f, &value(line, at))
    }
}

/// The loop on 2^n by halving: 7M + 2S and two square roots a step.
///
/// f_(2^n,P)(X) is the product over i of the tangent at \[2^(n-1-i)\]P, evaluated at X and raised
/// to 2^i. Moving that power into the points makes X^(2^i) = ψ(V^i(Q)), and the tangent a linear
/// function of V^(-1-i)(\[2^n\]P). The value is that of the plain loop, with no power to undo.
#[derive(Debug)]
pub struct BinaryHalving<K, const B: u8>(PhantomData<K>);

impl<K: Field, const B: u8> Steps for BinaryHalving<K, B> {
    type Ground = K::Ground;
    type Walker = [K; 2];
    type Line = [K; 2];
    type Argument = [K; 2];
    type Target = Quartic<K>;
    const CUTS: bool = true;

    #[inline(always)]
    fn line([x, y]: &mut [K; 2], _: Step) -> [K; 2] {
        let lambda = x.pth_root();
        (*x, *y) = (lambda.add(&K::ONE), y.add(x).pth_root().add(&K::ONE));
        [lambda, if B == 1 { y.add(&K::ONE) } else { *y }]
    }

    #[inline(always)]
    fn absorb(f: &Quartic<K>, line: &[K; 2], at: &mut [K; 2], _: Step) -> Quartic<K> {
        let g = value(line, at);
        *at = [at[0].pth_power().add(&K::ONE), at[1].add(&at[0]).pth_power()];
        sparse_product(f, &g)
    }

    #[inline(always)]
    fn raise(_: &mut Quartic<K>, _: Step) {}

    fn skip_walker(walker: &mut [K; 2], steps: usize) {
        *walker = verschiebung(walker, -(steps as isize));
    }

    fn skip_argument(at: &mut [K; 2], steps: usize) {
        *at = verschiebung(at, steps as isize);
    }
}

/// The pairing of the set `S`, on y^2 + y = x^3 + x + `B` over `K`.
#[derive(Debug)]
pub struct BinaryPairing<S, K, const B: u8>(PhantomData<(S, K)>);

type Point<K, const B: u8> = Affine<binary::Supersingular<K, B>>;

impl<S: GroupSet, K: BinaryField, const B: u8> BinaryPairing<S, K, B> {
    /// Whether the trace ±2^((n + 1)/2) of the Frobenius of F_2^n is negative.
    pub(crate) const fn is_trace_negative(n: usize) -> bool {
        matches!(n % 8, 1 | 7) == (B == 0)
    }

    /// g^t, for the trace t over F_q. Off the torus it is right up to a factor in the subfield.
    pub(crate) fn pow_trace<T: Field>(g: &T) -> T {
        let power = g.pth_power_n(K::Ground::M.div_ceil(2) as isize);
        if Self::is_trace_negative(K::Ground::M) { power.conjugate() } else { power }
    }
}

impl<S: GroupSet, K: BinaryField, const B: u8> Embedding for BinaryPairing<S, K, B> {
    type Base = K::Ground;
    type Target = Quartic<K>;
    type First = PointOf<Binary<K, B>>;
    type Second = Self::First;
    const COMPRESSED_BITS: usize = 2 * K::BITS + 1;

    fn normalize(p: &Self::First, q: &Self::First) -> (Point<K, B>, Point<K, B>) {
        super::normalize_together(p, q)
    }

    fn reduce<T: Field>(f: &T) -> T {
        Torus::pow_vartime(&Self::reduce_by_group_order(f), S::COFACTOR)
    }

    /// s = -q^2 (Cesena 2010, Lemma 3.9), and so q^8.
    fn eigen<T: Field>(g: &T) -> T {
        g.frobenius(8)
    }

    fn compress(g: &Quartic<K>, out: &mut BitWriter<'_>) {
        super::compress_by_half(g, out);
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Quartic<K>, DecodeError> {
        super::decompress_by_half(input)
    }
}

impl<S: GroupSet, K: BinaryField, const B: u8> Supersingular for BinaryPairing<S, K, B> {
    type Set = S;
    type Steps<G: Ground<Single = K::Ground>> = BinaryDoubling<K::Over<G>, B>;

    fn walker(t: &Point<K, B>, p: &Point<K, B>) -> [[K::Over<K::Ground>; 2]; 2] {
        [coordinates(t), coordinates(p)]
    }

    fn argument(q: &Point<K, B>) -> [K::Over<K::Ground>; 2] {
        coordinates(q)
    }

    /// The power is (q^2 - 1)(q + 1 + t) on a curve, and on a variety
    /// (q^6 - 1)(q^2 + 1)(q^2 + q + 1 - t(q + 1)): 4.3.1 with the sign of t corrected.
    fn reduce_by_group_order<T: Field>(f: &T) -> T {
        let g = Torus::project(f);
        if K::LEN == 1 {
            return g.frobenius(1).mul(&g).mul(&Self::pow_trace(&g));
        }
        let g = g.frobenius(2).mul(&g);
        let h = g.frobenius(1).mul(&g);
        g.frobenius(2).mul(&h).mul(&Self::pow_trace(&h).conjugate())
    }
}

fn coordinates<K: BinaryField, const B: u8>(p: &Point<K, B>) -> [K::Over<K::Ground>; 2] {
    tracezero_tower::unpack(&[p.x, p.y], 0)
}

impl<S: GroupSet, K: BinaryField, const B: u8> SmallCharacteristic for BinaryPairing<S, K, B> {
    const NEGATIVE_TRACE: bool = Self::is_trace_negative(K::LEN * K::Ground::M);
    type Halving<G: Ground<Single = K::Ground>> = BinaryHalving<K::Over<G>, B>;

    fn halving_walker(p: &Point<K, B>, n: usize) -> [K::Over<K::Ground>; 2] {
        gamma(Field::pth_power_n_each(coordinates(p), 2 * n as isize), n as isize)
    }

    fn halving_argument(q: &Point<K, B>) -> [K::Over<K::Ground>; 2] {
        coordinates(q)
    }

    /// \[2^h\]A is γ^h(x^2, y^2), and the curve's equation cancels the slope to x + h + 1.
    fn closing_line(a: &Point<K, B>, q: &Point<K, B>) -> Quartic<K> {
        let h = (K::LEN * K::Ground::M).div_ceil(2);
        let lambda = if h % 2 == 0 { a.x.add(&K::ONE) } else { a.x };
        let [x, y] = gamma([a.x, a.y], if Self::NEGATIVE_TRACE { 0 } else { 2 });
        Quartic::new([value(&[lambda, lambda.mul(&x).add(&y)], &[q.x, q.y]), Field::ONE])
    }
}

impl<S: GroupSet, F: BinaryBase, const B: u8> Variety for BinaryPairing<S, Cubic<F>, B> {
    type LoopOnQ = HalvingLoopOnQ;

    fn frobenius(p: &Point<Cubic<F>, B>, k: isize) -> Point<Cubic<F>, B> {
        p.frobenius(k)
    }

    fn frobenius_line(line: &[Cubic<F::Over<F>>; 2]) -> [Cubic<F::Over<F>>; 2] {
        line.map(|coefficient| coefficient.frobenius(1))
    }

    fn q() -> Digits {
        Digits::zero(2).plus(1, F::M)
    }
}

impl<S: GroupSet, F: BinaryBase, const B: u8> CubicVariety for BinaryPairing<S, Cubic<F>, B> {}
