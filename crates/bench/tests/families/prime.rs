//! What only the sets of y^2 = x^3 + x in characteristic p have.

mod family;
mod pbc;
