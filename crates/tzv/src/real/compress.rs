//! A balanced class as u and three bits.
//!
//! Write u = s^2 - δ with s = x + u1/2, and modulo u, f = F0 + F1 s and v = y0 + y1 s. The norm
//! n = y0^2 - δ y1^2 of v is a square root of that of f, and y0^2 = (F0 + n)/2. So the sign of n
//! fixes v up to its own sign.

use tracezero_curves::genus2::cantor::Polynomial;
use tracezero_curves::genus2::{Balanced, RealModel};
use tracezero_tower::PrimeField;

use crate::DecodeError;
use crate::abscissa::sign;

#[derive(Clone, Copy)]
pub(super) struct Compressed<F> {
    /// u0 and u1. Below weight 2: u0 or 0, and the weight plus 1.
    pub(super) u: [F; 2],
    /// The sign of n, or whether the side is -1; then the sign of v.
    pub(super) bits: [bool; 2],
    /// Whether the weight is below 2.
    pub(super) at_infinity: bool,
}

fn is_odd<F: PrimeField>(a: &F) -> bool {
    sign(a).into()
}

/// The square root of `a` with this sign. The root 0 has only one.
fn root<F: PrimeField>(a: &F, odd: bool) -> Result<F, DecodeError> {
    let (root, exists) = a.sqrt();
    DecodeError::NotOnCurve.unless(exists)?;
    let root = if is_odd(&root) == odd { root } else { root.neg() };
    if is_odd(&root) == odd { Ok(root) } else { Err(DecodeError::NotCanonical) }
}

/// u1/2 and δ.
fn centre<F: PrimeField>([u0, u1]: &[F; 2]) -> (F, F) {
    let half = u1.halve();
    (half, half.square().sub(u0))
}

impl<F: PrimeField> Compressed<F> {
    pub(super) fn new<C: RealModel<Field = F>>(class: &Balanced<C>) -> Self {
        let minus = class.excess() < 0;
        let (u, bits) = match (class.u(), class.v()) {
            (&[u0, u1], [v0, y1]) => {
                let (half, delta) = centre(&[u0, u1]);
                let y0 = v0.sub(&y1.mul(&half));
                let norm = y0.square().sub(&delta.mul(&y1.square()));
                ([u0, u1], [is_odd(&norm), is_odd(&F::select(y0.is_zero(), y1, &y0))])
            }
            (&[u0], [v0]) => ([u0, F::ONE.double()], [minus, is_odd(v0)]),
            _ => ([F::ZERO, F::ONE], [minus, false]),
        };
        Self { u, bits, at_infinity: class.weight() < 2 }
    }

    pub(super) fn class<C: RealModel<Field = F>>(&self) -> Result<Balanced<C>, DecodeError> {
        let (Self { u: [u0, u1], bits, .. }, f) = (*self, Balanced::<C>::equation().f);
        let is_zero = |a: &F| bool::from(a.is_zero());
        if self.at_infinity {
            let weight = u1.sub(&F::ONE);
            let finite = match () {
                () if is_zero(&weight) && is_zero(&u0) && !bits[1] => None,
                () if is_zero(&weight.sub(&F::ONE)) => Some([u0, root(&f.at(&u0.neg()), bits[1])?]),
                () => return Err(DecodeError::NotCanonical),
            };
            return Ok(Balanced::at_infinity(finite, bits[0]));
        }
        let (f, (half, delta)) = (f.rem(&Polynomial::monic(&self.u)), centre(&self.u));
        let (f0, f1) = (f.coefficient(0).sub(&f.coefficient(1).mul(&half)), f.coefficient(1));
        let norm = root(&f0.square().sub(&delta.mul(&f1.square())), bits[0])?;
        let square = f0.add(&norm).halve();
        let (y0, y1) = if is_zero(&square) {
            // Then δ F1^2 = 0. With δ = 0, y0 = 0 would be a point with y = 0 taken twice.
            DecodeError::NotOnCurve.unless(!delta.is_zero())?;
            (square, root(&f0.mul(&delta.invert()), bits[1])?)
        } else {
            let y0 = root(&square, bits[1])?;
            (y0, f1.mul(&y0.double().invert()))
        };
        Ok(Balanced::new(self.u, [y0.add(&y1.mul(&half)), y1]))
    }
}
