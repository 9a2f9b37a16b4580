use tracezero_construct::count::{Error, charpoly};
use tracezero_construct::orders::{eigenvalue, group_order};
use tracezero_construct::search::prime_field;
use tracezero_reference::{BigInt, BigUint, Curve, Field};

use crate::{ids, params};

fn curve(field: &Field, indices: [u64; 5]) -> Curve {
    Curve::new(field.clone(), indices.map(|a| field.element_from_index(&a.into())))
}

#[test]
fn counts_agree_with_listing_the_points() {
    let primes = [5u32, 229, 233, 241, 307].map(|p| Field::prime(&p.into()));
    let binary = ["x^2 + x + 1", "x^4 + x + 1", "x^5 + x^2 + 1", "x^7 + x + 1"];
    let mut counted = 0;
    for field in primes.into_iter().chain(binary.map(|text| Field::with_modulus(2, text))) {
        let field = field.unwrap();
        let q = u32::try_from(field.order()).unwrap();
        // The curves with j = 0 and 1728 have the groups that are furthest from cyclic.
        for a in (1..7).flat_map(|i| {
            [[0, 0, 0, 0, i], [0, 0, 0, i, 0], [1, 0, 0, 0, i], [i, 7 * i + 2, i * i, 3, 11 * i]]
        }) {
            let curve = curve(&field, a);
            let Ok(found) = charpoly(&curve) else { continue };
            let points = (0..q).map(|x| curve.points_with_x(&[x.into()]).len());
            let order: BigInt = found.iter().sum();
            assert_eq!(order, (points.sum::<usize>() + 1).into(), "{a:?} over {q}");
            counted += 1;
        }
    }
    assert!(counted > 150, "{counted}");
}

#[test]
fn the_curves_of_the_thesis_have_their_polynomials() {
    for id in ["ord-tzv5-b41", "ord-tzv5-b47", "ord-tzv3-b83", "ord-tzv3-b97"] {
        let set = params(id);
        let coefficients = std::array::from_fn(|i| set.curve().coefficients()[i][..1].to_vec());
        let curve = Curve::new(set.base_field().clone(), coefficients);
        assert_eq!(charpoly(&curve).unwrap(), set.frobenius_charpoly(), "{id}");
    }
}

#[test]
fn prime_fields_agree_with_pari() {
    for (bits, trace) in [(47, 1613908i64), (66, -6187516068)] {
        let field = prime_field(bits, 1).unwrap();
        assert_eq!(charpoly(&curve(&field, [1, 2, 3, 4, 5])).unwrap()[1], (-trace).into());
    }
}

#[test]
fn what_is_not_counted_is_refused() {
    let refusal = |field: &Field, a| charpoly(&curve(field, a)).unwrap_err();
    assert_eq!(refusal(&prime_field(93, 1).unwrap(), [0, 0, 0, 1, 1]), Error::TooLarge);
    assert_eq!(refusal(params("ec-b239").base_field(), [1, 0, 0, 0, 2]), Error::TooLarge);
    assert_eq!(refusal(&prime_field(20, 1).unwrap(), [0, 1, 0, 0, 0]), Error::Singular);
    let binary = params("ord-tzv5-b41");
    assert_eq!(refusal(binary.base_field(), [1, 1, 0, 0, 0]), Error::Singular);
    assert!(matches!(refusal(binary.base_field(), [0, 0, 1, 1, 0]), Error::Unsupported(_)));
    assert!(matches!(charpoly(params("ord-hec-b83").curve()), Err(Error::Unsupported(_))));
}

#[test]
fn orders_and_eigenvalues_are_those_of_the_varieties() {
    for id in ids().iter().filter(|id| id.starts_with("ord-")) {
        let set = params(id);
        let (charpoly, r) = (set.frobenius_charpoly(), set.r());
        assert_eq!(group_order(charpoly, r).as_ref(), Some(set.group_order()), "{id}");
        assert_eq!(eigenvalue(charpoly, r, set.l()).map(BigInt::from).as_ref(), set.s(), "{id}");
    }
    // Proposition 3.1, as printed.
    let (q, a) = (1009i64, -17i64);
    let charpoly = [q, a, 1].map(BigInt::from);
    let cubic = q * q - q * (1 + a) + a * a - a + 1;
    assert_eq!(group_order(&charpoly, 3), BigUint::try_from(cubic).ok());
    assert_eq!(group_order(&charpoly, 0).or(group_order(&[], 3)), None);
    assert_eq!(eigenvalue(&charpoly, 3, &1_000_003u32.into()), None);
}
