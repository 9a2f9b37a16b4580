//! The start of a ciphertext: its setup, two points, and the recipients.

use alloc::vec::Vec;

use tracezero_pairings::SymmetricPairing;
use tracezero_tzv::G;

use super::{MAX_USERS, Recipients, SetupId};
use crate::Error;
use crate::checks::not_identity;
use crate::label::Label;
use crate::source::{Fields, Source};

const KIND: &str = "BROADCAST CIPHERTEXT";

/// The form byte, and a bit for each user.
const MAX_LIST_BYTES: u32 = 1 + MAX_USERS / 8;

pub(super) struct Header<S: SymmetricPairing> {
    pub(super) id: SetupId,
    pub(super) c0: G<S>,
    pub(super) c1: G<S>,
    pub(super) to: Recipients,
    /// All of it, as it was read.
    pub(super) bytes: Vec<u8>,
}

impl<S: SymmetricPairing> Header<S> {
    pub(super) fn encode(id: &SetupId, c0: &G<S>, c1: &G<S>, to: &Recipients) -> Vec<u8> {
        let (label, list) = (Label::line(KIND, S::ID), to.encode());
        let len = (list.len() as u32).to_be_bytes();
        [&label, &id[..], c0.to_bytes().as_ref(), c1.to_bytes().as_ref(), &len, &list].concat()
    }

    pub(super) fn read<I: Source>(input: &mut I) -> Result<Self, I::Error> {
        let fixed = size_of::<SetupId>() + 2 * S::G_BYTES + 4;
        let mut bytes = Label::read(input, KIND, S::ID, fixed)?;
        let list = bytes.len();
        let mut fields = Fields(&bytes[list - fixed..]);
        let id = fields.array();
        let mut point = || not_identity(G::from_bytes(fields.bytes(S::G_BYTES))?, "a header point");
        let (c0, c1) = (point()?, point()?);
        let len = fields.number();
        if len > MAX_LIST_BYTES {
            return Err(Error::TooLarge("the header, whose limit is 2 MiB,").into());
        }
        input.append_exactly(len as usize, &mut bytes)?;
        Ok(Self { id, c0, c1, to: Recipients::decode(&bytes[list..])?, bytes })
    }
}
