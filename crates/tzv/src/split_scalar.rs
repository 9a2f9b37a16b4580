//! Scalars that are drawn already split (Cesena 2010, Theorem 3.3).

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use rand_core::CryptoRng;
use subtle::Choice;
use tracezero_curves::MultiScalar;
use tracezero_tower::{Integer, PrimeField, mul_add_limbs};

use crate::split::negate_if;
use crate::{Family, G, GroupSet, Scalar, operator};

/// Room for a part, its sign, and 128 more bits.
const LIMBS: usize = MultiScalar::MAX_BITS.div_ceil(64) + 2;

type Limbs = [u64; LIMBS];

/// A secret m_0 + m_1 s + ..., whose parts are drawn directly, so that `G * k` has nothing to split.
///
/// Each of the [`Self::PARTS`] parts is uniform among the B integers from -⌊B/2⌋ on, where B is
/// [`Self::bound`]. Different tuples are different scalars. They are **not all scalars**: use this
/// for a Diffie-Hellman key, and never for a signature nonce or a blinding factor, which must be
/// uniform.
///
/// ```
/// use tracezero_tzv::{G, GroupSet, SplitScalar};
///
/// fn key_pair<S: GroupSet>(rng: &mut impl rand_core::CryptoRng) -> (SplitScalar<S>, G<S>) {
///     let secret = SplitScalar::random(rng);
///     (secret, G::generator() * secret)
/// }
/// ```
#[derive(Clone, Copy)]
pub struct SplitScalar<S: GroupSet> {
    magnitudes: [Limbs; MultiScalar::MAX_PARTS],
    negative: [Choice; MultiScalar::MAX_PARTS],
    set: PhantomData<S>,
}

fn limbs(n: &[u64]) -> Limbs {
    core::array::from_fn(|i| n.get(i).copied().unwrap_or(0))
}

/// The absolute value and the sign of `a - b`.
fn difference(a: Integer<'_>, b: Integer<'_>) -> (Limbs, Choice) {
    let [mut sum, term] = [(a, false), (b, true)].map(|(n, subtracted)| {
        let mut n_limbs = limbs(n.magnitude);
        negate_if(&mut n_limbs, u64::from(n.negative != subtracted).wrapping_neg());
        n_limbs
    });
    mul_add_limbs(&mut sum, &[1], &term);
    let negative = Choice::from((sum[LIMBS - 1] >> 63) as u8);
    negate_if(&mut sum, u64::from(negative.unwrap_u8()).wrapping_neg());
    (sum, negative)
}

impl<S: GroupSet> SplitScalar<S> {
    /// The number of parts: r - 1, or one if r is 1.
    pub const PARTS: usize = {
        let parts = S::SPLIT.basis.len();
        assert!(parts == 1 || parts + 1 == S::Family::R, "the endomorphism has order r");
        parts
    };

    /// B, lowest limb first: no two tuples whose parts differ by less stand for one scalar.
    ///
    /// For r = 3, in either genus, it is the largest such bound: about the square root of l. The
    /// shortest tuples that stand for 0 are the generator a + bφ of their ideal times the units,
    /// so B is the middle one of |a|, |b| and |a - b|. On a variety of prime order and genus 1,
    /// with Frobenius polynomial T^2 + a1 T + q, that is q - max(a1, 1). Theorem 3.3 gives up to
    /// q - 1, which is too large if a1 > 1: then (a1 - 1, a1 - q) stands for 0.
    ///
    /// For r = 5 it is a power of 2 with 25 B^4 < l, since a tuple below B has a norm below
    /// 25 B^4. The theorem has about the square root of that. For r = 1 it is l.
    pub fn bound() -> Vec<u64> {
        let row = S::SPLIT.basis[0];
        let mut bound = match Self::PARTS {
            1 => limbs(row[0].magnitude),
            2 => {
                let [a, b] = [row[0], row[1]];
                let mut sizes = [limbs(a.magnitude), limbs(b.magnitude), difference(a, b).0];
                sizes.sort_unstable_by(|a, b| a.iter().rev().cmp(b.iter().rev()));
                sizes[1]
            }
            _ => {
                let (mut power, bits) = ([0; LIMBS], (S::ORDER_BITS - 6) / 4);
                power[bits / 64] = 1 << (bits % 64);
                power
            }
        }
        .to_vec();
        bound.truncate(Integer::positive(&bound).bits().div_ceil(64));
        bound
    }

    /// A tuple within 2^-126 of uniform, in constant time.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        let bound = Self::bound();
        let (n, wide) = (bound.len(), limbs(&bound));
        let half: Vec<_> = (0..n).map(|i| wide[i] >> 1 | wide[i + 1] << 63).collect();
        let mut out = Self {
            magnitudes: [[0; LIMBS]; MultiScalar::MAX_PARTS],
            negative: [Choice::from(0); MultiScalar::MAX_PARTS],
            set: PhantomData,
        };
        for i in 0..Self::PARTS {
            // B times a fraction of 128 more bits, rounded down.
            let (mut fraction, mut product) = ([0; LIMBS], [0; 2 * LIMBS]);
            fraction[..n + 2].fill_with(|| rng.next_u64());
            mul_add_limbs(&mut product[..2 * n + 2], &bound, &fraction);
            let drawn = Integer::positive(&product[n + 2..2 * n + 2]);
            (out.magnitudes[i], out.negative[i]) = difference(drawn, Integer::positive(&half));
        }
        out
    }

    /// The parts m_0, m_1, ..., each modulo l.
    pub fn parts(&self) -> Vec<Scalar<S>> {
        (0..Self::PARTS).map(|i| residue(&self.magnitudes[i], self.negative[i])).collect()
    }

    /// The scalar that the tuple stands for.
    pub fn to_scalar(&self) -> Scalar<S> {
        let Integer { negative, magnitude } = S::SPLIT.eigenvalue;
        let s = residue::<S>(magnitude, u8::from(negative).into());
        let part = |i: usize| residue::<S>(&self.magnitudes[i], self.negative[i]);
        (0..Self::PARTS).rfold(Scalar::ZERO, |sum, i| sum * s + part(i))
    }

    /// B is at most the largest entry of a row of the basis, so B/2 is within the bound of a split.
    fn multi_scalar(&self) -> MultiScalar {
        let mut out = MultiScalar::zero(Self::PARTS, S::SPLIT.bits, S::ORDER_BITS);
        (0..Self::PARTS).for_each(|i| out.set(i, self.negative[i], &self.magnitudes[i]));
        out
    }
}

fn residue<S: GroupSet>(magnitude: &[u64], negative: Choice) -> Scalar<S> {
    let value = Scalar::from_field(S::Scalars::from_limbs(magnitude));
    subtle::ConditionallySelectable::conditional_select(&value, &-value, negative)
}

impl<S: GroupSet> fmt::Debug for SplitScalar<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SplitScalar<{}>", S::ID)
    }
}

impl<S: GroupSet> zeroize::Zeroize for SplitScalar<S> {
    fn zeroize(&mut self) {
        self.magnitudes.zeroize();
        self.negative = [Choice::from(0); MultiScalar::MAX_PARTS];
    }
}

operator!([S: GroupSet] Mul::mul, MulAssign::mul_assign,
    |a: G<S>, k: SplitScalar<S>| a.times_parts(&k.multi_scalar()));
