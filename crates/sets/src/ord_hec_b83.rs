//! The constants of `ord-hec-b83`. `generate-set` writes this file: do not edit it.

use tracezero_curves::genus2::Mumford;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_tzv::genus2::Genus2;

/// **Variable time:** no operation on this set hides its operands from a timer.
///
/// `ord-hec-b83`. **Legacy:** about 81 bits of security.
///
/// From Cesena 2010, Appendix B.2 and Table B.1.
/// The group order has 166 bits, and there is no pairing.
/// A scalar takes 21 bytes and a point 21.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdHecB83;

/// The field F_2^83.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 83;
    const TAPS: &[usize] = &[29, 25, 3, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = Base;

/// y^2 + xy = f(x).
#[derive(Clone, Copy, Debug)]
pub struct Curve;

impl tracezero_curves::genus2::Hyperelliptic for Curve {
    type Field = Coordinate;
    const H: [i32; 2] = [0, 1];
    const F: [Coordinate; 4] = [
        Base::from_hex("0x396f428e376d7a8890383"),
        Base::from_hex("0x0"),
        Base::from_hex("0x1"),
        Base::from_hex("0x19dca0e8d1c92f9264b24"),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x20000000000eb7d11bff1a65043af74dd6fa237fe3");
}

impl Set for OrdHecB83 {
    const ID: &'static str = "ord-hec-b83";
    const SECURITY: Security = Security::Legacy { bits: 81 };
    const CONSTANT_TIME: bool = false;
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<21>;
}

impl Subgroup for OrdHecB83 {
    type Set = Self;
    type Family = Genus2<Curve>;
    type Bytes = Bytes<21>;
    type UncompressedBytes = Bytes<52>;
    const GENERATOR: AffineOf<Self::Family> = Mumford::new(
        [
            Base::from_hex("0x10"),
            Base::from_hex("0x0"),
        ],
        [
            Base::from_hex("0x1dca0e8d1c92ff464b35b"),
            Base::from_hex("0x3d1b98bee5bd84fe82f64"),
        ],
    );
    const COFACTOR: Integer<'static> = integer!("0x2");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x20000000000eb7d11bff1a65043af74dd6fa237fe3")],
        ],
        rounding: &[
            integer!("0x7fffffffffc520bb9003b18"),
        ],
        bits: 165,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdHecB83 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdHecB83 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x20000000000eb7d11bff1a65043af74dd6fa237fe3",
        half: Self::Scalars::from_hex("0x1000000000075be88dff8d32821d7ba6eb7d11bff2"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 1,
        root: Self::Scalars::from_hex("0x20000000000eb7d11bff1a65043af74dd6fa237fe2"),
        inverse_root: Self::Scalars::from_hex("0x20000000000eb7d11bff1a65043af74dd6fa237fe2"),
        delta: Self::Scalars::from_hex("0x4"),
    };
}
