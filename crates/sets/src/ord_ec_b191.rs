//! The constants of `ord-ec-b191`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::binary::{self, Coefficients, LopezDahab};
use tracezero_tzv::ordinary;

/// `ord-ec-b191`. **Legacy:** about 95 bits of security.
///
/// From Cesena 2010, Appendix B.3 and Table B.1.
/// The group order has 191 bits, and there is no pairing.
/// A scalar takes 24 bytes and a point 24.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdEcB191;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

/// The field F_2^191.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 191;
    const TAPS: &[usize] = &[9, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 2>;
type Coordinate = Base;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A2_IS_ONE: bool = true;
    const A6: Base = Base::from_hex("0x2f0f22e6c4915edbe905dd0a0c714e1d1413ee7af8aed970");
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x40000000000000000000000057e3e140689a58d6f37172ed");
}

impl Set for OrdEcB191 {
    const ID: &'static str = "ord-ec-b191";
    const SECURITY: Security = Security::Legacy { bits: 95 };
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<24>;
}

impl Subgroup for OrdEcB191 {
    type Set = Self;
    type Family = ordinary::Ordinary<binary::Ordinary<Equation>, LopezDahab, ordinary::Abscissa>;
    type Bytes = Bytes<24>;
    type UncompressedBytes = Bytes<48>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Base::from_hex("0x2f0f22e6c4915edbe905dd0a0c714e1d1413ee7af8aed87"),
        Base::from_hex("0x2c2330153749420258c2676867d4dbc1ddf17fd1e79649f6"),
    );
    const COFACTOR: Integer<'static> = integer!("0x2");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x40000000000000000000000057e3e140689a58d6f37172ed")],
        ],
        rounding: &[
            integer!("0x40000000000000000"),
        ],
        bits: 190,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdEcB191 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdEcB191 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x40000000000000000000000057e3e140689a58d6f37172ed",
        half: Self::Scalars::from_hex("0x2000000000000000000000002bf1f0a0344d2c6b79b8b977"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x1f8022256c91ffcfd1e5c4c0f2dceda0a81557441b714971"),
        inverse_root: Self::Scalars::from_hex("0x207fddda936e00302e1a3b3f6506f39fc0850192d800297c"),
        delta: Self::Scalars::from_hex("0x10"),
    };
}
