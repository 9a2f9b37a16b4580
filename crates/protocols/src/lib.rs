//! Protocols over any pairing.
//!
//! - [`bls`]: short signatures.
//! - [`set_of`] and [`Error`]: stored values, and what can be wrong with them.
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod bls;
mod checks;
mod error;
mod label;
mod macros;
mod pem;

pub use error::Error;
pub use label::set_of;
