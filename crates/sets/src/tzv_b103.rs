//! The constants of `tzv-b103`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `tzv-b103`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 193 bits, and the target field, of degree 12, has 1236.
/// A scalar takes 25 bytes, a point 26 and a pairing value 78.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TzvB103;

/// The field F_2^103.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 103;
    const TAPS: &[usize] = &[9, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::binary::Cubic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<4> for Order {
    const MODULUS: [u64; 4] = hex_limbs("0x104d2d62e01d0b827dcb8fbc8090acf2cd8501b823c96da31");
}

impl Set for TzvB103 {
    const ID: &'static str = "tzv-b103";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 4>;
    type ScalarBytes = Bytes<25>;
}

impl Subgroup for TzvB103 {
    type Set = Self;
    type Family = Binary<Coordinate, 1>;
    type Bytes = Bytes<26>;
    type UncompressedBytes = Bytes<78>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x6a9a1a373be24280ad506f2f07"),
            Base::from_hex("0xbad755da3cbe36b8ebf66aa74"),
            Base::from_hex("0x1800ce765734151d91a76fa6bb"),
        ]),
        Coordinate::new([
            Base::from_hex("0x29c904185e51d06b78a5bb485d"),
            Base::from_hex("0x6fd4e7237589259881e3a9eb7e"),
            Base::from_hex("0x57977109a05152a3dc016df397"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x3ed1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x800000000000080000000000010000000000001"),
        basis: &[
            &[integer!("0xea556c6d55a162cfcfdc15f8"), integer!("-0x2aca97238c4c5b8137c40403")],
            &[integer!("0x2aca97238c4c5b8137c40403"), integer!("0x115200390e1edbe5107a019fb")],
        ],
        rounding: &[
            integer!("0x10ffffffffffffabffffffffffe34000000000000000000000000a800"),
            integer!("0x2a00000000001cbffffffffffddffffffffffffffffffffffffc6800"),
        ],
        bits: 96,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<TzvB103 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for TzvB103 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<78>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<TzvB103>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for TzvB103 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x104d2d62e01d0b827dcb8fbc8090acf2cd8501b823c96da31",
        half: Self::Scalars::from_hex("0x82696b1700e85c13ee5c7de4048567966c280dc11e4b6d19"),
        generator: Self::Scalars::from_hex("0x5"),
        two_adicity: 4,
        root: Self::Scalars::from_hex("0xb7beb89cda73f5950708b25eb183a935d163f969d939a358"),
        inverse_root: Self::Scalars::from_hex("0xa78420b7fa108225aede230bfb44ed5eeb8140d1543b7389"),
        delta: Self::Scalars::from_hex("0x2386f26fc1"),
    };
}
