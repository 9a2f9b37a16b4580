//! Rounds of independent products and reductions, on lanes or one by one.

use core::mem::MaybeUninit;

use super::{Double, Kernel, ifma};
use crate::prime::Prime;
use crate::{Config, Fp, Wide};

/// Lanes cost about as much as three single products, however few are in use.
const SHORTEST: usize = 3;

/// The products `a[i] b[i]`, written in place.
#[inline(never)]
pub fn mul<C, const N: usize, K: Kernel, const LEN: usize>(
    a: [&Fp<C, N, K>; LEN],
    b: [&Fp<C, N, K>; LEN],
) -> [Wide<C, N, K>; LEN] {
    let mut out = MaybeUninit::<[Wide<C, N, K>; LEN]>::uninit();
    // SAFETY: `Wide` is a transparent `Double`, and `fill_products` writes every one.
    unsafe {
        let places = &mut *out.as_mut_ptr().cast::<[MaybeUninit<Double<N>>; LEN]>();
        fill_products::<N, K>(&a.map(|a| &a.limbs), &b.map(|b| &b.limbs), places);
        out.assume_init()
    }
}

#[inline(never)]
fn fill_products<const N: usize, K: Kernel>(
    a: &[&[u64; N]],
    b: &[&[u64; N]],
    out: &mut [MaybeUninit<Double<N>>],
) {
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

/// The reductions of `wide`, written in place.
#[inline(never)]
pub fn reduce<C: Config<N>, const N: usize, K: Kernel, const LEN: usize>(
    wide: [&Wide<C, N, K>; LEN],
) -> [Fp<C, N, K>; LEN] {
    let mut out = MaybeUninit::<[Fp<C, N, K>; LEN]>::uninit();
    // SAFETY: `Fp` is a transparent array of limbs, and `fill_residues` writes every one.
    unsafe {
        let places = &mut *out.as_mut_ptr().cast::<[MaybeUninit<[u64; N]>; LEN]>();
        fill_residues::<C, N, K>(&wide.map(|wide| &wide.limbs), places);
        out.assume_init()
    }
}

#[inline(never)]
fn fill_residues<C: Config<N>, const N: usize, K: Kernel>(
    wide: &[&Double<N>],
    out: &mut [MaybeUninit<[u64; N]>],
) {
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
