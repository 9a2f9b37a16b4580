//! Prime fields of 2 to 24 limbs in Montgomery form, in constant time.
//!
//! A field is [`Fp`] and a [`Config`] that names its prime. Its arithmetic is that of the traits
//! in [`tracezero_tower`]. Each product takes the best kernel that the
//! [backend](tracezero_tower::backend) allows: portable, ADX, or, for a round of independent
//! products, AVX-512 IFMA. Two more types are faster where they apply: [`LongFp`] for primes of
//! 448 bits or more, and [`Mersenne127`] for 2^127 - 1.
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
#[cfg(target_arch = "x86_64")]
mod long;
mod mersenne;
mod prime;
mod roots;
mod single;

pub use fp::Fp;
use fp::Wide;
pub use mersenne::Mersenne127;
pub use prime::Config;

/// The field of [`Fp`] for a prime of 448 bits or more, in the fastest form that the target has.
/// It has the same traits, and the same `from_hex`.
///
/// On x86-64 that is 2H signed digits of at most 49 bits, which AVX2 multiplies as doubles. `H` is
/// the least number with H^2 2^W at most 49 2^49, where W is (log2(p) + 14) / 2H rounded up; with
/// less, the type does not compile.
///
/// There a sum of unreduced products may weigh only 2^10, each product as much as the weights of
/// its factors multiply to. A build of this crate with debug assertions panics on a heavier one.
#[cfg(target_arch = "x86_64")]
pub type LongFp<C, const N: usize, const H: usize> = long::Long<C, N, H>;

/// The field of [`Fp`] for a prime of 448 bits or more, in the fastest form that the target has.
#[cfg(not(target_arch = "x86_64"))]
pub type LongFp<C, const N: usize, const H: usize> = Fp<C, N>;
