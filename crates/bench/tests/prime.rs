//! The laws, on the sets of y^2 = x^3 + x in characteristic p, and what only that family has.

#[macro_use]
mod laws;
#[path = "prime/family.rs"]
mod family;
#[path = "prime/pbc.rs"]
mod pbc;

macro_rules! each {
    (prime_curve, $($set:tt)*) => { laws!($($set)*); };
    (prime_variety, $($set:tt)*) => { laws!($($set)*); };
    ($($other:tt)*) => {};
}

tracezero::sets::for_each_set!(each);
