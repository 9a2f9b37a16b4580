//! The fields F_3^m = F_3\[x\] / (x^m + a x^k + c), bit-sliced and in constant time.
//!
//! [`Gf3`] is an element, [`Config`] names its trinomial, and [`fields`] has those of the
//! parameter sets. The arithmetic is that of the traits in [`tracezero_tower`].
//!
//! An element is two bit planes, so one addition handles 64 trits in seven logical operations.
//! A product is cut into blocks of 32 trits by Karatsuba's method, and each block goes through
//! the integer multiplier with one trit to a byte. With AVX2 four blocks share a register: those
//! of one product for a single value, or one each of four products in lanes.
//!
//! Pairings over these fields are broken: discrete logarithms in small characteristic take
//! quasi-polynomial time (Barbulescu, Gaudry, Joux and Thomé 2013).
//!
//! ```
//! use tracezero_gf3::fields::F19;
//! use tracezero_tower::{Element, Field};
//!
//! const A: F19 = F19::from_trits("1201");
//! assert!(bool::from(A.pth_power().equals(&F19::from_trits("1002000001"))));
//! assert!(bool::from(A.mul(&A.invert()).equals(&F19::ONE)));
//! ```
#![no_std]

mod code;
mod constants;
mod element;
mod field;
pub mod fields;
mod kernels;
mod polynomial;
mod product;
mod trits;

pub use field::{Config, Gf3};
