//! The cases that only one family of sets has.

mod k3;
mod prime;
