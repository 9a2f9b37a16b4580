//! Encodings in which the identity has a pattern of its own. Not part of the stable interface.

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use tracezero_tower::{BitReader, BitWriter};

use crate::{DecodeError, Encoding};

/// The string of `bits` bits in which only the last is set.
pub fn last_bit<E: Encoding>(bits: usize) -> E {
    let mut bytes = E::default();
    bytes.as_mut()[(bits - 1) / 8] = 1 << ((bits - 1) % 8);
    bytes
}

/// The bytes that `write` writes, or `identity` if `is_identity` is set.
pub fn encode<E: Encoding>(
    is_identity: Choice,
    identity: &E,
    write: impl FnOnce(&mut BitWriter<'_>),
) -> E {
    let mut bytes = E::default();
    write(&mut BitWriter::new(bytes.as_mut()));
    for (byte, other) in bytes.as_mut().iter_mut().zip(identity.as_ref()) {
        byte.conditional_assign(other, is_identity);
    }
    bytes
}

/// The value that `read` reads, or none if `bytes` is `identity`.
///
/// # Errors
/// If the length is wrong, `read` fails, or a bit that it leaves is set.
pub fn decode<E: Encoding, T>(
    bytes: &[u8],
    identity: &E,
    read: impl FnOnce(&mut BitReader<'_>) -> Result<T, DecodeError>,
) -> Result<Option<T>, DecodeError> {
    E::check_length(bytes)?;
    if bytes.ct_eq(identity.as_ref()).into() {
        return Ok(None);
    }
    let mut input = BitReader::new(bytes);
    let value = read(&mut input)?;
    DecodeError::NotCanonical.unless(input.rest_is_zero())?;
    Ok(Some(value))
}
