//! The constants of `ord-tzv5-b47`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::binary::{self, Coefficients, CompressedLopezDahab};
use tracezero_tzv::ordinary;

/// `ord-tzv5-b47`. **Legacy:** about 93 bits of security.
///
/// From Cesena 2010, Appendix B.3 and Table B.1.
/// The group order has 189 bits, and there is no pairing.
/// A scalar takes 24 bytes and a point 30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdTzv5B47;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

/// The field F_2^47.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 47;
    const TAPS: &[usize] = &[5, 0];
}

type Base = tracezero_gf2::Gf2<Modulus, 1>;
type Coordinate = tracezero_tower::Extension<tracezero_tower::moduli::binary::W5, Base, 5>;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A2_IS_ONE: bool = false;
    const A6: Base = Base::from_hex("0x20840001");
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<3> for Order {
    const MODULUS: [u64; 3] = hex_limbs("0x10000008de5a84ea6c94196aba89bb1eeea6034a483f792d");
}

impl Set for OrdTzv5B47 {
    const ID: &'static str = "ord-tzv5-b47";
    const SECURITY: Security = Security::Legacy { bits: 93 };
    type Scalars = tracezero_gfp::Fp<Order, 3>;
    type ScalarBytes = Bytes<24>;
}

impl Subgroup for OrdTzv5B47 {
    type Set = Self;
    type Family = ordinary::Ordinary<binary::Ordinary<Equation>, CompressedLopezDahab, ordinary::Abscissa>;
    type Bytes = Bytes<30>;
    type UncompressedBytes = Bytes<59>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x105adf9f6164"),
            Base::from_hex("0x2d64affa06d2"),
            Base::from_hex("0x72ed7810af96"),
            Base::from_hex("0x410a952ac612"),
            Base::from_hex("0x1b462b75dda5"),
        ]),
        Coordinate::new([
            Base::from_hex("0x7413b0c9fc57"),
            Base::from_hex("0x44985adc775f"),
            Base::from_hex("0x18b090d17c8a"),
            Base::from_hex("0x7f62125eb2f6"),
            Base::from_hex("0x34b57eb36a7c"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0xbff7622d9d37999d12130aabc19f99c98022e603a96cff"),
        basis: &[
            &[integer!("0x800000000000"), integer!("-0x46f2d5"), integer!("0x1"), integer!("0x0")],
            &[integer!("0x0"), integer!("0x800000000000"), integer!("-0x46f2d5"), integer!("0x1")],
            &[integer!("0x1"), integer!("0x1"), integer!("-0x7fffffffffff"), integer!("0x46f2d6")],
            &[integer!("-0x46f2d6"), integer!("-0x46f2d5"), integer!("-0x46f2d5"), integer!("-0x80000046f2d5")],
        ],
        rounding: &[
            integer!("0x1fffffffffffffffffffffffb7f7d7132a3e2bf54c4910b8ccabe"),
            integer!("0x11bcb53fffffffffffb7f7d6683d914982cf2da16c64b6f"),
            integer!("0x362b26964d63c8082997c26e852a91693d7da5409"),
            integer!("0x417fc79afcdc6ea801852a8ff80d6269fd7"),
        ],
        bits: 47,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdTzv5B47 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdTzv5B47 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x10000008de5a84ea6c94196aba89bb1eeea6034a483f792d",
        half: Self::Scalars::from_hex("0x80000046f2d4275364a0cb55d44dd8f775301a5241fbc97"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0xacf731d0cbbc9bde64861c5f972eaa04481c7ade2ef6e94"),
        inverse_root: Self::Scalars::from_hex("0x5308cebd19ebb2c864bb7a4c116d07eaa243b9c65500a99"),
        delta: Self::Scalars::from_hex("0x10"),
    };
}
