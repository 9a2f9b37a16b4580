//! Signed digits on integers: the twin of the FMA kernel, and what every backend shares.

use core::array::from_fn;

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
        let mut carry = 0;
        from_fn(|half| {
            from_fn(|i| {
                let digit = Self::centred(words[i][half]);
                let excess = words[i][half].wrapping_sub(digit) >> Self::WIDTH;
                digit.wrapping_add(core::mem::replace(&mut carry, excess))
            })
        })
    }

    /// Writes `column(i)` to word i and its excess to the next, for all words but the last.
    #[inline(always)]
    fn spread<const K: usize>(column: impl Fn(usize) -> i128) -> [[i64; K]; H] {
        let (mut out, mut carry) = ([[0; K]; H], 0i64);
        for i in 0..K * H - 1 {
            let column = column(i);
            out[i % H][i / H] = (column as i64 & Self::MASK).wrapping_add(carry);
            carry = (column >> Self::WIDTH) as i64;
        }
        out[H - 1][K - 1] = carry;
        out
    }

    /// `a b`.
    #[inline(never)]
    pub fn mul(a: &Pairs<H>, b: &Pairs<H>) -> Quads<H> {
        let (a, b) = (&Self::balanced(a), &Self::balanced(b));
        let (a, b) = (a.as_flattened(), b.as_flattened());
        let mut columns = [[0; H]; 4];
        let columns = columns.as_flattened_mut();
        for i in 0..2 * H {
            for j in 0..2 * H {
                columns[i + j] = mul_add(a[i], b[j], columns[i + j]);
            }
        }
        Self::spread(|i| columns[i])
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
        let column = |j: usize| {
            let moved = if j == 0 { lowest } else { c.as_flattened()[2 * H - 1 + j] };
            (0..H).fold(moved.into(), |sum, i| {
                let factors = &Self::TABLE[i][j % H];
                mul_add(c[0][i], factors[j / H], mul_add(c[1][i], factors[2 + j / H], sum))
            })
        };
        // The whole is small, so the top digit is right modulo 2^64.
        let mut out = Self::spread(column);
        let top = (column(2 * H - 1) as i64).wrapping_add(c[3][H - 1] << Self::WIDTH);
        out[H - 1][1] = out[H - 1][1].wrapping_add(top);
        out
    }

    /// The leading bits of a value, of which p has 24.
    #[inline(always)]
    const fn leading(a: &Pairs<H>) -> i64 {
        let top = ((a[H - 1][1] as i128) << Self::WIDTH).wrapping_add(a[H - 2][1] as i128);
        (top >> (Prime::<C, N>::BITS - Self::WIDTH * (2 * H - 2) - 24)) as i64
    }

    /// An element less the nearest multiple of p, as far as its leading bits tell.
    #[inline(always)]
    fn lessened(a: &Pairs<H>) -> impl Fn(usize) -> i64 {
        let reciprocal = const { (1 << 48) / Self::leading(Self::P) };
        let q = Self::leading(a).wrapping_mul(reciprocal).wrapping_add(1 << 47) >> 48;
        move |i| a[i % H][i / H].wrapping_sub(q.wrapping_mul(Self::P[i % H][i / H]))
    }

    /// An element of any weight, as one of weight 1.
    #[inline(always)]
    pub fn tighten(a: &Pairs<H>) -> Pairs<H> {
        let digit = Self::lessened(a);
        let mut out = Self::spread(|i| digit(i).into());
        out[H - 1][1] = out[H - 1][1].wrapping_add(digit(2 * H - 1));
        out
    }

    /// The low W L bits of a value in digits that are not negative, and all ones if it is negative.
    #[inline(always)]
    fn carried(digit: impl Fn(usize) -> i64) -> ([[i64; H]; 2], i64) {
        let mut carry = 0i64;
        let digits = from_fn(|half| {
            from_fn(|i| {
                let sum = digit(half * H + i).wrapping_add(carry);
                carry = sum >> Self::WIDTH;
                sum & Self::MASK
            })
        });
        (digits, carry)
    }

    /// A word that is zero exactly if the element is.
    #[inline(never)]
    pub fn any_bits(a: &Pairs<H>) -> i64 {
        Self::carried(Self::lessened(a)).0.as_flattened().iter().fold(0, |seen, digit| seen | digit)
    }

    /// The residue in [0, p).
    #[inline(never)]
    pub fn join(a: &Pairs<H>) -> [u64; N] {
        let digit = Self::lessened(a);
        // The mask is hidden, or the compiler may branch on the sign.
        let negative = core::hint::black_box(Self::carried(&digit).1);
        let (digits, _) =
            Self::carried(|i| digit(i).wrapping_add(Self::P[i % H][i / H] & negative));
        let mut limbs = [0; N];
        for i in 0..Prime::<C, N>::BITS.div_ceil(Self::WIDTH) {
            let at = Self::WIDTH * i / 64;
            let bits = (digits[i / H][i % H] as u128) << (Self::WIDTH * i % 64);
            limbs[at] |= bits as u64;
            if at + 1 < N {
                limbs[at + 1] |= (bits >> 64) as u64;
            }
        }
        limbs
    }
}
