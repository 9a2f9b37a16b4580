//! Groups on y^2 = x^3 + w^2 over F_p(w), of embedding degree 3 (Galbraith, Lin and Mireles
//! Morales 2008, 2.3 and 4.1).
//!
//! The curve has p^2 - p + 1 points, as has the trace-zero variety to which it is isogenous. Its
//! automorphism φ(x, y) = (w^2 x, y) plays the part of σ: it is \[-p\] on the whole group, and
//! \[-b\] on G.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_curves::prime::{self, Jacobian, Short};
use tracezero_curves::{Affine, Law, Weighted, mul_vartime};
use tracezero_tower::moduli::prime::Eisenstein;
use tracezero_tower::{BitReader, BitWriter, Element, Field, Flat, Integer, Linear, PrimeField};

use crate::{DecodeError, Family};

/// The two integers that fix a curve: l = b^2 - b + 1 and p = kl + b, with p = 5 mod 9.
pub trait Seeds: 'static {
    /// The field F_p.
    type Base: PrimeField;

    /// b.
    const B: Integer<'static>;

    /// k.
    const K: Integer<'static>;
}

/// The family of the curve with the seeds `S`.
#[derive(Clone, Copy, Debug)]
pub struct K3<S>(PhantomData<S>);

type Point<F> = Affine<prime::K3<F>>;

/// Whether the first nonzero coefficient is odd: `sgn0` of RFC 9380, 4.1.
fn sign<F: PrimeField>(a: &Eisenstein<F>) -> Choice {
    let [low, high] = a.c.map(|c| Choice::from((c.to_code().as_ref()[0] & 1) as u8));
    low | a.c[0].is_zero() & high
}

/// A square root of `a` and whether there is one: two square roots, one symbol and one inversion
/// in F_p.
///
/// Write a = x + y √-3 and its root as r + s √-3. Then r^2 and -3 s^2 are the two values of
/// (x ± √N(a)) / 2. Since -3 is not a square, the symbol of one value says which it is.
pub fn sqrt<F: PrimeField>(a: &Eisenstein<F>) -> (Eisenstein<F>, Choice) {
    let y = a.c[1].halve();
    let x = a.c[0].sub(&y);
    let value = x.add(&a.norm().sqrt().0).halve();
    let value = F::select(value.is_zero(), &x, &value);
    let is_square = value.is_square();
    let t = F::select(is_square, &value, &value.times(-3)).sqrt().0;
    let inverse = t.invert();
    let other = y.mul(&inverse).halve();
    let [r, s] = Flat::select(is_square, &[t, other], &[other.times(3), value.mul(&inverse).neg()]);
    let root = Eisenstein::new([r.add(&s), s.double()]);
    (root, root.square().equals(a))
}

/// The point with abscissa `x` and an ordinate of the given sign, and whether there is one.
fn lift<F: PrimeField>(x: &Eisenstein<F>, odd: Choice) -> (Point<F>, Choice) {
    let (y, exists) = sqrt(&prime::K3::right_side(x));
    (Affine::new(*x, Flat::select(sign(&y) ^ odd, &y.neg(), &y)), exists)
}

/// An abscissa, by SwiftEC (Chávez-Saab, Rodríguez-Henríquez and Tibouchi 2022): one inversion
/// and two symbols.
///
/// With g(x) = x^3 + w^2, X = (g(u) - t^2) / 2t and Y = (X + t) / (u √-3), the values of g at
/// u + 4Y^2 and at (∓X/Y - u) / 2 multiply to a square. So one of them is a square.
fn swift<F: PrimeField>(u: &Eisenstein<F>, t: &Eisenstein<F>) -> Eisenstein<F> {
    let [u, t] = [u, t].map(|a| Flat::select(a.is_zero(), &Field::ONE, a));
    let g = prime::K3::right_side(&u);
    let t = Flat::select(g.add(&t.square()).is_zero(), &t.double(), &t);
    let (tt, scaled) = (t.square(), u.add(&u.mul_generator().double()));
    let (sum, denominator) = (g.add(&tt), t.mul(&scaled));
    let inverse = sum.mul(&denominator).invert();
    let twice_y = sum.square().mul(&inverse);
    let ratio = scaled.mul(&g.sub(&tt)).mul(&denominator).mul(&inverse);
    let mut x = Eisenstein::new(ratio.sub(&u).c.map(|c| c.halve()));
    for candidate in [x.add(&u).neg(), u.add(&twice_y.square())] {
        x.assign_if(prime::K3::right_side(&candidate).norm().is_square(), &candidate);
    }
    x
}

/// `a w^n`.
fn rotate<F: Field>(a: &Eisenstein<F>, n: usize) -> Eisenstein<F> {
    match n % 3 {
        0 => *a,
        1 => a.mul_generator(),
        _ => Eisenstein::new([a.c[1].sub(&a.c[0]), a.c[0].neg()]),
    }
}

impl<S: Seeds> Family for K3<S> {
    type Point = Weighted<prime::K3<S::Base>, Jacobian>;
    const R: usize = 3;
    /// The points with x = 0 have order 3, which leaves their two forms free.
    const COMPRESSED_BITS: usize = 2 * S::Base::BITS + 1;
    const SAMPLE_BYTES: usize = 4 * <S::Base as tracezero_tower::BaseField>::UNIFORM_BYTES + 1;

    fn endomorphism(point: &Point<S::Base>, i: usize) -> Point<S::Base> {
        point.map(|x, y| [rotate(x, 2 * i), *y])
    }

    /// The three images of a point under φ lie on one horizontal line.
    fn has_trace_zero(_: &Point<S::Base>) -> Choice {
        Choice::from(1)
    }

    fn compress(point: &Point<S::Base>, out: &mut BitWriter<'_>) {
        point.x.write(out);
        out.put_bit(sign(&point.y));
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Point<S::Base>, DecodeError> {
        let (x, canonical) = Element::read(input);
        DecodeError::NotCanonical.unless(canonical)?;
        let (point, exists) = lift(&x, input.take_bit());
        DecodeError::NotOnCurve.unless(exists)?;
        Ok(point)
    }

    fn sample(source: &mut dyn FnMut(&mut [u8])) -> Self::Point {
        let (u, t, mut odd) = (Element::sample(source), Element::sample(source), [0]);
        source(&mut odd);
        Law::from_affine(&lift(&swift(&u, &t), Choice::from(odd[0] & 1)).0)
    }

    /// The cofactor is 1 + k(p + b - 1), and p - 1 acts as φ^2: half the doublings.
    fn clear_cofactor(point: &Self::Point, _: Integer<'_>) -> Self::Point {
        let [x, y, z] = &point.xyz;
        let image = Weighted::new([rotate(x, 1), *y, *z]);
        mul_vartime(&mul_vartime(point, S::B).add(&image), S::K).add(point)
    }
}
