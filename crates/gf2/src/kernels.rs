//! The instruction layer, its implementations, and the choice among them.
//!
//! No kernel type can be named outside this crate, and this file hands one out only after
//! detecting its instructions. Every `unsafe` block in the kernels relies on that.

use core::sync::atomic::{AtomicU8, Ordering};

use subtle::Choice;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
use tracezero_tower::backend::Feature;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[allow(unsafe_code)]
mod aarch64;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod checked;
mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86_64;

use portable::{Model, Portable};

/// `LANES` polynomials of 128 bits, each a low and a high word of 64.
pub trait Block: Copy + Send + Sync + 'static {
    type Mask: LaneMask;
    const NAME: &'static str;
    const LANES: usize;
    const ZERO: Self;
    const ONE: Self;

    /// See [`tracezero_tower::Ground::enter`].
    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    /// As `enter`, but the compiler may inline `body` after simplifying it once, which builds much
    /// faster than inlining it first and simplifying every copy.
    #[inline]
    fn enter_inline<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    fn from_lanes(lane: impl Fn(usize) -> [u64; 2]) -> Self;
    fn lane(self, i: usize) -> [u64; 2];
    fn xor(self, rhs: Self) -> Self;
    fn and(self, rhs: Self) -> Self;
    /// Shifts each word by 0 to 63 bits.
    fn shl(self, bits: i32) -> Self;
    /// Shifts each word by 0 to 63 bits.
    fn shr(self, bits: i32) -> Self;
    /// The low words of `a` and `b`.
    fn lows(a: Self, b: Self) -> Self;
    /// The high words of `a` and `b`.
    fn highs(a: Self, b: Self) -> Self;
    /// The high word of `a`, then the low word of `b`.
    fn straddle(a: Self, b: Self) -> Self;
    /// The carry-less product of the low words.
    fn word_product(a: Self, b: Self) -> Self;
    /// The products of the low words, of the high words, and of their sums.
    fn product(a: Self, b: Self) -> [Self; 3];
    /// The squares of the low word and of the high word.
    fn square(a: Self) -> [Self; 2];

    #[inline(always)]
    fn splat(words: [u64; 2]) -> Self {
        Self::from_lanes(|_| words)
    }

    /// Exchanges the bits of `mask` in each word with those `distance` above them.
    #[inline(always)]
    fn swap_bits(self, mask: u64, distance: i32) -> Self {
        let differ = self.xor(self.shr(distance)).and(Self::splat([mask; 2]));
        self.xor(differ).xor(differ.shl(distance))
    }

    /// Gathers the even bits in the low word and the odd bits in the high word.
    #[inline(always)]
    fn unzip(self) -> Self {
        let halves = self
            .swap_bits(0x2222_2222_2222_2222, 1)
            .swap_bits(0x0c0c_0c0c_0c0c_0c0c, 2)
            .swap_bits(0x00f0_00f0_00f0_00f0, 4)
            .swap_bits(0x0000_ff00_0000_ff00, 8)
            .swap_bits(0x0000_0000_ffff_0000, 16);
        let other = Self::straddle(halves, halves);
        let differ = halves.shr(32).xor(other).and(Self::splat([u32::MAX.into(), 0]));
        halves.xor(Self::lows(differ.shl(32), differ))
    }
}

/// A secret bit per lane, kept so that the compiler cannot see that it is only a bit.
pub trait LaneMask: tracezero_tower::Mask {
    fn from_lanes(lanes: usize, lane: impl Fn(usize) -> Choice) -> Self;
    /// All ones or all zeros.
    fn word(self, lane: usize) -> u64;
}

impl LaneMask for Choice {
    #[inline(always)]
    fn from_lanes(_: usize, lane: impl Fn(usize) -> Choice) -> Self {
        lane(0)
    }

    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        u64::from(self.unwrap_u8()).wrapping_neg()
    }
}

/// A byte of ones or zeros for each of up to four lanes.
impl LaneMask for u32 {
    #[inline(always)]
    fn from_lanes(lanes: usize, lane: impl Fn(usize) -> Choice) -> Self {
        (0..lanes).fold(0, |mask, i| mask | u32::from(lane(i).word(0) as u8) << (8 * i))
    }

    #[inline(always)]
    fn word(self, lane: usize) -> u64 {
        (self >> (8 * lane)) as i8 as u64
    }
}

/// Work that can run on any kernel.
pub(crate) trait KernelJob {
    type Output;
    fn run<V: Block>(self) -> Self::Output;
}

pub(crate) trait Visitor {
    fn visit<V: Block>(&mut self);
}

/// Declares this architecture's kernels: the one for single values, then the hardware ones,
/// slowest first, each with its level and instructions. `dispatch` leaves out the first of them,
/// whose instructions `Auto` runs just as well.
macro_rules! kernels {
    ($auto:ty $(; $first:ty, $needs:ident $(; $level:literal: $kernel:ty, $feature:ident)*)?) => {
        /// The kernel of single values: it tests the backend at each product.
        pub(crate) type Auto = $auto;

        /// The highest level that is enabled and, like all below it, passes its self-test.
        #[cold]
        fn choose_level() -> u8 {
            let usable: &[fn() -> bool] = &[
                $(|| Feature::$needs.is_enabled() && agrees::<$first>(),
                $(|| Feature::$feature.is_enabled() && agrees::<$kernel>(),)*)?
            ];
            let level = 1 + usable.iter().take_while(|usable| usable()).count() as u8;
            LEVEL.store(level, Ordering::Relaxed);
            level
        }

        #[inline(always)]
        pub(crate) fn dispatch<J: KernelJob>(job: J) -> J::Output {
            match level() {
                $($($level => job.run::<$kernel>(),)*)?
                _ => job.run::<Auto>(),
            }
        }

        pub(crate) fn each(visitor: &mut impl Visitor) {
            visitor.visit::<Portable>();
            visitor.visit::<Model>();
            $(if Feature::$needs.is_detected() {
                visitor.visit::<$first>();
            }
            $(if Feature::$feature.is_detected() {
                visitor.visit::<$kernel>();
            })*)?
        }
    };
}

#[cfg(target_arch = "x86_64")]
kernels!(x86_64::Sse<false>; x86_64::Sse<true>, Clmul; 3: avx::Xmm, ClmulAvx; 4: avx::Ymm, Clmul256; 5: avx::Zmm, Clmul512);
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
kernels!(aarch64::Neon<false>; aarch64::Neon<true>, Clmul);
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon"))))]
kernels!(Portable);

/// 0 until known; 1 for portable; from 2, the hardware kernels.
static LEVEL: AtomicU8 = AtomicU8::new(0);

#[inline(always)]
fn level() -> u8 {
    match LEVEL.load(Ordering::Relaxed) {
        0 => choose_level(),
        level => level,
    }
}

/// The start-up self-test: every instruction of `V`, with other operands in each lane, against
/// the portable kernel.
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(dead_code))]
fn agrees<V: Block>() -> bool {
    #[inline(always)]
    fn results<V: Block>(first_lane: usize) -> [V; 14] {
        let operand = |i: usize| {
            let seed = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(i as u64 + 1);
            [seed | 1 << 63 | 1, !seed.rotate_left(23).wrapping_mul(seed)]
        };
        let a = V::from_lanes(|i| operand(first_lane + i));
        let b = V::from_lanes(|i| operand(first_lane + i + 4));
        let ([p0, p1, p2], [s0, s1]) = (V::product(a, b), V::square(a));
        let (lows, highs, straddle) = (V::lows(a, b), V::highs(a, b), V::straddle(a, b));
        let (sum, low) = (a.xor(b).xor(V::ONE), V::word_product(b, a));
        [
            p0,
            p1,
            p2,
            s0,
            s1,
            lows,
            highs,
            straddle,
            sum,
            low,
            a.and(b),
            a.shl(9),
            a.shr(39),
            a.unzip(),
        ]
    }
    let found = V::enter(
        #[inline(always)]
        || results::<V>(0),
    );
    (0..V::LANES).all(|i| found.map(|v| v.lane(i)) == results::<Portable>(i).map(|v| v.lane(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A kernel that failed would be passed over in silence, and only speed would show it.
    #[test]
    fn every_kernel_passes_its_self_test() {
        struct Check;
        impl Visitor for Check {
            fn visit<V: Block>(&mut self) {
                assert!(agrees::<V>(), "{}", V::NAME);
            }
        }
        each(&mut Check);
    }
}
