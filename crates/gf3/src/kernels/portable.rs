//! Words in plain integers: one lane, and a model of four.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::Word;
use crate::product::block;
use crate::trits::Trits;

impl Word for u64 {
    const LANES: usize = 1;
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn from_lanes(lanes: [u64; 4]) -> Self {
        lanes[0]
    }

    #[inline(always)]
    fn lane(self, _: usize) -> u64 {
        self
    }

    #[inline(always)]
    fn up(self, bits: usize) -> Self {
        self << bits
    }

    #[inline(always)]
    fn down(self, bits: usize) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn plus(self, rhs: Self) -> Self {
        self.wrapping_add(rhs)
    }

    #[inline(always)]
    fn minus(self, rhs: Self) -> Self {
        self.wrapping_sub(rhs)
    }

    #[inline(always)]
    fn mul32(self, rhs: Self) -> Self {
        u64::from(self as u32).wrapping_mul(u64::from(rhs as u32))
    }

    #[inline(always)]
    fn bytes_mod_3(self, bits: usize) -> Self {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        // 16 is 1 modulo 3, and for v <= 23 the quotient by 3 is 11 v / 32, with 11 v < 256.
        let v = (self & (15 * BYTES)).wrapping_add(self >> 4 & (15 * BYTES));
        let quotient = v.wrapping_mul(11) >> 5 & (7 * BYTES);
        v.wrapping_sub(quotient.wrapping_mul(3)) << bits
    }

    #[inline(never)]
    fn block(factors: &mut Trits<Self>) {
        *factors = block(*factors);
    }
}

/// What a vector register of four lanes computes, on any CPU.
#[derive(Clone, Copy)]
pub(crate) struct Model([u64; 4]);

impl Model {
    #[inline]
    fn zip(self, rhs: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|i| operation(self.0[i], rhs.0[i])))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Model {
            type Output = Self;

            #[inline]
            fn $method(self, rhs: Self) -> Self {
                self.zip(rhs, u64::$method)
            }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Model {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

impl Word for Model {
    const LANES: usize = 4;
    const ZERO: Self = Self([0; 4]);
    const ONE: Self = Self([1; 4]);

    fn from_lanes(lanes: [u64; 4]) -> Self {
        Self(lanes)
    }

    fn lane(self, i: usize) -> u64 {
        self.0[i]
    }

    fn up(self, bits: usize) -> Self {
        Self(self.0.map(|lane| lane << bits))
    }

    fn down(self, bits: usize) -> Self {
        Self(self.0.map(|lane| lane >> bits))
    }

    fn plus(self, rhs: Self) -> Self {
        self.zip(rhs, u64::plus)
    }

    fn minus(self, rhs: Self) -> Self {
        self.zip(rhs, u64::minus)
    }

    fn mul32(self, rhs: Self) -> Self {
        self.zip(rhs, u64::mul32)
    }

    fn bytes_mod_3(self, bits: usize) -> Self {
        Self(self.0.map(|lane| lane.bytes_mod_3(bits)))
    }

    fn block(factors: &mut Trits<Self>) {
        *factors = block(*factors);
    }
}
