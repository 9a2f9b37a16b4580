//! Conversions between the library's values and the reference crate's, through public encodings.

use num_integer::Integer;
use tracezero::{DecodeError, G, Scalar, Set};
use tracezero_curves::{Affine, AffinePoint, Curve, Law, Selectable};
use tracezero_reference::{BigInt, BigUint, Point};
use tracezero_tower::{BaseField, BitReader, BitWriter, Characteristic, Element, Flat, PrimeField};
use tracezero_tzv::AffineOf;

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

/// The same integer, for the reference.
pub fn signed(n: tracezero_tower::Integer<'_>) -> BigInt {
    if n.negative { -integer(n.magnitude) } else { integer(n.magnitude) }
}

/// The order l.
pub fn order<S: Set>() -> BigInt {
    integer(S::Scalars::MODULUS)
}

/// `k` modulo l.
pub fn scalar<S: Set>(k: &BigInt) -> Scalar<S> {
    let residue = k.mod_floor(&order::<S>());
    Scalar::from_field(element(&[residue.into_parts().1]))
}

/// The affine elements of a kind of group, which the reference has too.
pub trait Bridged: AffinePoint {
    /// The field of the coordinates.
    type Coordinate: Element;

    /// The element with the reference's coordinates, whether on the curve or not. `None` if the
    /// type cannot hold them.
    fn from_reference(point: &Point) -> Option<Self>;

    /// The reference's element with these coordinates.
    fn to_reference(&self) -> Point;
}

impl<C: Curve> Bridged for Affine<C> {
    type Coordinate = C::Field;

    fn from_reference(point: &Point) -> Option<Self> {
        let finite = point.coordinates().map(|(x, y)| Self::new(element(x), element(y)));
        finite.or(point.is_infinity().then_some(Self::IDENTITY))
    }

    fn to_reference(&self) -> Point {
        if self.is_identity().into() {
            return Point::Infinity;
        }
        Point::Affine { x: coefficients(&self.x), y: coefficients(&self.y) }
    }
}

/// The library's affine point with the reference's coordinates, whether on the curve or not.
///
/// # Panics
/// If the library's type cannot hold them.
pub fn affine<S: Subject>(point: &Point) -> AffineOf<S::Family> {
    Bridged::from_reference(point).expect("coordinates of the library's shape")
}

/// The uncompressed form of [`affine`].
pub fn uncompressed<S: Subject>(point: &Point) -> S::UncompressedBytes {
    fn write<F: Flat<Ground: BaseField>>(coordinates: &F, out: &mut BitWriter<'_>) {
        (0..F::LEN).for_each(|i| coordinates.coefficient(i).write(out));
    }
    if point.is_infinity() {
        return G::<S>::identity().to_uncompressed();
    }
    let mut bytes = S::UncompressedBytes::default();
    write(&affine::<S>(point).coordinates(), &mut BitWriter::new(bytes.as_mut()));
    bytes
}

/// The library's point with the reference's coordinates.
///
/// # Errors
/// If the library's decoder refuses it, or has no form for it.
pub fn group<S: Subject>(point: &Point) -> Result<G<S>, DecodeError> {
    AffineOf::<S::Family>::from_reference(point).ok_or(DecodeError::NotCanonical)?;
    G::from_uncompressed(uncompressed::<S>(point).as_ref())
}

/// The reference's point with the library's coordinates.
pub fn point<A: Bridged>(affine: &A) -> Point {
    affine.to_reference()
}

/// The reference's point for an element of G.
pub fn point_of<S: Subject>(element: &G<S>) -> Point {
    point(&element.as_point().to_affine())
}
