//! The constants of `ec-b457`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `ec-b457`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 457 bits, and the target field, of degree 4, has 1828.
/// A scalar takes 58 bytes, a point 58 and a pairing value 115.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcB457;

/// The field F_2^457.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 457;
    const TAPS: &[usize] = &[61, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 4>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<8> for Order {
    const MODULUS: [u64; 8] = hex_limbs("0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000000000000000000000000000000000000000000000000000000001");
}

impl Set for EcB457 {
    const ID: &'static str = "ec-b457";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 8>;
    type ScalarBytes = Bytes<58>;
}

impl Subgroup for EcB457 {
    type Set = Self;
    type Family = Binary<Coordinate, 1>;
    type Bytes = Bytes<58>;
    type UncompressedBytes = Bytes<115>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_hex("0x2d63c6f43f41d7bb64bb19bbb74bb9bf223c7d2c64fe7b7759fd70de522faae54cea291dfde23fdcace689f12a4207fdb0281d66d90bceb96"),
        Base::from_hex("0x452c71e1893a0d34e08d22187a4d00656f78a8fc880fe8e6b66fdd64073cc4a7c08ec8120cb60523ebade98504e392deb5cc939e65f353df32"),
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000000000000000000000000000000000000000000000000000000001")],
        ],
        rounding: &[
            integer!("0x800000000000000000000000000000"),
        ],
        bits: 457,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcB457 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcB457 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<115>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcB457>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcB457 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000000000000000000000000000000000000000000000000000000001",
        half: Self::Scalars::from_hex("0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffff000000000000000000000000000000000000000000000000000000001"),
        generator: Self::Scalars::from_hex("0x11"),
        two_adicity: 229,
        root: Self::Scalars::from_hex("0x1298df3edfd3e00f4b9a27bbb663021587ce67100085581b32921afcac6917f64a1c44e7470f322986cd1570e5586fed343c593abfd6b44765e"),
        inverse_root: Self::Scalars::from_hex("0x297f348199d46b6a6f8dc986f2d843d08c83aebeb1f18998d4add9a4cbec1394ac75992881ba92da6206da68abc4788384d5f4b79ea162683f"),
        delta: Self::Scalars::from_hex("0x18de158afb27d86c54a8192985ca9d1d7fe9cdc70e5e492b9b5d6564b9fb367da35735080a1e0a56dbdbf5b485840ea218dcc7337dd25cf061d"),
    };
}
