//! The constants of `ord-hec-b97`. `generate-set` writes this file: do not edit it.

use tracezero_curves::genus2::Mumford;
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_tzv::genus2::Genus2;

/// **Variable time:** no operation on this set hides its operands from a timer.
///
/// `ord-hec-b97`. **Legacy:** about 95 bits of security.
///
/// From Cesena 2010, Appendix B.3 and Table B.1.
/// The group order has 193 bits, and there is no pairing.
/// A scalar takes 25 bytes and a point 25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrdHecB97;

/// The field F_2^97.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf2::Config for Modulus {
    const M: usize = 97;
    const TAPS: &[usize] = &[33, 0];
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
        Base::from_hex("0x4e822d0ae44feaeb13e11479"),
        Base::from_hex("0x0"),
        Base::from_hex("0x1"),
        Base::from_hex("0x1a12efa11add61dd3a2495be"),
    ];
}

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<4> for Order {
    const MODULUS: [u64; 4] = hex_limbs("0x1fffffffffffc0e7a036026b4ab859dba5c9c073d01b01359");
}

impl Set for OrdHecB97 {
    const ID: &'static str = "ord-hec-b97";
    const SECURITY: Security = Security::Legacy { bits: 95 };
    const CONSTANT_TIME: bool = false;
    type Scalars = tracezero_gfp::Fp<Order, 4>;
    type ScalarBytes = Bytes<25>;
}

impl Subgroup for OrdHecB97 {
    type Set = Self;
    type Family = Genus2<Curve>;
    type Bytes = Bytes<25>;
    type UncompressedBytes = Bytes<61>;
    const GENERATOR: AffineOf<Self::Family> = Mumford::new(
        [
            Base::from_hex("0x5"),
            Base::from_hex("0x0"),
        ],
        [
            Base::from_hex("0x7259512571a8e6a9d2b6c357"),
            Base::from_hex("0xd634a7eb3a334cb97fe77229"),
        ],
    );
    const COFACTOR: Integer<'static> = integer!("0x2");
    const SPLIT: Split = Split {
        eigenvalue: integer!("0x1"),
        basis: &[
            &[integer!("0x1fffffffffffc0e7a036026b4ab859dba5c9c073d01b01359")],
        ],
        rounding: &[
            integer!("0x800000000000fc617f27f654c6bec782"),
        ],
        bits: 192,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<OrdHecB97 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for OrdHecB97 {
    type Engine = ();
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x1fffffffffffc0e7a036026b4ab859dba5c9c073d01b01359",
        half: Self::Scalars::from_hex("0xfffffffffffe073d01b0135a55c2cedd2e4e039e80d809ad"),
        generator: Self::Scalars::from_hex("0x7"),
        two_adicity: 3,
        root: Self::Scalars::from_hex("0x1c8abe440f19ea8cb01022667e337125650b97435cc99d5c9"),
        inverse_root: Self::Scalars::from_hex("0x14199f49e59f6592dc2f2ffceb5bc256e08213355b1f29848"),
        delta: Self::Scalars::from_hex("0x57f6c1"),
    };
}
