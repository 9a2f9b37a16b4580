//! The constants of `ord-hec-tzv3-b47`. `generate-set` writes this file: do not edit it.

use tracezero_curves::genus2::Mumford;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_tzv::genus2::Genus2;

/// **Variable time:** no operation on this set hides its operands from a timer.
///
/// `ord-hec-tzv3-b47`. **Legacy:** about 93 bits of security.
///
/// From Cesena 2010, Appendix B.3 and Table B.1.
/// The group order has 189 bits, and there is no pairing.
/// A scalar takes 24 bytes and a point 36.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdHecTzv3B47;

/// The field F_2^47.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 47;
    const TAPS: &[usize] = &[5, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::binary::Cubic<Base>;

/// y^2 + xy = f(x).
#[derive(Clone, Copy, Debug)]
pub struct Curve;

impl tracezero_curves::genus2::Hyperelliptic for Curve {
    type Field = Coordinate;
    const H: [i32; 2] = [0, 1];
    const F: [Coordinate; 4] = [
        Coordinate::embed(Base::from_hex("0x3fc1ab44f431")),
        Coordinate::embed(Base::from_hex("0x0")),
        Coordinate::embed(Base::from_hex("0x1")),
        Coordinate::embed(Base::from_hex("0x52035dac7331")),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x100000371697ba4374d3c797fee71aa74f780a56de203555");
}

impl Set for OrdHecTzv3B47 {
    const ID: &'static str = "ord-hec-tzv3-b47";
    const SECURITY: Security = Security::Legacy { bits: 93 };
    const CONSTANT_TIME: bool = false;
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<24>;
}

impl Subgroup for OrdHecTzv3B47 {
    type Set = Self;
    type Family = Genus2<Curve>;
    type Bytes = Bytes<36>;
    type UncompressedBytes = Bytes<89>;
    const GENERATOR: AffineOf<Self::Family> = Mumford::new(
        [
            Coordinate::new([
                Base::from_hex("0x4"),
                Base::from_hex("0x1"),
                Base::from_hex("0x2"),
            ]),
            Coordinate::new([
                Base::from_hex("0x0"),
                Base::from_hex("0x0"),
                Base::from_hex("0x1"),
            ]),
        ],
        [
            Coordinate::new([
                Base::from_hex("0x79e687eaf312"),
                Base::from_hex("0x4fc37a27c6b4"),
                Base::from_hex("0x1f86f44f8d44"),
            ]),
            Coordinate::new([
                Base::from_hex("0x7c5ffe7c4af5"),
                Base::from_hex("0x3"),
                Base::from_hex("0x4fc37a27c6b2"),
            ]),
        ],
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x5d833dda50a17b5d7fd7aad6c013ade81ab77993d34d79c"),
        basis: &[
            &[integer!("0x3ffffffffffe72600d474b45"), integer!("-0xdc5a5f0d9ff0ffffff")],
            &[integer!("0xdc5a5f0d9ff0ffffff"), integer!("0x400000dc5a5d7ffffe474b44")],
        ],
        rounding: &[
            integer!("0x3ffffffffffe96f22fd34a3279e171fcc751746f8"),
            integer!("0xdc5a5c16f22e987f6766011471d13bb6f24"),
        ],
        bits: 94,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdHecTzv3B47 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdHecTzv3B47 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x100000371697ba4374d3c797fee71aa74f780a56de203555",
        half: Self::Scalars::from_hex("0x800001b8b4bdd21ba69e3cbff738d53a7bc052b6f101aab"),
        generator: Self::Scalars::from_hex("0x6"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x5090aa79e195fb0f7a5d2036672cc538b14a7af4f3c7667"),
        inverse_root: Self::Scalars::from_hex("0xaf6f58f787e5a927d2df59498744e53c46362a78ee3beee"),
        delta: Self::Scalars::from_hex("0x510"),
    };
}
