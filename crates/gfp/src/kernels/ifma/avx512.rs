//! The instruction layer on AVX-512F and AVX-512 IFMA.

use core::arch::x86_64::*;

use once_cell::race::OnceBool;
use tracezero_tower::backend::Feature;

use super::{Isa, self_test};

/// A 512-bit register. No other crate can name this type, and this one runs code on it only
/// after detecting IFMA: every `unsafe` block below relies on that.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(__m512i);

/// Whether the backend allows IFMA, and the kernels on it agree with the portable one.
#[inline]
pub fn is_enabled() -> bool {
    static ENABLED: OnceBool = OnceBool::new();
    ENABLED.get_or_init(choose)
}

#[cold]
fn choose() -> bool {
    Feature::Ifma.is_enabled() && self_test::passes::<Avx512>()
}

/// The mask of the lanes that a slice covers.
#[inline(always)]
fn covered(values: &[u64]) -> u8 {
    ((1u32 << values.len().min(8)) - 1) as u8
}

/// Methods that are one intrinsic on registers.
macro_rules! instructions {
    ($(fn $name:ident($($arguments:tt)*) = $intrinsic:expr;)*) => {$(
        #[inline(always)]
        fn $name($($arguments)*) -> Self {
            // SAFETY: the CPU has the instruction; see `Avx512`.
            Self(unsafe { $intrinsic })
        }
    )*};
}

impl Isa for Avx512 {
    #[inline(always)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx512f,avx512ifma")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the CPU has the features; see `Avx512`.
        unsafe { enabled(body) }
    }

    #[inline(always)]
    fn load(values: &[u64]) -> Self {
        // SAFETY: the CPU has the instruction, which touches no lane outside the mask.
        Self(unsafe { _mm512_maskz_loadu_epi64(covered(values), values.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u64]) {
        let mask = covered(values);
        // SAFETY: the CPU has the instruction, which touches no lane outside the mask.
        unsafe { _mm512_mask_storeu_epi64(values.as_mut_ptr().cast(), mask, self.0) }
    }

    #[inline(always)]
    fn test(self, rhs: Self) -> u8 {
        // SAFETY: the CPU has the instruction; see `Avx512`.
        unsafe { _mm512_test_epi64_mask(self.0, rhs.0) }
    }

    instructions! {
        fn splat(value: u64) = _mm512_set1_epi64(value as i64);
        fn add(self, rhs: Self) = _mm512_add_epi64(self.0, rhs.0);
        fn sub(self, rhs: Self) = _mm512_sub_epi64(self.0, rhs.0);
        fn and(self, rhs: Self) = _mm512_and_si512(self.0, rhs.0);
        fn or(self, rhs: Self) = _mm512_or_si512(self.0, rhs.0);
        fn shl(self, bits: usize) = _mm512_sllv_epi64(self.0, _mm512_set1_epi64(bits as i64));
        fn shr(self, bits: usize) = _mm512_srlv_epi64(self.0, _mm512_set1_epi64(bits as i64));
        fn sar(self, bits: usize) = _mm512_srav_epi64(self.0, _mm512_set1_epi64(bits as i64));
        fn add_low(self, a: Self, b: Self) = _mm512_madd52lo_epu64(self.0, a.0, b.0);
        fn add_high(self, a: Self, b: Self) = _mm512_madd52hi_epu64(self.0, a.0, b.0);
        fn blend(self, mask: u8, other: Self) = _mm512_mask_blend_epi64(mask, self.0, other.0);
        fn permute(self, index: Self, next: Self) =
            _mm512_permutex2var_epi64(self.0, index.0, next.0);
    }
}
