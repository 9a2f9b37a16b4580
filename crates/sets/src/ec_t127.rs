//! The constants of `ec-t127`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `ec-t127`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 83 bits, and the target field, of degree 6, has 1208.
/// A scalar takes 11 bytes, a point 26 and a pairing value 52.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcT127;

/// The field F_3^127.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 127;
    const K: usize = 8;
    const MIDDLE: u8 = 1;
    const CONSTANT: u8 = 2;
}

type Base = tracezero_gf3::Gf3<Modulus, 2>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<2> for Order {
    const MODULUS: [u64; 2] = hex_limbs("0x7b47f5b18f8b72bafb7b7");
}

impl Set for EcT127 {
    const ID: &'static str = "ec-t127";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 2>;
    type ScalarBytes = Bytes<11>;
}

impl Subgroup for EcT127 {
    type Set = Self;
    type Family = Ternary<Coordinate, -1>;
    type Bytes = Bytes<26>;
    type UncompressedBytes = Bytes<51>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_trits("1012011021020212021010020120010100122101202001002121210100122122102010021022220111202122201022020110210000011111201210002212011"),
        Base::from_trits("122212020100010210012012022221020011122001211001111020200110111121120110121210122200211110001021010100120010101002122200011111"),
    );
    const COFACTOR: Integer<'static> = integer!("0x5141ee5ffa6a27c8c234844829e5bb");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x7b47f5b18f8b72bafb7b7")],
        ],
        rounding: &[
            integer!("0x213991feaf438ae98d5a4e0a1994"),
        ],
        bits: 82,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcT127 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcT127 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, -1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<52>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcT127>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcT127 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x7b47f5b18f8b72bafb7b7",
        half: Self::Scalars::from_hex("0x3da3fad8c7c5b95d7dbdc"),
        generator: Self::Scalars::from_hex("0xc"),
        two_adicity: 1,
        root: Self::Scalars::from_hex("0x7b47f5b18f8b72bafb7b6"),
        inverse_root: Self::Scalars::from_hex("0x7b47f5b18f8b72bafb7b6"),
        delta: Self::Scalars::from_hex("0x90"),
    };
}
