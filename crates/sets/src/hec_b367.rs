//! The constants of `hec-b367`. `generate-set` writes this file: do not edit it.

use tracezero_curves::genus2::Mumford;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::genus2::Genus2Pairing;
use tracezero_tzv::genus2::Genus2;

/// **Variable time:** no operation on this set hides its operands from a timer.
///
/// `hec-b367`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Aranha, Beuchat, Detrey and Estibals 2010, Section 4.3.
/// The group order has 698 bits, and the target field, of degree 12, has 4404.
/// A scalar takes 88 bytes, a point 92 and a pairing value 276.
/// `pair` is [`OptimalEta`](algorithms::OptimalEta).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HecB367;

/// The field F_2^367.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 367;
    const TAPS: &[usize] = &[21, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 3>;
type Coordinate = Base;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<11> for Order {
    const MODULUS: [u64; 11] = hex_limbs("0x2f2ebd8198a8e59e2de4fcfff8b1ed8bcdd07a37aa15581182e34b202bdbda58a5a84bca3deba2e069fca24bb6d34c08d509766365751f44f3a917ef88854095e028e1bfded2f2569a945336f89d3e641cc6fc789fd9055");
}

impl Set for HecB367 {
    const ID: &'static str = "hec-b367";
    const SECURITY: Security = Security::Broken;
    const CONSTANT_TIME: bool = false;
    type Scalars = tracezero_gfp::Fp<Order, 11>;
    type ScalarBytes = Bytes<88>;
}

impl Subgroup for HecB367 {
    type Set = Self;
    type Family = Genus2<tracezero_curves::genus2::Supersingular<Coordinate, 0>>;
    type Bytes = Bytes<92>;
    type UncompressedBytes = Bytes<230>;
    const GENERATOR: AffineOf<Self::Family> = Mumford::new(
        [
            Base::from_hex("0x520f2931254b15ee472e304d36c53d32e4a7e5b245dd4e2b45564899cc64c4dd14140bcc195e131c0923a59c4362"),
            Base::from_hex("0xd5d8d4eb9f5eb78746bd97a5f28da7876dfd5752d6acff4f24166ea9e76d3ec2d4f3291cd9903f38843ec893b7a"),
        ],
        [
            Base::from_hex("0x6491bb93056b4a6f4e694b38299ec1114efeae9adbeaefbaf32e6874280e76109d4fec2c5f0c536c78b12f432888"),
            Base::from_hex("0x1be74ed2337a1e1409515c5f8d6fc5952ef4510534a9c4eb99036f017fe3f1526a93ea40e57b6d56796f02412614"),
        ],
    );
    const COFACTOR: Integer<'static> = integer!("0x15b3f2ecfd");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x2f2ebd8198a8e59e2de4fcfff8b1ed8bcdd07a37aa15581182e34b202bdbda58a5a84bca3deba2e069fca24bb6d34c08d509766365751f44f3a917ef88854095e028e1bfded2f2569a945336f89d3e641cc6fc789fd9055")],
        ],
        rounding: &[
            integer!("0x56cfcbb3f400000000"),
        ],
        bits: 697,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<HecB367 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for HecB367 {
    type Second = Self;
    type Embedding = Genus2Pairing<Self, Coordinate, 0>;
    type Fastest = algorithms::OptimalEta;
    type GtBytes = Bytes<276>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<HecB367>>> = TableCell::new();
        &CELL
    }
}
