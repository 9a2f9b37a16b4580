//! The constants of `tzv-t29`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `tzv-t29`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 104 bits, and the target field, of degree 30, has 1379.
/// A scalar takes 13 bytes, a point 26 and a pairing value 59.
/// `pair` is [`TTzv`](algorithms::TTzv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TzvT29;

/// The field F_3^29.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 29;
    const K: usize = 4;
    const MIDDLE: u8 = 1;
    const CONSTANT: u8 = 2;
}

type Base = tracezero_gf3::Gf3<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::ternary::Quintic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<2> for Order {
    const MODULUS: [u64; 2] = hex_limbs("0xf5c4e7530593fcfa25a38b1b65");
}

impl Set for TzvT29 {
    const ID: &'static str = "tzv-t29";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 2>;
    type ScalarBytes = Bytes<13>;
}

impl Subgroup for TzvT29 {
    type Set = Self;
    type Family = Ternary<Coordinate, -1>;
    type Bytes = Bytes<26>;
    type UncompressedBytes = Bytes<59>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_trits("11100010121022211100120101201"),
            Base::from_trits("20102000110111011222100012201"),
            Base::from_trits("1111000222001100211220212002"),
            Base::from_trits("20011100202101012121101101202"),
            Base::from_trits("2222011012001101000010101202"),
        ]),
        Coordinate::new([
            Base::from_trits("11101001210112102012121220102"),
            Base::from_trits("2112012220102210201212120211"),
            Base::from_trits("12110010211202222000011202002"),
            Base::from_trits("12002122122200120120100122001"),
            Base::from_trits("11210122222022201002001111202"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0xf1447a57782dec7c2f33");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x296442482cb4b7593376c901bb"),
        basis: &[
            &[integer!("0x377e0dd"), integer!("0x2366247"), integer!("0x35bece8"), integer!("-0x511d60")],
            &[integer!("-0x511d60"), integer!("-0x3c8fe3d"), integer!("-0x2877fa7"), integer!("-0x3ad0a48")],
            &[integer!("0x3ad0a48"), integer!("0x35bece8"), integer!("-0x1bf3f5"), integer!("0x1258aa1")],
            &[integer!("0x1258aa1"), integer!("-0x2877fa7"), integer!("-0x2366247"), integer!("0x1417e96")],
        ],
        rounding: &[
            integer!("0x26ce7b9768c640430a1cc1f11f1ab007128c403e9b"),
            integer!("0x10d554d32fc2d774b309a3aed828c9e67fe4364299"),
            integer!("0x1672cee369dc00c27ca8204ada517da7810b7c54dd"),
            integer!("0x269123f42d9f099b4ca2acf0853b55cf709690f7e5"),
        ],
        bits: 27,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<TzvT29 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for TzvT29 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, -1>;
    type Fastest = algorithms::TTzv;
    type GtBytes = Bytes<59>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<TzvT29>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for TzvT29 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0xf5c4e7530593fcfa25a38b1b65",
        half: Self::Scalars::from_hex("0x7ae273a982c9fe7d12d1c58db3"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x30f4f18a5d30b33a732b16ce30"),
        inverse_root: Self::Scalars::from_hex("0xc4cff5c8a86349bfb278744d35"),
        delta: Self::Scalars::from_hex("0x10"),
    };
}
