//! The laws, on the sets of characteristic 2.

#[macro_use]
mod laws;

macro_rules! each {
    (binary_curve, $($set:tt)*) => { laws!($($set)*); };
    (binary_variety, $($set:tt)*) => { laws!($($set)*); };
    ($($other:tt)*) => {};
}

tracezero::sets::for_each_set!(each);
