//! The constants of `ec-t97x5`. `generate-set` writes this file: do not edit it.

use tracezero_curves::Affine;
use tracezero_pairings::{Pairing, TargetOf, Torus, algorithms};
use tracezero_tower::{Integer, hex_limbs, integer};
use tracezero_tzv::{AffineOf, Bytes, PointOf, Security, Set, Split, Subgroup, TableCell};
use tracezero_pairings::families::TernaryPairing;
use tracezero_tzv::ternary::Ternary;

/// `ec-t97x5`. **Broken:** its discrete logarithm is within practical reach.
///
/// From Estibals 2010, Table 1.
/// The group order has 339 bits, and the target field, of degree 30, has 4613.
/// A scalar takes 43 bytes, a point 80 and a pairing value 196.
/// `pair` is [`EtaTHlv`](algorithms::EtaTHlv).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcT97x5;

/// The field F_3^97.
#[derive(Clone, Copy, Debug)]
pub struct Modulus;

impl tracezero_gf3::Config for Modulus {
    const M: usize = 97;
    const K: usize = 16;
    const MIDDLE: u8 = 1;
    const CONSTANT: u8 = 2;
}

type Base = tracezero_gf3::Gf3<Modulus, 2>;
type Coordinate = tracezero_tower::moduli::ternary::Quintic<Base>;

/// The prime l.
#[derive(Clone, Copy, Debug)]
pub struct Order;

impl tracezero_gfp::Config<6> for Order {
    const MODULUS: [u64; 6] = hex_limbs("0x434a97afecdeb84f16624099c436ca9de0ce4526690a8f0b2409b61dacb97a4411f3ed1cd3f39a6647d45");
}

impl Set for EcT97x5 {
    const ID: &'static str = "ec-t97x5";
    const SECURITY: Security = Security::Broken;
    type Scalars = tracezero_gfp::Fp<Order, 6>;
    type ScalarBytes = Bytes<43>;
}

impl Subgroup for EcT97x5 {
    type Set = Self;
    type Family = Ternary<Coordinate, -1>;
    type Bytes = Bytes<80>;
    type UncompressedBytes = Bytes<195>;
    const GENERATOR: AffineOf<Self::Family> = Affine::new(
        Coordinate::new([
            Base::from_trits("1001221100201100120020110220002221102120111121101012101010122121101020011102010112120111021111"),
            Base::from_trits("1122200121201211201211101221110011202222202022121111121201220100221122102121021020222121021000111"),
            Base::from_trits("1011202121010102020200000111011122002021101122202121220011121200011112120122210222212221121202221"),
            Base::from_trits("1201221011210000101000002200211200112020211222112211202021211110112012201121101210000121110010000"),
            Base::from_trits("100210211002000011021100221022000121202200110200220102000010021020000112120010001112200101200222"),
        ]),
        Coordinate::new([
            Base::from_trits("1211221021220021112200210120000220122120202221000101020100201121112012221211121021200102011112"),
            Base::from_trits("1200022111001101110210202000101012000002120011200220121001002202211010021201001210022010120111010"),
            Base::from_trits("120122200212120110000112022002121002011010101211012200101201002212100120122101220122221200200110"),
            Base::from_trits("1021121122100222021120002020102001002101021011221200100221011022110222201211101122022001021110121"),
            Base::from_trits("2201200101100201010221011220200022102211021221002200200202010001001100020200220111012011010212201"),
        ]),
    );
    const COFACTOR: Integer<'static> = integer!("0x1db6f0ae0407818db10d15d1f943a360b60b5abc17fecc56a82bb2afbd73623d9fea43");
    const SPLIT: Split = Split {
        eigenvalue: integer!("-0x1767c915dfd75f8ba77dd84358beadfead23c8def8cbe97faff94c433d8fe243fe09834ade9c980415b7"),
        basis: &[
            &[integer!("0xcab4afc559f4b0f6f1629"), integer!("-0x101d12fb6555c62b1c2f19"), integer!("-0x489a010752649bdca9ecc"), integer!("-0x1c5749fd7639dd7c22e8a")],
            &[integer!("0x1c5749fd7639dd7c22e8a"), integer!("0xe70bf9c2d02e8e73144b3"), integer!("-0xe579e5b8df228535a008f"), integer!("-0x2c42b709dc2abe6087042")],
            &[integer!("0x2c42b709dc2abe6087042"), integer!("0x489a010752649bdca9ecc"), integer!("0x1134eb0ccac594cd39b4f5"), integer!("-0xb9372eaf02f7c6d51904d")],
            &[integer!("0xb9372eaf02f7c6d51904d"), integer!("0xe579e5b8df228535a008f"), integer!("0x101d12fb6555c62b1c2f19"), integer!("0x1cc85df7baf5113a8b4542")],
        ],
        rounding: &[
            integer!("0xd8ab88abd4fd14dbcc9e99b3deec9a9f99af0c2a4b3b9600974751ce79bb1d938623ce4dbf5f6f10037e3e803d0"),
            integer!("0x8aafb56a0133ac3e8996c40b307b63420fc82ad9fd31bb36e496ef79056b9a5c04306d360d81293e4e4ab526f29"),
            integer!("0x6b570751ef735abad471bbd5d08b70390ce7abcb3bf8e4ced378c7e0ff726e402974b113ece852bf025385c5ba2"),
            integer!("0x45d56c17281a9e0aa1929f8d5ae6dad16b22b72b90e4c95439cb481daa8f9231380760bfac65e053f7871f3f84a"),
        ],
        bits: 85,
    };

    #[inline]
    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<EcT97x5 as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for EcT97x5 {
    type Second = Self;
    type Embedding = TernaryPairing<Self, Coordinate, -1>;
    type Fastest = algorithms::EtaTHlv;
    type GtBytes = Bytes<196>;

    #[inline]
    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<EcT97x5>>> = TableCell::new();
        &CELL
    }
}

impl tracezero_tzv::Factored for EcT97x5 {
    type Engine = tracezero_pairings::Engine<Self>;
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {
        modulus: "0x434a97afecdeb84f16624099c436ca9de0ce4526690a8f0b2409b61dacb97a4411f3ed1cd3f39a6647d45",
        half: Self::Scalars::from_hex("0x21a54bd7f66f5c278b31204ce21b654ef0672293348547859204db0ed65cbd2208f9f68e69f9cd3323ea3"),
        generator: Self::Scalars::from_hex("0x2"),
        two_adicity: 2,
        root: Self::Scalars::from_hex("0x31b262813a50a39517894f9b4d683084c55a6cf887038f0c9b13db8eb087cc6fdfbcc19899df2bddc62a7"),
        inverse_root: Self::Scalars::from_hex("0x1198352eb28e14b9fed8f0fe76ce9a191b73d82de206fffe88f5da8efc31add432372b843a146e8881a9e"),
        delta: Self::Scalars::from_hex("0x10"),
    };
}
