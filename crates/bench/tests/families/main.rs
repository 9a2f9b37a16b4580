//! The cases that only one family of sets has.

mod bn;
mod genus2;
mod k3;
mod prime;
mod real;
mod torus;
