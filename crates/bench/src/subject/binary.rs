//! The sets of characteristic 2.

use tracezero_gf2::Floor;
use tracezero_tower::{Field, Ground};

/// The carry-less products that `pair` issues, but for the power by the cofactor.
///
/// In lanes: (rm + 1)/2 steps of 7 products and 2 squarings in F_(q^r), and (m + 1)/2 squarings
/// in the target field. One after another: 7 products in the target field, or 5 on a curve, and
/// the squarings of two inversions.
pub(super) fn floor<K: Field<Ground: Floor>>() {
    let (r, m) = (K::LEN, K::Ground::M);
    let (steps, product) = ((r * m).div_ceil(2), r * (r + 1) / 2);
    K::Ground::run_bare(7 * steps * product, (2 * steps + 4 * m.div_ceil(2)) * r, true);
    K::Ground::run_bare(9 * product * if r == 1 { 5 } else { 7 }, 2 * m, false);
}

macro_rules! binary {
    ($set:ty, $($algorithms:tt)*) => {
        impl Subject for $set {
            coordinates!("jacobian" tracezero_curves::binary::Jacobian,
                "lopez-dahab" tracezero_curves::binary::LopezDahab);

            #[inline]
            fn more_operations() -> Vec<Operation> {
                crate::operations::affine::<Self>()
            }
        }

        impl Paired for $set {
            const PAIR: &'static str = "eta_t";
            $($algorithms)*

            #[inline]
            fn floor() -> Option<fn()> {
                Some(binary::floor::<CoordinateOf<Self>>)
            }
        }
    };
}

macro_rules! binary_curve {
    ($set:ty) => {
        binary!($set, small_characteristic!(););
    };
}

macro_rules! binary_variety {
    ($set:ty) => {
        binary!($set, variety!(small_characteristic;
            "t_sigma" "" TSigma, "t_e3" "" TE3, "t_e3" "_par" TE3Par,););
    };
}
