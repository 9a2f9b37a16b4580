//! What random classes of a real model do not reach: points at infinity, and special sums.

use std::collections::HashSet;

use serde_json::{Value, json};
use tracezero::algorithms::{Algorithm, Ate, RAte, TL};
use tracezero::sets::broken::RealHecP160 as S;
use tracezero::{CurvePoint, DecodeError, G, Set};
use tracezero_bench::Subject;
use tracezero_bench::bridge::{Bridged, coefficients, uncompressed};
use tracezero_construct::generate::{Error, Status, source};
use tracezero_curves::genus2::{Balanced, RealModel};
use tracezero_curves::{AffinePoint, Law};
use tracezero_gfp::{Config, Fp};
use tracezero_pairings::families::{RealPairing, RealSeeds};
use tracezero_reference::{Curve, Field, Params, Point};
use tracezero_tower::moduli::prime::Eisenstein;
use tracezero_tower::{BitReader, BitWriter, Field as _, Integer, Linear};
use tracezero_tzv::Family;
use tracezero_tzv::k3::Seeds;
use tracezero_tzv::real::{Real, RealCurve};

#[derive(Clone, Copy)]
struct Prime<const P: u64>;

impl<const P: u64> Config<2> for Prime<P> {
    const MODULUS: [u64; 2] = [P, 0];
}

macro_rules! curve {
    ($name:ident, $p:literal, $($f:literal),+) => {
        #[derive(Clone, Copy)]
        struct $name;

        impl RealModel for $name {
            type Field = Fp<Prime<$p>, 2>;
            const F: [Self::Field; 5] = [$(Fp::from_hex($f)),+];
        }

        impl RealCurve for $name {
            const SHIFT: Self::Field = Fp::from_hex("0xa");
        }
    };
}

// The equation of `real-hec-p160`, modulo 11.
curve!(Tiny, 11, "0x6", "0x8", "0x5", "0x4", "0xa");
// x (x - 1)(x + 1)(x^3 + x + 4), which has points with y = 0 and no automorphism φ.
curve!(Split, 11, "0x0", "0x7", "0xa", "0x4", "0x0");

/// The reference's curve, and every class but the identity.
fn classes<C: RealModel>() -> (Curve, Vec<Balanced<C>>) {
    let field = Field::prime(&11u8.into()).unwrap();
    let f: Vec<_> = C::F.iter().map(coefficients).chain([field.zero(), field.one()]).collect();
    let candidates = (0..11i32.pow(4) * 3).map(|n| {
        let [u0, u1, v0, v1, u2] =
            [0, 1, 2, 3, 4].map(|i| C::Field::ONE.times(n / 11i32.pow(i) % 11));
        Balanced::from_coordinates(&[u0, u1, u2, v0, v1])
    });
    let valid = candidates.filter(|(_, valid)| bool::from(*valid)).map(|(class, _)| class);
    (Curve::genus_two(field, &[], &f).unwrap(), valid.collect())
}

/// Returns the order of the group.
fn sums_agree<C: RealModel>() -> usize {
    let (curve, mut all) = classes::<C>();
    all.push(Balanced::IDENTITY);
    let points: Vec<_> = all.iter().map(Bridged::to_reference).collect();
    assert_eq!(points.iter().collect::<HashSet<_>>().len(), all.len());
    for (i, (a, p)) in all.iter().zip(&points).enumerate() {
        assert!(curve.is_on_curve(p) && curve.mul(p, &all.len().into()).is_infinity());
        assert_eq!(a.neg().to_reference(), curve.neg(p));
        for (b, q) in all.iter().zip(&points).take(i + 1) {
            let sum = curve.add(p, q);
            assert_eq!([a.add(b), b.add(a)].map(|sum| sum.to_reference()), [sum.clone(), sum]);
        }
    }
    all.len()
}

#[test]
fn all_sums_over_a_tiny_field_agree_with_the_reference() {
    assert_eq!(sums_agree::<Tiny>(), 11 * 11 - 11 + 1);
    assert_eq!(sums_agree::<Split>() % 8, 0);
}

/// It is \[-p\] for p = 5 mod 9. For p = 2 mod 9, the twist is the conjugate one.
#[test]
fn the_automorphism_is_p_minus_1_on_every_class_over_f11() {
    let (curve, all) = classes::<Tiny>();
    for class in &all {
        for (i, n) in [1, 10, 100].into_iter().enumerate() {
            let image = Real::<Tiny>::endomorphism(class, i).to_reference();
            assert_eq!(image, curve.mul(&class.to_reference(), &n.into()));
        }
    }
}

/// Over F_11 a compressed class has 11 bits.
fn compression_is_a_bijection<C: RealCurve>() {
    let decode = |form: u16| Real::<C>::decompress(&mut BitReader::new(&form.to_le_bytes())).ok();
    let mut forms = HashSet::new();
    for class in classes::<C>().1 {
        let mut bytes = [0; 2];
        Real::<C>::compress(&class, &mut BitWriter::new(&mut bytes));
        let form = u16::from_le_bytes(bytes);
        assert_eq!(decode(form).map(|class| class.to_reference()), Some(class.to_reference()));
        assert!(forms.insert(form));
    }
    assert_eq!(forms, (0..1 << 11).filter(|&form| decode(form).is_some()).collect());
    assert!(!forms.contains(&(1 << 10)), "the form of the identity is taken");
}

#[test]
fn every_class_has_one_compressed_form() {
    compression_is_a_bijection::<Tiny>();
    compression_is_a_bijection::<Split>();
}

/// 2∞+, then a point with ∞+, with ∞- and with itself.
fn special_classes() -> [Point; 4] {
    let params = S::params();
    let (curve, field) = (params.curve(), params.base_field());
    let plus = (2..).flat_map(|x| curve.points_with_x(&field.integer(x))).next().unwrap();
    let infinite = Point::class(vec![field.one()], vec![], 2);
    let minus = curve.sub(&plus, &infinite);
    let double = curve.add(&plus, &minus);
    [infinite, plus, minus, double]
}

/// A loop's definition by Miller functions holds on classes of any order.
#[test]
fn loops_on_special_classes_agree_with_the_reference() {
    fn value<A: Algorithm<RealPairing<S>>>(p: &Point, q: &Point) -> tracezero_reference::Element {
        let [p, q] = [p, q].map(|class| Balanced::from_reference(class).unwrap());
        coefficients(&A::evaluate(&p, &q))
    }
    let (params, [infinite, plus, minus, double]) = (S::params(), special_classes());
    let expected = |n: &tracezero_reference::BigUint, p, q| {
        let f = params.miller(&n.clone().into(), p, &params.distort(q)).unwrap();
        let value = params.final_exponentiation(&f).unwrap();
        assert_ne!(value, params.target_field().one());
        value
    };
    let (g, b) = (params.generator(), params.b().unwrap());
    for (p, q) in
        [(&infinite, g), (g, &infinite), (&plus, &minus), (&minus, &double), (&double, &plus)]
    {
        assert_eq!(value::<RAte>(p, q), expected(b, p, q));
    }
    assert_eq!(value::<Ate>(&plus, g), expected(params.characteristic(), &plus, g));
    assert_eq!(value::<TL>(g, &minus), expected(params.l(), g, &minus));
}

#[test]
fn special_classes_decode_and_are_refused_for_their_order() {
    const { assert!(!S::CONSTANT_TIME) };
    for point in special_classes() {
        let class = CurvePoint::<S>::from_uncompressed(&uncompressed::<S>(&point)).unwrap();
        assert_eq!(class.as_affine().to_reference(), point);
        let mut bytes = G::<S>::identity().to_bytes();
        bytes.0.fill(0);
        Real::<S>::compress(class.as_affine(), &mut BitWriter::new(&mut bytes.0));
        assert_eq!(G::<S>::from_bytes(&bytes), Err(DecodeError::WrongOrder));
    }
}

type Base = <S as Seeds>::Base;

/// The curve of γ = z (4 + w), from PARI/GP. The set itself has ν = 1 and a shift of -1.
#[derive(Clone, Copy)]
struct Other;

impl Seeds for Other {
    type Base = Base;
    const B: Integer<'static> = S::B;
    const K: Integer<'static> = S::K;
}

impl RealModel for Other {
    type Field = Base;
    const F: [Base; 5] = [
        Base::from_hex("0x38acc8e30cd7c1469984b0abbfd2983292e9d11c1"),
        Base::from_hex("0x6c9efa31a87705d2b68778c2ca74a1049ad5905a3"),
        Base::from_hex("0x85b47458c96baa50a9a409878245d8f7c8b6752a7"),
        Base::from_hex("0xc928d1fba6738d7d8d40ac3af275ddcb40dc523e"),
        Base::from_hex("0x23c4bdc57651baa256fc836dba0acd54ed13efbd6"),
    ];
}

impl RealCurve for Other {
    const SHIFT: Base = Base::from_hex("0x37e38c285b2a06884fe42810d6d8713ab8374bb17");
}

impl RealSeeds for Other {
    const NU: Eisenstein<Base> = Eisenstein::new([
        Base::from_hex("0x1b13b13b13b13b13b16549d89d89d89d89d8adfd9"),
        Base::from_hex("0x6c4ec4ec4ec4ec4ec5952762762762762762b7f60"),
    ]);
}

#[test]
fn another_curve_of_the_family_is_generated_and_pairs() {
    let hex = |c: &Base| format!("{:#x}", coefficients(c)[0]);
    let read = |file: &Value| Params::from_json(&file.to_string()).unwrap();
    let text = std::fs::read_to_string(tracezero_bench::data_file("params", S::ID)).unwrap();
    let mut file: Value = serde_json::from_str(&text).unwrap();
    file["distortion"]["scale"] = json!("0x9d50e4f0063c31a15f49554eead892d00f5629bc5");
    let refused = source(&read(&file), Status::Broken);
    assert!(matches!(refused, Err(Error::Inconsistent(why)) if why.contains("gamma")));

    file["distortion"]["gamma"][1][0] = json!("0x4");
    file["distortion"]["shift"] = json!(hex(&Other::SHIFT));
    file["curve"]["f"] = Other::F.iter().chain(&[Base::ZERO, Base::ONE]).map(hex).collect();
    let any = Real::<Other>::sample(&mut |seed| seed.fill(1));
    let g = tracezero_curves::mul_vartime(&any, <S as tracezero::Subgroup>::COFACTOR);
    let [u, v] =
        [&[g.u()[0], g.u()[1], Base::ONE], g.v()].map(|p| p.iter().map(hex).collect::<Value>());
    file["generator"] = json!({ "u": u, "v": v });
    let params = read(&file);
    let generated = source(&params, Status::Broken).unwrap();
    assert!(Other::NU.c.iter().all(|c| generated.contains(&hex(c))));

    let minus_b = tracezero_curves::mul_vartime(&g, S::B).neg();
    assert_eq!(Real::<Other>::endomorphism(&g, 1).to_reference(), minus_b.to_reference());
    let (b, at) = (params.b().unwrap().clone().into(), params.distort(&any.to_reference()));
    let expected =
        params.final_exponentiation(&params.miller(&b, params.generator(), &at).unwrap());
    let found = <RAte as Algorithm<RealPairing<Other>>>::evaluate(&g, &any);
    assert_eq!(Some(coefficients(&found)), expected);
}
