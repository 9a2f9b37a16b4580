//! The constants of `tzv-b157`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `tzv-b157`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 204 bits, and the target field, of degree 12, has 1884.
/// A scalar takes 26 bytes, a point 40 and a pairing value 118.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TzvB157;

/// The field F_2^157.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 157;
    const TAPS: &[usize] = &[55, 47, 11, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 2>;
type Coordinate = tracezero_tower::moduli::binary::Cubic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<4> for Order {
    const MODULUS: [u64; 4] = hex_limbs("0x8222b45e3abd6c507fe5c0ab4f59a52b1bdc4d9b4e08f872d8d");
}

impl Set for TzvB157 {
    const ID: &'static str = "tzv-b157";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 4>;
    type ScalarBytes = Bytes<26>;
}

impl Subgroup for TzvB157 {
    type Set = Self;
    type Family = Binary<Coordinate, 1>;
    type Bytes = Bytes<40>;
    type UncompressedBytes = Bytes<118>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x1cdbf5502e211921356ae8748e734c48343772c6"),
            Base::from_hex("0x16572599bf57afddd230ef48ce765042f88ec7b5"),
            Base::from_hex("0x412b10ff1ac48fb9d782e0d7d3248e8d49463cb"),
        ]),
        Coordinate::new([
            Base::from_hex("0xb2367cf3311a4d7046ada1f0caa865ca41ca8f2"),
            Base::from_hex("0x35bb684e966e41b1449a7fed6b21b46578d8891"),
            Base::from_hex("0x12ea0cead5171664846f9e5440c8bfb21e3e7f94"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x7de6445be8f04486b3ef2cb6dd45");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x2ee476282e7b9996f59b3b5315b1a2d459ae87a6e11096f4ab1"),
        basis: &[
            &[integer!("0x2ef7a0bad052364b7b7705a46d"), integer!("0x2cd5a872847612910ce8bf01c")],
            &[integer!("0x2cd5a872847612910ce8bf01c"), integer!("-0x2c2a4633a80ad5226aa879b451")],
        ],
        rounding: &[
            integer!("0x56e17835854acf7fffffe9f358d1e4f255fffffd1cdaeff79f8e300"),
            integer!("0x58329cb86c36a800001719288043038e8000002b70bc1ac2a567c0"),
        ],
        bits: 101,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<TzvB157 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for TzvB157 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<118>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<TzvB157>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for TzvB157 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x8222b45e3abd6c507fe5c0ab4f59a52b1bdc4d9b4e08f872d8d",
        half: Self::Scalars::from_hex("0x41115a2f1d5eb6283ff2e055a7acd2958dee26cda7047c396c7"),
        generator: Self::Scalars::from_hex("0x12"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x533e3e360c43d2b98a4a855839a8024ec22dc5f46cf8617e2dc"),
        inverse_root: Self::Scalars::from_hex("0x2ee476282e799996f59b3b5315b1a2dc59ae87a6e11096f4ab1"),
        delta: Self::Scalars::from_hex("0x19a10"),
    };
}
