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
