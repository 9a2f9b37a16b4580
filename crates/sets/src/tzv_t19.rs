//! The constants of `tzv-t19`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `tzv-t19`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 113 bits, and the target field, of degree 30, has 904.
/// A scalar takes 15 bytes, a point 18 and a pairing value 39.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TzvT19;

/// The field F_3^19.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 19;
    const K: usize = 2;
    const MIDDLE: u8 = 1;
    const CONSTANT: u8 = 2;
}

type Base = tracezero_gf3::Gf3<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::ternary::Quintic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<2> for Order {
    const MODULUS: [u64; 2] = hex_limbs("0x14bf96b421107f594fc695df4ede1");
}

impl Set for TzvT19 {
    const ID: &'static str = "tzv-t19";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 2>;
    type ScalarBytes = Bytes<15>;
}

impl Subgroup for TzvT19 {
    type Set = Self;
    type Family = Ternary<Coordinate, -1>;
    type Bytes = Bytes<18>;
    type UncompressedBytes = Bytes<39>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_trits("2012111121102001200"),
            Base::from_trits("1112100002210100222"),
            Base::from_trits("22112122211220102"),
            Base::from_trits("111222011120110020"),
            Base::from_trits("2012211011201200100"),
        ]),
        Coordinate::new([
            Base::from_trits("1102211100102001011"),
            Base::from_trits("2221111120001202022"),
            Base::from_trits("102000012002102002"),
            Base::from_trits("210100000212211011"),
            Base::from_trits("2111010112120102012"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x10f");
    const SPLIT: Split = Split {
        eigenvalue: integer!("-0x512b5841aa0817b34d8f623"),
        basis: &[
            &[integer!("0xd096bb0"), integer!("0x769df67"), integer!("0x14b4c4ae"), integer!("0x82e4c2b")],
            &[integer!("0x82e4c2b"), integer!("-0x4db1f85"), integer!("0xc46cc4"), integer!("-0xc867883")],
            &[integer!("-0xc867883"), integer!("-0x14b4c4ae"), integer!("-0x7ab58fe"), integer!("-0xd4ae547")],
            &[integer!("0xd4ae547"), integer!("0xc46cc4"), integer!("-0x769df67"), integer!("0x59f8c49")],
        ],
        rounding: &[
            integer!("0x3b2279e2eeae07d7a88c6fdc078169017660b6e2e"),
            integer!("0x763eccd3b1e7fd00756e543bf3889195ce13a471a"),
            integer!("0x3d852a98099ba3be4a5bdfa25b0b5bbb75b1d7"),
            integer!("0xb162d0681308e3885f5aacae3234699e5ebe7c655"),
        ],
        bits: 29,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<TzvT19 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for TzvT19 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, -1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<39>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<TzvT19>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for TzvT19 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x14bf96b421107f594fc695df4ede1",
        half: Self::Scalars::from_hex("0xa5fcb5a10883faca7e34aefa76f1"),
        generator: Self::Scalars::from_hex("0xb"),
        two_adicity: 5,
        root: Self::Scalars::from_hex("0x749afa9d29a63e0d4f300c933b6"),
        inverse_root: Self::Scalars::from_hex("0x10912a0921d5a8650f75cca0a0f79"),
        delta: Self::Scalars::from_hex("0x681955362721ce00ddaaab61c581"),
    };
}
