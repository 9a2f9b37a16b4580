//! The slow textbook twin of tracezero, with run-time arithmetic on `num-bigint`.
//!
//! It shares no code with the fast crates, so that tests can compare the two. **Everything here
//! runs in variable time**: never give it a secret.
//!
//! In reading order:
//! - [`Field`] and [`Element`]: F_p, F_2^m, F_3^m and towers over them.
//! - [`Curve`] and [`Point`]: the affine group law and Miller's function.
//! - [`Params`]: a parameter file, with its fields, curves and reduced Tate pairing.
//! - [`Vectors`] and [`PbcVectors`]: files of known answers.
//! - [`Error`] and [`limits`]: what is refused, and why.
//!
//! ```
//! use tracezero_reference::{Curve, Field};
//!
//! // y^2 = x^3 + x over F_103 is supersingular, so it has 104 points.
//! let f = Field::prime(&103u32.into())?;
//! let curve = Curve::new(f.clone(), [f.zero(), f.zero(), f.zero(), f.one(), f.zero()]);
//! let p = curve.random_point(&mut rand::rng());
//! assert!(curve.mul(&p, &104.into()).is_infinity());
//! # Ok::<(), tracezero_reference::Error>(())
//! ```

mod curve;
mod error;
mod expression;
mod field;
mod ground;
mod json;
pub mod limits;
mod pairing;
mod params;
mod pbc_vectors;
mod roots;
mod tower;
mod values;
mod vectors;

pub use curve::{Curve, Point};
pub use error::Error;
pub use field::{Element, Field};
pub use num_bigint::{BigInt, BigUint};
pub use params::{Family, Params};
pub use pbc_vectors::{PbcBytesCase, PbcHashCase, PbcVectors};
pub use tower::Level;
pub use vectors::{
    ClearCofactorCase, FieldCase, FieldCases, FieldLevel, FinalExponentiationCase, PairingCase,
    Reject, ScalarMulCase, Vectors, Why, file_id,
};
