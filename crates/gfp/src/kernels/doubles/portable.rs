//! Signed digits on integers: the twin of the FMA kernel, and what every backend shares.

use super::radix::{Pairs, Quads, Radix};
use crate::prime::{Config, Prime};

/// The sum of `plus` less the sum of `minus`, word by word.
#[inline(always)]
pub fn sum<const K: usize, const H: usize, const P: usize, const M: usize>(
    plus: [&[[i64; K]; H]; P],
    minus: [&[[i64; K]; H]; M],
) -> [[i64; K]; H] {
    let mut out = [[0i64; K]; H];
    let words = out.as_flattened_mut();
    for term in plus {
        words.iter_mut().zip(term.as_flattened()).for_each(|(sum, x)| *sum = sum.wrapping_add(*x));
    }
    for term in minus {
        words.iter_mut().zip(term.as_flattened()).for_each(|(sum, x)| *sum = sum.wrapping_sub(*x));
    }
    out
}

#[inline(always)]
fn mul_add(a: i64, b: i64, sum: i128) -> i128 {
    i128::from(a).wrapping_mul(b.into()).wrapping_add(sum)
}

impl<C: Config<N>, const N: usize, const H: usize> Radix<C, N, H> {
    /// The same value in digits of about W - 1 bits, in their natural order. Each digit passes on
    /// its own excess only, so none waits for another. The top digit has none.
    #[inline(always)]
    fn balanced<const K: usize>(words: &[[i64; K]; H]) -> [[i64; H]; K] {
        let (mut out, mut carry) = ([[0; H]; K], 0);
        for k in 0..K {
            for i in 0..H {
                let digit = Self::centred(words[i][k]);
                out[k][i] = digit.wrapping_add(carry);
                carry = words[i][k].wrapping_sub(digit) >> Self::WIDTH;
            }
        }
        out
    }

    /// Each column's low W bits, with the excess of the one below. The last must fit its word.
    #[inline(always)]
    fn spread<const K: usize>(columns: &[[i128; H]; K]) -> [[i64; K]; H] {
        let (mut out, mut carry) = ([[0; K]; H], 0i64);
        for k in 0..K {
            for i in 0..H {
                let mask = if (k, i) == (K - 1, H - 1) { -1 } else { Self::MASK };
                out[i][k] = (columns[k][i] as i64 & mask).wrapping_add(carry);
                carry = (columns[k][i] >> Self::WIDTH) as i64;
            }
        }
        out
    }

    /// `a b`.
    #[inline(never)]
    pub fn mul(a: &Pairs<H>, b: &Pairs<H>) -> Quads<H> {
        let (a, b) = (&Self::balanced(a), &Self::balanced(b));
        let (a, b) = (a.as_flattened(), b.as_flattened());
        let mut columns = [[0; H]; 4];
        let flat = columns.as_flattened_mut();
        // Two rows at a time, which halves the accesses to the columns.
        for i in (0..2 * H).step_by(2) {
            let window = &mut flat[i..=i + 2 * H];
            window[0] = mul_add(a[i], b[0], window[0]);
            for j in 1..2 * H {
                window[j] = mul_add(a[i], b[j], mul_add(a[i + 1], b[j - 1], window[j]));
            }
            window[2 * H] = mul_add(a[i + 1], b[2 * H - 1], 0);
        }
        Self::spread(&columns)
    }

    /// `t / R` mod p.
    #[inline(never)]
    pub fn reduce(t: &Quads<H>) -> Pairs<H> {
        let mut c = Self::balanced(t);
        let mut quotient = 0.0;
        for i in 0..H {
            let shares = &Self::CONSTANTS.shares[i];
            quotient += (0..4).map(|k| c[k][i] as f64 * shares[k]).sum::<f64>();
        }
        // Adding this rounds to an even integer, half of which the mantissa then holds.
        const ROUND: f64 = (3u64 << 52) as f64;
        let quotient = ((quotient + ROUND).to_bits().wrapping_sub(ROUND.to_bits()) << 1) as i64;
        let lowest = core::mem::replace(&mut c[1][H - 1], quotient);
        let mut columns = [[0; H]; 2];
        for k in 0..2 {
            for j in 0..H {
                let moved = if j + k == 0 { lowest } else { c.as_flattened()[(2 + k) * H + j - 1] };
                columns[k][j] = (0..H).fold(moved.into(), |sum, i| {
                    let factors = &Self::TABLE[i][j];
                    mul_add(c[0][i], factors[k], mul_add(c[1][i], factors[2 + k], sum))
                });
            }
        }
        // The whole is small, so the top digit is right modulo 2^64.
        columns[1][H - 1] = mul_add(c[3][H - 1], 1 << Self::WIDTH, columns[1][H - 1]);
        Self::spread(&columns)
    }

    /// The leading bits of a value, of which p has 24.
    #[inline(always)]
    const fn leading(a: &Pairs<H>) -> i64 {
        let top = ((a[H - 1][1] as i128) << Self::WIDTH).wrapping_add(a[H - 2][1] as i128);
        (top >> (Prime::<C, N>::BITS - Self::WIDTH * (2 * H - 2) - 24)) as i64
    }

    /// An element less the nearest multiple of p, as far as its leading bits tell.
    #[inline(always)]
    fn lessened(a: &Pairs<H>) -> Pairs<H> {
        let reciprocal = const { (1 << 48) / Self::leading(Self::P) };
        let q = Self::leading(a).wrapping_mul(reciprocal).wrapping_add(1 << 47) >> 48;
        let mut out = *a;
        for i in 0..H {
            for k in 0..2 {
                out[i][k] = a[i][k].wrapping_sub(q.wrapping_mul(Self::P[i][k]));
            }
        }
        out
    }

    /// An element of any weight, as one of weight 1.
    #[inline(always)]
    pub fn tighten(a: &Pairs<H>) -> Pairs<H> {
        Self::carried::<false>(&Self::lessened(a))
    }

    /// The same value with W bits in each digit but the last, which takes the sign. Unless
    /// `EXACT`, a digit also keeps the carry that it gets.
    #[inline(always)]
    fn carried<const EXACT: bool>(a: &Pairs<H>) -> Pairs<H> {
        let (mut out, mut carry) = (*a, 0i64);
        for k in 0..2 {
            for i in 0..H {
                let mask = if (k, i) == (1, H - 1) { -1 } else { Self::MASK };
                let (early, late) = if EXACT { (carry, 0) } else { (0, carry) };
                let word = a[i][k].wrapping_add(early);
                (out[i][k], carry) = ((word & mask).wrapping_add(late), word >> Self::WIDTH);
            }
        }
        out
    }

    /// A word that is zero exactly if the element is.
    #[inline(never)]
    pub fn any_bits(a: &Pairs<H>) -> i64 {
        let digits = Self::carried::<true>(&Self::lessened(a));
        digits.as_flattened().iter().fold(0, |seen, digit| seen | digit)
    }

    /// The residue in [0, p).
    #[inline(never)]
    pub fn join(a: &Pairs<H>) -> [u64; N] {
        let mut digits = Self::carried::<true>(&Self::lessened(a));
        // The mask is hidden, or the compiler may branch on the sign.
        let negative = core::hint::black_box(digits[H - 1][1] >> 63);
        for (digit, p) in digits.as_flattened_mut().iter_mut().zip(Self::P.as_flattened()) {
            *digit = digit.wrapping_add(p & negative);
        }
        let digits = Self::carried::<true>(&digits);
        let mut limbs = [0; N];
        for i in 0..Prime::<C, N>::BITS.div_ceil(Self::WIDTH) {
            let at = Self::WIDTH * i / 64;
            let bits = (digits[i % H][i / H] as u128) << (Self::WIDTH * i % 64);
            limbs[at] |= bits as u64;
            if at + 1 < N {
                limbs[at + 1] |= (bits >> 64) as u64;
            }
        }
        limbs
    }
}
