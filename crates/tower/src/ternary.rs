//! What curves in characteristic 3 need of F_3^m and of towers of odd degree over it.
//!
//! Below, n is the degree of the whole field over F_3. Everything runs in constant time.

use subtle::Choice;

use crate::{BaseField, Element, Field, Flat, Ground, Linear};

/// A single element of F_3^m, for m prime to 6.
pub trait TernaryBase: BaseField {
    /// The trace to F_3, as the element 0, 1 or -1.
    fn trace_trit(&self) -> Self;

    /// Whether the lowest nonzero trit is 2. It is false for 0.
    fn sign_bit(&self) -> Choice;
}

/// A single element of F_3^m or of a tower over it.
pub trait TernaryField: Element<Ground: TernaryBase> {
    /// The trace to F_3, as the element 0, 1 or -1 of the ground field.
    fn trace(&self) -> Self::Ground {
        let conjugates = (1..Self::LEN).map(|j| self.twist(j));
        let in_ground = conjugates.fold(*self, |sum, conjugate| sum.add(&conjugate));
        in_ground.coefficient(0).trace_trit()
    }

    /// Whether the lowest nonzero trit of the first nonzero coefficient is 2. This tells a
    /// nonzero `self` from `-self`, and is false for 0.
    fn sign(&self) -> Choice {
        let coefficients = (0..Self::LEN).map(|i| self.coefficient(i));
        coefficients.rfold(Choice::from(0), |later, c| c.sign_bit() | (c.is_zero() & later))
    }

    /// Whether `self` is a square, 0 included: its norm to F_3 is not -1.
    fn is_square(&self) -> Choice {
        let norm = self.pseudo_invert().1;
        !ternary_adjugate(&norm).mul(&norm).add(&Field::ONE).is_zero()
    }

    /// A square root of `self` and whether there is one; if not, the value is a root of `-self`.
    /// The degree n must be odd.
    ///
    /// The exponent (3^n + 1)/4 is 1 + 6(1 + 9 + 9^2 + ...), so this takes O(log n) products
    /// (Barreto, Kim, Lynn and Scott 2002).
    fn sqrt(&self) -> (Self, Choice) {
        const { assert!(Self::LEN * Self::Ground::M % 2 == 1) };
        let terms = Self::LEN * Self::Ground::M / 2;
        let root = repunit_power(&self.square().pth_power(), 2, terms).mul(self);
        (root, root.square().equals(self))
    }
}

impl<F: Element<Ground: TernaryBase>> TernaryField for F {}

/// The product of the other conjugates of `a` over F_3, which is the norm divided by `a`: about
/// m cubes and at most 2 log2(m) products (Itoh and Tsujii 1988). It is 0 for 0.
pub fn ternary_adjugate<G: Ground>(a: &G) -> G {
    repunit_power(&a.pth_power(), 1, G::M - 1)
}

/// `a` to the power 1 + r + ... + r^(`terms` - 1), where r = 3^`step` and `terms` is not 0.
fn repunit_power<F: Field>(a: &F, step: usize, terms: usize) -> F {
    let mut power = *a;
    for bit in (0..terms.ilog2()).rev() {
        let done = terms >> (bit + 1);
        power = power.pth_power_n((step * done) as isize).mul(&power);
        if terms >> bit & 1 == 1 {
            power = power.pth_power_n(step as isize).mul(a);
        }
    }
    power
}
