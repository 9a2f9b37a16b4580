//! The constants of `ord-tzv3-b97`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::binary::{self, Coefficients, CompressedLopezDahab};
use tracezero_tzv::ordinary;

/// `ord-tzv3-b97`. **Legacy:** about 95 bits of security.
///
/// From Cesena 2010, Appendix B.3 and Table B.1.
/// The group order has 195 bits, and there is no pairing.
/// A scalar takes 25 bytes and a point 25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdTzv3B97;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

/// The field F_2^97.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 97;
    const TAPS: &[usize] = &[33, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::Extension<tracezero_tower::moduli::binary::W3, Base, 3>;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A2_IS_ONE: bool = true;
    const A6: Base = Base::from_hex("0x661ca973864f807d23c4cc09");
}

impl ordinary::Cardano for Equation {
    type Field = tracezero_tower::moduli::binary::Quadratic<Base>;
    const SIZE: Integer<'static> = integer!("0x4000000000000000000000000000000000000000000000000");
    const THIRD: Base = Base::from_hex("0x1");
    const OMEGA: Self::Field = Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x1")]);
    const THETA: [[Self::Field; 3]; 2] = [
        [
            Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x0")]),
            Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x1")]),
            Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x0")]),
        ],
        [
            Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x0")]),
            Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x1")]),
            Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x0")]),
        ],
    ];
    const CUBE: [Self::Field; 2] = [
        Self::Field::new([Base::from_hex("0x0"), Base::from_hex("0x1")]),
        Self::Field::new([Base::from_hex("0x1"), Base::from_hex("0x1")]),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<4> for Order {
    const MODULUS: [u64; 4] = hex_limbs("0x4000000000001ad1835a9f804b3ce89897119723713e2e40d");
}

impl Set for OrdTzv3B97 {
    const ID: &'static str = "ord-tzv3-b97";
    const SECURITY: Security = Security::Legacy { bits: 95 };
    type Scalars = tracezero_gfp::Fp<Order, 4>;
    type ScalarBytes = Bytes<25>;
}

impl Subgroup for OrdTzv3B97 {
    type Set = Self;
    type Family = ordinary::Ordinary<binary::Ordinary<Equation>, CompressedLopezDahab, ordinary::Line<Equation>>;
    type Bytes = Bytes<25>;
    type UncompressedBytes = Bytes<73>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x589d0d8fe9cca4c08306a47b"),
            Base::from_hex("0x1b50eb5d2c8ef78c3d97c547f"),
            Base::from_hex("0xc92f27ec5fa0c6aaede76540"),
        ]),
        Coordinate::new([
            Base::from_hex("0xdaa5155e752991c63d761445"),
            Base::from_hex("0x1c4fcce9f314f8c859d488b3e"),
            Base::from_hex("0xd9f61a167d1c26bcf272882"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1b32591459adf6680755795a972d5cd030569b2074976eaef"),
        basis: &[
            &[integer!("0x1ffffffffffffffffffffffff"), integer!("-0xd68c1ad4fc04")],
            &[integer!("0xd68c1ad4fc04"), integer!("0x2000000000000d68c1ad4fc03")],
        ],
        rounding: &[
            integer!("0x80000000000000000000000029862eced1dcc052ab154ed99b1b31dd"),
            integer!("0x35a306b53f00e9862eced1dcec8aa0de42fee23b9a0e"),
        ],
        bits: 97,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdTzv3B97 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdTzv3B97 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x4000000000001ad1835a9f804b3ce89897119723713e2e40d",
        half: Self::Scalars::from_hex("0x2000000000000d68c1ad4fc0259e744c4b88cb91b89f17207"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x2cff525d61f367efa7960b1feca53551b8615288b0164e85c"),
        inverse_root: Self::Scalars::from_hex("0x1300ada29e0cb2e1dbc494605e97b346deb0449ac127dfbb1"),
        delta: Self::Scalars::from_hex("0x10"),
    };
}
