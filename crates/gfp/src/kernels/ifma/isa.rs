//! The vector instructions that the lane algorithms use, and their portable model.

use core::array::from_fn;

/// The low 52 bits.
pub const DIGIT: u64 = (1 << 52) - 1;

/// A vector of eight 64-bit lanes. Bit i of a mask belongs to lane i.
pub trait Isa: Copy + Send + Sync + 'static {
    /// Runs `body` out of line, with the instructions enabled.
    fn enter<R>(body: impl FnOnce() -> R) -> R;
    /// The first eight values; missing ones are zero, and are not read.
    fn load(values: &[u64]) -> Self;
    /// Writes as many lanes as fit.
    fn store(self, values: &mut [u64]);
    /// `value` in every lane.
    fn splat(value: u64) -> Self;
    /// The wrapping sum.
    fn add(self, rhs: Self) -> Self;
    /// The wrapping difference.
    fn sub(self, rhs: Self) -> Self;
    /// Bitwise and.
    fn and(self, rhs: Self) -> Self;
    /// Bitwise or.
    fn or(self, rhs: Self) -> Self;
    /// A left shift by less than 64.
    fn shl(self, bits: usize) -> Self;
    /// A logical right shift by less than 64.
    fn shr(self, bits: usize) -> Self;
    /// An arithmetic right shift by less than 64.
    fn sar(self, bits: usize) -> Self;
    /// `self` plus bits 0 to 51 of the product of the low 52 bits of `a` and of `b`.
    fn add_low(self, a: Self, b: Self) -> Self;
    /// `self` plus bits 52 to 103 of that product.
    fn add_high(self, a: Self, b: Self) -> Self;
    /// The lanes in which `self & rhs` is not zero.
    fn test(self, rhs: Self) -> u8;
    /// `other` in the lanes of `mask`, and `self` in the rest.
    fn blend(self, mask: u8, other: Self) -> Self;
    /// Lane `index[i]` of the sixteen of `self` and `next`, in lane i.
    fn permute(self, index: Self, next: Self) -> Self;
}

/// The instructions in plain Rust, for tests. They stay out of line to keep builds short.
#[derive(Clone, Copy, Debug)]
pub struct Model([u64; 8]);

impl Model {
    #[inline(always)]
    fn zip(self, rhs: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|i| operation(self.0[i], rhs.0[i])))
    }
}

fn product(a: u64, b: u64) -> u128 {
    u128::from(a & DIGIT) * u128::from(b & DIGIT)
}

impl Isa for Model {
    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(never)]
    fn load(values: &[u64]) -> Self {
        Self(from_fn(|i| values.get(i).copied().unwrap_or(0)))
    }

    #[inline(never)]
    fn store(self, values: &mut [u64]) {
        values.iter_mut().zip(self.0).for_each(|(value, lane)| *value = lane);
    }

    #[inline(never)]
    fn splat(value: u64) -> Self {
        Self([value; 8])
    }

    #[inline(never)]
    fn add(self, rhs: Self) -> Self {
        self.zip(rhs, u64::wrapping_add)
    }

    #[inline(never)]
    fn sub(self, rhs: Self) -> Self {
        self.zip(rhs, u64::wrapping_sub)
    }

    #[inline(never)]
    fn and(self, rhs: Self) -> Self {
        self.zip(rhs, |a, b| a & b)
    }

    #[inline(never)]
    fn or(self, rhs: Self) -> Self {
        self.zip(rhs, |a, b| a | b)
    }

    #[inline(never)]
    fn shl(self, bits: usize) -> Self {
        Self(self.0.map(|a| a << bits))
    }

    #[inline(never)]
    fn shr(self, bits: usize) -> Self {
        Self(self.0.map(|a| a >> bits))
    }

    #[inline(never)]
    fn sar(self, bits: usize) -> Self {
        Self(self.0.map(|a| (a as i64 >> bits) as u64))
    }

    #[inline(never)]
    fn add_low(self, a: Self, b: Self) -> Self {
        self.add(a.zip(b, |a, b| product(a, b) as u64 & DIGIT))
    }

    #[inline(never)]
    fn add_high(self, a: Self, b: Self) -> Self {
        self.add(a.zip(b, |a, b| (product(a, b) >> 52) as u64))
    }

    #[inline(never)]
    fn test(self, rhs: Self) -> u8 {
        (0..8).fold(0, |mask, i| mask | u8::from(self.0[i] & rhs.0[i] != 0) << i)
    }

    #[inline(never)]
    fn blend(self, mask: u8, other: Self) -> Self {
        Self(from_fn(|i| [self, other][usize::from(mask >> i & 1)].0[i]))
    }

    #[inline(never)]
    fn permute(self, index: Self, next: Self) -> Self {
        Self(index.0.map(|i| [self, next][i as usize >> 3 & 1].0[i as usize & 7]))
    }
}
