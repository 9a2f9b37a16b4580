//! Up to eight independent products of signed digits, one to a lane of AVX-512 IFMA.

use super::radix::{Pairs, Quads, Radix};
use crate::kernels::ifma::{Isa, digits::carry, rounds::transpose};
use crate::prime::Config;

/// By their instructions, lanes cost about as much as four single products, however few are in use.
pub const SHORTEST: usize = 5;

/// The digits of eight values in two's complement, and the lanes of the negative ones.
#[inline(always)]
fn gather<V: Isa, const H: usize>(values: [&Pairs<H>; 8], width: usize) -> ([[V; H]; 2], u8) {
    let mut digits = [[V::splat(0); H]; 2];
    for start in (0..2 * H).step_by(8) {
        let mut rows = [V::splat(0); 8];
        for lane in 0..8 {
            rows[lane] = V::load(&unsigned(values[lane].as_flattened())[start..]);
        }
        transpose(&mut rows);
        for word in start..(start + 8).min(2 * H) {
            digits[word % 2][word / 2] = rows[word - start];
        }
    }
    carry(digits.as_flattened_mut(), width);
    let top = digits[1][H - 1];
    digits[1][H - 1] = top.and(V::splat((1 << width) - 1));
    (digits, top.test(V::splat(1 << 63)))
}

#[inline(always)]
fn unsigned(words: &[i64]) -> &[u64] {
    // SAFETY: the two types have one layout, and every value is valid in both.
    unsafe { &*(&raw const *words as *const [u64]) }
}

#[inline(always)]
fn unsigned_mut(words: &mut [i64]) -> &mut [u64] {
    // SAFETY: as for `unsigned`.
    unsafe { &mut *(&raw mut *words as *mut [u64]) }
}

/// Writes `a[i] b[i]` to each of the places of `out`.
pub fn mul<V: Isa, C: Config<N>, const N: usize, const H: usize>(
    a: [&Pairs<H>; 8],
    b: [&Pairs<H>; 8],
    out: &mut dyn Iterator<Item = &mut Quads<H>>,
) {
    let mut places: [_; 8] = core::array::from_fn(|_| out.next());
    V::enter(
        #[inline(always)]
        || {
            let (width, zero) = (Radix::<C, N, H>::WIDTH, V::splat(0));
            let ((a, a_negative), (b, b_negative)) = (gather::<V, H>(a, width), gather(b, width));
            let (a, b) = (a.as_flattened(), b.as_flattened());

            // The instructions cut a product at bit 52, so one factor is shifted to match. The low
            // and the high halves each have a window, which moves down one column a row.
            let (mut windows, mut columns) = ([[[zero; H]; 2]; 2], [[zero; H]; 4]);
            let [low, high] = &mut windows;
            let (low, high) = (low.as_flattened_mut(), high.as_flattened_mut());
            let columns = columns.as_flattened_mut();
            for i in 0..2 * H {
                let shifted = a[i].shl(52 - width);
                columns[i] = low[0].add_low(shifted, b[0]).shr(52 - width).add(high[0]);
                for j in 1..2 * H {
                    low[j - 1] = low[j].add_low(shifted, b[j]);
                    high[j - 1] = high[j].add_high(shifted, b[j - 1]);
                }
                high[2 * H - 1] = zero.add_high(shifted, b[2 * H - 1]);
            }

            // A negative factor was taken with 2^(W L) too much.
            for j in 0..2 * H {
                let excess = zero.blend(a_negative, b[j]).add(zero.blend(b_negative, a[j]));
                columns[2 * H + j] = low[j].shr(52 - width).add(high[j]).sub(excess);
            }
            let both = zero.blend(a_negative & b_negative, V::splat(1 << width));
            columns[4 * H - 1] = columns[4 * H - 1].add(both);
            carry(columns, width);

            for start in (0..4 * H).step_by(8) {
                let mut rows = [zero; 8];
                for word in start..(start + 8).min(4 * H) {
                    rows[word - start] = columns[word % 4 * H + word / 4];
                }
                transpose(&mut rows);
                for lane in 0..8 {
                    if let Some(place) = &mut places[lane] {
                        rows[lane].store(&mut unsigned_mut(place.as_flattened_mut())[start..]);
                    }
                }
            }
        },
    );
}
