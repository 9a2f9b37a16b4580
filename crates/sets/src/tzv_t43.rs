//! The constants of `tzv-t43`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `tzv-t43`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 265 bits, and the target field, of degree 30, has 2045.
/// A scalar takes 34 bytes, a point 37 and a pairing value 87.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TzvT43;

/// The field F_3^43.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 43;
    const K: usize = 17;
    const MIDDLE: u8 = 2;
    const CONSTANT: u8 = 1;
}

type Base = tracezero_gf3::Gf3<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::ternary::Quintic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<5> for Order {
    const MODULUS: [u64; 5] = hex_limbs("0x1720149cd7484954163ee1967069b6ca4b39e880004f1d985697773cf9f8df97f61");
}

impl Set for TzvT43 {
    const ID: &'static str = "tzv-t43";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 5>;
    type ScalarBytes = Bytes<34>;
}

impl Subgroup for TzvT43 {
    type Set = Self;
    type Family = Ternary<Coordinate, -1>;
    type Bytes = Bytes<37>;
    type UncompressedBytes = Bytes<87>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_trits("12221001210212212220110120221201000211220"),
            Base::from_trits("2110010022101110210211222000111221212010022"),
            Base::from_trits("2220112202221102121102002012101202212102220"),
            Base::from_trits("2010112122000100201222002012012222111002012"),
            Base::from_trits("1121220121012121000021222212101122020211"),
        ]),
        Coordinate::new([
            Base::from_trits("1202001122200202011211212000012220222001211"),
            Base::from_trits("1102212000212220122121010221101010200101002"),
            Base::from_trits("1112200110211102010011011212200121110022012"),
            Base::from_trits("211020012110120011221112202020120020202200"),
            Base::from_trits("120212121222212100210112020121001220110012"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x10f");
    const SPLIT: Split = Split {
        eigenvalue: integer!("-0x1602dab3b28f0ee78ccfad09ae76f273aa2d80c63d849f936e03"),
        basis: &[
            &[integer!("-0x13f634fad8ef402e7"), integer!("-0x337af46bffb88ec1f"), integer!("0x219eaa122c54c7257"), integer!("0x326dff1c2c4dc9bb")],
            &[integer!("-0x326dff1c2c4dc9bb"), integer!("-0x171d14ec9bb41cca2"), integer!("-0x36a1d45dc27d6b5da"), integer!("0x1e77ca20698fea89c")],
            &[integer!("-0x1e77ca20698fea89c"), integer!("-0x219eaa122c54c7257"), integer!("-0x3594df0d05440753e"), integer!("-0x55199e7e2c0d55e76")],
            &[integer!("0x55199e7e2c0d55e76"), integer!("0x36a1d45dc27d6b5da"), integer!("0x337af46bffb88ec1f"), integer!("0x1f84bf7126c94e938")],
        ],
        rounding: &[
            integer!("0x1cc5ba72f240e6c2e013ecd8365fa393763cb02b62ca6179ccfe36234a75f838cdcda0135d03a2b2"),
            integer!("0x2b2897ac50cc9bf07edf106e38bba5d3dc1b60f4637a14c34a62a52ff023d40526e8c24d42f2f130"),
            integer!("0x2b2897ac4ae471ac1cdf84fa3773c477abad9b4a6ca8a4614e8aa09690ff9eda9ec499e3c3e90073"),
            integer!("0x47ee521f1f9c8519012c8c4589a4a66fb7f5958d619b15dd0091ba02d1f4e95f1d4970f56151ae96"),
        ],
        bits: 67,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<TzvT43 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for TzvT43 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, -1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<87>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<TzvT43>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for TzvT43 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x1720149cd7484954163ee1967069b6ca4b39e880004f1d985697773cf9f8df97f61",
        half: Self::Scalars::from_hex("0xb900a4e6ba424aa0b1f70cb3834db65259cf44000278ecc2b4bbb9e7cfc6fcbfb1"),
        generator: Self::Scalars::from_hex("0x11"),
        two_adicity: 5,
        root: Self::Scalars::from_hex("0x1377135f9e310a3b6a0946134b21601b2ec609af75add32b83b8b927d561467b505"),
        inverse_root: Self::Scalars::from_hex("0x13a4f65eaea8586c00b6d70ae8e39499bb3fa6fb26e89e6649d19080c2212555a38"),
        delta: Self::Scalars::from_hex("0x6f56b2f420463eef1a52a8cdf87aff201"),
    };
}
