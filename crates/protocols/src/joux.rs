//! Key agreement among three parties in one round (Joux 2000).
//!
//! The parties publish aP, bP and cP, and each computes e(P, P)^(abc) from its own secret and the
//! other two points. Nothing here says who sent a point: sign it, or use a channel that does.

use rand_core::CryptoRng;
use tracezero_pairings::{SymmetricPairing, pair};
use tracezero_tzv::{G, Scalar};
use zeroize::Zeroizing;

use crate::checks::{not_identity, random_secret};
use crate::macros::{public, secret};
use crate::{Error, Key};

const KEY_TAG: &[u8] = b"tracezero-joux-v1-key";

/// One party's secret for one agreement, wiped on drop.
pub struct SecretKey<S: SymmetricPairing> {
    scalar: Zeroizing<Scalar<S>>,
    public: PublicKey<S>,
}

impl<S: SymmetricPairing> SecretKey<S> {
    /// A new secret.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        let scalar = Zeroizing::new(random_secret(rng));
        Self { public: PublicKey(G::mul_generator(&*scalar)), scalar }
    }

    /// What this party sends to the other two.
    pub fn public_key(&self) -> PublicKey<S> {
        self.public
    }

    /// The common key, from what the other two sent, in either order. It is bound to all three.
    ///
    /// # Errors
    /// [`Error::Repeated`], if two of the three points are equal.
    pub fn agree(self, second: &PublicKey<S>, third: &PublicKey<S>) -> Result<Key, Error> {
        let mut all = [&self.public, second, third].map(|key| key.to_bytes().as_ref().to_vec());
        all.sort();
        if all[0] == all[1] || all[1] == all[2] {
            return Err(Error::Repeated("public keys"));
        }
        let shared = Zeroizing::new(pair::<S>(&second.0, &third.0).pow(&self.scalar));
        Ok(Key::from_gt(KEY_TAG, &shared, &all))
    }
}

/// One party's message: an element other than the identity.
pub struct PublicKey<S: SymmetricPairing>(G<S>);

impl<S: SymmetricPairing> PublicKey<S> {
    /// The compressed point.
    pub fn to_bytes(&self) -> S::Bytes {
        self.0.to_bytes()
    }

    /// Reads what [`Self::to_bytes`] wrote.
    ///
    /// # Errors
    /// [`Error::Decode`] or [`Error::Identity`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        not_identity(G::from_bytes(bytes)?, "the public key").map(Self)
    }
}

secret!(SecretKey<S: SymmetricPairing>);
public!(PublicKey<S: SymmetricPairing>, "JOUX PUBLIC KEY");
