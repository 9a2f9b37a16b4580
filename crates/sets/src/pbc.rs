//! The bytes and hashes of the PBC library, on its stock type A parameters: the set [`PbcA512`].
//!
//! This keeps existing keys and ciphertexts readable. The set gives about 69 bits of security, so
//! it is not for new designs. `pair` on it is PBC's pairing.
//!
//! Integers are big-endian and of fixed width. Every reader checks length, range, curve and order.
//!
//! ```
//! use tracezero_sets::pbc;
//!
//! let point = pbc::hash_to_point_vartime(b"alice@example.com")?;
//! assert_eq!(pbc::point_from_bytes(&pbc::point_to_bytes(&point)?)?, point);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

// Every function is `#[inline]`, so that a program which calls none compiles no code for the set.

use tracezero_curves::prime::{Short, Supersingular};
use tracezero_curves::{Law, Selectable};
use tracezero_pairings::{Embedding, Gt, Pairing};
use tracezero_tower::moduli::prime::Complex;
use tracezero_tower::{BitReader, BitWriter, Element, Field, Linear, PrimeField};
use tracezero_tzv::{Bytes, DecodeError, Encoding, Family, G, PointOf, Scalar, Subgroup};

use crate::legacy::PbcA512;

type Base = <<PbcA512 as Pairing>::Embedding as Embedding>::Base;
type Curve = <PbcA512 as Subgroup>::Family;

/// The length of an element of F_p, and of a scalar.
const FIELD: usize = 64;
const SCALAR: usize = 20;

/// Why a value has no counterpart in PBC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// PBC's forms hold only finite points.
    #[error("PBC has no byte form for the identity")]
    Identity,
    /// PBC's hashes are defined on one byte or more.
    #[error("PBC's hashes need an input of at least one byte")]
    EmptyInput,
    /// The search for a point was given up. A random input meets this with probability 2^-1024.
    #[error("PBC's hash found no point in 1,024 tries")]
    NoPoint,
}

/// Turns each integer of `width` bytes from little-endian to big-endian, or back. At this set's
/// sizes, that is all that sets PBC's forms of scalars and finite points apart from ours.
#[inline]
fn swapped<const N: usize>(mut bytes: Bytes<N>, width: usize) -> Bytes<N> {
    bytes.0.chunks_mut(width).for_each(<[u8]>::reverse);
    bytes
}

/// [`swapped`], for input of any length.
#[inline]
fn read_swapped<const N: usize>(bytes: &[u8], width: usize) -> Result<Bytes<N>, DecodeError> {
    Bytes::<N>::check_length(bytes)?;
    Ok(swapped(Bytes(core::array::from_fn(|i| bytes[i])), width))
}

/// A scalar as PBC writes an element of Zr.
#[inline]
pub fn scalar_to_bytes(scalar: &Scalar<PbcA512>) -> Bytes<20> {
    swapped(scalar.to_bytes(), SCALAR)
}

/// Reads what [`scalar_to_bytes`] or PBC wrote.
///
/// # Errors
/// If the length is wrong, or the integer is not below l.
#[inline]
pub fn scalar_from_bytes(bytes: &[u8]) -> Result<Scalar<PbcA512>, DecodeError> {
    Scalar::from_bytes(&read_swapped::<SCALAR>(bytes, SCALAR)?)
}

#[inline]
fn finite(point: &G<PbcA512>) -> Result<&G<PbcA512>, Error> {
    if point.is_identity().into() { Err(Error::Identity) } else { Ok(point) }
}

/// A point as PBC writes an element of G1 or G2: x, then y.
///
/// # Errors
/// [`Error::Identity`].
#[inline]
pub fn point_to_bytes(point: &G<PbcA512>) -> Result<Bytes<128>, Error> {
    Ok(swapped(finite(point)?.to_uncompressed(), FIELD))
}

/// Reads what [`point_to_bytes`] or PBC wrote. The result is never the identity: all zeros is the
/// point (0, 0), of order 2.
///
/// # Errors
/// The first check that fails.
#[inline]
pub fn point_from_bytes(bytes: &[u8]) -> Result<G<PbcA512>, DecodeError> {
    let point = G::from_uncompressed(&read_swapped::<{ 2 * FIELD }>(bytes, FIELD)?)?;
    // Our pattern for the identity is all ones, which is out of range here.
    DecodeError::NotCanonical.unless(!point.is_identity())?;
    Ok(point)
}

/// A point in PBC's compressed form: x, then one byte that is 1 if y is odd and 0 if not.
///
/// # Errors
/// [`Error::Identity`].
#[inline]
pub fn point_to_compressed(point: &G<PbcA512>) -> Result<Bytes<65>, Error> {
    Ok(swapped(finite(point)?.to_bytes(), FIELD))
}

/// Reads what [`point_to_compressed`] or PBC wrote. The result is never the identity.
///
/// # Errors
/// The first check that fails.
#[inline]
pub fn point_from_compressed(bytes: &[u8]) -> Result<G<PbcA512>, DecodeError> {
    let point = G::from_bytes(&read_swapped::<{ FIELD + 1 }>(bytes, FIELD)?)?;
    // Our pattern for the identity has x = 0, which here is the point of order 2.
    DecodeError::WrongOrder.unless(!point.is_identity())?;
    Ok(point)
}

/// The little-endian bytes of two elements of F_p.
#[inline]
fn both(elements: &[Base; 2]) -> Bytes<128> {
    let mut bytes = Bytes::default();
    Complex::new(*elements).write(&mut BitWriter::new(bytes.as_mut()));
    bytes
}

/// A pairing value as PBC writes an element of GT: the real part, then the part in i.
#[inline]
pub fn gt_to_bytes(value: &Gt<PbcA512>) -> Bytes<128> {
    swapped(both(&value.as_field().c), FIELD)
}

/// Reads what [`gt_to_bytes`] or PBC wrote.
///
/// # Errors
/// The first check that fails.
#[inline]
pub fn gt_from_bytes(bytes: &[u8]) -> Result<Gt<PbcA512>, DecodeError> {
    let bytes = read_swapped::<{ 2 * FIELD }>(bytes, FIELD)?;
    let (value, canonical) = Element::read(&mut BitReader::new(&bytes));
    DecodeError::NotCanonical.unless(canonical)?;
    Gt::from_field(&value)
}

/// PBC's hash to the field `F`: the input and a counter byte, repeated to the length of the prime,
/// and halved while that exceeds it.
#[inline]
fn hash_to_field<F: PrimeField>(input: &[u8]) -> Result<F, Error> {
    if input.is_empty() {
        return Err(Error::EmptyInput);
    }
    let stream = (0u8..).flat_map(|counter| input.iter().copied().chain([counter]));
    let mut limbs = [0; FIELD / 8];
    for (place, byte) in (0..F::CODE_BITS.div_ceil(8)).rev().zip(stream) {
        limbs[place / 8] |= u64::from(byte) << (8 * (place % 8));
    }
    let limbs = &mut limbs[..F::MODULUS.len()];
    while limbs.iter().rev().gt(F::MODULUS.iter().rev()) {
        for i in 0..limbs.len() {
            limbs[i] = limbs[i] >> 1 | limbs.get(i + 1).map_or(0, |next| next << 63);
        }
    }
    Ok(F::from_limbs(limbs))
}

/// PBC's `element_from_hash` on Zr. **For existing data only:** it is biased, it does not mix its
/// input, which should already be a digest, and it reads only the first 20 bytes. New code uses
/// [`Scalar::hash`].
///
/// # Errors
/// [`Error::EmptyInput`].
#[inline]
pub fn hash_to_scalar_vartime(input: &[u8]) -> Result<Scalar<PbcA512>, Error> {
    hash_to_field(input).map(Scalar::from_field)
}

/// PBC's `element_from_hash` on G1 or G2. **For existing data only:** it is biased, it does not
/// mix its input, which should already be a digest, and it reads only the first 64 bytes. If those
/// are zero, the result is the identity. New code uses [`G::hash`].
///
/// # Errors
/// [`Error::EmptyInput`] or [`Error::NoPoint`].
#[inline]
pub fn hash_to_point_vartime(input: &[u8]) -> Result<G<PbcA512>, Error> {
    let start: Base = hash_to_field(input)?;
    let tries = core::iter::successors(Some(start), |x| Some(x.square().add(&Base::ONE)));
    let is_abscissa = |x: &Base| Supersingular::right_side(x).is_square().into();
    let x = tries.take(1024).find(is_abscissa).ok_or(Error::NoPoint)?;
    // The low bit of the second element asks for the odd y.
    let point = Curve::decompress(&mut BitReader::new(&both(&[x, Base::ONE])));
    let point = PointOf::<Curve>::from_affine(&point.map_err(|_| Error::NoPoint)?);
    let point = Curve::clear_cofactor(&point, PbcA512::COFACTOR).to_affine();
    if point.is_identity().into() {
        return Ok(G::identity());
    }
    G::from_uncompressed(&both(&[point.x, point.y])).map_err(|_| Error::NoPoint)
}
