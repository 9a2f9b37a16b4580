//! The constants of `ord-tzv3-b83`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::binary::{self, Coefficients, CompressedLopezDahab};
use tracezero_tzv::ordinary;

/// `ord-tzv3-b83`. **Legacy:** about 81 bits of security.
///
/// From Cesena 2010, Appendix B.2 and Table B.1.
/// The group order has 167 bits, and there is no pairing.
/// A scalar takes 21 bytes and a point 21.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdTzv3B83;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

/// The field F_2^83.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 83;
    const TAPS: &[usize] = &[29, 25, 3, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::Extension<tracezero_tower::moduli::binary::W3, Base, 3>;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A2_IS_ONE: bool = false;
    const A6: Base = Base::from_hex("0x7e068a86f57e189f1579f");
}

impl ordinary::Cardano for Equation {
    type Field = tracezero_tower::moduli::binary::Quadratic<Base>;
    const SIZE: Integer<'static> = integer!("0x400000000000000000000000000000000000000000");
    const THIRD: Base = Base::from_hex("0x1");
    const OMEGA: Self::Field = Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x1")]);
    const THETA: [[Self::Field; 3]; 2] = [
        [
            Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x0")]),
            Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x1")]),
            Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x0")]),
        ],
        [
            Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x0")]),
            Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x1")]),
            Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x0")]),
        ],
    ];
    const CUBE: [Self::Field; 2] = [
        Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x1")]),
        Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x1")]),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x4000000000195414b70b6a061ea5681ece28d3a9d7");
}

impl Set for OrdTzv3B83 {
    const ID: &'static str = "ord-tzv3-b83";
    const SECURITY: Security = Security::Legacy { bits: 81 };
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<21>;
}

impl Subgroup for OrdTzv3B83 {
    type Set = Self;
    type Family = ordinary::Ordinary<binary::Ordinary<Equation>, CompressedLopezDahab, ordinary::Line<Equation>>;
    type Bytes = Bytes<21>;
    type UncompressedBytes = Bytes<63>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x6bc9fa9173163a882c52e"),
            Base::from_hex("0x29063c3eed5b2784ac91a"),
            Base::from_hex("0x4861df69227da812ecf01"),
        ]),
        Coordinate::new([
            Base::from_hex("0x466ea4142fffd06a7992"),
            Base::from_hex("0x41f24e80d6b9e9595c31b"),
            Base::from_hex("0x7a9b4ffb5f2db766b3c33"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("-0x1beddcd53b26274de85128e21a930c07a51a85c1e5"),
        basis: &[
            &[integer!("0x7ffffffffffffffffffff"), integer!("-0x32a8296e16e")],
            &[integer!("0x32a8296e16e"), integer!("0x800000000032a8296e16d")],
        ],
        rounding: &[
            integer!("0x1ffffffffffffffffffffefcf0ad4bf0ff71ea6fae8c"),
            integer!("0xcaa0a5b85b2fcf0ad4bf22e2ce19bcae8"),
        ],
        bits: 83,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdTzv3B83 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdTzv3B83 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x4000000000195414b70b6a061ea5681ece28d3a9d7",
        half: Self::Scalars::from_hex("0x20000000000caa0a5b85b5030f52b40f671469d4ec"),
        generator: Self::Scalars::from_hex("0x3"),
        two_adicity: 1,
        root: Self::Scalars::from_hex("0x4000000000195414b70b6a061ea5681ece28d3a9d6"),
        inverse_root: Self::Scalars::from_hex("0x4000000000195414b70b6a061ea5681ece28d3a9d6"),
        delta: Self::Scalars::from_hex("0x9"),
    };
}
