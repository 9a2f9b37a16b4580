//! The constants of `ord-tzv5-b41`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::binary::{self, Coefficients, CompressedLopezDahab};
use tracezero_tzv::ordinary;

/// `ord-tzv5-b41`. **Legacy:** about 81 bits of security.
///
/// From Cesena 2010, Appendix B.2 and Table B.1.
/// The group order has 164 bits, and there is no pairing.
/// A scalar takes 21 bytes and a point 26.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdTzv5B41;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

/// The field F_2^41.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 41;
    const TAPS: &[usize] = &[3, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::Extension<tracezero_tower::moduli::binary::W5, Base, 5>;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A2_IS_ONE: bool = false;
    const A6: Base = Base::from_hex("0x8200040000");
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0xfffffe79a80253303ab477edfec25b067c8e84b25");
}

impl Set for OrdTzv5B41 {
    const ID: &'static str = "ord-tzv5-b41";
    const SECURITY: Security = Security::Legacy { bits: 81 };
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<21>;
}

impl Subgroup for OrdTzv5B41 {
    type Set = Self;
    type Family = ordinary::Ordinary<binary::Ordinary<Equation>, CompressedLopezDahab, ordinary::Abscissa>;
    type Bytes = Bytes<26>;
    type UncompressedBytes = Bytes<52>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0xa19851a7b4"),
            Base::from_hex("0x127275e2a77"),
            Base::from_hex("0x17e139c3e73"),
            Base::from_hex("0xde834efb4e"),
            Base::from_hex("0x1fbbef89f58"),
        ]),
        Coordinate::new([
            Base::from_hex("0x40d0d4e4eb"),
            Base::from_hex("0x1a859de0672"),
            Base::from_hex("0xe4e0ebb2e0"),
            Base::from_hex("0x285b524d8d"),
            Base::from_hex("0x147043bc15c"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x5e1da41b79911427012607046d9cdb6f011df6fde"),
        basis: &[
            &[integer!("0x20000000000"), integer!("0x30caf"), integer!("0x1"), integer!("0x0")],
            &[integer!("0x0"), integer!("-0x20000000000"), integer!("-0x30caf"), integer!("-0x1")],
            &[integer!("0x1"), integer!("0x1"), integer!("-0x1ffffffffff"), integer!("-0x30cae")],
            &[integer!("-0x30cae"), integer!("-0x30caf"), integer!("-0x30caf"), integer!("0x1fffffcf351")],
        ],
        rounding: &[
            integer!("0x7fffffffffffffffffffe1bbae99fb118ab0a59e5a086d970f0396"),
            integer!("0xc32bc0000000001e4450d72b9262e2cf59a80887794699f5"),
            integer!("0x3ed668a40bfe4450d72b841a8a11e63a75c77e2b3cd6"),
            integer!("0xc165df6e5d52238be57590e5fe960fa26f4011"),
        ],
        bits: 41,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdTzv5B41 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdTzv5B41 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0xfffffe79a80253303ab477edfec25b067c8e84b25",
        half: Self::Scalars::from_hex("0x7fffff3cd40129981d5a3bf6ff612d833e4742593"),
        generator: Self::Scalars::from_hex("0x3"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x33f17814e5aa21edf219ec6decbca43090968a642"),
        inverse_root: Self::Scalars::from_hex("0xcc0e8664c2583142489a8b801205b6d5ebf7fa4e3"),
        delta: Self::Scalars::from_hex("0x51"),
    };
}
