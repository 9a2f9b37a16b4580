//! Counting the points of an elliptic curve over a small field.

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;
use tracezero_reference::{Curve, Element, Field};

use crate::twist::is_singular;

mod agm;
mod steps;

/// The greatest m for which a curve over F_2^m is counted.
pub const MAX_BINARY_DEGREE: usize = 233;
/// The greatest length of a prime p for which a curve over F_p is counted.
pub const MAX_PRIME_BITS: u64 = 92;

/// Why a curve was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The field is past [`MAX_BINARY_DEGREE`] or [`MAX_PRIME_BITS`].
    #[error(
        "points are counted over F_2^m up to m = {MAX_BINARY_DEGREE}, and over F_p up to \
         {MAX_PRIME_BITS} bits: give a curve and its characteristic polynomial instead"
    )]
    TooLarge,
    /// The curve is of a kind that is not counted.
    #[error("{0} is not counted: give its characteristic polynomial instead")]
    Unsupported(&'static str),
    /// The curve is singular.
    #[error("the curve is singular")]
    Singular,
}

/// Fails unless curves over `field` are counted.
pub(crate) fn check_field(field: &Field) -> Result<(), Error> {
    let (p, m) = (field.characteristic(), field.ground_degree());
    if field.degree() > 1 || *p == 3u8.into() {
        return Err(Error::Unsupported("a curve in characteristic 3 or over a tower"));
    }
    if m > MAX_BINARY_DEGREE || p.bits() > MAX_PRIME_BITS {
        return Err(Error::TooLarge);
    }
    Ok(())
}

/// The characteristic polynomial `[q, -t, 1]` of a curve with q + 1 - t points over its field.
///
/// Over F_2^m it takes Mestre's arithmetic-geometric mean, in about m^3 word products. Over F_p it
/// takes baby steps and giant steps on the curve or its twist, in about 3 p^(1/4) additions.
///
/// # Errors
/// If the field is too large, or the curve is singular, of genus 2, in characteristic 3, or
/// supersingular in characteristic 2.
pub fn charpoly(curve: &Curve) -> Result<Vec<BigInt>, Error> {
    let f = curve.field();
    let [a1, a2, a3, a4, a6] = curve.coefficients() else {
        return Err(Error::Unsupported("a curve of genus 2"));
    };
    check_field(f)?;
    if is_singular(curve) {
        return Err(Error::Singular);
    }
    let sum = |terms: &[(i32, &[&Element])]| {
        terms.iter().fold(f.zero(), |sum, (n, factors)| {
            f.add(&sum, &factors.iter().fold(f.integer(*n), |product, a| f.mul(&product, a)))
        })
    };
    // Silverman 2009, III.1.
    let b2 = &sum(&[(1, &[a1, a1]), (4, &[a2])]);
    let b4 = &sum(&[(1, &[a1, a3]), (2, &[a4])]);
    let b6 = &sum(&[(1, &[a3, a3]), (4, &[a6])]);
    let trace = if f.characteristic().bit(0) {
        let a = sum(&[(-27, &[b2, b2]), (27 * 24, &[b4])]);
        let b = sum(&[(54, &[b2, b2, b2]), (-54 * 36, &[b2, b4]), (54 * 216, &[b6])]);
        let word = |n: &BigUint| u128::try_from(n).map_err(|_| Error::TooLarge);
        steps::trace(word(f.characteristic())?, word(&a[0])?, word(&b[0])?)
    } else {
        // The curve is y^2 + xy = x^3 + a x^2 + 1/j, and the trace of a says which twist.
        let u = &f.invert(a1).ok_or(Error::Unsupported("a supersingular curve over F_2^m"))?;
        let b8 = &sum(&[(1, &[b2, a6]), (1, &[b4, a4]), (1, &[a2, b6]), (1, &[a4, a4])]);
        let discriminant = sum(&[(1, &[b2, b2, b8]), (1, &[b6, b6]), (1, &[b2, b4, b6])]);
        let c = f.mul(&discriminant, &f.pow(u, &12u8.into()));
        let trace = agm::trace(f.modulus_terms(), &c[0]);
        let a = sum(&[(1, &[a2, u, u]), (1, &[a3, u, u, u])]);
        if f.absolute_trace(&a).is_zero() { trace } else { -trace }
    };
    Ok(vec![f.order().into(), (-trace).into(), 1.into()])
}
