//! Inversion and the Legendre symbol by constant-time Euclidean algorithms, from `crypto-bigint`.

use crypto_bigint::{Odd, U1536, Uint, Word};
use subtle::Choice;

/// Words per limb. With narrow words, the length 2N cannot be named, so the largest is used.
const WORDS: usize = (u64::BITS / Word::BITS) as usize;

fn to_uint<const L: usize>(limbs: &[u64]) -> Uint<L> {
    Uint::from_words(core::array::from_fn(|i| {
        limbs.get(i / WORDS).map_or(0, |limb| (limb >> (32 * (i % WORDS))) as Word)
    }))
}

fn to_odd<const L: usize>(p: &[u64]) -> Odd<Uint<L>> {
    Odd::new(to_uint(p)).expect("the prime is checked to be odd at compile time")
}

/// `1 / a` mod p, and 0 for 0 (Bernstein and Yang 2019).
pub fn invert<const N: usize>(a: &[u64; N], p: &[u64; N]) -> [u64; N] {
    fn run<const N: usize, const L: usize>(a: &[u64; N], p: &[u64; N]) -> [u64; N] {
        let inverse = to_uint::<L>(a).invert_odd_mod(&to_odd(p)).unwrap_or(Uint::ZERO);
        let mut limbs = [0; N];
        for (i, &word) in inverse.as_words().iter().take(N * WORDS).enumerate() {
            limbs[i / WORDS] |= (u128::from(word) << (32 * (i % WORDS))) as u64;
        }
        limbs
    }
    if WORDS == 1 { run::<N, N>(a, p) } else { run::<N, { U1536::LIMBS }>(a, p) }
}

/// Whether the Legendre symbol of `a` is not -1.
pub fn is_square<const N: usize>(a: &[u64; N], p: &[u64; N]) -> Choice {
    fn run<const L: usize>(a: &[u64], p: &[u64]) -> Choice {
        !Choice::from(to_uint::<L>(a).jacobi_symbol(&to_odd::<L>(p)).is_minus_one().to_u8())
    }
    if WORDS == 1 { run::<N>(a, p) } else { run::<{ U1536::LIMBS }>(a, p) }
}
