//! The curves of embedding degree 3.

macro_rules! k3_curve {
    () => {
        const PAIR: &'static str = "r_ate";
        coordinates!("jacobian" tracezero_curves::prime::Jacobian);
        algorithms!("r_ate" "" RAte, "twisted_ate" "" TwistedAte,);

        #[inline]
        fn square_roots() -> Option<(Root<BaseOf<Self>>, Root<Self::Coordinate>)> {
            Some((|a| tracezero_tower::PrimeField::sqrt(a).0, |a| tracezero_tzv::k3::sqrt(a).0))
        }
    };
}
