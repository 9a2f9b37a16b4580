//! The constants of `ec-b367x3`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::BinaryPairing;
use tracezero_tzv::binary::Binary;

/// `ec-b367x3`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Estibals 2010, Table 1.
/// The group order has 698 bits, and the target field, of degree 12, has 4404.
/// A scalar takes 88 bytes, a point 92 and a pairing value 276.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcB367x3;

/// The field F_2^367.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 367;
    const TAPS: &[usize] = &[21, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 3>;
type Coordinate = tracezero_tower::moduli::binary::Cubic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<11> for Order {
    const MODULUS: [u64; 11] = hex_limbs("0x2f2ebd8198a8e59e2de4fcfff8b1ed8bcdd07a37aa15581182e34b202bdbda58a5a84bca3deba2e069fca24bb6d34c08d509766365751f44f3a917ef88854095e028e1bfded2f2569a945336f89d3e641cc6fc789fd9055");
}

impl Set for EcB367x3 {
    const ID: &'static str = "ec-b367x3";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 11>;
    type ScalarBytes = Bytes<88>;
}

impl Subgroup for EcB367x3 {
    type Set = Self;
    type Family = Binary<Coordinate, 1>;
    type Bytes = Bytes<92>;
    type UncompressedBytes = Bytes<276>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x468013b07485deaa01d0573777fa2b257eb937d09971c97b623bcb94834fed420dca85f96f6bfb5c11172b6ccb26"),
            Base::from_hex("0x4c3b6cc92cebc63dd67bac51736796ead04c01a9c0657dfab7f8fb448740a87b572650b4aa759d5767e24ead74ed"),
            Base::from_hex("0x2397eb4485b1628e269c723fec67f4316003c7e14d9b43d6255f9ed7d06f8461e190b419958340c17e928ddd173"),
        ]),
        Coordinate::new([
            Base::from_hex("0x5408cb8434002f55a9af2803738a66c4461da07028c34a75e6ca58af3f2885caf39d4d340a2d8b82711c67a6950e"),
            Base::from_hex("0x206d31022d22b457b43c375630f1d4579ba79b8cc5abf0ac5a1e71c2d0dfd3f9ea70bc7e547f5969ecf9beefd911"),
            Base::from_hex("0x382007afed35caabfd2600a423dd709bcad3418be6760bca16a1c3d775307ac7887d1455b3a9154cde2c7237f9c3"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x15b3f2ecfd");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x800000000000000000000000000000000000000000000080000000000000000000000000000000000000000000010000000000000000000000000000000000000000000001"),
        basis: &[
            &[integer!("0x1355c53e3b27296d76b26409e4a1a8d65000b04f6ed1c422b0ec3a08df43943b7deb03af5f0d6727bbd8680f"), integer!("-0xc1dcb372f316353223e1d3e459fc505d63ec8da9a63d24fcebc95c995c6249c07766f1bb73f56e80d683895")],
            &[integer!("0xc1dcb372f316353223e1d3e459fc505d63ec8da9a63d24fcebc95c995c6249c07766f1bb73f56e80d683895"), integer!("0x1f7390756a588cc098f081482a416ddc263f792a093596727fa8cfd27509b8d7856172cb164cbe0fc940a0a4")],
        ],
        rounding: &[
            integer!("0xaaa59fffffffffffffffffffffffffffffffffffffffff7c84ffffffffffffffffffffffffffffffffffffffffff2e2fc00000000"),
            integer!("0x41bd800000000000000000000000000000000000000000d1d03ffffffffffffffffffffffffffffffffffffffffeaab4c00000000"),
        ],
        bits: 349,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcB367x3 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcB367x3 {
    type Second = Self;
    type Embedding = BinaryPairing<Self, Coordinate, 1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<276>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcB367x3>>> = TableCell::new();
        &CELL
    }
}
