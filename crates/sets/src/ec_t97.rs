//! The constants of `ec-t97`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `ec-t97`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 151 bits, and the target field, of degree 6, has 923.
/// A scalar takes 19 bytes, a point 20 and a pairing value 40.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcT97;

/// The field F_3^97.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 97;
    const K: usize = 12;
    const MIDDLE: u8 = 1;
    const CONSTANT: u8 = 2;
}

type Base = tracezero_gf3::Gf3<Modulus, 2>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x7a46e0901f72546f8d3eba717e08644135de41");
}

impl Set for EcT97 {
    const ID: &'static str = "ec-t97";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<19>;
}

impl Subgroup for EcT97 {
    type Set = Self;
    type Family = Ternary<Coordinate, 1>;
    type Bytes = Bytes<20>;
    type UncompressedBytes = Bytes<39>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_trits("21122121012122010222201112200110111201120111211101111020201122210201012110102222110200110001121"),
        Base::from_trits("112020101222010201222222121020012012120221121001111202022101211122020102221111210012112212112112"),
    );
    const COFACTOR: Integer<'static> = integer!("0x7");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x7a46e0901f72546f8d3eba717e08644135de41")],
        ],
        rounding: &[
            integer!("0x217f6ca38b65508b2ce2ea8c40f"),
        ],
        bits: 150,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcT97 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcT97 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, 1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<40>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcT97>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcT97 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x7a46e0901f72546f8d3eba717e08644135de41",
        half: Self::Scalars::from_hex("0x3d2370480fb92a37c69f5d38bf0432209aef21"),
        generator: Self::Scalars::from_hex("0xb"),
        two_adicity: 6,
        root: Self::Scalars::from_hex("0x6c2ebb29fc4de3ca2f66ada90a4f12aa76913b"),
        inverse_root: Self::Scalars::from_hex("0x4fc1bcbf5be4f666f2a4f99eaec318a0a734ab"),
        delta: Self::Scalars::from_hex("0x3fbe1c726e9d44f880695e7f1da9b462693cdc"),
    };
}
