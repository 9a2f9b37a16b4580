//! The constants of `ec-t193`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `ec-t193`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 272 bits, and the target field, of degree 6, has 1836.
/// A scalar takes 34 bytes, a point 39 and a pairing value 78.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcT193;

/// The field F_3^193.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 193;
    const K: usize = 12;
    const MIDDLE: u8 = 1;
    const CONSTANT: u8 = 2;
}

type Base = tracezero_gf3::Gf3<Modulus, 4>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<5> for Order {
    const MODULUS: [u64; 5] = hex_limbs("0xb6d7fa1d1a3ca59e5fa63003f4f9b1292d3d0c2095835e03961772d163013e670e4d");
}

impl Set for EcT193 {
    const ID: &'static str = "ec-t193";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 5>;
    type ScalarBytes = Bytes<34>;
}

impl Subgroup for EcT193 {
    type Set = Self;
    type Family = Ternary<Coordinate, 1>;
    type Bytes = Bytes<39>;
    type UncompressedBytes = Bytes<78>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_trits("2012122211222212000110020112201101021221221220222012000022101222211100002202101111020010020102110222111000020121102010211112000020211111002022010010001011211111110111100010100200010022222002221"),
        Base::from_trits("120220222001102102112022112211120022012012102020020222101220122020000202222001112222120222210221120122221020220120121112020100102110220011022120222120221011222101112102102001112021201100010212"),
    );
    const COFACTOR: Integer<'static> = integer!("0x5379f2f23");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0xb6d7fa1d1a3ca59e5fa63003f4f9b1292d3d0c2095835e03961772d163013e670e4d")],
        ],
        rounding: &[
            integer!("0x1666d2a628818dd38ec0b04870455"),
        ],
        bits: 271,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcT193 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcT193 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, 1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<78>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcT193>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcT193 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0xb6d7fa1d1a3ca59e5fa63003f4f9b1292d3d0c2095835e03961772d163013e670e4d",
        half: Self::Scalars::from_hex("0x5b6bfd0e8d1e52cf2fd31801fa7cd894969e86104ac1af01cb0bb968b1809f338727"),
        generator: Self::Scalars::from_hex("0x5"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x17f948a84c466ef98936c4cec11f8ed756e902bd5db9ee442157b5ec07ed2c9c4fcd"),
        inverse_root: Self::Scalars::from_hex("0x9edeb174cdf636a4d66f6b3533da2251d654096337c96fbf74bfbce55b1411cabe80"),
        delta: Self::Scalars::from_hex("0x271"),
    };
}
