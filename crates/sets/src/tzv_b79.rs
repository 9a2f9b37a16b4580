//! The constants of `tzv-b79`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `tzv-b79`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 141 bits, and the target field, of degree 12, has 948.
/// A scalar takes 18 bytes, a point 20 and a pairing value 60.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TzvB79;

/// The field F_2^79.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 79;
    const TAPS: &[usize] = &[9, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::binary::Cubic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x1ba6f28a4891ea9519750c1dcace2f2def81");
}

impl Set for TzvB79 {
    const ID: &'static str = "tzv-b79";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<18>;
}

impl Subgroup for TzvB79 {
    type Set = Self;
    type Family = Binary<Coordinate, 0>;
    type Bytes = Bytes<20>;
    type UncompressedBytes = Bytes<60>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x743368814af598949885"),
            Base::from_hex("0x37543ea4e1c57fbf3ecd"),
            Base::from_hex("0x4fde3caa50755e1bcaf4"),
        ]),
        Coordinate::new([
            Base::from_hex("0x16df4bde2bec450fe70b"),
            Base::from_hex("0x36591b647e5f3afd1704"),
            Base::from_hex("0x32864f8bd735fb8b7e05"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x25081");
    const SPLIT: Split = Split {
        eigenvalue: integer!("-0x7fffffffff8000000000ffffffffff"),
        basis: &[
            &[integer!("0x41ac80086d183a49c9"), integer!("-0x1d2a13cdd8068c6930")],
            &[integer!("0x1d2a13cdd8068c6930"), integer!("0x5ed693d6451ec6b2f9")],
        ],
        rounding: &[
            integer!("0x36e000000021bfffffffb40000000000000000004380000"),
            integer!("0x10dfffffffb3ffffffff923fffffffffffffffff6800000"),
        ],
        bits: 70,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<TzvB79 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for TzvB79 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 0>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<60>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<TzvB79>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for TzvB79 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x1ba6f28a4891ea9519750c1dcace2f2def81",
        half: Self::Scalars::from_hex("0xdd379452448f54a8cba860ee5671796f7c1"),
        generator: Self::Scalars::from_hex("0xb"),
        two_adicity: 7,
        root: Self::Scalars::from_hex("0xfba83f3bd76ade42fb7590cdd82bef71d57"),
        inverse_root: Self::Scalars::from_hex("0x10f306a5dc40800e5ff87de4b59e47652ad6"),
        delta: Self::Scalars::from_hex("0x1368af63b81ed719d3b2d8e85c7db03b32b1"),
    };
}
