//! Symmetric keys: XChaCha20-Poly1305 in the STREAM construction (Hoang, Reyhanitabar, Rogaway
//! and Vizár 2015).

use alloc::vec::Vec;
use core::fmt;

use aead_stream::{DecryptorBE32, EncryptorBE32};
use chacha20poly1305::XChaCha20Poly1305;
use rand_core::CryptoRng;
use tracezero_pairings::{Gt, Pairing};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::Error;
#[cfg(feature = "std")]
use crate::StreamError;
use crate::hash::{self, Hashable};
use crate::source::{Fields, Source};

const VERSION: u8 = 1;
const NONCE: usize = 19;
const TAG: usize = 16;
/// The plaintext of each chunk. The last one is shorter, so no reader has to look ahead.
const CHUNK: usize = 1 << 16;

/// A key for authenticated encryption, wiped on drop. It may seal any number of messages.
#[derive(Clone)]
pub struct Key(Zeroizing<[u8; 32]>);

impl Key {
    /// The key for the secret pairing value `value`. `tag` names the protocol. `context` is all
    /// that the key must be bound to, such as the rest of the ciphertext, or `&()`.
    pub fn from_gt<S: Pairing>(
        tag: &[u8],
        value: &Gt<S>,
        context: &(impl Hashable + ?Sized),
    ) -> Self {
        Self::from(hash::to_bytes(tag, &("key", value, context)))
    }

    /// The secret bytes, for another cipher or for storage.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// Encrypts and authenticates `plaintext`. It grows by 36 bytes, and by 16 for each 64 KiB.
    pub fn seal<R: CryptoRng + ?Sized>(&self, rng: &mut R, plaintext: &[u8]) -> Vec<u8> {
        let mut sealed = Vec::new();
        self.seal_into(rng, plaintext, &mut sealed);
        sealed
    }

    /// Decrypts what [`Self::seal`] wrote.
    ///
    /// # Errors
    /// [`Error::Decryption`], [`Error::Truncated`] or [`Error::UnknownVersion`].
    pub fn open(&self, mut sealed: &[u8]) -> Result<Vec<u8>, Error> {
        let mut plaintext = Zeroizing::new(Vec::with_capacity(sealed.len()));
        self.open_chunks(&mut sealed, |chunk| {
            plaintext.extend_from_slice(chunk);
            Ok(())
        })?;
        Ok(core::mem::take(&mut plaintext))
    }

    /// [`Self::seal`] for up to 256 TiB, in constant memory.
    ///
    /// # Errors
    /// If reading or writing fails.
    #[cfg(feature = "std")]
    pub fn seal_stream<R: CryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        mut input: impl std::io::Read,
        mut output: impl std::io::Write,
    ) -> Result<(), StreamError> {
        let mut input: &mut dyn std::io::Read = &mut input;
        let write = |chunk: &[u8]| output.write_all(chunk).map_err(StreamError::Write);
        self.seal_chunks(rng, &mut input, write)?;
        output.flush().map_err(StreamError::Write)
    }

    /// [`Self::open`] in constant memory. Each chunk is written once it has passed its check, so
    /// the output is whole only if this returns `Ok`.
    ///
    /// # Errors
    /// If reading or writing fails, or as [`Self::open`].
    #[cfg(feature = "std")]
    pub fn open_stream(
        &self,
        mut input: impl std::io::Read,
        mut output: impl std::io::Write,
    ) -> Result<(), StreamError> {
        let mut input: &mut dyn std::io::Read = &mut input;
        self.open_chunks(&mut input, |chunk| output.write_all(chunk).map_err(StreamError::Write))?;
        output.flush().map_err(StreamError::Write)
    }

    pub(crate) fn seal_into<R: CryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        mut plaintext: &[u8],
        out: &mut Vec<u8>,
    ) {
        out.reserve(1 + NONCE + plaintext.len() + TAG * (plaintext.len() / CHUNK + 1));
        let sealed = self.seal_chunks(rng, &mut plaintext, |chunk| {
            out.extend_from_slice(chunk);
            Ok(())
        });
        sealed.expect("no slice holds 2^32 chunks");
    }

    fn seal_chunks<R: CryptoRng + ?Sized, I: Source>(
        &self,
        rng: &mut R,
        input: &mut I,
        mut write: impl FnMut(&[u8]) -> Result<(), I::Error>,
    ) -> Result<(), I::Error> {
        let mut nonce = [0; NONCE];
        rng.fill_bytes(&mut nonce);
        write(&[VERSION])?;
        write(&nonce)?;
        let mut cipher =
            EncryptorBE32::<XChaCha20Poly1305>::new(self.as_bytes().into(), &nonce.into());
        let too_long = |_| Error::TooLarge("the plaintext, whose limit is 256 TiB,");
        let mut chunk = Zeroizing::new(Vec::with_capacity(CHUNK + TAG));
        loop {
            input.append(CHUNK, &mut chunk)?;
            if chunk.len() < CHUNK {
                cipher.encrypt_last_in_place(&[VERSION], &mut *chunk).map_err(too_long)?;
                return write(&chunk);
            }
            cipher.encrypt_next_in_place(&[VERSION], &mut *chunk).map_err(too_long)?;
            write(&chunk)?;
            chunk.clear();
        }
    }

    fn open_chunks<I: Source>(
        &self,
        input: &mut I,
        mut write: impl FnMut(&[u8]) -> Result<(), I::Error>,
    ) -> Result<(), I::Error> {
        let mut chunk = Zeroizing::new(Vec::with_capacity(CHUNK + TAG + 1));
        input.append_exactly(1 + NONCE, &mut chunk)?;
        if chunk[0] != VERSION {
            return Err(Error::UnknownVersion(chunk[0].into()).into());
        }
        let nonce: [u8; NONCE] = Fields(&chunk[1..]).array();
        let mut cipher =
            DecryptorBE32::<XChaCha20Poly1305>::new(self.as_bytes().into(), &nonce.into());
        let refused = |_| Error::Decryption;
        loop {
            chunk.clear();
            input.append(CHUNK + TAG, &mut chunk)?;
            if chunk.len() < TAG {
                return Err(Error::Truncated.into());
            }
            if chunk.len() < CHUNK + TAG {
                cipher.decrypt_last_in_place(&[VERSION], &mut *chunk).map_err(refused)?;
                return write(&chunk);
            }
            cipher.decrypt_next_in_place(&[VERSION], &mut *chunk).map_err(refused)?;
            write(&chunk)?;
        }
    }
}

/// The bytes must be secret and uniform.
impl From<[u8; 32]> for Key {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes.into())
    }
}

impl ZeroizeOnDrop for Key {}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}
