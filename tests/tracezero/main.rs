//! The protocols through the public API, and the examples as programs.
//!
//! The programs are those that `cargo test` has just built. `cargo test --test tracezero` builds
//! none, so select tests by name instead: `cargo test -p tracezero bls_program`.

mod bls_program;
mod program;
