//! The laws, on every set.

// `TRACEZERO_SETS` may leave out every set that a law applies to.
#[allow(dead_code)]
#[macro_use]
mod laws;

tracezero::sets::for_each_set!(laws);
