//! The minimal polynomials of the towers in use, by characteristic.

pub mod binary;
pub mod prime;
pub mod ternary;
