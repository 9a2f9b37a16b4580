//! How a prime is cut into digits, the bounds on values, and the constants of a reduction.
//!
//! A reduction replaces each of the low L - 1 columns c_i by c_i T_i, where T_i is the residue of
//! 2^(W i) / R, and moves the other columns down. From the same c_i it estimates the quotient q of
//! that sum by p, and subtracts q p as one more row. No row waits for another.
//!
//! With H^2 2^W at most 49 2^49, rounding leaves q within 4 of the true quotient.

use core::marker::PhantomData;

use crate::prime::{Config, Prime};

/// A bound on the size of a value. It follows from the formula alone, so debug builds keep it and
/// check every formula against the limits. Other builds keep nothing.
///
/// - An element of weight w is below 4wp, and its digits are below 2^53 w.
/// - A product weighs the product of its factors' weights, and a sum the sum of its terms'.
#[derive(Clone, Copy)]
pub struct Weight(#[cfg(debug_assertions)] u32);

impl Weight {
    /// Of a reduced element.
    pub const ONE: Self = Self(
        #[cfg(debug_assertions)]
        1,
    );

    /// Of the product 0.
    pub const ZERO: Self = Self(
        #[cfg(debug_assertions)]
        0,
    );

    /// The most for an element: its digits then fit their words, and its top digit W bits.
    pub const ELEMENT: u32 = 1 << 8;

    /// The most for a sum of products: its columns then fit their words, and q fits W bits.
    pub const COLUMNS: u32 = 1 << 10;

    /// The weight that `combine` makes of some others.
    ///
    /// # Panics
    /// In a debug build, if that is above `limit`.
    #[inline(always)]
    #[allow(unused_variables)]
    pub fn of<I: IntoIterator<Item = Self>>(
        terms: impl FnOnce() -> I,
        combine: fn(u32, u32) -> u32,
        limit: u32,
    ) -> Self {
        Self(
            #[cfg(debug_assertions)]
            {
                let weight = terms().into_iter().map(|term| term.0).reduce(combine).unwrap_or(0);
                assert!(weight <= limit, "a formula reaches the weight {weight}, past {limit}");
                weight
            },
        )
    }
}

/// Digits i and H + i, for each i below H.
pub type Pairs<const H: usize> = [[i64; 2]; H];

/// Columns i, H + i, 2H + i and 3H + i, for each i below H.
pub type Quads<const H: usize> = [[i64; 4]; H];

/// What `fma.s` reads. Its first vectors depend only on W.
#[repr(C, align(32))]
pub struct Constants<const H: usize> {
    numbers: [[u64; 4]; 11],
    /// What each column adds to q, in the order of [`Quads`].
    pub shares: [[f64; 4]; H],
    /// In row i, pair j of T_i and then of T_(H + i). In place of T_(L - 1) stands -p.
    table: [[[f64; 4]; H]; H],
}

/// The prime of `C` in 2H digits.
pub struct Radix<C, const N: usize, const H: usize>(PhantomData<C>);

impl<C: Config<N>, const N: usize, const H: usize> Radix<C, N, H> {
    /// W. It leaves 14 bits above p, for the weight of a sum of products.
    pub const WIDTH: usize = {
        let width = (Prime::<C, N>::BITS + 14).div_ceil(2 * H);
        assert!(width <= 49 && (H * H) << width <= 49 << 49, "the prime needs more digits");
        assert!(
            width >= 40 && 2 * H * width - Prime::<C, N>::BITS <= 2 * width - 30,
            "too many digits"
        );
        width
    };

    /// log2(R).
    pub const BITS: usize = Self::WIDTH * (2 * H - 1);

    /// The low W bits.
    pub const MASK: i64 = (1 << Self::WIDTH) - 1;

    /// p, in digits of at most 2^(W - 1) in absolute value.
    pub const P: &'static Pairs<H> = &Self::step(&Self::split(&C::MODULUS), 0, &[[0; 2]; H], 0);

    /// T_i, for i below L - 1, and T_i / p.
    const RESIDUES: &'static [[(Pairs<H>, f64); 2]; H] = &{
        let (mut all, mut residue) = ([[([[0; 2]; H], 0.0); 2]; H], [[0i64; 2]; H]);
        let (mut share, mut i) = (0.0, 2 * H - 1);
        residue[0][0] = 1;
        while i > 0 {
            // One step of Montgomery's method divides by 2^W.
            let inverse = Prime::<C, N>::MONTGOMERY.inverse as i64;
            let factor = Self::centred(residue[0][0].wrapping_mul(inverse));
            residue = Self::step(&residue, factor, Self::P, 1);
            (share, i) = ((share + factor as f64) / (1u64 << Self::WIDTH) as f64, i - 1);
            all[i % H][i / H] = (residue, share);
        }
        all
    };

    /// The factors of columns i and H + i in a reduction, at pair j.
    pub const TABLE: &'static [Quads<H>; H] = &{
        let (mut table, mut k) = ([[[0; 4]; H]; H], 0);
        while k < H * H {
            let (i, j) = (k / H, k % H);
            let [low, high] = [Self::RESIDUES[i][0].0[j], Self::RESIDUES[i][1].0[j]];
            let high = if i == H - 1 { [-Self::P[j][0], -Self::P[j][1]] } else { high };
            table[i][j] = [low[0], low[1], high[0], high[1]];
            k += 1;
        }
        table
    };

    /// The constants of the kernel.
    pub const CONSTANTS: &'static Constants<H> = &{
        let unit = (1u64 << Self::WIDTH) as f64;
        let (mut shares, mut table) = ([[0.0; 4]; H], [[[0.0; 4]; H]; H]);
        // The top column stands for 2^(W L) after the division by R. Five columns down, a share
        // can no longer be felt, and is not yet subnormal.
        let (mut top, mut i) = (0.0, 0);
        while i < 4 {
            top = (top + Self::P[(2 * H - 4 + i) % H][(2 * H - 4 + i) / H] as f64) / unit;
            i += 1;
        }
        let (mut share, mut i) = (1.0 / top, 4 * H - 1);
        while i > 4 * H - 6 {
            (shares[i % H][i / H], share, i) = (share, share / unit, i - 1);
        }
        let mut k = 0;
        while k < 4 * H * H {
            let (i, j, lane) = (k / 4 / H, k / 4 % H, k % 4);
            table[i][j][lane] = Self::TABLE[i][j][lane] as f64;
            shares[i][lane / 2] = Self::RESIDUES[i][lane / 2].1;
            k += 1;
        }
        Constants { numbers: Self::numbers(), shares, table }
    };

    /// The vectors that `fma.s` names.
    const fn numbers() -> [[u64; 4]; 11] {
        const TWO52: f64 = (1u64 << 52) as f64;
        const LOW: f64 = 1.5 * TWO52;
        let (half, carry) = (1 << (Self::WIDTH - 1), 1 << (63 - Self::WIDTH));
        let high = LOW * (1u64 << Self::WIDTH) as f64;
        let (offset, both) =
            (TWO52.to_bits() + half + carry, LOW.to_bits().wrapping_add(high.to_bits()));
        let [once, twice, thrice] = [both, both.wrapping_mul(2), both.wrapping_mul(3)];
        [
            [1 << 63 | half; 4],
            [Self::MASK as u64; 4],
            [carry; 4],
            [TWO52.to_bits(); 4],
            [offset; 4],
            [high.to_bits(); 4],
            [(high + LOW).to_bits(); 4],
            [LOW.to_bits(); 4],
            [once, thrice, thrice, once],
            [twice.wrapping_add(offset), twice.wrapping_add(offset), 0, 0],
            // The shuffle that turns (x, y, x, y) into (0, x, y, 0).
            [!0, 0x0706_0504_0302_0100, 0x0f0e_0d0c_0b0a_0908, !0],
        ]
    }

    /// The residue of `n` modulo 2^W that is nearest to 0.
    #[inline(always)]
    pub const fn centred(n: i64) -> i64 {
        n << (64 - Self::WIDTH) >> (64 - Self::WIDTH)
    }

    /// `a + factor b` in centred digits, without the lowest `dropped`.
    const fn step(a: &Pairs<H>, factor: i64, b: &Pairs<H>, dropped: usize) -> Pairs<H> {
        let (mut out, mut carry, mut i) = ([[0; 2]; H], 0, 0);
        while i < 2 * H + dropped {
            if i < 2 * H {
                carry += a[i % H][i / H] as i128 + factor as i128 * b[i % H][i / H] as i128;
            }
            let digit = Self::centred(carry as i64);
            if i >= dropped {
                out[(i - dropped) % H][(i - dropped) / H] = digit;
            }
            (carry, i) = ((carry - digit as i128) >> Self::WIDTH, i + 1);
        }
        out
    }

    /// The digits of an integer below p.
    pub const fn split(limbs: &[u64; N]) -> Pairs<H> {
        let (mut out, mut i) = ([[0; 2]; H], 0);
        while Self::WIDTH * i < Prime::<C, N>::BITS {
            let (at, shift) = (Self::WIDTH * i / 64, Self::WIDTH * i % 64);
            let next = if at + 1 < N { limbs[at + 1] } else { 0 };
            out[i % H][i / H] =
                (((next as u128) << 64 | limbs[at] as u128) >> shift) as i64 & Self::MASK;
            i += 1;
        }
        out
    }
}
