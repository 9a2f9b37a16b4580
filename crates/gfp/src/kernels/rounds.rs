//! Rounds of independent products and reductions, on lanes or one by one.

use core::mem::MaybeUninit;

use super::{Double, Kernel, ifma};
use crate::{Config, Fp, Wide};

/// Lanes cost about as much as three single products, however few are in use.
pub const SHORTEST: usize = 3;

/// The products `a[i] b[i]`, written in place.
#[inline(always)]
pub fn mul<C, const N: usize, K: Kernel, const LEN: usize>(
    a: [&Fp<C, N, K>; LEN],
    b: [&Fp<C, N, K>; LEN],
) -> [Wide<C, N, K>; LEN] {
    let mut out = MaybeUninit::<[Wide<C, N, K>; LEN]>::uninit();
    // SAFETY: `Wide` is a transparent `Double`, and `fill` writes every one.
    unsafe {
        let places = &mut *out.as_mut_ptr().cast::<[MaybeUninit<Double<N>>; LEN]>();
        fill::<N, K>(&a.map(|a| &a.limbs), &b.map(|b| &b.limbs), places);
        out.assume_init()
    }
}

#[inline(never)]
fn fill<const N: usize, K: Kernel>(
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

/// The reductions of `wide` on lanes, or `None` if the kernel does not use them.
#[inline(always)]
pub fn reduce<C: Config<N>, const N: usize, K: Kernel, const LEN: usize>(
    wide: [&Wide<C, N, K>; LEN],
) -> Option<[Fp<C, N, K>; LEN]> {
    (LEN >= SHORTEST && K::prefers_rounds::<N>()).then(|| {
        let mut out = [[0; N]; LEN];
        for (wide, out) in wide.map(|wide| &wide.limbs).chunks(8).zip(out.chunks_mut(8)) {
            ifma::rounds::reduce::<K::Isa, C, N>(wide, out);
        }
        out.map(Fp::new)
    })
}
