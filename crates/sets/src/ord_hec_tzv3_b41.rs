//! The constants of `ord-hec-tzv3-b41`. `generate-set` writes this file: do not edit it.

use tracezero_curves::genus2::Mumford;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_tzv::genus2::Genus2;

/// **Variable time:** no operation on this set hides its operands from a timer.
///
/// `ord-hec-tzv3-b41`. **Legacy:** about 81 bits of security.
///
/// From Cesena 2010, Appendix B.2 and Table B.1.
/// The group order has 165 bits, and there is no pairing.
/// A scalar takes 21 bytes and a point 31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdHecTzv3B41;

/// The field F_2^41.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 41;
    const TAPS: &[usize] = &[3, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::moduli::binary::Cubic<Base>;

/// y^2 + xy = f(x).
#[derive(Clone, Copy, Debug)]
pub struct Curve;

impl tracezero_curves::genus2::Hyperelliptic for Curve {
    type Field = Coordinate;
    const H: [i32; 2] = [0, 1];
    const F: [Coordinate; 4] = [
        Coordinate::embed(Base::from_hex("0x19a020b045")),
        Coordinate::embed(Base::from_hex("0x0")),
        Coordinate::embed(Base::from_hex("0x1")),
        Coordinate::embed(Base::from_hex("0x1fd89650906")),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x10000096196e1ce2accbdba0d1aed4f3516dff65d1");
}

impl Set for OrdHecTzv3B41 {
    const ID: &'static str = "ord-hec-tzv3-b41";
    const SECURITY: Security = Security::Legacy { bits: 81 };
    const CONSTANT_TIME: bool = false;
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<21>;
}

impl Subgroup for OrdHecTzv3B41 {
    type Set = Self;
    type Family = Genus2<Curve>;
    type Bytes = Bytes<31>;
    type UncompressedBytes = Bytes<77>;
    const GENERATOR: AffineOf<Self::Family> = Mumford::new(
        [
            Coordinate::new([
                Base::from_hex("0x5"),
                Base::from_hex("0x1"),
                Base::from_hex("0x3"),
            ]),
            Coordinate::new([
                Base::from_hex("0x0"),
                Base::from_hex("0x0"),
                Base::from_hex("0x1"),
            ]),
        ],
        [
            Coordinate::new([
                Base::from_hex("0x1d52ab0202f"),
                Base::from_hex("0x17204d069af"),
                Base::from_hex("0x1960d70baf3"),
            ]),
            Coordinate::new([
                Base::from_hex("0x1111cbe3456"),
                Base::from_hex("0x2"),
                Base::from_hex("0x17204d069a9"),
            ]),
        ],
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1fa74f3f4bd2d1d6f40d7ec16867a88652f5ff572"),
        basis: &[
            &[integer!("0x3fffffffffc27312d3cd1"), integer!("-0x258661d8cebfffff")],
            &[integer!("0x258661d8cebfffff"), integer!("0x4000025865dffffed3cd0")],
        ],
        rounding: &[
            integer!("0x4000000000278c72ad9a02c10bad11ed7501e5dbc521"),
            integer!("0x25866078c7535d5f947f5104613620a80e79da4"),
        ],
        bits: 82,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdHecTzv3B41 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdHecTzv3B41 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x10000096196e1ce2accbdba0d1aed4f3516dff65d1",
        half: Self::Scalars::from_hex("0x800004b0cb70e715665edd068d76a79a8b6ffb2e9"),
        generator: Self::Scalars::from_hex("0x5"),
        two_adicity: 4,
        root: Self::Scalars::from_hex("0xf8b39a879d7f3f6cb32fd9a1c5e4ab60ff503a3a2"),
        inverse_root: Self::Scalars::from_hex("0xa52d3c8a66fb0a8e46164ada09abbd44611b96c1a"),
        delta: Self::Scalars::from_hex("0x2386f26fc1"),
    };
}
