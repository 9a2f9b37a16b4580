//! The sets of characteristic 3.

macro_rules! ternary {
    () => {
        const PAIR: &'static str = "eta_t";
        coordinates!("projective" tracezero_curves::ternary::Projective);
    };
}

macro_rules! ternary_curve {
    () => {
        ternary!();
        small_characteristic!();
    };
}

macro_rules! ternary_variety {
    () => {
        ternary!();
        variety!(small_characteristic;);
    };
}
