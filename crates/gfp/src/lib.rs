//! Prime fields of 2 to 24 limbs in Montgomery form, in constant time.
//!
//! A field is [`Fp`] and a [`Config`] that names its prime. Its arithmetic is that of the traits
//! in [`tracezero_tower`]. Each product takes the best kernel that the
//! [backend](tracezero_tower::backend) allows: portable, ADX, or, for a round of independent
//! products, AVX-512 IFMA or (at 641 to 672 bits) AVX2 with FMA. The prime 2^127 - 1 also has
//! a type of its own, [`Mersenne127`], which is several times faster.
//!
//! What these pages show is promised to later releases. Items marked `#[doc(hidden)]` serve the
//! other tracezero crates, and may change in any release.
//!
//! ```
//! use tracezero_gfp::{Config, Fp};
//! use tracezero_tower::{Element, Field, hex_limbs};
//!
//! struct Mersenne;
//! impl Config<2> for Mersenne {
//!     const MODULUS: [u64; 2] = hex_limbs("0x7fffffffffffffffffffffffffffffff");
//! }
//!
//! let half = Fp::<Mersenne, 2>::from_hex("0x40000000000000000000000000000000");
//! assert!(bool::from(half.invert().equals(&Fp::from_hex("0x2"))));
//! ```
#![no_std]

mod euclid;
mod fp;
mod kernels;
mod mersenne;
mod prime;
mod roots;
mod single;

pub use fp::Fp;
use fp::Wide;
pub use mersenne::Mersenne127;
pub use prime::Config;
