//! The vector files: a sample of most by default, and every case with `--ignored`.

use rand::{SeedableRng, rngs::StdRng};
use tracezero_reference::{BigInt, FieldLevel, Params, Vectors, Why};

use crate::{params, text};

/// The last `count` cases: the first ones tend to be trivial.
fn last<T>(cases: &[T], count: usize) -> &[T] {
    &cases[cases.len().saturating_sub(count)..]
}

fn check_fields(set: &Params, vectors: &Vectors, count: usize) {
    for level in &vectors.field {
        let f = level.level.of(set);
        for case in &level.cases {
            assert_eq!(f.mul(&case.a, &case.b), case.product);
            assert_eq!(f.square(&case.a), case.square);
            assert_eq!(f.invert(&case.a).unwrap(), case.inverse);
            let frobenius = match level.level {
                FieldLevel::Base => f.pow(&case.a, f.characteristic()),
                _ => f.frobenius(&case.a),
            };
            assert!(case.frobenius.as_ref().is_none_or(|expected| *expected == frobenius));
        }
        for case in last(&level.cases, count) {
            let Some(root) = case.root.clone() else { continue };
            if *f.characteristic() <= 3u32.into() {
                assert_eq!(f.pth_root(&case.a), root);
            } else {
                assert!([f.neg(&root), root].contains(&f.sqrt(&case.a).unwrap()));
            }
        }
    }
}

fn check(id: &str, count: usize) {
    let set = params(id);
    let vectors = Vectors::from_json(&text("vectors", id), &set).unwrap();
    let (curve, target) = (set.curve(), set.target_field());
    check_fields(&set, &vectors, count);
    for case in last(&vectors.scalar_mul, count) {
        assert_eq!(curve.mul(set.generator(), &case.k), case.point);
    }
    let twist = set.second();
    for case in last(&vectors.scalar_mul_twist, count) {
        assert_eq!(twist.curve().mul(twist.generator(), &case.k), case.point);
    }
    for case in &vectors.additions {
        assert_eq!(curve.add(&case.a, &case.b), case.sum);
    }
    for (group, rejects) in [(&set, &vectors.rejects), (twist, &vectors.rejects_twist)] {
        for case in last(rejects, count) {
            // A point of neither the right trace nor the right order may be listed under either.
            let found = group.why_rejected(&case.point);
            let both = set.r() > 1 && !set.has_pairing() && case.why == Why::WrongOrder;
            assert_eq!(found, Some(if both { Why::OutsideTraceZero } else { case.why }));
        }
    }
    assert!(!vectors.scalar_mul.is_empty() && !vectors.rejects.is_empty());
    assert_eq!(vectors.pairing.is_empty(), !set.has_pairing());
    for case in last(&vectors.pairing, count) {
        assert_eq!(set.tate(&case.p, &case.q).unwrap(), case.tate);
        if let Some(r_ate) = &case.r_ate {
            let f = set.miller(set.loop_scalar().unwrap(), &case.p, &set.distort(&case.q));
            assert_eq!(set.final_exponentiation(&f.unwrap()).unwrap(), *r_ate);
            assert_eq!(target.pow(&case.tate, &set.pairing_exponents()["r_ate"]), *r_ate);
        }
    }
    for case in &vectors.clear_cofactor {
        assert_eq!(curve.mul(&case.point, &set.cofactor().clone().into()), case.result);
    }
    for case in &vectors.final_exponentiation {
        assert_eq!(set.easy_part(&case.f).unwrap(), case.easy);
        assert_eq!(set.final_exponentiation(&case.f).unwrap(), case.result);
    }
}

macro_rules! sets {
    ($($(#[$slow:meta])? $name:ident)*) => {$(
        mod $name {
            #[test]
            $(#[$slow])?
            fn sample() {
                super::check(&stringify!($name).replace('_', "-"), 1);
            }

            #[test]
            #[ignore = "slow"]
            fn every_case() {
                super::check(&stringify!($name).replace('_', "-"), usize::MAX);
            }
        }
    )*};
}

sets! {
    ec_b239 ec_b307 ec_b457 tzv_b79 tzv_b103 tzv_b157
    ec_t97 ec_t127 ec_t193 tzv_t19 tzv_t29 tzv_t43
    ec_p480 ec_p624 ec_p888 ec_p1536 pbc_a512
    tzv_p160 tzv_p208 tzv_p296 tzv_p672 k3_p160 k3_p672
    ord_ec_b163 ord_ec_b191 ord_tzv3_b83 ord_tzv3_b97 ord_tzv5_b41 ord_tzv5_b47 ord_tzv3_p127
    ord_hec_b83 ord_hec_b97 ord_hec_tzv3_b41 ord_hec_tzv3_b47 hec_b367 real_hec_p160
    bn256 bn_p256
    // Smaller sets run the same code, and the laws compare the reference with the library on these.
    #[ignore = "slow"] ec_b367x3 #[ignore = "slow"] ec_t97x5 #[ignore = "slow"] bn_p638
}

#[test]
fn random_points_have_the_promised_order() {
    let mut rng = StdRng::seed_from_u64(1);
    for id in ["tzv-b79", "tzv-t19", "tzv-p160", "k3-p160", "pbc-a512"] {
        let set = params(id);
        let (curve, p) = (set.curve(), set.random_group_point(&mut rng));
        assert!(curve.is_on_curve(&p) && !p.is_infinity());
        assert!(curve.mul(&p, &set.group_order().clone().into()).is_infinity());
        let prime = &set.cofactor_factors()[0];
        let small = set.point_of_order(prime, &mut rng).unwrap();
        assert!(!small.is_infinity() && curve.mul(&small, &prime.clone().into()).is_infinity());
        assert_eq!(set.point_of_order(set.l(), &mut rng), None);
        assert_eq!(set.why_rejected(set.generator()), None);
    }
}

#[test]
fn miller_loops_of_either_sign_give_eta_t() {
    let mut signs = Vec::new();
    for id in ["ec-b239", "ec-b307", "ec-t97", "ec-t127", "tzv-b79", "tzv-t19"] {
        let set = params(id);
        let case = &Vectors::from_json(&text("vectors", id), &set).unwrap().pairing[1];
        let n = set.loop_scalar().unwrap();
        let f = set.miller(n, &case.p, &set.distort(&case.q)).unwrap();
        let expected = set.target_field().pow(&case.tate, &set.pairing_exponents()["eta_t"]);
        assert_eq!(set.final_exponentiation(&f), Some(expected));
        signs.push(*n < BigInt::ZERO);
    }
    assert!(signs.contains(&true) && signs.contains(&false));
}
