//! Products and reductions on AVX2 with FMA. `fma.s` has the algorithms.
//!
//! They need rounding to nearest, which Rust assumes of every thread. As in
//! [`x86_64`](crate::kernels::x86_64), results are returned by value, so that no copy follows.

use core::arch::naked_asm;

use tracezero_tower::backend::Feature;

use super::radix::{Constants, Radix};
use crate::kernels::Kernel;
use crate::kernels::x86_64::{Out, Terms};
use crate::long::{Columns, Long};
use crate::prime::Config;

/// Proof that the CPU has AVX2 and FMA.
#[derive(Clone, Copy)]
pub struct Fma(());

/// A kernel whose body is one assembler macro. [`call`] gives it its arguments.
macro_rules! kernel {
    (fn $name:ident[$($generics:tt)*] = $body:literal, $($value:expr),*) => {
        // SAFETY: the macros follow the System V convention. They read the constants and the words
        // of the values that are listed, and write only their frame and every byte of their results.
        #[unsafe(naked)]
        unsafe extern "sysv64" fn $name<C: Config<N>, const N: usize, const H: usize, $($generics)*>() {
            naked_asm!(include_str!("fma.s"), $body, const H, $(const $value,)* options(att_syntax))
        }
    };
}

kernel!(fn mul[const SQUARE: bool] = "tzd_mul {}, {}, {}, {}",
    Radix::<C, N, H>::WIDTH, size_of::<Columns<C, N, H>>(), SQUARE as u8);
kernel!(fn reduce[] = "tzd_reduce {}, {}, {}", Radix::<C, N, H>::WIDTH, size_of::<Long<C, N, H>>());

/// Gives a kernel the type of its results, so that one body serves rounds of every length.
// SAFETY: the jump keeps every register.
#[unsafe(naked)]
unsafe extern "sysv64" fn call<T, U, const H: usize>(
    _a: *const &T,
    _b: *const &T,
    _: &Constants<H>,
    _count: usize,
    _kernel: unsafe extern "sysv64" fn(),
) -> Out<U> {
    naked_asm!("jmp r9")
}

// SAFETY: as for the other kernels.
#[unsafe(naked)]
unsafe extern "sysv64" fn sum<T, const H: usize, const P: usize, const M: usize>(
    _: &Terms<'_, T, P, 0, M>,
) -> Out<T> {
    naked_asm!(
        include_str!("fma.s"),
        "tzd_sum {}, {}, {}, {}",
        const H,
        const size_of::<T>(),
        const P,
        const M,
        options(att_syntax)
    )
}

/// The results have no weights.
impl Fma {
    /// The kernel, if `K` uses it.
    #[inline(always)]
    pub fn of<K: Kernel>() -> Option<Self> {
        (K::FOLLOWS_BACKEND && Feature::Avx2.is_enabled()).then_some(Self(()))
    }

    /// Runs `body` out of line, with AVX2 for its sums and copies.
    #[cfg(not(debug_assertions))]
    #[inline(always)]
    pub fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the CPU has AVX2.
        unsafe { enabled(body) }
    }

    /// The products `a[i] b[i]`. With `SQUARE`, the two lists are the same.
    #[inline(never)]
    pub fn mul<
        C: Config<N>,
        const N: usize,
        const H: usize,
        K,
        const SQUARE: bool,
        const LEN: usize,
    >(
        self,
        a: &[&Long<C, N, H, K>; LEN],
        b: &[&Long<C, N, H, K>; LEN],
    ) -> [Columns<C, N, H, K>; LEN] {
        const { assert!(LEN > 0) };
        let constants = Radix::<C, N, H>::CONSTANTS;
        // SAFETY: the CPU has AVX2 and FMA, and both lists and the result have `LEN` entries.
        unsafe { call(a.as_ptr(), b.as_ptr(), constants, LEN, mul::<C, N, H, SQUARE>).0 }
    }

    /// Each `t[i] / R` mod p.
    #[inline(never)]
    pub fn reduce<C: Config<N>, const N: usize, const H: usize, K, const LEN: usize>(
        self,
        t: &[&Columns<C, N, H, K>; LEN],
    ) -> [Long<C, N, H, K>; LEN] {
        const { assert!(LEN > 0) };
        let constants = Radix::<C, N, H>::CONSTANTS;
        // SAFETY: the CPU has AVX2 and FMA, and the list and the result have `LEN` entries.
        unsafe { call(t.as_ptr(), t.as_ptr(), constants, LEN, reduce::<C, N, H>).0 }
    }

    /// The sum of the first `P` terms less the other `M`.
    #[inline(never)]
    pub fn sum<C, const N: usize, const H: usize, K, const P: usize, const M: usize>(
        self,
        terms: &Terms<'_, Columns<C, N, H, K>, P, 0, M>,
    ) -> Columns<C, N, H, K> {
        const { assert!(P > 0) };
        // SAFETY: the CPU has AVX2, and each term begins with H vectors.
        unsafe { sum::<_, H, P, M>(terms).0 }
    }
}
