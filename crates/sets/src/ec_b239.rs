//! The constants of `ec-b239`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `ec-b239`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 201 bits, and the target field, of degree 4, has 956.
/// A scalar takes 26 bytes, a point 30 and a pairing value 60.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcB239;

/// The field F_2^239.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 239;
    const TAPS: &[usize] = &[36, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 2>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<4> for Order {
    const MODULUS: [u64; 4] = hex_limbs("0x1698c58303a43ebda020c20add6b9af7cd127377a6a02f9f291");
}

impl Set for EcB239 {
    const ID: &'static str = "ec-b239";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 4>;
    type ScalarBytes = Bytes<26>;
}

impl Subgroup for EcB239 {
    type Set = Self;
    type Family = Binary<Coordinate, 0>;
    type Bytes = Bytes<30>;
    type UncompressedBytes = Bytes<60>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_hex("0x1b5070c789c924a56c85c3138c382dcd7bfd4bbed4adb2b535b85a1465ab"),
        Base::from_hex("0x768bf540ef29d79e5016455149f77887dd806aa7c182e85724d230a91db7"),
    );
    const COFACTOR: Integer<'static> = integer!("0x5aa1e80e71");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x1698c58303a43ebda020c20add6b9af7cd127377a6a02f9f291")],
        ],
        rounding: &[
            integer!("0xb543d01ce1ffffffffffffffffffff"),
        ],
        bits: 200,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcB239 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcB239 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 0>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<60>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcB239>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcB239 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x1698c58303a43ebda020c20add6b9af7cd127377a6a02f9f291",
        half: Self::Scalars::from_hex("0xb4c62c181d21f5ed01061056eb5cd7be68939bbd35017cf949"),
        generator: Self::Scalars::from_hex("0xb"),
        two_adicity: 4,
        root: Self::Scalars::from_hex("0x41f5fece574cab62c7125b6be158f11d5197fe05839f8ca838"),
        inverse_root: Self::Scalars::from_hex("0x8d58bda2f1e07508ab1c9e19cbe07827952a9aea504574c66c"),
        delta: Self::Scalars::from_hex("0xa33f092e0b1ac1"),
    };
}
