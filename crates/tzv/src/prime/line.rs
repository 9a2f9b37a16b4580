//! A trace-zero point as the line through its conjugates (Gorla and Massierer 2015).
//!
//! P + σ(P) + σ^2(P) = O, so the three lie on one line y = λx + ν, and σ fixes λ and ν. The
//! encoding is λ, ν, and two bits that say which of the three is P. It misses the points with x
//! in F_p. Those have y in F_p too, so 3P = O, and none has order l.
//!
//! The line y = 0 meets the curve only at points of order 2. So λ = ν = 0, as in all zeros and in
//! the identity's pattern, is no point of the group.

use subtle::ConstantTimeEq;
use tracezero_curves::{Affine, AffinePoint};
use tracezero_tower::moduli::prime::{CubeRootOfTwo, Cubic};
use tracezero_tower::{BitReader, BitWriter, Element, Field, Flat, Linear, PrimeField};

use super::{Point, roots::cube_roots};
use crate::DecodeError;

/// The coefficient of w in `value`, or that of w^2 if `x` has no term in w.
fn leading<K: CubeRootOfTwo, F: PrimeField>(value: &Cubic<K, F>, x: &Cubic<K, F>) -> F {
    F::select(x.c[1].is_zero(), &value.c[2], &value.c[1])
}

/// How many conjugates of `x` have a smaller residue as their leading coefficient. The three
/// residues differ by cube roots of unity, so for x outside F_p they are distinct.
fn rank<K: CubeRootOfTwo, F: PrimeField>(x: &Cubic<K, F>) -> u64 {
    let own = leading(x, x).to_code();
    let is_smaller = |k| {
        let other = leading(&x.frobenius(k), x).to_code();
        let limbs = other.as_ref().iter().zip(own.as_ref());
        u64::from(limbs.fold(false, |borrow, (a, b)| a.borrowing_sub(*b, borrow).1))
    };
    is_smaller(1).wrapping_add(is_smaller(2))
}

pub(super) fn compress<K: CubeRootOfTwo, F: PrimeField>(
    Affine { x, y, .. }: &Point<Cubic<K, F>>,
    out: &mut BitWriter<'_>,
) {
    let lambda = leading(y, x).mul(&leading(x, x).invert());
    lambda.write(out);
    y.c[0].sub(&lambda.mul(&x.c[0])).write(out);
    out.put(&[rank(x)], 2);
}

/// A root x0 + x1 w + x2 w^2 of X^3 + X - (λX + ν)^2 that is outside F_p, if there is one, by
/// Cardano's formulas: a square root and a cube root in F_p.
///
/// The trace gives x0, the next coefficient n = 2 x1 x2, and the norm c = 2 x1^3 + 4 x2^3. The two
/// terms of c have the product n^3, and the cubic character tells them apart.
fn abscissa<K: CubeRootOfTwo, F: PrimeField>(lambda: &F, nu: &F) -> Cubic<K, F> {
    let third = F::ONE.times(3).invert();
    let x0 = lambda.square().mul(&third);
    let n = lambda.mul(nu).double().sub(&F::ONE).mul(&third).add(&x0.square());
    let c = n.times(3).sub(&x0.square()).mul(&x0).add(&nu.square());
    let (difference, _) = c.square().sub(&n.square().mul(&n).times(4)).sqrt();
    // One of the terms may be 0; the other is then c.
    let term = F::select(n.is_zero(), &c, &c.add(&difference).halve());
    let [(x1, is_first), (x2, _)] = cube_roots(&term.halve(), &F::ONE.halve(), F::MODULUS);
    let known = F::select(is_first, &x1, &x2);
    let other = n.mul(&known.double().invert());
    Cubic::select(is_first, &Cubic::new([x0, known, other]), &Cubic::new([x0, other, known]))
}

pub(super) fn decompress<K: CubeRootOfTwo, F: PrimeField>(
    input: &mut BitReader<'_>,
) -> Result<Point<Cubic<K, F>>, DecodeError> {
    let ((lambda, first), (nu, second), mut wanted) = (F::read(input), F::read(input), [0]);
    input.take(&mut wanted, 2);
    DecodeError::NotCanonical.unless(first & second & wanted[0].ct_ne(&3))?;
    let root = abscissa::<K, F>(&lambda, &nu);
    let mut x = root;
    for conjugate in [root.frobenius(1), root.frobenius(2)] {
        x.assign_if(rank(&conjugate).ct_eq(&wanted[0]), &conjugate);
    }
    let y = x.scale(&lambda).add(&Cubic::embed(nu));
    let (point, on_curve) = Point::from_coordinates(&[x, y]);
    DecodeError::NotOnCurve.unless(on_curve & !leading(&x, &x).is_zero())?;
    Ok(point)
}
