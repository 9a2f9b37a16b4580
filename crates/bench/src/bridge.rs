//! Conversions between the library's values and the reference crate's, through public encodings.

use num_integer::Integer;
use tracezero::{CurvePoint, DecodeError, G, Scalar, Set};
use tracezero_curves::{AffinePoint, Law};
use tracezero_reference::{BigInt, BigUint, Point};
use tracezero_tower::{BaseField, BitReader, BitWriter, Characteristic, Element, Flat, PrimeField};
use tracezero_tzv::{AffineOf, PointOf};

use crate::Subject;

/// The radix in which the bytes of a code spell the reference's index.
const fn radix<B: BaseField>() -> u32 {
    if matches!(B::CHARACTERISTIC, Characteristic::Three) { 243 } else { 256 }
}

/// The library's element with the reference's coefficients.
///
/// # Panics
/// If they are not those of an element of `F`.
pub fn element<F: Element>(coefficients: &[BigUint]) -> F {
    assert_eq!(coefficients.len(), F::LEN);
    F::from_coefficients(|i| {
        let bytes = coefficients[i].to_radix_le(radix::<F::Ground>());
        let (coefficient, canonical) = F::Ground::read(&mut BitReader::new(&bytes));
        assert!(bool::from(canonical), "the library refuses the coefficient {}", coefficients[i]);
        coefficient
    })
}

/// The reference's element with the library's coefficients.
///
/// # Panics
/// If the library writes a code that is not canonical.
pub fn coefficients<F: Flat<Ground: BaseField>>(element: &F) -> Vec<BigUint> {
    let index = |i| {
        let mut bytes = vec![0; F::Ground::CODE_BITS.div_ceil(8)];
        element.coefficient(i).write(&mut BitWriter::new(&mut bytes));
        BigUint::from_radix_le(&bytes, radix::<F::Ground>()).expect("a canonical code")
    };
    (0..F::LEN).map(index).collect()
}

/// The integer with these limbs.
pub fn integer(limbs: &[u64]) -> BigInt {
    limbs.iter().rfold(BigInt::ZERO, |high, &limb| (high << 64) + limb)
}

/// `k` modulo l.
pub fn scalar<S: Set>(k: &BigInt) -> Scalar<S> {
    let residue = k.mod_floor(&integer(S::Scalars::MODULUS));
    Scalar::from_field(element(&[residue.into_parts().1]))
}

/// The uncompressed form of any pair of coordinates.
pub fn uncompressed<S: Subject>(point: &Point) -> S::UncompressedBytes {
    let Some((x, y)) = point.coordinates() else {
        return CurvePoint::<S>::identity().to_uncompressed();
    };
    let mut bytes = S::UncompressedBytes::default();
    let mut out = BitWriter::new(bytes.as_mut());
    element::<S::Coordinate>(x).write(&mut out);
    element::<S::Coordinate>(y).write(&mut out);
    bytes
}

/// The library's point with the reference's coordinates.
///
/// # Errors
/// If the library's decoder refuses it.
pub fn group<S: Subject>(point: &Point) -> Result<G<S>, DecodeError> {
    G::from_uncompressed(uncompressed::<S>(point).as_ref())
}

/// The library's affine point with the reference's coordinates, whether on the curve or not.
pub fn affine<S: Subject>(point: &Point) -> AffineOf<S::Family> {
    let Some((x, y)) = point.coordinates() else {
        return PointOf::<S::Family>::AFFINE_IDENTITY;
    };
    let both = [x, y].map(|c| element::<S::Coordinate>(c));
    AffinePoint::from_coordinates(&Flat::from_coefficients(|i| recast(both.coefficient(i)))).0
}

/// The same ground element, under another name of its type.
fn recast<A: BaseField, B: BaseField>(value: &A) -> B {
    element(&coefficients(value))
}

/// The reference's point with the library's coordinates.
pub fn point<A: AffinePoint>(affine: &A) -> Point {
    if affine.is_identity().into() {
        return Point::Infinity;
    }
    let mut x = coefficients(&affine.coordinates());
    let y = x.split_off(x.len() / 2);
    Point::Affine { x, y }
}

/// The reference's point for an element of G.
pub fn point_of<S: Subject>(element: &G<S>) -> Point {
    point(&element.as_point().to_affine())
}
