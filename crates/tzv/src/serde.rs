//! Serde: a value's encoding, as hex in text formats and as bytes in binary ones. Reading makes
//! every check of the decoder. Not part of the stable interface.

use core::fmt::Display;

pub use serdect::serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
pub use serdect::slice::serialize_hex_lower_or_bin as serialize;
use zeroize::Zeroize;

use crate::{CurvePoint, G, Scalar, Set, Subgroup};

/// Reads bytes, gives them to `decode`, and wipes them.
///
/// # Errors
/// Those of the format and of `decode`.
pub fn deserialize<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    decode: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, D::Error> {
    let mut bytes = serdect::slice::deserialize_hex_or_bin_vec(deserializer)?;
    let value = decode(&bytes).map_err(D::Error::custom);
    bytes.as_mut_slice().zeroize();
    value
}

/// Implements `Serialize` and `Deserialize` from an encoder and a decoder.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_bytes {
    ([$($generics:tt)*] $type:ty, $encode:ident, $decode:ident) => {
        impl<$($generics)*> $crate::serde::Serialize for $type {
            fn serialize<W: $crate::serde::Serializer>(&self, out: W) -> Result<W::Ok, W::Error> {
                $crate::serde::serialize::<W, &[u8]>(&self.$encode().as_ref(), out)
            }
        }
        impl<'de, $($generics)*> $crate::serde::Deserialize<'de> for $type {
            fn deserialize<D: $crate::serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::serde::deserialize(input, Self::$decode)
            }
        }
    };
}

serde_as_bytes!([S: Set] Scalar<S>, to_bytes, from_bytes);
serde_as_bytes!([S: Subgroup] G<S>, to_bytes, from_bytes);
serde_as_bytes!([S: Subgroup] CurvePoint<S>, to_uncompressed, from_uncompressed);
