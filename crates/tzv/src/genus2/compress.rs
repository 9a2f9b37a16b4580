//! A class as u and two bits.
//!
//! Let f = F1 x + F0 modulo u. Then v^2 + hv = f splits into two quadratics, and each bit picks
//! a root of one:
//!
//! | h | First | Second |
//! |---|---|---|
//! | 1 | u1 v1^2 + v1 = F1 | v0^2 + v0 = F0 + u0 v1^2 |
//! | x | u1^2 a^2 + u0 a = F0 + F1^2 | v1^2 + v1 = a, and then v0 = F1 + u1 a |
//!
//! If u1 = 0 the first has one root, so its bit is free to mark a class of weight 1.

use tracezero_curves::genus2::cantor::Polynomial;
use tracezero_curves::genus2::{Hyperelliptic, Mumford};
use tracezero_tower::{BinaryBase, BinaryField};

use crate::DecodeError;

/// The left side a z^2 + b z of an equation in z.
struct Quadratic<F>(F, F);

impl<F: BinaryField> Quadratic<F> {
    /// The constant coefficient of z a / b, which tells the two roots apart; 0 if there is one.
    fn bit(&self, z: &F) -> bool {
        let Self(a, b) = self;
        z.mul(a).mul(&b.invert()).coefficient(0).low_bit().into()
    }

    /// The z with this bit at which the left side is `c`.
    fn solve(&self, c: &F, bit: bool) -> Result<F, DecodeError> {
        let Self(a, b) = self;
        match (a.is_zero().into(), b.is_zero().into()) {
            (true, true) => Err(DecodeError::NotOnCurve),
            (true, _) | (_, true) if bit => Err(DecodeError::NotCanonical),
            (true, false) => Ok(c.mul(&b.invert())),
            (false, true) => Ok(c.mul(&a.invert()).pth_root()),
            (false, false) => {
                // t = z a / b has t^2 + t = c a / b^2.
                let product = a.mul(b);
                let inverse =
                    if product.equals(&F::ONE).into() { product } else { product.invert() };
                let right = c.mul(a).mul(&a.mul(&inverse).square());
                DecodeError::NotOnCurve.unless(!right.trace())?;
                let t = right.half_trace();
                let is_other = bool::from(t.coefficient(0).low_bit()) != bit;
                Ok(if is_other { t.add(&F::ONE) } else { t }.mul(&b.square()).mul(&inverse))
            }
        }
    }
}

/// u0 and u1, and the bits of the two quadratics.
#[derive(Clone, Copy)]
pub(super) struct Compressed<F> {
    pub(super) u: [F; 2],
    pub(super) bits: [bool; 2],
}

const fn h_is_x<C: Hyperelliptic>() -> bool {
    match C::H {
        [0, 1] => true,
        [1, 0] => false,
        _ => panic!("h must be 1 or x"),
    }
}

impl<F: BinaryField> Compressed<F> {
    /// The class of weight 1 with this abscissa, whose ordinate has this bit.
    pub(super) fn point(x: F, bit: bool) -> Self {
        Self { u: [x, F::ZERO], bits: [true, bit] }
    }

    pub(super) fn new<C: Hyperelliptic<Field = F>>(class: &Mumford<C>) -> Self {
        let h_is_x = const { h_is_x::<C>() };
        let low_bit = |z: &F| z.coefficient(0).low_bit().into();
        match (class.u(), class.v()) {
            (&[u0, u1], [_, v1]) if h_is_x => {
                let first = Quadratic(u1.square(), u0).bit(&v1.square().add(v1));
                Self { u: [u0, u1], bits: [first, low_bit(v1)] }
            }
            (&[u0, u1], [v0, v1]) => {
                Self { u: [u0, u1], bits: [low_bit(&u1.mul(v1)), low_bit(v0)] }
            }
            (&[x], [y]) => {
                Self::point(x, Quadratic(F::ONE, if h_is_x { x } else { F::ONE }).bit(y))
            }
            _ => Self { u: [F::ZERO; 2], bits: [false; 2] },
        }
    }

    pub(super) fn class<C: Hyperelliptic<Field = F>>(&self) -> Result<Mumford<C>, DecodeError> {
        let (Self { u: [u0, u1], bits }, equation) = (*self, Mumford::<C>::equation());
        if bits[0] && u1.is_zero().into() {
            let y = Quadratic(F::ONE, equation.h.at(&u0)).solve(&equation.f.at(&u0), bits[1])?;
            return Ok(Mumford::degenerate(u0, y));
        }
        let f = equation.f.rem(&Polynomial::monic(&self.u));
        let (f0, f1, second) = (f.coefficient(0), f.coefficient(1), Quadratic(F::ONE, F::ONE));
        let v = if const { h_is_x::<C>() } {
            let a = Quadratic(u1.square(), u0).solve(&f0.add(&f1.square()), bits[0])?;
            [f1.add(&u1.mul(&a)), second.solve(&a, bits[1])?]
        } else {
            let v1 = Quadratic(u1, F::ONE).solve(&f1, bits[0])?;
            [second.solve(&f0.add(&u0.mul(&v1.square())), bits[1])?, v1]
        };
        Ok(Mumford::new(self.u, v))
    }
}
