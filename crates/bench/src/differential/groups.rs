//! Sums and multiples.

use tracezero::{G, GTable, Method, Scalar};
use tracezero_curves::{Law, Point as _};
use tracezero_reference::Point;
use tracezero_tzv::PointOf;

use super::Input;
use crate::Subject;
use crate::bridge::{affine, point, point_of, scalar};
use crate::subject::rescaled;

/// Compares the double of `p`, and its sum with each of `others`, in every way to compute them.
pub fn sums<S: Subject>(p: &Point, others: &[Point]) {
    let (curve, a) = (S::params().curve(), affine::<S>(p));
    let terms: Vec<_> = others.iter().map(affine::<S>).collect();
    let mut batched = vec![a; terms.len()];
    PointOf::<S::Family>::add_affine_each(&mut batched, &terms, false);
    let projective = rescaled::<S, PointOf<S::Family>>(&a);
    assert_eq!(point(&projective.double().to_affine()), curve.add(p, p));
    let radix = PointOf::<S::Family>::RADIX;
    assert_eq!(point(&projective.shift(3).to_affine()), curve.mul(p, &radix.pow(3).into()));
    for ((q, term), batched) in others.iter().zip(&terms).zip(&batched) {
        let expected = curve.add(p, q);
        assert_eq!(point(batched), expected, "in a batch");
        assert_eq!(point(&projective.add_affine(term).to_affine()), expected);
        for system in S::coordinates() {
            let sums = (system.add)([&a, term]);
            assert!(sums.iter().all(|sum| point(sum) == expected), "in {}", system.name);
        }
    }
}

pub(super) fn compare<S: Subject>(input: &mut Input<'_>) {
    let (params, choice) = (S::params(), input.pick(16));
    let curve = params.curve();
    if choice < 8 {
        let (p, other) = (input.point(params), input.point(params));
        let q = match choice {
            0 => p.clone(),
            1 => curve.neg(&p),
            2 => curve.add(&other, &p),
            3 => curve.sub(&other, &p),
            4 if params.r() > 1 => curve.frobenius(&p),
            _ => other,
        };
        return sums::<S>(&p, &[q]);
    }
    let [logarithm, k, j] = [(); 3].map(|()| scalar::<S::Set>(&input.scalar::<S>()));
    let p = G::<S>::mul_generator(&logarithm);
    let expected = G::mul_generator(&(logarithm * k));
    if choice == 8 {
        let k = tracezero_reference::BigUint::from_bytes_le(k.to_bytes().as_ref());
        assert_eq!(point_of(&expected), curve.mul(&point_of(&p), &k.into()));
    }
    if choice == 9 {
        let table = GTable::new(&p);
        assert_eq!([table.mul(&k), table.mul_each(&[j, k])[1]], [expected; 2]);
    }
    let width = input.pick(10);
    let methods = [
        Method::Binary,
        Method::Naf,
        Method::Jsf,
        Method::WindowNaf(width as _),
        Method::Ternary(width as _),
    ];
    let method = methods[input.pick(methods.len())];
    assert_eq!([p * k, p.mul_vartime(&k), p.mul_with_vartime(&k, method)], [expected; 3]);
    let systems = S::coordinates();
    let system = &systems[input.pick(systems.len())];
    for method in [None, Some(method)] {
        let found = point(&(system.multiply)(&p, &k, method));
        assert_eq!(found, point_of(&expected), "in {} by {method:?}", system.name);
    }
    if choice == 10 {
        // Repeated and opposite terms, on both sides of the change to buckets.
        let terms = [(p, logarithm), (-p, -logarithm), (G::generator(), Scalar::ONE)];
        let (mut points, mut scalars, mut sum) = (Vec::new(), Vec::new(), Scalar::ZERO);
        for _ in 0..input.pick(20) {
            let ((term, logarithm), k) = (terms[input.pick(3)], [k, j, -k][input.pick(3)]);
            points.push(term);
            scalars.push(k);
            sum += logarithm * k;
        }
        let found = [G::multi_mul(&points, &scalars), G::multi_mul_vartime(&points, &scalars)];
        assert_eq!(found, [Ok(G::mul_generator(&sum)); 2]);
    }
}
