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
pub(crate) const MAX_BLOCKS: usize = 16;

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

/// Between bit planes and digits of two bits: those of the even trits, and those of the odd ones.
#[inline(always)]
fn transpose<W: Word>(low: W, high: W) -> [W; 2] {
    let moved = (low.down(1) ^ high) & W::splat(0x5555_5555_5555_5555);
    [low ^ moved.up(1), high ^ moved]
}

/// Limb i has digit i of each byte.
#[inline(always)]
fn limbs<W: Word>(digits: W) -> [W; 4] {
    let mask = W::splat(0x0303_0303_0303_0303);
    [digits & mask, digits.down(2) & mask, digits.down(4) & mask, digits.down(6) & mask]
}

/// The inverse of [`limbs`], with each byte taken modulo 3.
#[inline(always)]
fn digits<W: Word>([c0, c1, c2, c3]: [W; 4]) -> W {
    c0.bytes_mod_3(0) | c1.bytes_mod_3(2) | c2.bytes_mod_3(4) | c3.bytes_mod_3(6)
}

/// The low halves of the limbs times their high halves, as polynomials in z with z^4 = 256.
#[inline(always)]
fn convolve<W: Word>([a0, a1, a2, a3]: [W; 4]) -> [W; 4] {
    let (b0, b1, b2, b3) = (a0.down(32), a1.down(32), a2.down(32), a3.down(32));
    let c4 = a1.mul32(b3).plus(a2.mul32(b2)).plus(a3.mul32(b1));
    let c5 = a2.mul32(b3).plus(a3.mul32(b2));
    [
        a0.mul32(b0).plus(c4.up(8)),
        a0.mul32(b1).plus(a1.mul32(b0)).plus(c5.up(8)),
        a0.mul32(b2).plus(a1.mul32(b1)).plus(a2.mul32(b0)).plus(a3.mul32(b3).up(8)),
        a0.mul32(b3).plus(a1.mul32(b2)).plus(a2.mul32(b1)).plus(a3.mul32(b0)),
    ]
}

/// The product of the low 32 trits of a word with its high 32 trits, in 48 integer products.
///
/// A limb holds the trits i, i + 8, i + 16 and i + 24 of a factor, one to a byte, so an integer
/// product of limbs is their product as polynomials in x^8. One step of Karatsuba's method splits
/// the even trits from the odd ones. A coefficient of the result is a sum of at most 32 terms of
/// at most 4, so it fits its byte, and any carries along the way cancel.
#[inline(always)]
pub(crate) fn block<W: Word>(factors: Trits<W>) -> Trits<W> {
    let [even, odd] = transpose(factors.one, factors.two);
    let (a, b) = (limbs(even), limbs(odd));
    let (e, o) = (convolve(a), convolve(b));
    let even = digits([e[0].plus(o[3].up(8)), e[1].plus(o[0]), e[2].plus(o[1]), e[3].plus(o[2])]);
    let mut m = convolve([a[0].plus(b[0]), a[1].plus(b[1]), a[2].plus(b[2]), a[3].plus(b[3])]);
    for i in 0..4 {
        m[i] = m[i].minus(e[i].plus(o[i]));
    }
    let [one, two] = transpose(even, digits(m));
    Trits { one, two }
}

/// `a * b`, in 2m - 1 trits.
#[inline(always)]
pub(crate) fn product<C: Config, K: Kernel, const N: usize>(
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
