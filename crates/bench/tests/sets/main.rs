//! The laws, on every set.

#[macro_use]
mod laws;

tracezero::sets::for_each_set!(laws);
