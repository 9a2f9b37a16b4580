//! Input from a slice or from a stream, so that each format has one parser.

use alloc::vec::Vec;

use crate::Error;

pub(crate) trait Source {
    type Error: From<Error>;

    /// Appends the next `limit` bytes, or all that are left. Memory grows with the bytes that
    /// arrive, and not with `limit`.
    fn append(&mut self, limit: usize, buffer: &mut Vec<u8>) -> Result<(), Self::Error>;

    fn append_exactly(&mut self, len: usize, buffer: &mut Vec<u8>) -> Result<(), Self::Error> {
        let before = buffer.len();
        self.append(len, buffer)?;
        if buffer.len() - before == len { Ok(()) } else { Err(Error::Truncated.into()) }
    }
}

impl Source for &[u8] {
    type Error = Error;

    fn append(&mut self, limit: usize, buffer: &mut Vec<u8>) -> Result<(), Error> {
        let (taken, rest) = self.split_at(limit.min(self.len()));
        buffer.extend_from_slice(taken);
        *self = rest;
        Ok(())
    }
}

#[cfg(feature = "std")]
impl Source for &mut dyn std::io::Read {
    type Error = crate::StreamError;

    fn append(&mut self, limit: usize, buffer: &mut Vec<u8>) -> Result<(), Self::Error> {
        use std::io::Read;
        Read::take(self, limit as u64).read_to_end(buffer).map(drop).map_err(Self::Error::Read)
    }
}

/// Consecutive fields of bytes whose length has been checked.
pub(crate) struct Fields<'a>(pub(crate) &'a [u8]);

impl<'a> Fields<'a> {
    /// The fields of an encoding of `expected` bytes.
    pub(crate) fn of_length(bytes: &'a [u8], expected: usize) -> Result<Self, Error> {
        match bytes.len() {
            found if found == expected => Ok(Self(bytes)),
            found => Err(tracezero_tzv::DecodeError::Length { expected, found }.into()),
        }
    }

    pub(crate) fn bytes(&mut self, len: usize) -> &'a [u8] {
        let (field, rest) = self.0.split_at(len);
        self.0 = rest;
        field
    }

    pub(crate) fn array<const N: usize>(&mut self) -> [u8; N] {
        let field = self.bytes(N);
        core::array::from_fn(|i| field[i])
    }

    pub(crate) fn number(&mut self) -> u32 {
        u32::from_be_bytes(self.array())
    }
}
