//! Four products at a time on AVX2's double-precision multipliers, for primes of 641 to 672 bits.
//!
//! Two fused multiply-adds give both halves of a product of 48-bit digits (Emmart, Zheng and Weems
//! 2018). That alone is no faster than `mulx`. But the kernel also *folds* each product: it replaces
//! its low 576 bits by a congruent multiple of 2^576, from a table and with no serial step. Nine
//! of the eleven rows of a reduction then have nothing to cancel. `fma.s` has the algorithm.
//!
//! It needs rounding to nearest, which Rust assumes of every thread.
//!
//! While [`is_used`] holds, every [`Wide`](crate::Wide) has nine low limbs of zero. The backend
//! never changes within a process, so neither does that.

use core::arch::naked_asm;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicU8, Ordering};

use tracezero_tower::backend::Feature;

use super::{Double, ifma, portable};
use crate::prime::{Config, Prime};

/// The low limbs that a fold clears.
pub const CLEARED: usize = 9;

/// Whether the prime fits the kernel.
pub const fn fits<C: Config<N>, const N: usize>() -> bool {
    N == 11 && Prime::<C, N>::ROOMY
}

/// Whether the backend allows the kernel, and has no better one.
#[inline(always)]
pub fn is_used() -> bool {
    /// 0 until it is known, then 1 for no and 2 for yes. Every sum of products asks.
    static STATE: AtomicU8 = AtomicU8::new(0);

    #[cold]
    fn decide() -> bool {
        let used = Feature::Avx2.is_enabled() && Feature::Adx.is_enabled() && !ifma::is_enabled();
        STATE.store(1 + u8::from(used), Ordering::Relaxed);
        used
    }
    let state = STATE.load(Ordering::Relaxed);
    state == 2 || state == 0 && decide()
}

/// What `fma.s` reads, each value in four lanes.
#[repr(C, align(32))]
struct Constants {
    numbers: [[f64; 4]; 8],
    /// Row i is the residue of 2^(48 i - 576), in signed digits. All but the last are centred.
    table: [[[f64; 4]; 14]; 12],
}

impl Constants {
    const fn new<C: Config<N>, const N: usize>() -> Self {
        const DIGIT: f64 = (1u64 << 48) as f64;
        const TWO52: f64 = 16.0 * DIGIT;
        const MIDDLE: f64 = 1.5 * TWO52 * DIGIT;
        // What the exponents of two doubles, and a bias of one digit, add to each carry.
        const CARRY: u64 = ((TWO52.to_bits() + MIDDLE.to_bits()) >> 48) + 1;
        const ROUND: f64 = MIDDLE - CARRY as f64 * DIGIT;

        let mut table = [[[0.0; 4]; 14]; 12];
        let (mut power, mut i) = ([0; N], 0);
        // 2^128 / R.
        power[2 % N] = 1;
        let mut power = portable::reduce(&[power, [0; N]], Prime::<C, N>::MONTGOMERY);
        while i < 12 {
            let negative = portable::sub(&Prime::<C, N>::MONTGOMERY.half, &power, 0).1 == 1;
            let magnitude = if negative { portable::sub(&C::MODULUS, &power, 0).0 } else { power };
            let (mut carry, mut j) = (0, 0);
            while j < 14 {
                let digit = (portable::shift_right(&magnitude, 48 * j)[0] << 16 >> 16) + carry;
                carry = (digit > 1 << 47) as u64;
                let digit = digit as f64 - carry as f64 * DIGIT;
                table[i][j] = [if negative { -digit } else { digit }; 4];
                j += 1;
            }
            (power, i) = (Prime::<C, N>::doubled(power, 48), i + 1);
        }
        let numbers = [
            [TWO52; 4],
            [-TWO52; 4],
            [TWO52 * DIGIT; 4],
            [MIDDLE; 4],
            [1.0 / DIGIT; 4],
            [ROUND; 4],
            [ROUND + TWO52 + DIGIT; 4],
            [f64::from_bits(CARRY); 4],
        ];
        Self { numbers, table }
    }
}

// SAFETY: the macro follows the System V convention. It reads its arguments and 11 limbs of each
// factor, and writes only its frame and 22 limbs of each result.
#[unsafe(naked)]
unsafe extern "sysv64" fn four<const N: usize>(
    _: &[*mut Double<N>; 4],
    _: &[&[u64; N]; 4],
    _: &[&[u64; N]; 4],
    _: &Constants,
) {
    naked_asm!(include_str!("fma.s"), "tz4_mul", options(att_syntax))
}

/// Fills `out` with folded products: each is `a[i] b[i]` plus a multiple of p below 2^627 p.
///
/// # Safety
/// The CPU has AVX2 and FMA.
#[inline(never)]
pub unsafe fn mul<C: Config<N>, const N: usize>(
    a: &[&[u64; N]],
    b: &[&[u64; N]],
    out: &mut [MaybeUninit<Double<N>>],
) {
    assert!(fits::<C, N>() && a.len() == out.len() && b.len() == out.len());
    let places = out.as_mut_ptr().cast::<Double<N>>();
    for start in (0..out.len()).step_by(4) {
        // Spare lanes repeat the last product.
        let at = [0, 1, 2, 3].map(|lane| (start + lane).min(out.len() - 1));
        let (a, b) = (at.map(|i| a[i]), at.map(|i| b[i]));
        // SAFETY: the caller has checked the CPU, N is 11, and every index is within `out`.
        unsafe { four(&at.map(|i| places.add(i)), &a, &b, &const { Constants::new::<C, N>() }) };
    }
}
