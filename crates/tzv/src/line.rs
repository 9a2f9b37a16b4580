//! A point of a variety with r = 3 as the line through its conjugates (Gorla and Massierer 2015).
//!
//! P + σ(P) + σ^2(P) = O, so the three lie on one line y = λx + ν, and σ fixes λ and ν. The
//! encoding is λ, ν less a constant *level*, and two bits that say which of the three is P: the
//! *rank* of its abscissa. It misses the points with x in F_q, none of which has order l.
//!
//! The line y = level meets the curve at a point of order 2. So two zeros, as in all zeros and in
//! the identity's pattern, are no point of the group.

use subtle::ConstantTimeEq;
use tracezero_curves::{Affine, AffinePoint, Curve};
use tracezero_tower::{BitReader, BitWriter, Element, Field, Flat, Linear};

use crate::DecodeError;
use crate::ordinary::GroundOf;

/// The coefficient of w in `value`, or that of w^2 if `x` has no term in w.
pub(crate) fn leading<F: Element>(value: &F, x: &F) -> F::Ground {
    Flat::select(x.coefficient(1).is_zero(), value.coefficient(2), value.coefficient(1))
}

pub(crate) fn write<C: Curve>(
    Affine { x, y, .. }: &Affine<C>,
    level: &GroundOf<C>,
    rank: impl Fn(&C::Field) -> u64,
    out: &mut BitWriter<'_>,
) {
    let lambda = leading(y, x).mul(&leading(x, x).invert());
    lambda.write(out);
    y.coefficient(0).sub(&lambda.mul(x.coefficient(0))).sub(level).write(out);
    out.put(&[rank(x)], 2);
}

/// Reads what [`write()`] wrote. From λ and ν, `abscissa` finds one on the line that is outside
/// F_q, if there is one.
pub(crate) fn read<C: Curve>(
    input: &mut BitReader<'_>,
    level: &GroundOf<C>,
    rank: impl Fn(&C::Field) -> u64,
    abscissa: impl FnOnce(&GroundOf<C>, &GroundOf<C>) -> C::Field,
) -> Result<Affine<C>, DecodeError> {
    let ((lambda, first), (height, second)) = (Element::read(input), Element::read(input));
    let (nu, mut wanted) = (level.add(&height), [0]);
    input.take(&mut wanted, 2);
    DecodeError::NotCanonical.unless(first & second & wanted[0].ct_ne(&3))?;

    let root = abscissa(&lambda, &nu);
    let mut x = root;
    for conjugate in [root.frobenius(1), root.frobenius(2)] {
        x.assign_if(rank(&conjugate).ct_eq(&wanted[0]), &conjugate);
    }
    let mut y = x.mul_ground(&lambda);
    *y.coefficient_mut(0) = y.coefficient(0).add(&nu);
    let (point, on_curve) = Affine::from_coordinates(&[x, y]);
    DecodeError::NotOnCurve.unless(on_curve & !leading(&x, &x).is_zero())?;
    Ok(point)
}
