//! What can be wrong with an input.

use alloc::string::String;

use tracezero_tzv::DecodeError;

/// Why a protocol refused its input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Bytes are not the encoding of an element.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// The named value is the identity, for which the protocol gives no security.
    #[error("{0} is the identity element, which is not allowed")]
    Identity(&'static str),
    /// A secret scalar is 0.
    #[error("the secret is zero, which is not allowed")]
    ZeroSecret,

    /// The input has no label of this library.
    #[error("not a tracezero file: no line has a TRACEZERO label in ASCII or UTF-8")]
    NoLabel,
    /// The label names another kind of value.
    #[error("expected a {expected}, found a {found}")]
    WrongKind {
        /// The kind that was asked for.
        expected: &'static str,
        /// The kind in the label.
        found: String,
    },
    /// The label names another parameter set.
    #[error("made for the set {found}, not for {expected}")]
    WrongSet {
        /// The id of the set that was asked for.
        expected: &'static str,
        /// The id in the label.
        found: String,
    },
    /// The format has this version, which is unknown to this release.
    #[error("format version {0} is unknown to this release, which reads version 1")]
    UnknownVersion(u32),
    /// The input breaks its format in the way described.
    #[error("malformed: {0}")]
    Malformed(&'static str),

    /// The signature is not one of these messages by these keys.
    #[error("invalid signature: it does not match the message and the public key")]
    InvalidSignature,
}
