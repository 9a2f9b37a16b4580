//! Signing by any t of n parties, with a dealer (Boldyreva 2003).

use alloc::vec::Vec;

use rand_core::CryptoRng;
use tracezero_pairings::Pairing;
use tracezero_tzv::G;

use super::{Message, PublicKey, SecretKey, Signature};
use crate::{Error, shamir};

impl<S: Pairing> SecretKey<S> {
    /// Keys for the parties 1 to `count`, in order. Each is an ordinary key, and the signatures
    /// of any `threshold` of them [`combine`](PublicKey::combine) into this key's.
    ///
    /// # Errors
    /// As [`shamir::split`].
    pub fn split<R: CryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        threshold: usize,
        count: usize,
    ) -> Result<Vec<Self>, Error> {
        loop {
            let shares = shamir::split(rng, &self.0, threshold, count)?;
            if shares.iter().all(|share| !bool::from(share.is_zero())) {
                return Ok(shares.iter().map(|share| Self((*share).into())).collect());
            }
        }
    }
}

impl<S: Pairing> PublicKey<S> {
    /// This key's signature on `message`, from those of its parties, each with its number. The
    /// result is verified.
    ///
    /// # Errors
    /// As [`shamir::lagrange`], or [`Error::InvalidSignature`] if there are too few parts or one is
    /// wrong. The parties' own public keys then tell which.
    pub fn combine(
        &self,
        message: impl Into<Message<S>>,
        parts: &[(usize, Signature<S>)],
    ) -> Result<Signature<S>, Error> {
        let coefficients = shamir::lagrange(parts.iter().map(|part| part.0))?;
        let points: Vec<_> = parts.iter().map(|(_, signature)| signature.0).collect();
        let sum = G::multi_mul_vartime(&points, &coefficients).expect("one coefficient to a part");
        let signature = Signature::new(sum);
        self.verify(message, &signature).map(|()| signature)
    }
}
