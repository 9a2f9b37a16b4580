//! Group laws, and every way to multiply by a scalar, over any field.
//!
//! In reading order:
//!
//! - [`Law`] and [`Point`]: a group in one system of coordinates. Pairing values are one too.
//! - [`Curve`], [`Affine`], [`System`], [`Coordinates`] and [`Weighted`]: elliptic curves.
//!   [`binary`] has those of characteristic 2; [`ternary`] and [`prime`] those of 3 and p.
//! - [`genus2`]: Jacobians of curves of genus 2, in variable time.
//! - [`Digits`] and [`MultiScalar`]: recodings of public and of secret scalars.
//! - [`mul`], [`mul_eisenstein`], [`multi_mul`] and [`Table`]: multiplication in constant time.
//! - [`mul_vartime`], [`mul_parts_vartime`], [`mul_split_vartime`] and [`multi_mul_vartime`]: by
//!   public scalars.
//!
//! ```
//! use tracezero_curves::Digits;
//! use tracezero_tower::integer;
//!
//! // 7 = 8 - 1
//! assert_eq!(Digits::naf_vartime(integer!("0x7"), 2).as_slice(), [-1, 0, 0, 1]);
//! ```
#![no_std]

extern crate alloc;

mod affine;
pub mod binary;
mod coordinates;
mod digits;
mod eisenstein;
pub mod genus2;
mod ladder;
mod law;
mod multi_scalar;
#[doc(hidden)]
pub mod parallel;
mod pippenger;
pub mod prime;
mod table;
pub mod ternary;
mod vartime;
mod weighted;

pub use affine::{Affine, Curve};
pub use coordinates::{Compressed, Coordinates};
pub use digits::Digits;
pub use eisenstein::mul_eisenstein;
pub use ladder::{mul, multi_mul};
pub use law::{AffinePoint, Endomorphism, Law, Point, Selectable};
pub use multi_scalar::MultiScalar;
pub use pippenger::{multi_mul_vartime, sum_affine};
pub use table::Table;
pub use vartime::{Method, mul_parts_vartime, mul_split_vartime, mul_vartime};
pub use weighted::{System, Triple, Weighted};
