//! The values that every protocol refuses.

use rand_core::CryptoRng;
use tracezero_tzv::{G, Scalar, Set, Subgroup};

use crate::Error;

/// `point`, unless it is the identity. `what` names it in the error.
pub(crate) fn not_identity<S: Subgroup>(point: G<S>, what: &'static str) -> Result<G<S>, Error> {
    if point.is_identity().into() { Err(Error::Identity(what)) } else { Ok(point) }
}

/// Decodes a secret, which must not be 0.
pub(crate) fn secret_from_bytes<S: Set>(bytes: &[u8]) -> Result<Scalar<S>, Error> {
    let secret = Scalar::from_bytes(bytes)?;
    if secret.is_zero().into() { Err(Error::ZeroSecret) } else { Ok(secret) }
}

/// A uniform nonzero scalar.
pub(crate) fn random_secret<S: Set, R: CryptoRng + ?Sized>(rng: &mut R) -> Scalar<S> {
    loop {
        let secret = Scalar::random(rng);
        if !bool::from(secret.is_zero()) {
            return secret;
        }
    }
}
