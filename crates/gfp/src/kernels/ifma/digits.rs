//! Montgomery arithmetic on vectors of 52-bit digits, with the radix R' = 2^(52 L).
//!
//! Digits are signed and may exceed 52 bits until [`carry`] has run. Lengths are constants, so
//! once inlined the loops unroll and the arrays live in registers.

use core::marker::PhantomData;

use super::isa::{DIGIT, Isa};
use crate::prime::{Config, Prime};

/// More than the digits of any element.
pub const MAX: usize = 32;

/// The digits of an integer.
pub const fn split<const N: usize>(limbs: &[u64; N]) -> [u64; MAX] {
    let (mut digits, mut i) = ([0; MAX], 0);
    while 52 * i < 64 * N {
        let (at, shift) = (52 * i / 64, 52 * i % 64);
        let next = if at + 1 < N { limbs[at + 1] } else { 0 };
        digits[i] = (((next as u128) << 64 | limbs[at] as u128) >> shift) as u64 & DIGIT;
        i += 1;
    }
    digits
}

/// The prime of `C` in digits.
pub struct Radix<C, const N: usize>(PhantomData<C>);

impl<C: Config<N>, const N: usize> Radix<C, N> {
    /// The digits of p.
    pub const USED: usize = Prime::<C, N>::BITS.div_ceil(52);
    /// L, for which R' is at least R and at least 2^32 p.
    pub const LEN: usize = (64 * N + if Prime::<C, N>::ROOMY { 0 } else { 32 }).div_ceil(52);
    /// log2(R' / R).
    pub const SHIFT: usize = 52 * Self::LEN - 64 * N;
    /// p.
    pub const P: &'static [u64; MAX] = &split(&C::MODULUS);
    const HALF: &'static [u64; MAX] = &split(&Prime::<C, N>::MONTGOMERY.half);

    /// `t / R'` mod p, for `t` of 2L digits: below p R' / 2 in absolute value if `signed`, and
    /// otherwise in [0, p R').
    #[inline(always)]
    pub fn reduce<V: Isa>(t: &[V; 2 * MAX], signed: bool) -> [V; MAX] {
        let (zero, inverse) = (V::splat(0), V::splat(Prime::<C, N>::MONTGOMERY.inverse));
        let mut window = [zero; MAX];
        window[..Self::LEN].copy_from_slice(&t[..Self::LEN]);
        if signed {
            // With p R' / 2 added, the result is in (0, 2p).
            window[Self::LEN - 1] = window[Self::LEN - 1].add(V::splat(1 << 51));
        }
        for _ in 0..Self::LEN {
            let digit = zero.add_low(window[0], inverse);
            let carried = window[0].add_low(digit, V::splat(Self::P[0])).sar(52);
            for j in 0..Self::LEN {
                window[j] = window[j + 1];
                if j < Self::USED {
                    window[j] = window[j].add_high(digit, V::splat(Self::P[j]));
                }
                if j + 1 < Self::USED {
                    window[j] = window[j].add_low(digit, V::splat(Self::P[j + 1]));
                }
            }
            window[0] = window[0].add(carried);
        }
        for j in 0..Self::LEN {
            let bias = V::splat(if signed { Self::HALF[j] } else { 0 });
            window[j] = window[j].add(t[Self::LEN + j].add(bias));
        }
        Self::settle(window)
    }

    /// The residue, with carried digits, of a value in [0, 2p).
    #[inline(always)]
    pub fn settle<V: Isa>(mut value: [V; MAX]) -> [V; MAX] {
        let mut less = value;
        for j in 0..Self::LEN {
            less[j] = value[j].sub(V::splat(Self::P[j]));
        }
        carry(&mut value[..Self::LEN], 52);
        carry(&mut less[..Self::LEN], 52);
        let negative = less[Self::LEN - 1].test(V::splat(1 << 63));
        for j in 0..Self::LEN {
            less[j] = less[j].blend(negative, value[j]);
        }
        less
    }
}

/// Leaves `width` bits in every digit but the last, which takes the sign.
#[inline(always)]
pub fn carry<V: Isa>(digits: &mut [V], width: usize) {
    for j in 1..digits.len() {
        digits[j] = digits[j].add(digits[j - 1].sar(width));
        digits[j - 1] = digits[j - 1].and(V::splat((1 << width) - 1));
    }
}

/// The product of `len` carried digits by `len`. Its digits are below 2^58.
#[inline(always)]
pub fn mul<V: Isa>(a: &[V; MAX], b: &[V; MAX], len: usize) -> [V; 2 * MAX] {
    let (mut out, mut window) = ([V::splat(0); 2 * MAX], [V::splat(0); MAX]);
    for i in 0..len {
        out[i] = window[0].add_low(a[0], b[i]);
        for j in 0..len {
            window[j] = window[j + 1].add_high(a[j], b[i]);
            if j + 1 < len {
                window[j] = window[j].add_low(a[j + 1], b[i]);
            }
        }
    }
    out[len..2 * len].copy_from_slice(&window[..len]);
    out
}

/// The square of `len` carried digits, in half the products. Its digits are below 2^58.
#[inline(always)]
pub fn square<V: Isa>(a: &[V; MAX], len: usize) -> [V; 2 * MAX] {
    let mut out = [V::splat(0); 2 * MAX];
    for i in 0..len {
        for j in i + 1..len {
            out[i + j] = out[i + j].add_low(a[i], a[j]);
            out[i + j + 1] = out[i + j + 1].add_high(a[i], a[j]);
        }
        out[2 * i] = out[2 * i].add(out[2 * i]).add_low(a[i], a[i]);
        out[2 * i + 1] = out[2 * i + 1].add(out[2 * i + 1]).add_high(a[i], a[i]);
    }
    out
}
