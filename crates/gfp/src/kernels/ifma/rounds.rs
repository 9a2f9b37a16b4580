//! Up to eight independent products or reductions of single values, one per lane.
//!
//! Values go in and come out as limbs, and the results are those of the other kernels.

use core::mem::MaybeUninit;

use super::digits::{self, MAX, Radix};
use super::isa::{DIGIT, Isa};
use crate::kernels::Double;
use crate::prime::{Config, Prime};

/// Room for the limbs of a product, and one more.
const LIMBS: usize = 56;

/// Swaps rows and lanes, by exchanging blocks of one, two and four.
#[inline(always)]
pub fn transpose<V: Isa>(rows: &mut [V]) {
    const INDICES: [[[u64; 8]; 2]; 3] = [
        [[0, 8, 2, 10, 4, 12, 6, 14], [1, 9, 3, 11, 5, 13, 7, 15]],
        [[0, 1, 8, 9, 4, 5, 12, 13], [2, 3, 10, 11, 6, 7, 14, 15]],
        [[0, 1, 2, 3, 8, 9, 10, 11], [4, 5, 6, 7, 12, 13, 14, 15]],
    ];
    for stage in 0..3 {
        for i in 0..8 {
            let j = i | 1 << stage;
            if i != j {
                let (upper, lower) = (rows[i], rows[j]);
                rows[i] = upper.permute(V::load(&INDICES[stage][0]), lower);
                rows[j] = upper.permute(V::load(&INDICES[stage][1]), lower);
            }
        }
    }
}

/// The first `count` digits of 2^`shift` times each value of `len` limbs. If `signed`, the
/// values are in two's complement and the last digit takes the sign.
#[inline(always)]
fn gather<V: Isa>(
    values: [&[u64]; 8],
    (len, count): (usize, usize),
    shift: usize,
    signed: bool,
    out: &mut [V],
) {
    let mut limbs = [V::splat(0); LIMBS];
    for block in 0..len.div_ceil(8) {
        for lane in 0..8 {
            limbs[8 * block + lane] = V::load(&values[lane][8 * block..len]);
        }
        transpose(&mut limbs[8 * block..8 * block + 8]);
    }
    if signed {
        let sign = limbs[len - 1].sar(63);
        limbs[len..len + 3].fill(sign);
    }
    for j in 0..count {
        let bits = match (52 * j).checked_sub(shift) {
            None if shift - 52 * j >= 52 => V::splat(0),
            None => limbs[0].shl(shift - 52 * j),
            Some(at) if at % 64 == 0 => limbs[at / 64],
            Some(at) => limbs[at / 64].shr(at % 64).or(limbs[at / 64 + 1].shl(64 - at % 64)),
        };
        out[j] = if signed && j == count - 1 { bits } else { bits.and(V::splat(DIGIT)) };
    }
}

/// Writes the low `len` limbs of the carried `digits` in each lane to that lane's place in `out`.
#[inline(always)]
fn scatter<V: Isa>(digits: &[V], len: usize, out: &mut [u64]) {
    for block in 0..len.div_ceil(8) {
        let mut limbs = [V::splat(0); 8];
        for i in 0..8.min(len - 8 * block) {
            let bit = 64 * (8 * block + i);
            let (j, skipped) = (bit / 52, bit % 52);
            limbs[i] = digits[j].shr(skipped).or(digits[j + 1].shl(52 - skipped));
            if skipped > 40 {
                limbs[i] = limbs[i].or(digits[j + 2].shl(104 - skipped));
            }
        }
        transpose(&mut limbs);
        for lane in 0..8 {
            if let Some(value) = out.get_mut(lane * len..(lane + 1) * len) {
                limbs[lane].store(&mut value[8 * block..]);
            }
        }
    }
}

/// One value per lane, with the last repeated.
#[inline(always)]
fn padded<'a, T>(values: &[&'a T]) -> [&'a T; 8] {
    core::array::from_fn(|i| values[i.min(values.len() - 1)])
}

#[inline(always)]
fn initialised<T: Copy>(places: &mut [MaybeUninit<T>], value: T) -> &mut [T] {
    places.fill(MaybeUninit::new(value));
    // SAFETY: every place has just been written.
    unsafe { places.assume_init_mut() }
}

/// Fills `out`, of one to eight values, with the products `a[i] b[i]`.
pub fn mul<V: Isa, const N: usize>(
    a: &[&[u64; N]],
    b: &[&[u64; N]],
    out: &mut [MaybeUninit<Double<N>>],
) {
    let (a, b) = (padded(a).map(|a| &a[..]), padded(b).map(|b| &b[..]));
    let out = initialised(out, [[0; N]; 2]).as_flattened_mut().as_flattened_mut();
    V::enter(
        #[inline(always)]
        || {
            let len = const { (64 * N).div_ceil(52) };
            let (mut x, mut y) = ([V::splat(0); MAX], [V::splat(0); MAX]);
            gather(a, (N, len), 0, false, &mut x);
            gather(b, (N, len), 0, false, &mut y);
            let mut product = digits::mul(&x, &y, len);
            digits::carry(&mut product[..2 * len], 52);
            scatter(&product, 2 * N, out);
        },
    );
}

/// Fills `out`, of one to eight values, with `t[i] / R` mod p, which is (t R' / R) / R'.
pub fn reduce<V: Isa, C: Config<N>, const N: usize>(
    t: &[&Double<N>],
    out: &mut [MaybeUninit<[u64; N]>],
) {
    let out = initialised(out, [0; N]).as_flattened_mut();
    let t = padded(t).map(|t| t.as_flattened());
    V::enter(
        #[inline(always)]
        || {
            let (mut wide, signed) = ([V::splat(0); 2 * MAX], Prime::<C, N>::ROOMY);
            gather(t, (2 * N, 2 * Radix::<C, N>::LEN), Radix::<C, N>::SHIFT, signed, &mut wide);
            scatter(&Radix::<C, N>::reduce(&wide, signed), N, out);
        },
    );
}
