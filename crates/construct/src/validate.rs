//! The checks of a parameter set that reading its file leaves out.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;
use tracezero_reference::{Curve, Family, Params, Point};

use crate::exponents::{exponents, loop_scalar};
use crate::orders::{embedding_degree, group_order, is_weil};
use crate::primes::{SMALL, hash, is_prime, residue};
use crate::twist::{is_singular, restrict, twist};

/// The first thing that is wrong with a set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The characteristic or l is composite.
    #[error("{0} is not prime")]
    Composite(&'static str),
    /// An entry of `cofactor_factors` is composite.
    #[error("the factor {0} of the cofactor is not prime")]
    CompositeFactor(BigUint),
    /// l divides the cofactor.
    #[error("l divides the cofactor")]
    RepeatedFactor,
    /// The curve is singular.
    #[error("the curve is singular")]
    Singular,
    /// No curve has this characteristic polynomial.
    #[error("the characteristic polynomial is outside the Hasse-Weil bounds")]
    HasseWeil,
    /// The curve has another characteristic polynomial.
    #[error("the characteristic polynomial is not that of the curve")]
    Charpoly,
    /// The group order does not follow from the characteristic polynomial.
    #[error("group_order does not follow from the characteristic polynomial")]
    GroupOrder,
    /// A generator is outside the group of order l.
    #[error("the generator is not a point of order l in the group")]
    Generator,
    /// `s` or `s_on_g2` is wrong.
    #[error("{0} is not the eigenvalue of Frobenius")]
    Eigenvalue(&'static str),
    /// The embedding degree is not the stated one; a set without a pairing needs more than 100.
    #[error("the embedding degree is {0}, so a pairing moves logarithms to that extension")]
    EmbeddingDegree(usize),
    /// l is the characteristic.
    #[error("l is the characteristic, so logarithms are easy")]
    Anomalous,
    /// `S`, an entry of `loops`, or `u` is wrong.
    #[error("the loop constant {0:?} is not that of the family")]
    Loop(String),
    /// An entry of `pairing_exponents` is wrong, is 0, or names no algorithm of the family.
    #[error("the pairing exponent {0:?} is not that of a non-degenerate algorithm of the family")]
    Exponent(String),
}

/// What is worth knowing about a valid set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The last of `cofactor_factors`, if it is composite. It has no prime factor below 2^16.
    pub unsplit_factor: Option<BigUint>,
}

fn require(holds: bool, error: Error) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(error) }
}

/// Whether `order` kills some points, which are hashed from it.
fn kills_points(curve: &Curve, order: &BigInt) -> bool {
    let field = curve.field();
    let x = |i| field.element_from_index(&hash(&format!("point {i} {order}")));
    let points = (0..256).filter_map(|i| curve.points_with_x(&x(i)).pop());
    let count = if field.order().bits() > 32 { 2 } else { 32 };
    points.take(count).all(|point| curve.mul(&point, order).is_infinity())
}

/// Checks the polynomial of a curve over its field of definition. χ(1) is the order of its group
/// and χ(-1) that of its twist's, and the two fix χ in genus 1 and 2.
pub(crate) fn check_charpoly(curve: &Curve, charpoly: &[BigInt]) -> Result<(), Error> {
    require(!is_singular(curve), Error::Singular)?;
    require(is_weil(charpoly, &curve.field().order().into()), Error::HasseWeil)?;
    let at = |t: i8| charpoly.iter().rfold(BigInt::ZERO, |sum, c| sum * t + c);
    require(kills_points(curve, &at(1)), Error::Charpoly)?;
    require(twist(curve).is_none_or(|twist| kills_points(&twist, &at(-1))), Error::Charpoly)
}

fn check_primes(params: &Params) -> Result<Report, Error> {
    require(is_prime(params.characteristic()), Error::Composite("the characteristic"))?;
    require(is_prime(params.l()), Error::Composite("l"))?;
    require(!(params.cofactor() % params.l()).is_zero(), Error::RepeatedFactor)?;
    let factors = params.cofactor_factors();
    let Some(i) = factors.iter().position(|factor| !is_prime(factor)) else {
        return Ok(Report { unsplit_factor: None });
    };
    let is_rest = i + 1 == factors.len() && SMALL.iter().all(|&d| residue(&factors[i], d) != 0);
    require(is_rest, Error::CompositeFactor(factors[i].clone()))?;
    Ok(Report { unsplit_factor: Some(factors[i].clone()) })
}

fn check_generators(params: &Params) -> Result<(), Error> {
    let is_valid = |set: &Params| set.why_rejected(set.generator()).is_none();
    require(is_valid(params), Error::Generator)?;
    if params.bn().is_some() {
        // Of the two sextic twists, this is the one whose order l divides.
        let order = params.l() * (params.characteristic() * 2u8 - params.l());
        require(*params.second().group_order() == order, Error::GroupOrder)?;
        require(is_valid(params.second()), Error::Generator)?;
    }
    let (curve, g, l) = (params.curve(), params.generator(), BigInt::from(params.l().clone()));
    let image: Point = curve.frobenius(g);
    let holds = params.s().is_none_or(|s| curve.mul(g, &s.mod_floor(&l)) == image);
    require(holds, Error::Eigenvalue("s"))?;
    // The two eigenvalues multiply to q.
    let product = |other: &BigInt| other * params.s().unwrap_or(&BigInt::from(1));
    let is_q = |n: BigInt| ((n - BigInt::from(params.base_field().order())) % &l).is_zero();
    require(params.s_on_g2().map(product).is_none_or(is_q), Error::Eigenvalue("s_on_g2"))
}

fn check_pairing(params: &Params) -> Result<(), Error> {
    let holds = params.loop_scalar().is_none_or(|s| Some(s) == loop_scalar(params).as_ref());
    require(holds, Error::Loop("S".into()))?;
    if let Some(bn) = params.bn() {
        let at = |c: &[u8]| c.iter().rfold(BigInt::ZERO, |sum, c| sum * &bn.u + c);
        let p = BigInt::from(params.characteristic().clone());
        let holds = at(&[1, 6, 24, 36, 36]) == p && at(&[1, 0, 6]) == params.trace();
        require(holds, Error::Loop("u".into()))?;
        for (name, value) in &bn.loops {
            let expected = match name.as_str() {
                "ate" => Some(at(&[0, 0, 6])),
                "optimal_ate" => Some(at(&[2, 6])),
                "generalised_eta" => Some(at(&[1, 6, 18, 36])),
                _ => None,
            };
            require(expected.as_ref() == Some(value), Error::Loop(name.clone()))?;
        }
    }
    let known = exponents(params).unwrap_or_default();
    params.pairing_exponents().iter().try_for_each(|(name, e)| {
        let holds = !e.is_zero() && known.iter().any(|(key, value)| key == name && value == e);
        require(holds, Error::Exponent(name.clone()))
    })
}

/// Checks that a set is what its file says. It does not judge whether the sizes are secure.
///
/// Primes pass 64 rounds of Miller-Rabin. The characteristic polynomial is tested on hashed points
/// of the curve and of its twist, and not by counting. Pairing exponents are compared with their
/// closed forms.
///
/// # Errors
/// The first check that fails.
pub fn validate(params: &Params) -> Result<Report, Error> {
    let report = check_primes(params)?;
    let definition = match params.family() {
        Family::K3 => params.group_field(),
        _ => params.base_field(),
    };
    let charpoly = params.frobenius_charpoly();
    check_charpoly(&restrict(params.curve(), definition).ok_or(Error::Charpoly)?, charpoly)?;
    let order = group_order(charpoly, params.r());
    require(order.as_ref() == Some(params.group_order()), Error::GroupOrder)?;
    check_generators(params)?;

    require(params.l() != params.characteristic(), Error::Anomalous)?;
    if let Some(k) = embedding_degree(&definition.order(), params.l()) {
        let is_stated = params.has_pairing() && k == params.embedding_degree();
        require(is_stated, Error::EmbeddingDegree(k))?;
    }
    check_pairing(params)?;
    Ok(report)
}
