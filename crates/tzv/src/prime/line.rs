//! The [line](crate::line) through three conjugates on y^2 = x^3 + x, where w^3 = 2 shortens the
//! formulas. Its level is 0.

use tracezero_tower::moduli::prime::{CubeRootOfTwo, Cubic};
use tracezero_tower::{Field, Flat, PrimeField};

use super::roots::cube_roots;
use crate::line::leading;

/// How many conjugates of `x` have a smaller residue as their leading coefficient. The three
/// residues differ by cube roots of unity, so for x outside F_p they are distinct.
pub(super) fn rank<K: CubeRootOfTwo, F: PrimeField>(x: &Cubic<K, F>) -> u64 {
    let own = leading(x, x).to_code();
    let is_smaller = |k| {
        let other = leading(&x.frobenius(k), x).to_code();
        let limbs = other.as_ref().iter().zip(own.as_ref());
        u64::from(limbs.fold(false, |borrow, (a, b)| a.borrowing_sub(*b, borrow).1))
    };
    is_smaller(1).wrapping_add(is_smaller(2))
}

/// A root x0 + x1 w + x2 w^2 of X^3 + X - (λX + ν)^2 that is outside F_p, if there is one, by
/// Cardano's formulas: a square root and a cube root in F_p.
///
/// The trace gives x0, the next coefficient n = 2 x1 x2, and the norm c = 2 x1^3 + 4 x2^3. The two
/// terms of c have the product n^3, and the cubic character tells them apart.
pub(super) fn abscissa<K: CubeRootOfTwo, F: PrimeField>(lambda: &F, nu: &F) -> Cubic<K, F> {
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
