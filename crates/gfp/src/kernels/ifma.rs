//! Eight values at once with AVX-512 IFMA, in digits of 52 bits.
//!
//! [`isa`] is the instruction layer, with a portable model. [`digits`] has the arithmetic, on
//! which [`lanes`] builds a field for batches, and [`rounds`] the independent products of one
//! formula. The hardware is used only after [`self_test`] has passed on it.

#[cfg(target_arch = "x86_64")]
mod avx512;
pub mod digits;
mod isa;
mod lanes;
pub mod rounds;
#[cfg(any(target_arch = "x86_64", test))]
mod self_test;

#[cfg(target_arch = "x86_64")]
pub use avx512::{Avx512, is_enabled};
pub use isa::{Isa, Model};
pub use lanes::Lanes;
