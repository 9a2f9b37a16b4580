//! Products modulo p = 2^127 - 1, of integers that are at most p.
//!
//! The x86-64 kernel needs no instruction beyond the baseline, so nothing is dispatched. It is
//! there because the compiler does not keep a chain of carries in the flags.

#[cfg(target_arch = "x86_64")]
pub use x86_64::{mul_add, reduce};
#[cfg(not(target_arch = "x86_64"))]
pub use {portable_mul_add as mul_add, portable_reduce as reduce};

pub const P: u128 = u128::MAX >> 1;

/// A sum of products, as `low + 2^64 middle` for `[low, middle]`. Each of those is a sum of word
/// products, in three limbs and two's complement.
pub type Columns = [[u64; 3]; 2];

#[inline(always)]
pub const fn join([low, high]: [u64; 2]) -> u128 {
    (high as u128) << 64 | low as u128
}

#[inline(always)]
pub const fn limbs(n: u128) -> [u64; 2] {
    [n as u64, (n >> 64) as u64]
}

#[inline(always)]
pub fn product(a: u64, b: u64) -> u128 {
    u128::from(a).wrapping_mul(b.into())
}

/// The residue, at most p, of an integer from 0 to 2p.
#[inline(always)]
pub fn fold(n: u128) -> [u64; 2] {
    limbs((n & P).wrapping_add(n >> 127))
}

/// The residue, at most p, of an integer from -p to p in two's complement.
#[inline(always)]
pub fn fold_signed(n: u128) -> [u64; 2] {
    limbs((n & P).wrapping_sub(n >> 127))
}

/// `a + b`, or `a - b` if `MINUS`.
#[inline(always)]
pub fn sum<const MINUS: bool>(a: &Columns, b: &Columns) -> Columns {
    let (mut out, step) = (*a, if MINUS { u64::borrowing_sub } else { u64::carrying_add });
    for column in 0..2 {
        let mut carry = false;
        for i in 0..3 {
            (out[column][i], carry) = step(a[column][i], b[column][i], carry);
        }
    }
    out
}

/// 2^128 is 2, so the high limbs' product joins the low ones'. A high limb has 63 bits.
#[inline(always)]
fn columns([a0, a1]: [u64; 2], [b0, b1]: [u64; 2], middle: u128) -> Columns {
    let (low, carry) = product(a0, b0).overflowing_add(product(a1, b1 << 1));
    let ([l0, l1], [m0, m1]) = (limbs(low), limbs(middle));
    [[l0, l1, carry.into()], [m0, m1, 0]]
}

/// `a b`.
#[inline(always)]
pub fn mul(a: [u64; 2], b: [u64; 2]) -> Columns {
    columns(a, b, product(a[0], b[1]).wrapping_add(product(a[1], b[0])))
}

/// `a a`.
#[inline(always)]
pub fn square(a: [u64; 2]) -> Columns {
    columns(a, a, product(a[0], a[1] << 1))
}

/// `total + a b`.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
pub fn portable_mul_add(total: &Columns, a: [u64; 2], b: [u64; 2]) -> Columns {
    sum::<false>(total, &mul(a, b))
}

/// The residue, at most p, of a sum of fewer than 2^60 products.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
pub fn portable_reduce(&[[l0, l1, l2], [m0, m1, m2]]: &Columns) -> [u64; 2] {
    // The sum is `bottom + 2^128 top`, with a top below 2^126 in absolute value.
    let (high, carry) = l1.overflowing_add(m0);
    let (bottom, carries) = (join([l0, high]), l2.wrapping_add(carry.into()) as i64);
    let top = join([m1, m2]).wrapping_add_signed(carries.into());
    fold((bottom & P).wrapping_add(join(fold_signed(top << 1 | bottom >> 127))))
}

#[cfg(target_arch = "x86_64")]
mod x86_64 {
    use core::arch::asm;

    use super::Columns;

    /// The twin of `portable_mul_add`.
    #[inline(always)]
    pub fn mul_add(total: &Columns, [a0, a1]: [u64; 2], [b0, b1]: [u64; 2]) -> Columns {
        let [[mut l0, mut l1, mut l2], [mut m0, mut m1, mut m2]] = *total;
        // SAFETY: baseline instructions, on the declared registers only.
        unsafe {
            asm!(
                "mov rax, {a0}", "mul {b0}", "add {l0}, rax", "adc {l1}, rdx", "adc {l2}, 0",
                "mov rax, {a0}", "mul {b1}", "add {m0}, rax", "adc {m1}, rdx", "adc {m2}, 0",
                "lea rax, [{a1} + {a1}]", "mul {b1}", "add {l0}, rax", "adc {l1}, rdx", "adc {l2}, 0",
                "mov rax, {a1}", "mul {b0}", "add {m0}, rax", "adc {m1}, rdx", "adc {m2}, 0",
                a0 = in(reg) a0, a1 = in(reg) a1, b0 = in(reg) b0, b1 = in(reg) b1,
                l0 = inout(reg) l0, l1 = inout(reg) l1, l2 = inout(reg) l2,
                m0 = inout(reg) m0, m1 = inout(reg) m1, m2 = inout(reg) m2,
                out("rax") _, out("rdx") _,
                options(pure, nomem, nostack),
            );
        }
        [[l0, l1, l2], [m0, m1, m2]]
    }

    /// The twin of `portable_reduce`.
    #[inline(always)]
    pub fn reduce(&[[mut l0, mut l1, l2], [m0, m1, m2]]: &Columns) -> [u64; 2] {
        // SAFETY: baseline instructions, on the declared registers only.
        unsafe {
            asm!(
                "mov {sign}, {l2}", "sar {sign}, 63",
                "add {l1}, {m0}", "adc {m1}, {l2}", "adc {m2}, {sign}",
                "btr {l1}, 63", "adc {m1}, {m1}", "adc {m2}, {m2}",
                "btr {m2}, 63", "sbb {m1}, 0", "sbb {m2}, 0",
                "add {l0}, {m1}", "adc {l1}, {m2}",
                "btr {l1}, 63", "adc {l0}, 0", "adc {l1}, 0",
                l0 = inout(reg) l0, l1 = inout(reg) l1, l2 = in(reg) l2,
                m0 = in(reg) m0, m1 = inout(reg) m1 => _, m2 = inout(reg) m2 => _,
                sign = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
        [l0, l1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kernel_agrees_with_its_portable_twin() {
        let words = [0, 1, 1 << 63, 0x9e37_79b9_7f4a_7c15, u64::MAX];
        let values = || words.into_iter().flat_map(|low| words.map(|high| [low, high >> 1]));
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            for c in values() {
                for start in [square(c), sum::<true>(&mul(a, c), &square(c))] {
                    let total = portable_mul_add(&start, a, b);
                    assert_eq!(mul_add(&start, a, b), total);
                    assert_eq!(
                        [start, total].map(|t| reduce(&t)),
                        [start, total].map(|t| portable_reduce(&t))
                    );
                }
            }
        }
    }
}
