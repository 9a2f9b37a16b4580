//! What the sets of genus 2 do not reach: m = 5 mod 6, δ = -1, and classes of every shape.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;
use tracezero::algorithms::{Algorithm, Eta, EtaT, OptimalEta, TN};
use tracezero::sets::legacy::{OrdHecB83, OrdHecTzv3B41};
use tracezero::{CurvePoint, DecodeError, G, Set, genus2::hash_degenerate};
use tracezero_bench::bridge::{Bridged, coefficients};
use tracezero_curves::AffinePoint;
use tracezero_curves::genus2::{Hyperelliptic, Mumford, Supersingular};
use tracezero_gf2::{Config, Gf2};
use tracezero_pairings::families::genus2::Genus2Pairing;
use tracezero_reference::{BigInt, Curve, Field, Params, Point};
use tracezero_tower::{BitReader, BitWriter, Field as _};
use tracezero_tzv::{Family, genus2::Genus2};

/// x^M + x^K + 1.
#[derive(Clone, Copy)]
struct Trinomial<const M: usize, const K: usize>;

impl<const M: usize, const K: usize> Config for Trinomial<M, K> {
    const M: usize = M;
    const TAPS: &[usize] = &[K, 0];
}

/// The whole Jacobian of y^2 + y = x^5 + x^3 + d, with its order in the place of l.
fn whole_jacobian(m: usize, k: usize, d: u8, delta: i128) -> Params {
    let modulus = format!("x^{m} + x^{k} + 1");
    let field = Field::with_modulus(2, &modulus).unwrap();
    let f = [d, 0, 0, 1, 0, 1].map(|c| field.integer(c));
    let curve = Curve::genus_two(field.clone(), &[field.one()], &f).unwrap();
    let point = curve.random_point(&mut StdRng::seed_from_u64(1));
    let Point::Class { u, v, .. } = point else { panic!("the identity") };
    let [u, v] = [u, v].map(|p| p.iter().map(|c| format!("{:#x}", c[0])).collect::<Vec<_>>());
    let q = 1i128 << m;
    let order = q * q + (q + 1) * (delta << m.div_ceil(2)) + q + 1;
    let text = std::fs::read_to_string(tracezero_bench::data_file("params", "hec-b367")).unwrap();
    let mut file: serde_json::Value = serde_json::from_str(&text).unwrap();
    let changes = json!({
        "base_field": {"degree": m, "modulus": modulus},
        "curve": {"genus": 2, "equation": format!("y^2 + y = x^5 + x^3{}", [" + 1", ""][1 - usize::from(d)])},
        "delta": delta,
        "group_order": order.to_string(),
        "l": order.to_string(),
        "l_bits": order.ilog2() + 1,
        "cofactor": "1",
        "cofactor_factors": [],
        "generator": {"u": u, "v": v},
        "pairing_exponents": {},
    });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Params::from_json(&file.to_string()).unwrap()
}

/// Each algorithm against its definition by Miller functions.
fn pairings<const M: usize, const K: usize, const D: u8>(delta: i128) {
    // An embedding takes only the cofactor from its set, and this one's is 1.
    type E<F, const D: u8> = Genus2Pairing<OrdHecTzv3B41, F, D>;
    fn value<const M: usize, const K: usize, const D: u8, A>(
        p: &Point,
        q: &Point,
    ) -> Option<Vec<tracezero_reference::BigUint>>
    where
        A: Algorithm<E<Gf2<Trinomial<M, K>, 1>, D>>,
    {
        Some(coefficients(&A::evaluate(&Mumford::from_reference(p)?, &Mumford::from_reference(q)?)))
    }
    let params = whole_jacobian(M, K, D, delta);
    let (curve, target, rng) =
        (params.curve(), params.target_field(), &mut StdRng::seed_from_u64(2));
    let xs = (2u8..).map(|x| params.base_field().element_from_index(&x.into()));
    let point = xs.flat_map(|x| curve.points_with_x(&x)).next().unwrap();
    let (double, class) = (curve.add(&point, &point), curve.random_point(rng));
    let generic = params.generator();
    let (q, c0) = (BigInt::from(1) << M, BigInt::from((delta << (M / 2)) + 1));
    let t = BigInt::from(-(delta << (M + M.div_ceil(2))) - 1);
    for (a, b) in [
        (generic, &class),
        (&point, &class),
        (generic, &point),
        (&point, &point),
        (&double, &double),
    ] {
        let miller = |n: &BigInt| params.miller(n, a, &params.distort(b)).unwrap();
        let reduced = |f: Vec<_>| params.final_exponentiation(&f);
        let optimal = target.mul(&target.frobenius_pow(&miller(&(&q + &c0 - 1)), 3), &miller(&c0));
        assert_eq!(value::<M, K, D, OptimalEta>(a, b), reduced(optimal));
        assert_eq!(value::<M, K, D, Eta>(a, b), reduced(miller(&(&q * &q * &q))));
        assert_eq!(value::<M, K, D, EtaT>(a, b), reduced(miller(&t)));
        assert_eq!(value::<M, K, D, TN>(a, b), params.tate(a, b));
        assert_ne!(params.tate(a, b), Some(target.one()));
    }
}

#[test]
fn the_second_algorithm_and_the_other_signs_agree_with_the_reference() {
    pairings::<17, 3, 1>(-1);
}

type F8 = Gf2<Trinomial<3, 1>, 1>;

#[derive(Clone, Copy)]
struct Ordinary;

impl Hyperelliptic for Ordinary {
    type Field = F8;
    const H: [i32; 2] = [0, 1];
    const F: [F8; 4] = [F8::from_hex("0x3"), F8::from_hex("0x5"), F8::ONE, F8::from_hex("0x6")];
}

/// Over F_8 a compressed class is one byte, and an uncompressed one has 15 bits.
fn compression_is_a_bijection<C: Hyperelliptic<Field = F8>>() {
    let classes = (0..1u16 << 15).filter_map(|bits| {
        let bytes = bits.to_le_bytes();
        let input = &mut BitReader::new(&bytes);
        let coordinates = [(); 5].map(|()| tracezero_tower::Element::read(input).0);
        let (class, valid) = Mumford::<C>::from_coordinates(&coordinates);
        bool::from(valid).then_some(class)
    });
    let decode = |byte: u8| Genus2::<C>::decompress(&mut BitReader::new(&[byte])).ok();
    let mut forms = HashSet::new();
    for class in classes {
        let mut byte = [0];
        Genus2::<C>::compress(&class, &mut BitWriter::new(&mut byte));
        assert_eq!(decode(byte[0]).map(|class| class.to_reference()), Some(class.to_reference()));
        assert!(forms.insert(byte[0]));
    }
    assert_eq!(forms, (0..=255).filter(|&byte| decode(byte).is_some()).collect());
    assert!(forms.len() > 16);
}

#[test]
fn every_class_has_one_compressed_form() {
    compression_is_a_bijection::<Ordinary>();
    compression_is_a_bijection::<Supersingular<F8, 0>>();
}

#[test]
fn degenerate_classes_are_points_and_only_mumford_forms_decode() {
    const { assert!(!OrdHecB83::CONSTANT_TIME) };
    let hash = |tag: &[u8], message: &[u8]| hash_degenerate::<OrdHecB83, _>(tag, message);
    let point = hash(b"tag", b"a");
    assert_eq!(point.as_affine().weight(), 1);
    assert!(point != hash(b"tag", b"b") && point != hash(b"other", b"a"));
    let mut bytes = point.to_uncompressed();
    assert_eq!(CurvePoint::from_uncompressed(&bytes), Ok(point));
    // v gets a term in x, and then u = 1 is written in place of the pattern for O.
    bytes.0[4 * 83 / 8] ^= 1 << (4 * 83 % 8);
    assert_eq!(CurvePoint::<OrdHecB83>::from_uncompressed(&bytes), Err(DecodeError::NotOnCurve));
    bytes.0 = std::array::from_fn(|i| u8::from(i == 0));
    assert_eq!(G::<OrdHecB83>::from_uncompressed(&bytes), Err(DecodeError::NotOnCurve));
}
