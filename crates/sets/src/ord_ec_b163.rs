//! The constants of `ord-ec-b163`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::binary::{self, Coefficients, LopezDahab};
use tracezero_tzv::ordinary;

/// `ord-ec-b163`. **Legacy:** about 81 bits of security.
///
/// From Cesena 2010, Appendix B.2 and Table B.1.
/// The group order has 163 bits, and there is no pairing.
/// A scalar takes 21 bytes and a point 21.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdEcB163;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

/// The field F_2^163.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 163;
    const TAPS: &[usize] = &[57, 49, 29, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 2>;
type Coordinate = Base;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A2_IS_ONE: bool = true;
    const A6: Base = Base::from_hex("0x3b4a2a47c6cf50931a85f1df23a3e5501e4ddcf5d");
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x40000000000000000000292fe77e70c12a4234c33");
}

impl Set for OrdEcB163 {
    const ID: &'static str = "ord-ec-b163";
    const SECURITY: Security = Security::Legacy { bits: 81 };
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<21>;
}

impl Subgroup for OrdEcB163 {
    type Set = Self;
    type Family = ordinary::Ordinary<binary::Ordinary<Equation>, LopezDahab, ordinary::Abscissa>;
    type Bytes = Bytes<21>;
    type UncompressedBytes = Bytes<41>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_hex("0x2ed28a91f1b3d424c6a17c77c8e0f1540713773d3"),
        Base::from_hex("0x435283f70e0d4e55b4d12d022970df79b42f5b0da"),
    );
    const COFACTOR: Integer<'static> = integer!("0x2");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x40000000000000000000292fe77e70c12a4234c33")],
        ],
        rounding: &[
            integer!("0x3fffffffffffffffffffd6d0"),
        ],
        bits: 162,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdEcB163 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdEcB163 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x40000000000000000000292fe77e70c12a4234c33",
        half: Self::Scalars::from_hex("0x200000000000000000001497f3bf386095211a61a"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 1,
        root: Self::Scalars::from_hex("0x40000000000000000000292fe77e70c12a4234c32"),
        inverse_root: Self::Scalars::from_hex("0x40000000000000000000292fe77e70c12a4234c32"),
        delta: Self::Scalars::from_hex("0x4"),
    };
}
