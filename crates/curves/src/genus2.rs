//! Jacobians of curves of genus 2. **Everything here runs in variable time**, whatever the traits
//! that it implements promise.
//!
//! A class is a reduced divisor of weight 0, 1 or 2. The explicit formulas cover operands and
//! results of weight 2 with no common abscissa, and Cantor's algorithm takes the rest.
//!
//! - [`Hyperelliptic`]: a curve with one point at infinity.
//! - [`Mumford`]: its classes in affine coordinates.
//! - [`Weighted`]: the same without inversions, in odd characteristic.
//! - [`Supersingular`]: the binary curves on which multiplying by 8 takes only squarings.
//! - [`RealModel`] and [`Balanced`]: a curve over F_p with two points at infinity, and its classes.

mod balanced;
#[doc(hidden)]
pub mod cantor;
mod explicit;
mod mumford;
mod polynomial;
mod supersingular;
mod weighted;

pub use balanced::{Balanced, RealModel};
pub use mumford::{Hyperelliptic, Mumford};
pub use supersingular::Supersingular;
pub use weighted::Weighted;
