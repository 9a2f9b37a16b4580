//! Arithmetic on signed digits, whose products run on double-precision multipliers.
//!
//! A value has L = 2H digits of W bits, W at most 49, each in a word of its own. So sums need no
//! carries, and products take them as they come. The Montgomery radix R is 2^(W (L - 1)).
//!
//! [`radix`] has the layout, the bounds and the constants. [`fma`] is the kernel for AVX2 with FMA,
//! and [`portable`] its twin on integers, with the operations that need no other.
//! [`lanes`] takes the longer rounds of products where the CPU has AVX-512 IFMA.

pub mod fma;
pub mod lanes;
pub mod portable;
pub mod radix;
