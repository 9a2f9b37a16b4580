//! The group law, and every way to multiply.

use tracezero::{CurvePoint, G, GTable, LengthMismatch, Method, Scalar};
use tracezero_bench::bridge::{point, point_of, scalar, signed};
use tracezero_bench::differential::groups::sums;
use tracezero_bench::{Coordinates, Subject};
use tracezero_reference::{BigInt, Point};
use tracezero_tzv::Family;

use super::{for_all, known_points, rng, scalars};

/// On the whole curve, with the special cases: infinity, equal, opposite, and the least orders.
pub fn sums_agree_with_the_reference<S: Subject>() {
    let params = S::params();
    let (curve, field) = (params.curve(), params.group_field());
    let (p, q) = (curve.random_point(&mut rng()), params.generator().clone());
    let mut points = vec![Point::Infinity, curve.neg(&p), curve.add(&p, &p), p, q];
    points.extend(curve.points_with_x(&field.zero()));
    points.iter().for_each(|p| sums::<S>(p, &points));
}

pub fn multiples_agree_with_the_reference<S: Subject>() {
    let params = S::params();
    let (logarithms, points) = known_points::<S>(1);
    let (p, table) = (points[0], GTable::new(&points[0]));
    for_all(1, scalars::<S>(), |k| {
        assert_eq!(point_of(&(p * scalar::<S::Set>(&k))), params.curve().mul(&point_of(&p), &k));
    });
    let agree = |k: BigInt| {
        let k = scalar::<S::Set>(&k);
        let expected = G::mul_generator(&(logarithms[0] * k));
        assert_eq!([p * k, table.mul(&k), p.mul_vartime(&k)], [expected; 3]);
        assert_eq!(G::<S>::identity() * k, G::identity());
    };
    for_all(24, scalars::<S>(), agree);
    (-2..=2).map(BigInt::from).for_each(agree);
    // One nonzero digit, with zeros above and below it.
    [6, 12, 30].map(|n| BigInt::from(1) << n).into_iter().for_each(agree);
    assert_eq!(GTable::new(&G::<S>::identity()).mul(&logarithms[0]), G::identity());
    for_all(2, scalars::<S>(), |k| {
        let k = scalar::<S::Set>(&k);
        let windows =
            [Method::WindowNaf(0), Method::WindowNaf(9), Method::Ternary(1), Method::Ternary(9)];
        for method in [Method::Binary, Method::Naf, Method::Jsf].into_iter().chain(windows) {
            assert_eq!(p.mul_with_vartime(&k, method), p * k, "{method:?}");
        }
        for Coordinates { name, multiply, .. } in S::coordinates() {
            assert_eq!(point(&multiply(&p, &k, None)), point_of(&(p * k)), "{name}");
        }
    });
    let ks = [Scalar::ZERO, Scalar::ONE, -Scalar::ONE, logarithms[0]];
    assert_eq!(table.mul_each(&ks), ks.map(|k| p * k));
    assert_eq!(table.mul_each(&[]), []);
    // More than one chunk.
    let many = table.mul_each(&(0..260).map(Scalar::from).collect::<Vec<_>>());
    assert!(many.len() == 260 && many.windows(2).all(|pair| pair[0] + p == pair[1]));
}

pub fn splitting_is_exact_and_short<S: Subject>() {
    let (params, s) = (S::params(), signed(S::SPLIT.eigenvalue));
    assert_eq!(G::<S>::generator().endomorphism(), G::generator() * scalar::<S::Set>(&s));
    // Cesena 2010, Theorem 3.2.
    let (q, genus) = (params.base_field().order(), params.curve().genus() as u32);
    let theorem = q.pow(genus) * if S::Family::R == 3 { 4u8 } else { 2 };
    for_all(500, scalars::<S>(), |k| {
        let split = S::SPLIT.split(scalar::<S::Set>(&k).as_field());
        let parts: Vec<BigInt> = split.parts_vartime().map(signed).collect();
        assert_eq!(
            scalar::<S::Set>(&parts.iter().rfold(BigInt::ZERO, |sum, m| sum * &s + m)),
            scalar(&k)
        );
        assert!(parts.iter().all(|m| m.bits() as usize <= S::SPLIT.bits));
        assert!(S::Family::R == 1 || parts.iter().all(|m| *m.magnitude() < theorem));
    });
}

pub fn multi_scalar_sums<S: Subject>() {
    let (mut logarithms, mut points) = known_points::<S>(130);
    // A repeated point, its negative, the identity, and equal scalars.
    for (i, times) in [(1, Scalar::ONE), (2, -Scalar::ONE), (3, Scalar::ZERO)] {
        (logarithms[i], points[i]) = (logarithms[0] * times, points[0] * times);
    }
    let mut ks: Vec<_> = (0..130u8).map(|i| Scalar::<S::Set>::hash(b"k", &[i.max(3)])).collect();
    (ks[4], ks[5]) = (Scalar::ZERO, -Scalar::ONE);
    let expected = |n: usize| Ok(G::mul_generator(&(0..n).map(|i| logarithms[i] * ks[i]).sum()));
    for n in [0, 1, 2, 3, 6, 33] {
        assert_eq!(G::multi_mul(&points[..n], &ks[..n]), expected(n), "{n} terms");
    }
    // Both sides of the change to buckets, and lengths with different windows.
    for n in [0, 2, 15, 16, 40, 130] {
        assert_eq!(G::multi_mul_vartime(&points[..n], &ks[..n]), expected(n), "{n} terms");
    }
    for n in [1, 20] {
        let mismatch = Err(LengthMismatch { left: n, right: n + 1 });
        assert_eq!(G::multi_mul(&points[..n], &ks[..=n]), mismatch);
        assert_eq!(G::multi_mul_vartime(&points[..n], &ks[..=n]), mismatch);
    }
}

pub fn curve_points_sum<S: Subject>() {
    let (_, mut points) = known_points::<S>(20);
    points.extend([points[0], -points[1], G::identity()]);
    let points: Vec<_> = points.into_iter().cycle().take(1100).collect();
    let unchecked = CurvePoint::from_slice(&points);
    for n in [0, 1, 2, 33, 1100] {
        let sum: CurvePoint<S> = unchecked[..n].iter().sum();
        assert_eq!(sum.to_group(), Ok(points[..n].iter().sum()), "{n} points");
    }
    assert_eq!(
        unchecked[0] + unchecked[1] - unchecked[2],
        (points[0] + points[1] - points[2]).into()
    );
}
