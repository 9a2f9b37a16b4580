//! From messages to uniform bytes: `expand_message_xof` of RFC 9380, 5.3.2, with SHAKE256.

use shake::Shake256;
use shake::digest::{ExtendableOutput, Update, XofReader};

/// A message that is being hashed, for input that does not fit in memory.
///
/// Feed it with [`Hasher::update`], or as an `io::Write`, and finish with `G::from_hasher` or
/// `Scalar::from_hasher`. The result is that of `hash` on all the bytes at once.
#[derive(Clone, Debug, Default)]
pub struct Hasher(Shake256);

impl Hasher {
    /// The empty message.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends `bytes` to the message.
    pub fn update(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// Appends `bytes` to the message, and returns it.
    #[must_use]
    pub fn chain(mut self, bytes: &[u8]) -> Self {
        self.update(bytes);
        self
    }

    /// Hashes the message to `N` uniform bytes, at most 65,535. Other tags and other lengths give
    /// unrelated results.
    pub fn finish<const N: usize>(self, tag: &[u8]) -> [u8; N] {
        const { assert!(N <= u16::MAX as usize) };
        let mut bytes = [0; N];
        self.source(tag, "bytes", "BYTES_", N)(&mut bytes);
        bytes
    }

    /// A source of `len` bytes for hashing to `what` in the set `id`, under the caller's `tag`.
    pub(crate) fn source(
        self,
        tag: &[u8],
        id: &str,
        what: &str,
        len: usize,
    ) -> impl FnMut(&mut [u8]) {
        let dst = [tag, b"-with-", id.as_bytes(), b"_XOF:SHAKE256_", what.as_bytes()];
        let mut reader = self.expand(&dst, len as u16);
        move |bytes| reader.read(bytes)
    }

    /// The expansion under the tag that is the concatenation of `dst`.
    fn expand(self, dst: &[&[u8]], len: u16) -> impl XofReader + use<> {
        let absorb = |state: Shake256| dst.iter().fold(state, Update::chain);
        let state = self.0.chain(len.to_be_bytes());
        let state = match u8::try_from(dst.iter().map(|part| part.len()).sum::<usize>()) {
            Ok(dst_len) => absorb(state).chain([dst_len]),
            // RFC 9380, 5.3.3, for k = 128.
            Err(_) => {
                let mut short = [0; 32];
                absorb(Shake256::default().chain(b"H2C-OVERSIZE-DST-"))
                    .finalize_xof_into(&mut short);
                state.chain(short).chain([32])
            }
        };
        state.finalize_xof()
    }
}

#[cfg(feature = "std")]
impl std::io::Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use hash2curve::{ExpandMsg, ExpandMsgXof, Expander};
    use shake::digest::consts::U16;

    use super::*;

    #[test]
    fn expansion_is_the_published_one() {
        // RFC 9380, K.6, the first vector.
        let mut found = [0; 32];
        Hasher::new().expand(&[b"QUUX-V01-CS02-with-expander-SHAKE256"], 32).read(&mut found);
        let expected = "2ffc05c48ed32b95d72e807f6eab9f7530dd1c2f013914c8fed38c5ccc15ad76";
        assert_eq!(hex::encode(found), expected);
    }

    #[test]
    fn tags_of_every_length_expand_as_in_another_implementation() {
        for tag_len in [1, 2, 254, 255, 256, 1000] {
            let tag = vec![b't'; tag_len];
            let dst = [&tag[..1], &tag[1..]];
            let (mut found, mut expected) = ([0; 300], [0; 300]);
            Hasher::new().chain(b"a").chain(b"bc").expand(&dst, 300).read(&mut found);
            let len = 300.try_into().unwrap();
            let mut peer =
                <ExpandMsgXof<Shake256> as ExpandMsg<U16>>::expand_message(&[b"abc"], &dst, len)
                    .unwrap();
            peer.fill_bytes(&mut expected).unwrap();
            assert_eq!(found, expected, "a tag of {tag_len} bytes");
        }
    }
}
