//! Tools for choosing the parameters of tracezero. Everything here runs in variable time.
//!
//! The program `generate-set` and the format of parameter files are promised to later releases. This
//! library may change in any release: depend on its exact version.
//!
//! - [`search`]: the parameter file of a new set. It rests on [`count`] and [`orders`].
//! - [`validate`]: whether a set is what its file says.
//! - [`generate`]: the source of a set, from its parameter file. The program `generate-set`
//!   prints it.
//! - [`attacks`]: what the attacks known in 2010 cost on a curve, and its status today.
//!
//! ```
//! use tracezero_construct::generate::{Status, source};
//! use tracezero_construct::search::{Search, prime_field};
//! use tracezero_reference::Params;
//!
//! let file = Search::new("my-set")?.ordinary(&prime_field(34, 3)?, 3)?;
//! assert!(source(&Params::from_json(&file)?, Status::Broken)?.contains("pub struct MySet;"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```
//! use tracezero_construct::attacks::{Status, SupersingularCurve};
//!
//! // y^2 = x^3 - x + 1 over F_3^97.
//! let l = "2726865189058261010774960798134976187171462721".parse()?;
//! let curve = SupersingularCurve::new(3, 97, 1, &l)?;
//! assert_eq!(curve.costs_in_2010().rho.round(), 71.0);
//! assert_eq!(curve.status_today(), Status::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(unreachable_pub)]

pub mod attacks;
pub mod count;
mod exponents;
pub mod generate;
pub mod orders;
mod primes;
pub mod search;
mod twist;
pub mod validate;
