//! The one error type.

/// Why a file or a field definition was refused. A `path` is a JSON path such as `$.pairing[0].P`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not JSON.
    #[error("not valid JSON: {0}")]
    Syntax(String),
    /// An object has a key that the format does not define.
    #[error("{path}: unknown key {key:?}")]
    UnknownKey {
        /// The object.
        path: String,
        /// The key.
        key: String,
    },
    /// An object lacks a key that it needs.
    #[error("{path}: missing key {key:?}")]
    MissingKey {
        /// The object.
        path: String,
        /// The key.
        key: String,
    },
    /// An object has a key twice.
    #[error("{path}: duplicate key {key:?}")]
    DuplicateKey {
        /// The object.
        path: String,
        /// The key.
        key: String,
    },
    /// A value is malformed, out of range, of the wrong shape, or contradicts another.
    #[error("{path}: {reason}")]
    Value {
        /// The value.
        path: String,
        /// What is wrong with it.
        reason: String,
    },
    /// A size is past one of the [`limits`](crate::limits).
    #[error("{what} exceeds the limit of {limit}")]
    Limit {
        /// The size, after its JSON path if it has one.
        what: String,
        /// The greatest size accepted.
        limit: usize,
    },
    /// A prime or a polynomial does not define a field.
    #[error("{0}")]
    Field(String),
}

pub(crate) fn within(size: usize, limit: usize, what: &str) -> Result<(), Error> {
    if size > limit {
        return Err(Error::Limit { what: what.into(), limit });
    }
    Ok(())
}

/// The start of a user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
