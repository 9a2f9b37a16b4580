//! The laws, on the sets of characteristic 3.

#[macro_use]
mod laws;

macro_rules! each {
    (ternary_curve, $($set:tt)*) => { laws!($($set)*); };
    (ternary_variety, $($set:tt)*) => { laws!($($set)*); };
    ($($other:tt)*) => {};
}

tracezero::sets::for_each_set!(each);
