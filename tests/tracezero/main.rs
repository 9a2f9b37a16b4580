//! The protocols through the public API, and the examples as programs.
//!
//! The programs are those that `cargo test` has just built. `cargo test --test tracezero` builds
//! none, so select tests by name instead: `cargo test -p tracezero bls_program`.

mod abe_program;
mod batch_weights;
mod bls;
mod bls_program;
mod broadcast_program;
mod commands;
#[cfg(feature = "dynamic")]
mod composite_program;
mod hints;
mod ibe;
mod joux;
mod program;
mod samples;
mod short_programs;
mod stored;
mod toolkit;
mod values;

/// The protocols are blind to the set, so their logic is tested on the fastest one.
type S = tracezero::sets::broken::TzvB103;

/// The same tests of the protocols that also run on an asymmetric pairing.
#[path = "."]
#[allow(clippy::duplicate_mod)]
mod asymmetric {
    mod bls;
    mod ibe;

    type S = tracezero::sets::legacy::Bn256;
}
