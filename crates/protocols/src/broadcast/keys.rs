//! The secrets: the authority's, and each user's.

use alloc::vec::Vec;

use rand_core::CryptoRng;
use tracezero_pairings::SymmetricPairing;
use tracezero_tzv::{G, Scalar};
use zeroize::Zeroizing;

use super::{MAX_USERS, SetupId, check_count, check_user, setup_id};
use crate::Error;
use crate::checks::{not_identity, random_secret, secret_from_bytes};
use crate::macros::secret;
use crate::source::Fields;

/// The authority's secret, from which the public key and every user's key follow. It is wiped on
/// drop.
#[derive(Clone)]
pub struct MasterKey<S: SymmetricPairing> {
    users: u32,
    pub(super) alpha: Zeroizing<Scalar<S>>,
    pub(super) gamma: Zeroizing<Scalar<S>>,
}

impl<S: SymmetricPairing> MasterKey<S> {
    /// A new setup for the users 1 to `users`.
    ///
    /// # Errors
    /// [`Error::UserCount`].
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R, users: u32) -> Result<Self, Error> {
        let mut secret = || random_secret(rng).into();
        Ok(Self { users: check_count(users)?, alpha: secret(), gamma: secret() })
    }

    /// The number of users.
    pub fn users(&self) -> u32 {
        self.users
    }

    /// The key of `user`.
    ///
    /// # Errors
    /// [`Error::UserOutOfRange`].
    pub fn issue(&self, user: u32) -> Result<UserKey<S>, Error> {
        let power = Zeroizing::new(self.alpha.pow_vartime(check_user(user, self.users)?.into()));
        let [d, v, p1] = [&(*power * *self.gamma), &self.gamma, &self.alpha].map(G::mul_generator);
        Ok(UserKey { id: setup_id::<S>(self.users, &v, &p1), user, d: d.into() })
    }

    /// The number of users, α and γ.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        let [alpha, gamma] = [&self.alpha, &self.gamma].map(|k| Zeroizing::new(k.to_bytes()));
        [&self.users.to_be_bytes(), alpha.as_ref(), gamma.as_ref()].concat().into()
    }

    /// Reads what [`Self::to_bytes`] wrote.
    ///
    /// # Errors
    /// [`Error::Decode`], [`Error::ZeroSecret`] or [`Error::UserCount`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut fields = Fields::of_length(bytes, 4 + 2 * S::SCALAR_BYTES)?;
        let users = check_count(fields.number())?;
        let mut secret = || secret_from_bytes(fields.bytes(S::SCALAR_BYTES)).map(Zeroizing::new);
        Ok(Self { users, alpha: secret()?, gamma: secret()? })
    }
}

/// One user's secret: a single point, however many users there are. It is wiped on drop.
#[derive(Clone)]
pub struct UserKey<S: SymmetricPairing> {
    pub(super) id: SetupId,
    user: u32,
    pub(super) d: Zeroizing<G<S>>,
}

impl<S: SymmetricPairing> UserKey<S> {
    /// The user's number.
    pub fn user(&self) -> u32 {
        self.user
    }

    /// The name of the setup, the user's number and the compressed point.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        let d = Zeroizing::new(self.d.to_bytes());
        [&self.id[..], &self.user.to_be_bytes(), d.as_ref()].concat().into()
    }

    /// Reads what [`Self::to_bytes`] wrote.
    ///
    /// # Errors
    /// [`Error::Decode`], [`Error::Identity`] or [`Error::UserOutOfRange`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut fields = Fields::of_length(bytes, size_of::<SetupId>() + 4 + S::G_BYTES)?;
        let (id, user) = (fields.array(), check_user(fields.number(), MAX_USERS)?);
        Ok(Self { id, user, d: not_identity(G::from_bytes(fields.0)?, "the user key")?.into() })
    }
}

secret!(MasterKey<S: SymmetricPairing>, "BROADCAST MASTER SECRET KEY");
secret!(UserKey<S: SymmetricPairing>, "BROADCAST USER SECRET KEY");
