//! The constants of `ord-tzv3-p127`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_curves::prime::{self, Coefficients, CompressedJacobian};
use tracezero_tzv::ordinary;

/// `ord-tzv3-p127`. About 126 bits of security.
///
/// From Not in the thesis; built by the method of Cesena 2010, Section 3.7.
/// The group order has 255 bits, and there is no pairing.
/// A scalar takes 32 bytes and a point 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdTzv3P127;

/// The curve.
#[derive(Clone, Copy, Debug)]
pub struct Equation;

impl tracezero_tower::moduli::prime::Polynomial<3> for Equation {
    const TAIL: [i32; 3] = [5, 0, 0];
    const FROBENIUS: &[[[&[u64]; 3]; 3]] = &[
        [
            [integer!("0x1").magnitude, &[], &[]],
            [&[], integer!("0x2267b7d0e8364760d58999f9529797f5").magnitude, &[]],
            [&[], &[], integer!("0x5d98482f17c9b89f2a766606ad686809").magnitude],
        ],
        [
            [integer!("0x1").magnitude, &[], &[]],
            [&[], integer!("0x5d98482f17c9b89f2a766606ad686809").magnitude, &[]],
            [&[], &[], integer!("0x2267b7d0e8364760d58999f9529797f5").magnitude],
        ],
    ];
}

type Base = tracezero_gfp::Mersenne127;
type Coordinate = tracezero_tower::Extension<tracezero_tower::moduli::prime::Small<Equation>, Base, 3>;

impl Coefficients for Equation {
    type Field = Coordinate;
    const A4: Base = Base::from_hex("0x7ffffffffffffffffffffffffffffffc");
    const A4_IS_MINUS_THREE: bool = true;
    const A6: Base = Base::from_hex("0xd5");
}

impl ordinary::PrimeConstants for Equation {
    const GAP: Base = Base::from_hex("0x5");
    const MAP: [Base; 3] = [
        Base::from_hex("0x1"),
        Base::from_hex("0x472e261a9683d07b12032340cbfdc922"),
        Base::from_hex("0x1c71c71c71c71c71c71c71c71c71c77a"),
    ];
}

impl ordinary::Cardano for Equation {
    type Field = Base;
    const SIZE: Integer<'static> = integer!("0x7fffffffffffffffffffffffffffffff");
    const THIRD: Base = Base::from_hex("0x55555555555555555555555555555555");
    const OMEGA: Self::Field = Base::from_hex("0x2267b7d0e8364760d58999f9529797f5");
    const THETA: [[Self::Field; 3]; 2] = [
        [
            Base::from_hex("0x0"),
            Base::from_hex("0x0"),
            Base::from_hex("0x3"),
        ],
        [
            Base::from_hex("0x0"),
            Base::from_hex("0x11111111111111111111111111111111"),
            Base::from_hex("0x0"),
        ],
    ];
    const CUBE: [Self::Field; 2] = [
        Base::from_hex("0x2a3"),
        Base::from_hex("0x611722833944a55b66c77d88e99fab0b"),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<4> for Order {
    const MODULUS: [u64; 4] = hex_limbs("0x400000000000000032fede31897ea81aa8a23224137114387dd6e53f87d30c43");
}

impl Set for OrdTzv3P127 {
    const ID: &'static str = "ord-tzv3-p127";
    const SECURITY: Security = Security::Current { bits: 126 };
    type Scalars = tracezero_gfp::Fp<Order, 4>;
    type ScalarBytes = Bytes<32>;
}

impl Subgroup for OrdTzv3P127 {
    type Set = Self;
    type Family = ordinary::Ordinary<prime::Ordinary<Equation>, CompressedJacobian, ordinary::Line<Equation>>;
    type Bytes = Bytes<32>;
    type UncompressedBytes = Bytes<96>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_hex("0x43a1bb1f4cc22d6ed4e2f8d4d2b975de"),
            Base::from_hex("0x375371ff86694a2a797c0c139cc61fcd"),
            Base::from_hex("0x4b00b80a231ca20e9ff96082a897a92a"),
        ]),
        Coordinate::new([
            Base::from_hex("0x2e2847ad73dd6ec4e4e62f3ebbd84b73"),
            Base::from_hex("0x7b7846fd155773a6aabcbde061c3c47a"),
            Base::from_hex("0x140ab6375810b47406a0000606ef4d96"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x1");
    const SPLIT: Split = Split {
        eigenvalue: integer!("-0x12cf48821d925c6bb56858c09031dd5040b416b4f082184da0e24d3adb5a6884"),
        basis: &[
            &[integer!("0x7ffffffffffffffffffffffffffffffe"), integer!("-0x65fdbc6312fd5039")],
            &[integer!("0x65fdbc6312fd5039"), integer!("0x800000000000000065fdbc6312fd5037")],
        ],
        rounding: &[
            integer!("0x200000000000000000000000000000006baee6edf64775e37"),
            integer!("0x197f6f18c4bf540e2baee6edf64775e42"),
        ],
        bits: 127,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdTzv3P127 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdTzv3P127 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x400000000000000032fede31897ea81aa8a23224137114387dd6e53f87d30c43",
        half: Self::Scalars::from_hex("0x2000000000000000197f6f18c4bf540d5451191209b88a1c3eeb729fc3e98622"),
        generator: Self::Scalars::from_hex("0xa"),
        two_adicity: 1,
        root: Self::Scalars::from_hex("0x400000000000000032fede31897ea81aa8a23224137114387dd6e53f87d30c42"),
        inverse_root: Self::Scalars::from_hex("0x400000000000000032fede31897ea81aa8a23224137114387dd6e53f87d30c42"),
        delta: Self::Scalars::from_hex("0x64"),
    };
}
