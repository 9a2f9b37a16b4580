//! Unreduced products, from products of blocks of 32 trits.
//!
//! With y = x^32, n blocks in each factor and D_i = a_i b_i, Karatsuba's identity in one level is
//!
//! a b = (1 + y + ... + y^(n-1)) Σ D_i y^i - Σ_(i<j) (a_i - a_j)(b_i - b_j) y^(i+j).
//!
//! Its n(n + 1)/2 products are independent, so a single value can spread them over a register.

use crate::Config;
use crate::kernels::{Kernel, Word};
use crate::polynomial::{below, window};
use crate::trits::Trits;

/// The most blocks in a factor.
pub const MAX_BLOCKS: usize = 16;

const LOW_HALF: u64 = 0xffff_ffff;

/// Every (i, j) with i <= j, ordered so that those of fewer blocks come first.
const PAIRS: [(usize, usize); MAX_BLOCKS * (MAX_BLOCKS + 1) / 2] = {
    let mut pairs = [(0, 0); _];
    let mut n = 1;
    while n < pairs.len() {
        let (i, j) = pairs[n - 1];
        pairs[n] = if i == j { (0, j + 1) } else { (i + 1, j) };
        n += 1;
    }
    pairs
};

/// The product of the low 32 trits of a word with its high 32 trits.
///
/// Limb i of a factor holds its trits i, i + 8, i + 16 and i + 24, one to a byte, so an integer
/// product of limbs is their product as polynomials in x^8. A coefficient is a sum of at most 32
/// terms of at most 4, so no byte carries.
#[inline(always)]
pub fn block<W: Word>(factors: Trits<W>) -> Trits<W> {
    // Written out, because a loop that is not unrolled keeps the limbs in memory.
    macro_rules! eight {
        ($i:ident => $body:expr) => { eight!($i => $body; 0 1 2 3 4 5 6 7) };
        ($i:ident => $body:expr; $($n:literal)*) => { $({ let $i: usize = $n; $body })* };
    }
    // Between bit planes and digits of two bits, those of even trits and those of odd ones.
    #[inline(always)]
    fn transpose<W: Word>(low: W, high: W) -> [W; 2] {
        let moved = (low.down(1) ^ high) & W::splat(0x5555_5555_5555_5555);
        [low ^ moved.up(1), high ^ moved]
    }

    let digits = transpose(factors.one, factors.two);
    let (mut a, mut b) = ([W::ZERO; 8], [W::ZERO; 8]);
    eight!(i => {
        a[i] = digits[i % 2].down(i & 6) & W::splat(0x0303_0303_0303_0303);
        b[i] = a[i].down(32);
    });
    let mut digits = [W::ZERO; 2];
    eight!(k => {
        let mut sums = [W::ZERO; 2];
        eight!(i => {
            let wraps = usize::from(i > k);
            sums[wraps] = sums[wraps].plus(a[i].mul_low_halves(b[(8 + k - i) % 8]));
        });
        digits[k % 2] = digits[k % 2] | sums[0].plus(sums[1].up(8)).bytes_mod_3(k & 6);
    });
    let [one, two] = transpose(digits[0], digits[1]);
    Trits { one, two }
}

/// `a * b`, in 2m - 1 trits.
#[inline(always)]
pub fn product<C: Config, K: Kernel, const N: usize>(
    a: &[Trits<K::Word>; N],
    b: &[Trits<K::Word>; N],
) -> [[Trits<K::Word>; N]; 2] {
    // A last block of one trit, as for m = 97 and 193, is cheaper by masks.
    let lone_trit = C::M % 32 == 1;
    let n = if lone_trit { C::M / 32 } else { C::M.div_ceil(32) };

    let mut factors = [[Trits::ZERO; 2]; N];
    for i in 0..N {
        factors[i][0] = a[i].keep(LOW_HALF).merge(b[i].up(32));
        factors[i][1] = a[i].down(32).merge(b[i].keep(!LOW_HALF));
    }
    let factors = factors.as_flattened();

    let (mut diagonal, mut sums) = ([[Trits::ZERO; 2]; N], [[Trits::ZERO; 4]; N]);
    let (diagonal, sums) = (diagonal.as_flattened_mut(), sums.as_flattened_mut());
    let count = n * (n + 1) / 2;
    for round in 0..count.div_ceil(K::BLOCKS) {
        let mut batch = [Trits::ZERO; 4];
        for slot in 0..K::BLOCKS {
            if round * K::BLOCKS + slot < count {
                let (i, j) = PAIRS[round * K::BLOCKS + slot];
                batch[slot] = if i == j { factors[i] } else { factors[i].sub(factors[j]) };
            }
        }
        K::multiply_blocks(&mut batch);
        for slot in 0..K::BLOCKS {
            if round * K::BLOCKS + slot < count {
                match PAIRS[round * K::BLOCKS + slot] {
                    (i, j) if i == j => diagonal[i] = batch[slot],
                    (i, j) => sums[i + j] = sums[i + j].sub(batch[slot]),
                }
            }
        }
    }
    let (mut rising, mut falling) = (Trits::ZERO, Trits::ZERO);
    for i in 0..n {
        rising = rising.add(diagonal[i]);
        sums[i] = sums[i].add(rising);
    }
    for i in (1..n).rev() {
        falling = falling.add(diagonal[i]);
        sums[n - 1 + i] = sums[n - 1 + i].add(falling);
    }

    let mut out = [[Trits::ZERO; N]; 2];
    let words = out.as_flattened_mut();
    for i in 0..n {
        let before = if i == 0 { Trits::ZERO } else { sums[2 * i - 1].down(32) };
        words[i] = sums[2 * i].add(before.merge(sums[2 * i + 1].up(32)));
    }
    if lone_trit {
        let top = C::M - 1;
        let (a_top, b_top) = (a[N - 1].broadcast(top % 64), b[N - 1].broadcast(top % 64));
        let mut rest = [Trits::ZERO; N];
        for i in 0..N {
            rest[i] = b[i].mul_each(a_top).add(a[i].keep(below(top, i)).mul_each(b_top));
        }
        for i in top / 64..=2 * top / 64 {
            words[i] = words[i].add(window(&rest, 64 * i as isize - top as isize));
        }
    }
    out
}
