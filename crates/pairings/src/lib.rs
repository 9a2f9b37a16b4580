//! Pairings: one Miller engine, the algorithms that it runs, and the target group.
//!
//! A *family* of curves supplies steps: how to double or add a point, and which line that gives.
//! An *algorithm* supplies a schedule, the points to start from, and a final power.
//!
//! In reading order:
//!
//! - [`pair`], [`pair_product`], [`pair_batch`], [`Prepared`] and [`Gt`]: what users call.
//! - [`Pairing`] and [`Embedding`]: a set's data, and what its family supplies.
//! - [`miller`]: the engine. [`Loop`] is an algorithm that it can run in every form.
//! - [`algorithms`]: the named algorithms, for [`pair_with`].
//! - [`compressed`]: arithmetic on the torus T_6, behind [`CompressedGt`].
//! - [`families`]: the curves.
//! - [`Engine`]: the traits of the `pairing` crate.
//!
//! ```
//! use tracezero_pairings::{SymmetricPairing, pair};
//! use tracezero_tzv::G;
//!
//! /// Decides the Diffie-Hellman problem, which any symmetric pairing makes easy.
//! fn is_diffie_hellman<S: SymmetricPairing>(a: &G<S>, b: &G<S>, c: &G<S>) -> bool {
//!     pair(a, b) == pair(&G::generator(), c)
//! }
//! ```
#![no_std]

extern crate alloc;

pub mod algorithms;
pub mod compressed;
mod compressed_gt;
mod ecosystem;
mod embedding;
pub mod families;
mod gt;
mod gt_bytes;
mod lanes;
mod loops;
pub mod miller;
mod pair;
mod prepared_g2;
mod torus;

pub use compressed_gt::{CompressedGt, CompressedPairing, pair_compressed};
pub use ecosystem::{AdditiveGt, Engine, EngineSet, MillerValue};
pub use embedding::{
    Embedding, FirstAffine, G2, Pairing, SecondAffine, SymmetricPairing, TargetOf,
};
pub use gt::{Gt, GtTable};
pub use loops::Loop;
#[doc(hidden)]
pub use pair::on_kernel;
pub use pair::{Prepared, pair, pair_batch, pair_product, pair_with};
pub use prepared_g2::PreparedG2;
pub use torus::Torus;
