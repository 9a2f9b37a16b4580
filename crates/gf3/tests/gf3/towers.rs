//! The towers of the parameter sets.

use proptest::array::uniform2;
use tracezero_reference::{self as reference, FieldLevel, Params, Vectors};
use tracezero_tower::moduli::ternary::{Quintic, Sextic, torus};
use tracezero_tower::product::quintic::{CenkOzbudak, Karatsuba, Montgomery, Schoolbook};
use tracezero_tower::{
    BaseField, Element, Field, Flat, Ground, Job, Linear, TernaryField, pack, unpack,
};

use crate::fields::*;
use crate::{elements, export, for_all, import};

fn load(id: &str) -> (Params, Vectors) {
    let read = |folder| {
        let path = format!("{}/../../data/{folder}/{id}.json", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    let params = Params::from_json(&read("params")).unwrap();
    let vectors = Vectors::from_json(&read("vectors"), &params).unwrap();
    (params, vectors)
}

fn known_answers<F: Element>(vectors: &Vectors, level: FieldLevel) {
    let cases = &vectors.field.iter().find(|cases| cases.level == level).unwrap().cases;
    assert!(!cases.is_empty());
    for case in cases {
        let (a, b): (F, F) = (import(&case.a), import(&case.b));
        assert_eq!(export(&a.mul(&b)), case.product);
        assert_eq!(export(&a.square()), case.square);
        assert_eq!(export(&a.invert()), case.inverse);
        let frobenius = if F::LEN == 1 { a.pth_power() } else { a.frobenius(1) };
        assert_eq!(Some(export(&frobenius)), case.frobenius);
        assert_eq!(Some(export(&a.pth_root())), case.root);
        assert_eq!(export(&a.pth_root().pth_power()), case.a);
    }
}

fn equations<F: TernaryField>(f: &reference::Field) {
    let check = |value: reference::Element| {
        let a: F = import(&value);
        let trace = f.absolute_trace(&value);
        assert_eq!(export(&a.trace()), std::slice::from_ref(&trace));
        assert_eq!(bool::from(a.sign() ^ a.neg().sign()), !f.is_zero(&value));

        // -1 is not a square, so the root's square settles which of a and -a is one.
        let (root, found) = a.sqrt();
        let square = if found.into() { value.clone() } else { f.neg(&value) };
        assert_eq!(f.square(&export(&root)), square);
        assert_eq!(bool::from(found), square == value);
        assert_eq!(bool::from(a.is_square()), square == value);
    };
    [f.zero(), f.one(), f.integer(-1)].into_iter().for_each(check);
    for_all(8, elements(f), check);
}

fn pairing_values_compress<F: Element, const B: i32>(vectors: &Vectors) {
    let values = vectors.pairing.iter().map(|case| import::<Sextic<F, B>>(&case.tate));
    for g in values.chain([Field::ONE]) {
        let pair = torus::compress(&g);
        let (back, found) = torus::decompress::<F, B>(&pair);
        assert!(bool::from(found & back.equals(&g)));
        assert_eq!(bool::from(pair.is_zero()), bool::from(g.equals(&Field::ONE)));
        assert_eq!(export(&g.cyclotomic_square()), export(&g.square()));
    }
}

fn check<F: TernaryField, const B: i32>(id: &str) {
    let (params, vectors) = load(id);
    known_answers::<F::Ground>(&vectors, FieldLevel::Base);
    if F::LEN > 1 {
        known_answers::<F>(&vectors, FieldLevel::Group);
    }
    known_answers::<Sextic<F, B>>(&vectors, FieldLevel::Target);
    equations::<F>(params.group_field());
    pairing_values_compress::<F, B>(&vectors);
}

#[test]
fn elliptic_curves() {
    check::<F97, 1>("ec-t97");
    check::<F127, -1>("ec-t127");
    check::<F193, 1>("ec-t193");
}

#[test]
fn trace_zero_varieties() {
    check::<Quintic<F19>, -1>("tzv-t19");
    check::<Quintic<F29>, -1>("tzv-t29");
    check::<Quintic<F43>, -1>("tzv-t43");
}

#[test]
fn composite_field() {
    check::<Quintic<F97K16>, -1>("ec-t97x5");
}

#[test]
fn every_quintic_formula_gives_the_product() {
    fn product<F: Element>([a, b]: &[reference::Element; 2]) -> reference::Element {
        export(&import::<F>(a).mul(&import(b)))
    }
    let (params, _) = load("tzv-t19");
    let f = params.group_field();
    for_all(32, uniform2(elements(f)), |pair| {
        let expected = f.mul(&pair[0], &pair[1]);
        assert_eq!(product::<Quintic<F19, Schoolbook>>(&pair), expected);
        assert_eq!(product::<Quintic<F19, Karatsuba>>(&pair), expected);
        assert_eq!(product::<Quintic<F19, Montgomery>>(&pair), expected);
        assert_eq!(product::<Quintic<F19, CenkOzbudak>>(&pair), expected);
    });
}

#[test]
fn every_accepted_pair_is_its_own_element_of_the_torus() {
    let (params, _) = load("ec-t97");
    let (f, target) = (params.base_field(), params.target_field());
    for_all(16, uniform2(elements(f)), |pair| {
        let [c1, c2] = pair.map(|c| import::<F97>(&c));
        for pair in [[c1, c2], [c1, F97::ZERO], [F97::ZERO, c2]] {
            let (g, found) = torus::decompress::<F97, 1>(&pair);
            if bool::from(pair[1].is_zero() & !pair[0].is_zero()) {
                assert!(bool::from(!found & g.equals(&Field::ONE)));
                continue;
            }
            assert!(bool::from(found & torus::compress(&g).sub(&pair).is_zero()));
            // g^(Q^2 + 1) = g^Q.
            let conjugate = target.frobenius(&export(&g));
            assert_eq!(target.mul(&target.frobenius(&conjugate), &export(&g)), conjugate);
        }
    });
}

#[test]
fn a_tower_runs_in_lanes() {
    type Target<G> = Sextic<Quintic<G>, -1>;
    struct Products<'a>(&'a [reference::FieldCase]);

    impl Job<F19> for Products<'_> {
        type Output = ();

        fn run<L: Ground<Single = F19>>(self) {
            let a: Vec<Target<F19>> = self.0.iter().map(|case| import(&case.a)).collect();
            let b: Vec<Target<F19>> = self.0.iter().map(|case| import(&case.b)).collect();
            let product = pack::<Target<L>, _>(|i| &a[i]).mul(&pack(|i| &b[i]));
            for i in 0..L::LANES {
                assert_eq!(export::<Target<F19>>(&unpack(&product, i)), self.0[i].product);
            }
        }
    }

    let (_, vectors) = load("tzv-t19");
    F19::dispatch(Products(&vectors.field.last().unwrap().cases));
}
