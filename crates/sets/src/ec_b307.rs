//! The constants of `ec-b307`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `ec-b307`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Cesena 2010, Table 3.2.
/// The group order has 269 bits, and the target field, of degree 4, has 1228.
/// A scalar takes 34 bytes, a point 39 and a pairing value 77.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcB307;

/// The field F_2^307.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 307;
    const TAPS: &[usize] = &[113, 81, 25, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 3>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<5> for Order {
    const MODULUS: [u64; 5] = hex_limbs("0x127308a033830b58279202b38ffad872c89f0b9674a27bbd40f56d89189210056f7d");
}

impl Set for EcB307 {
    const ID: &'static str = "ec-b307";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 5>;
    type ScalarBytes = Bytes<34>;
}

impl Subgroup for EcB307 {
    type Set = Self;
    type Family = Binary<Coordinate, 0>;
    type Bytes = Bytes<39>;
    type UncompressedBytes = Bytes<77>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_hex("0x64843757f01767ad1763b6da0abcbd2d2ce050766efaf8b57c470efe73b3254d241ca362194f5"),
        Base::from_hex("0x6861c730c0bbfbba25c1df18335688b79113ef53997c2f8cf6f9ce1df87f665cd44ae204eb0f1"),
    );
    const COFACTOR: Integer<'static> = integer!("0x6f01b1c1d5");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x127308a033830b58279202b38ffad872c89f0b9674a27bbd40f56d89189210056f7d")],
        ],
        rounding: &[
            integer!("0xde036383aa0000000000000000000"),
        ],
        bits: 268,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcB307 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcB307 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 0>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<77>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcB307>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcB307 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x127308a033830b58279202b38ffad872c89f0b9674a27bbd40f56d89189210056f7d",
        half: Self::Scalars::from_hex("0x939845019c185ac13c90159c7fd6c39644f85cb3a513ddea07ab6c48c490802b7bf"),
        generator: Self::Scalars::from_hex("0x5"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x127308a033830b58279202b38ffad472c89f0b9674a27bbd40f56d89189210056f7e"),
        inverse_root: Self::Scalars::from_hex("0x3ffffffffffffffffffffffffffffffffffffff"),
        delta: Self::Scalars::from_hex("0x271"),
    };
}
