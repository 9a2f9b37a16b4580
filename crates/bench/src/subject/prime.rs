//! The sets on y^2 = x^3 + x in characteristic p.

macro_rules! prime {
    ($pair:literal) => {
        const PAIR: &'static str = $pair;
        coordinates!("jacobian" tracezero_curves::prime::Jacobian,
            "weight-1-2" tracezero_tzv::prime::WeightOneTwo);

        #[inline]
        fn square_roots() -> Option<(Root<BaseOf<Self>>, Root<Self::Coordinate>)> {
            use tracezero_tzv::prime::square_root;
            Some((|a| square_root(a).0, |a| square_root(a).0))
        }
    };
}

macro_rules! prime_curve {
    () => {
        prime!("t_l");
        supersingular!();
    };
}

macro_rules! prime_variety {
    () => {
        prime!("half");
        variety!(supersingular; "t_sigma" "" TSigma, "half" "" Half,);
    };
}
