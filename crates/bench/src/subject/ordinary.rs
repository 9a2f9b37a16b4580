//! The ordinary elliptic curves and their varieties.

/// The kinds' common part, with the systems of one characteristic.
macro_rules! ordinary {
    ($module:ident: $($name:literal $system:ident),*) => {
        coordinates!($($name tracezero_curves::$module::$system),*);

        #[inline]
        fn more_operations() -> Vec<Operation> {
            use crate::operations::{affine, splitting};
            splitting::<Self>().into_iter().chain(affine::<Self>()).collect()
        }
    };
}

macro_rules! ordinary_binary {
    ($set:ty) => {
        impl Subject for $set {
            ordinary!(binary: "projective" Projective, "jacobian" Jacobian,
                "lopez-dahab" LopezDahab, "extended-lopez-dahab" ExtendedLopezDahab,
                "compressed-lopez-dahab" CompressedLopezDahab);
        }
    };
}

macro_rules! ordinary_prime {
    ($set:ty) => {
        impl Subject for $set {
            ordinary!(prime: "jacobian" Jacobian, "chudnovsky" Chudnovsky,
                "modified-jacobian" ModifiedJacobian, "compressed-jacobian" CompressedJacobian);

            #[inline]
            fn square_roots() -> Option<Roots<Self>> {
                use tracezero_tzv::prime::square_root;
                Some((|a| square_root(a).0, |a| square_root(a).0))
            }
        }
    };
}
