//! Rounds of independent products and reductions, on lanes or one by one.

use core::mem::MaybeUninit;

use super::{Double, Kernel, ifma};
use crate::prime::Prime;
use crate::{Config, Fp, Wide};

/// Lanes cost about as much as three single products, however few are in use.
const SHORTEST: usize = 3;

/// The products `a[i][j] b[i][j]`, written in place.
#[inline(always)]
pub fn mul<C: Config<N>, const N: usize, K: Kernel, const LEN: usize, const ROWS: usize>(
    a: &[[&Fp<C, N, K>; LEN]; ROWS],
    b: &[[&Fp<C, N, K>; LEN]; ROWS],
) -> [[Wide<C, N, K>; LEN]; ROWS] {
    // SAFETY: `fill_products` writes every value.
    unsafe { built(|out| fill_products(a.as_flattened(), b.as_flattened(), out)) }
}

/// The reductions of `wide`, written in place.
#[inline(always)]
pub fn reduce<C: Config<N>, const N: usize, K: Kernel, const LEN: usize, const ROWS: usize>(
    wide: &[[&Wide<C, N, K>; LEN]; ROWS],
) -> [[Fp<C, N, K>; LEN]; ROWS] {
    // SAFETY: `fill_residues` writes every value.
    unsafe { built(|out| fill_residues(wide.as_flattened(), out)) }
}

/// The values that `fill` writes.
///
/// # Safety
/// It writes them all.
#[inline(always)]
unsafe fn built<T, const LEN: usize, const ROWS: usize>(
    fill: impl FnOnce(&mut [MaybeUninit<T>]),
) -> [[T; LEN]; ROWS] {
    let mut out = MaybeUninit::<[[T; LEN]; ROWS]>::uninit();
    // SAFETY: the rows are adjacent, and `fill` initialises them.
    unsafe {
        fill(core::slice::from_raw_parts_mut(out.as_mut_ptr().cast(), LEN * ROWS));
        out.assume_init()
    }
}

#[inline(never)]
fn fill_products<C: Config<N>, const N: usize, K: Kernel>(
    a: &[&Fp<C, N, K>],
    b: &[&Fp<C, N, K>],
    out: &mut [MaybeUninit<Wide<C, N, K>>],
) {
    // SAFETY: `Fp` is a transparent array of limbs, and `Wide` a transparent `Double`.
    let (a, b, out) = unsafe {
        let [a, b] = [a, b].map(|factors| &*(&raw const *factors as *const [&[u64; N]]));
        (a, b, &mut *(&raw mut *out as *mut [MaybeUninit<Double<N>>]))
    };
    let mut done = 0;
    while out.len() - done >= SHORTEST && K::prefers_rounds::<N>() {
        let end = out.len().min(done + 8);
        ifma::rounds::mul::<K::Isa, N>(&a[done..end], &b[done..end], &mut out[done..end]);
        done = end;
    }
    for i in done..out.len() {
        K::mul_into(&mut out[i], a[i], b[i]);
    }
}

#[inline(never)]
fn fill_residues<C: Config<N>, const N: usize, K: Kernel>(
    wide: &[&Wide<C, N, K>],
    out: &mut [MaybeUninit<Fp<C, N, K>>],
) {
    // SAFETY: `Fp` is a transparent array of limbs, and `Wide` a transparent `Double`.
    let (wide, out) = unsafe {
        let wide = &*(&raw const *wide as *const [&Double<N>]);
        (wide, &mut *(&raw mut *out as *mut [MaybeUninit<[u64; N]>]))
    };
    let mut done = 0;
    while out.len() - done >= SHORTEST && K::prefers_rounds::<N>() {
        let end = out.len().min(done + 8);
        ifma::rounds::reduce::<K::Isa, C, N>(&wide[done..end], &mut out[done..end]);
        done = end;
    }
    for i in done..out.len() {
        if const { Prime::<C, N>::ROOMY } {
            K::reduce_into::<N, true>(&mut out[i], wide[i], Prime::<C, N>::MONTGOMERY);
        } else {
            K::reduce_into::<N, false>(&mut out[i], wide[i], Prime::<C, N>::MONTGOMERY);
        }
    }
}
