//! Fields small enough to compare with exhaustive search.

use tracezero_reference::{BigUint, Curve, Element, Error, Field, Point, Polynomials};

fn fields() -> Vec<Field> {
    let prime = |p: u32| Field::prime(&p.into()).unwrap();
    let small = |p, modulus| Field::with_modulus(p, modulus).unwrap();
    vec![
        prime(17),
        prime(7).extend("i", "i^2 + 1").unwrap(),
        small(2, "x^5 + x^2 + 1"),
        small(2, "x^2 + x + 1").extend("t", "t^2 + t + x").unwrap(),
        small(3, "x^3 - x + 1"),
        prime(3).extend("i", "i^2 + 1").unwrap().extend("j", "j^2 - i - 1").unwrap(),
    ]
}

fn elements(f: &Field) -> Vec<Element> {
    (0..u32::try_from(f.order()).unwrap()).map(|i| f.element_from_index(&i.into())).collect()
}

#[test]
fn operations_match_their_definitions() {
    for f in fields() {
        let (all, p) = (elements(&f), f.characteristic());
        for a in &all {
            assert_eq!(f.invert(a).as_ref(), all.iter().find(|b| f.mul(a, b) == f.one()));
            assert_eq!(f.sqrt(a).as_ref(), all.iter().find(|b| f.square(b) == *a));
            assert_eq!(f.frobenius(a), f.pow(a, f.ground_order()));
            assert_eq!(f.pow(&f.pth_root(a), p), *a);
            let conjugates =
                (0..f.degree() * f.ground_degree()).map(|i| f.pow(a, &p.pow(i as u32)));
            let trace = conjugates.fold(f.zero(), |sum, c| f.add(&sum, &c));
            assert_eq!(f.integer(f.absolute_trace(a)), trace);
            let exponent = (f.order() - 1u32) / (f.below().unwrap_or(&f).order() - 1u32);
            assert_eq!(f.embed(&f.norm(a)), f.pow(a, &exponent));
        }
    }
}

#[test]
fn general_curves_are_groups() {
    for f in fields() {
        let all = elements(&f);
        let curve = Curve::new(f.clone(), [1, 2, 3, 4, 5].map(|i| all[i].clone()));
        let mut points = vec![Point::Infinity];
        for x in &all {
            let candidates = all.iter().map(|y| Point::Affine { x: x.clone(), y: y.clone() });
            let found: Vec<Point> = candidates.filter(|p| curve.is_on_curve(p)).collect();
            assert_eq!(curve.points_with_x(x), found);
            points.extend(found);
        }
        for p in &points {
            assert!(curve.mul(p, &points.len().into()).is_infinity());
            assert_eq!(curve.sub(&curve.add(p, &points[1]), &points[1]), *p);
            assert_eq!(curve.add(&curve.mul(p, &(-3).into()), &curve.add(p, p)), curve.neg(p));
        }
    }
}

#[test]
fn only_fields_are_built() {
    for n in [0u32, 1, 4, 561, 3215031751] {
        assert!(matches!(Field::prime(&n.into()), Err(Error::Field(_))), "{n}");
    }
    for modulus in ["", "1", "x^2 + 1", "x^5 + x^4 + 1", "x^4 + x", "x^2 + y", "x^3 + x +", "x^-1"]
    {
        assert!(matches!(Field::with_modulus(2, modulus), Err(Error::Field(_))), "{modulus}");
    }
    let f = Field::prime(&7u32.into()).unwrap();
    for polynomial in ["w^2 - 1", "w^2", "w^3 - 1", "w^4 + 1", "2*w^2 + 2", "w + 1", "3"] {
        assert!(matches!(f.extend("w", polynomial), Err(Error::Field(_))), "{polynomial}");
    }
    let huge = [
        f.extend("w", "w^1000 + 1"),
        Field::with_modulus(2, "x^99999999999999999999999 + 1"),
        Field::prime(&(BigUint::from(1u32) << 100_000)),
    ];
    assert!(huge.iter().all(|result| matches!(result, Err(Error::Limit { .. }))));
}

/// Every reduced class is listed by search. Their number must be the one that follows from the
/// curve's points over F_q and F_q^2, and they must form a group.
#[test]
fn jacobians_are_groups_of_the_right_order() {
    let (odd, even) =
        (Field::prime(&7u8.into()).unwrap(), fields().swap_remove(3).level(0).clone());
    for (f, square, h, right) in [
        (&odd, "i^2 + 1", &[][..], &[3, 1, 0, 0, 0, 1][..]),
        (&odd, "i^2 + 1", &[], &[2, 1, 3, 0, 0, 0, 1]),
        (&odd, "i^2 + 1", &[], &[2, 1, 0, 0, 0, 1, 1]),
        (&even, "t^2 + t + x", &[0, 1], &[1, 0, 1, 1, 0, 1]),
    ] {
        let [h, right] = [h, right].map(|a| a.iter().map(|&c| f.integer(c)).collect::<Vec<_>>());
        let curve = Curve::genus_two(f.clone(), &h, &right).unwrap();
        let polynomials = |len: u32| {
            let q = u32::try_from(f.order()).unwrap();
            let digit = move |n: u32, i| f.element_from_index(&(n / q.pow(i) % q).into());
            (0..q.pow(len)).map(move |n| (0..len).map(|i| digit(n, i)).collect::<Vec<_>>())
        };
        let mut classes = Vec::new();
        for weight in 0..=2 {
            for (u, v) in
                polynomials(weight).flat_map(|u| polynomials(weight).map(move |v| (u.clone(), v)))
            {
                let (u, v) = ([u, vec![f.one()]].concat(), Polynomials(f).from_coefficients(&v));
                classes.extend((-2..=2).map(|excess| Point::class(u.clone(), v.clone(), excess)));
            }
        }
        classes.retain(|class| curve.is_on_curve(class));
        let count = |curve: &Curve| {
            let finite = elements(curve.field()).into_iter().map(|x| curve.points_with_x(&x).len());
            finite.sum::<usize>() + right.len() - 5
        };
        let larger = curve.over(f.extend(&square[..1], square).unwrap());
        assert_eq!(classes.len(), (count(&curve).pow(2) + count(&larger)) / 2 - elements(f).len());
        let last = classes.last().unwrap();
        for p in &classes {
            assert!(curve.mul(p, &classes.len().into()).is_infinity());
            for q in classes.iter().take(6).chain(classes.iter().step_by(13)) {
                let sum = curve.add(p, q);
                assert!(classes.contains(&sum));
                assert_eq!(curve.sub(&sum, q), *p);
                assert_eq!(curve.add(&sum, last), curve.add(p, &curve.add(q, last)));
            }
        }
    }
}
