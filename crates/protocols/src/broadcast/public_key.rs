//! The public key: 2n points and the sums of their blocks, decoded only when they are used.

use alloc::vec::Vec;
use core::fmt;

use tracezero_pairings::{Gt, SymmetricPairing};
use tracezero_tzv::{CurvePoint, DecodeError, Encoding, G, GTable, Scalar};
use zeroize::Zeroizing;

use super::{MasterKey, Recipients, SetupId, check_count, setup_id};
use crate::Error;
use crate::checks::not_identity;
use crate::label::Label;
use crate::source::{Fields, Source};

const KIND: &str = "BROADCAST PUBLIC KEY";

/// The points to a stored sum.
const BLOCK: u32 = 1024;

/// What senders and recipients both need: two uncompressed points for each user.
///
/// Reading it checks its length and three of its elements. Each other point is checked to be on
/// the curve when it is used, and each sum to be of order l before a secret touches it.
#[derive(Clone)]
pub struct PublicKey<S: SymmetricPairing> {
    users: u32,
    pub(super) id: SetupId,
    pub(super) v: G<S>,
    /// e(P_(n+1), P).
    pub(super) z: Gt<S>,
    /// The whole file. It ends with P_1 to P_2n, where O stands in for P_(n+1), and their sums.
    bytes: Vec<u8>,
    /// Where P_1 starts.
    points: usize,
}

/// The bytes of all points and sums.
fn table_bytes<S: SymmetricPairing>(users: u32) -> Result<usize, Error> {
    let points = 2 * users + (2 * users).div_ceil(BLOCK);
    let bytes = u64::from(points) * S::UncompressedBytes::LEN as u64;
    usize::try_from(bytes).map_err(|_| Error::OutOfMemory(bytes))
}

impl<S: SymmetricPairing> MasterKey<S> {
    /// Computes the public key, on all threads: two fixed-base multiplications for each user.
    /// `progress` is told from time to time how many users' worth is done.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn public_key(&self, mut progress: impl FnMut(u32)) -> Result<PublicKey<S>, Error> {
        // Enough points for many threads, in a few megabytes.
        const ROUND: u32 = 8 * BLOCK;
        let n = self.users();
        let v = G::<S>::mul_generator(&self.gamma);
        let z = Gt::<S>::generator().pow(&Zeroizing::new(self.alpha.pow_vartime(u64::from(n) + 1)));
        let mut bytes = Label::line(KIND, S::ID);
        bytes.extend([&n.to_be_bytes(), v.to_bytes().as_ref(), z.to_bytes().as_ref()].concat());
        let (points, len) = (bytes.len(), table_bytes::<S>(n)?);
        bytes.try_reserve_exact(len).map_err(|_| Error::OutOfMemory(len as u64))?;

        let table = GTable::new(&G::<S>::generator());
        let mut append = |scalars: &[Scalar<S>]| {
            for point in table.mul_each_affine(scalars) {
                bytes.extend_from_slice(CurvePoint::from(point).to_uncompressed().as_ref());
            }
        };
        let mut power = Zeroizing::new(Scalar::<S>::ONE);
        let mut sums = Zeroizing::new(Vec::with_capacity((2 * n).div_ceil(BLOCK) as usize));
        for first in (1..=2 * n).step_by(ROUND as usize) {
            let last = (first + ROUND - 1).min(2 * n);
            let next_power = |k| {
                *power *= *self.alpha;
                if k == n + 1 { Scalar::ZERO } else { *power }
            };
            let powers = Zeroizing::new((first..=last).map(next_power).collect::<Vec<_>>());
            append(&powers);
            sums.extend(powers.chunks(BLOCK as usize).map(|block| block.iter().sum::<Scalar<S>>()));
            progress(last / 2);
        }
        append(&sums);
        let id = setup_id(n, &v, &G::mul_generator(&self.alpha));
        Ok(PublicKey { users: n, id, v, z, bytes, points })
    }
}

impl<S: SymmetricPairing> PublicKey<S> {
    /// The number of users.
    pub fn users(&self) -> u32 {
        self.users
    }

    /// The key as a binary file, which names its format version and set.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads what [`Self::as_bytes`] gave.
    ///
    /// # Errors
    /// The first check that fails. A count of users is checked before anything is allocated for it.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, Error> {
        Self::parse(&mut bytes)
    }

    /// [`Self::from_bytes`] from a stream, without a second copy in memory.
    ///
    /// # Errors
    /// If reading fails, or as [`Self::from_bytes`].
    #[cfg(feature = "std")]
    pub fn read(mut input: impl std::io::Read) -> Result<Self, crate::StreamError> {
        Self::parse(&mut (&mut input as &mut dyn std::io::Read))
    }

    fn parse<I: Source>(input: &mut I) -> Result<Self, I::Error> {
        let fixed = 4 + S::G_BYTES + S::GT_BYTES;
        let mut bytes = Label::read(input, KIND, S::ID, fixed)?;
        let points = bytes.len();
        let mut fields = Fields(&bytes[points - fixed..]);
        let users = check_count(fields.number())?;
        let v = G::from_bytes(fields.bytes(S::G_BYTES)).map_err(Error::DamagedPublicKey)?;
        let v = not_identity(v, "the public key's point V")?;
        let z = Gt::from_bytes(fields.0).map_err(Error::DamagedPublicKey)?;
        if z.is_identity().into() {
            return Err(Error::Identity("the public key's pairing value").into());
        }
        input.append_exactly(table_bytes::<S>(users)?, &mut bytes)?;
        let mut rest = Vec::new();
        input.append(1, &mut rest)?;
        if !rest.is_empty() {
            return Err(Error::Malformed("there are bytes after the last point").into());
        }
        let mut key = Self { users, id: SetupId::default(), v, z, bytes, points };
        key.id = setup_id(users, &v, &key.power(1)?);
        Ok(key)
    }

    /// The k-th stored point, from 1. After the 2n powers come the sums.
    fn point(&self, k: u32) -> Result<CurvePoint<S>, DecodeError> {
        let len = S::UncompressedBytes::LEN;
        CurvePoint::from_uncompressed(&self.bytes[self.points + (k as usize - 1) * len..][..len])
    }

    /// P_k, for k from 1 to n.
    pub(super) fn power(&self, k: u32) -> Result<G<S>, Error> {
        let point = self.point(k).and_then(|point| point.to_group());
        not_identity(point.map_err(Error::DamagedPublicKey)?, "a point of the public key")
    }

    /// The sum of P_(n+1-j+i) over j in `to`, all of whom are users; j = i adds O.
    ///
    /// In each block it adds the points that are wanted or, if that is fewer, takes the others
    /// from the block's sum. So a run of users costs at most a block's worth beside its sums.
    pub(super) fn sum(&self, to: &Recipients, i: u32) -> Result<G<S>, Error> {
        let n = self.users;
        let wanted = |k: &u32| to.contains((n + 1 + i).saturating_sub(*k));
        let block = |b: u32| b * BLOCK + 1..(b * BLOCK + BLOCK).min(2 * n) + 1;
        let (dense, sparse): (Vec<_>, Vec<_>) = (i / BLOCK..(n + i).div_ceil(BLOCK))
            .partition(|&b| 2 * block(b).filter(wanted).count() > block(b).len() + 1);
        let sums = dense.iter().map(|b| 2 * n + 1 + b);
        let mut plus = sparse.into_iter().flat_map(block).filter(wanted).chain(sums);
        let mut minus = dense.iter().copied().flat_map(block).filter(|k| !wanted(k));
        let total = |ks: &mut dyn Iterator<Item = u32>| -> Result<CurvePoint<S>, DecodeError> {
            ks.map(|k| self.point(k)).sum()
        };
        let sum = total(&mut plus).and_then(|plus| (plus - total(&mut minus)?).to_group());
        sum.map_err(Error::DamagedPublicKey)
    }
}

impl<S: SymmetricPairing> fmt::Debug for PublicKey<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey<{}>({} users)", S::ID, self.users)
    }
}

#[cfg(feature = "serde")]
tracezero_tzv::serde_as_bytes!([S: SymmetricPairing] PublicKey<S>, as_bytes, from_bytes);
