//! The group law, with its special cases: on whole Jacobians over F_8, and on chosen classes
//! over F_p.

use std::fmt::Debug;

use tracezero_curves::genus2::{Hyperelliptic, Mumford, Supersingular, Weighted};
use tracezero_curves::{AffinePoint, Law, Point, Selectable};
use tracezero_gf2::Gf2;
use tracezero_gfp::Fp;
use tracezero_reference as reference;
use tracezero_tower::{BaseField, Field, Limbs, Linear, PrimeField};

#[derive(Clone, Copy)]
struct Tiny;

impl tracezero_gf2::Config for Tiny {
    const M: usize = 3;
    const TAPS: &[usize] = &[1, 0];
}

#[derive(Clone, Copy)]
struct Large;

impl tracezero_gfp::Config<2> for Large {
    const MODULUS: [u64; 2] = [13, 1];
}

type F8 = Gf2<Tiny, 1>;
type Prime = Fp<Large, 2>;

#[derive(Clone, Copy)]
struct Ordinary;

impl Hyperelliptic for Ordinary {
    type Field = F8;
    const H: [i32; 2] = [0, 1];
    const F: [F8; 4] = [F8::from_hex("0x3"), F8::from_hex("0x5"), F8::ONE, F8::from_hex("0x6")];
}

#[derive(Clone, Copy)]
struct Odd;

impl Hyperelliptic for Odd {
    type Field = Prime;
    const H: [i32; 2] = [0, 0];
    const F: [Prime; 4] =
        [Prime::ZERO, Prime::from_hex("0x4"), Prime::from_hex("0x2"), Prime::from_hex("0x3")];
}

/// Every class of a curve over the field of `q` elements.
fn classes<C: Hyperelliptic<Field: BaseField>>(q: u64) -> Vec<Mumford<C>> {
    let element = |index: u64| {
        let mut code = <C::Field as BaseField>::Code::ZERO;
        code.as_mut()[0] = index % q;
        C::Field::from_code(&code).0
    };
    let candidates = (0..q.pow(4)).flat_map(|n| {
        let [u0, u1, v0, v1] = [0, 1, 2, 3].map(|i| element(n / q.pow(i)));
        [Field::ONE, Linear::ZERO].map(|u2| Mumford::from_coordinates(&[u0, u1, u2, v0, v1]))
    });
    let found = candidates.filter(|(_, valid)| bool::from(*valid)).map(|(class, _)| class);
    found.chain([Mumford::IDENTITY]).collect()
}

fn check<P, C>(all: &[Mumford<C>])
where
    P: Point<Affine = Mumford<C>>,
    C: Hyperelliptic<Field: BaseField + Debug>,
{
    let same = |found: Mumford<C>, expected: &Mumford<C>| {
        assert!(bool::from(found.equals(expected)), "{found:?} is not {expected:?}");
    };
    // Adding and subtracting a class leaves denominators other than 1.
    let shift = P::from_affine(&all[all.len() / 2]).double();
    let points: Vec<P> = all.iter().map(|a| shift.add_affine(a).add(&shift.neg())).collect();
    let mut normalized = all.to_vec();
    P::normalize(&points, &mut normalized);
    for ((a, p), normalized) in all.iter().zip(&points).zip(normalized) {
        same(normalized, a);
        let mut batched = vec![*a; all.len()];
        P::add_affine_each(&mut batched, all, false);
        for ((b, q), batched) in all.iter().zip(&points).zip(batched) {
            let expected = a.add_with_function(b).0;
            same(p.add(q).to_affine(), &expected);
            same(p.add_affine(b).to_affine(), &expected);
            same(batched, &expected);
            assert_eq!(bool::from(p.equals(q)), bool::from(a.equals(b)));
        }
        same(p.double().to_affine(), &a.add_with_function(a).0);
        (0..14).fold(*p, |multiple, n| {
            same(p.shift(n).to_affine(), &multiple.to_affine());
            multiple.double()
        });
    }
}

fn check_whole<C: Hyperelliptic<Field = F8>>() {
    let all = classes::<C>(8);
    check::<Mumford<C>, C>(&all);
    for class in &all {
        let multiple = all.iter().fold(Mumford::IDENTITY, |sum, _| sum.add(class));
        assert_eq!(multiple.weight(), 0);
    }
}

#[test]
fn characteristic_2() {
    check_whole::<Ordinary>();
    check_whole::<Supersingular<F8, 0>>();
    check_whole::<Supersingular<F8, 1>>();
}

/// The classes aP + bQ + cR + dW for some small multipliers, where W has order 2. Their sums have
/// equal, opposite and repeated points among the operands, and results of every weight.
fn special_classes() -> Vec<Mumford<Odd>> {
    let mut points = (0..).filter_map(|x| {
        let x = Prime::ONE.times(x);
        let (y, exists) = Mumford::<Odd>::equation().f.at(&x).sqrt();
        bool::from(exists).then(|| Mumford::<Odd>::degenerate(x.neg(), y))
    });
    let [w, p, q, r] = [(); 4].map(|()| points.next().unwrap());
    let mut all = vec![Mumford::IDENTITY, p.double()];
    for terms in [vec![p, p.neg()], vec![q, q.neg()], vec![r], vec![w]] {
        let sums: Vec<_> = all.iter().flat_map(|a| terms.iter().map(|b| a.add(b))).collect();
        all.extend(sums);
    }
    all
}

#[test]
fn odd_characteristic() {
    let all = special_classes();
    check::<Mumford<Odd>, _>(&all);
    check::<Weighted<Odd>, _>(&all);
}

#[test]
fn weighted_sums_agree_with_the_reference() {
    let field = reference::Field::prime(&((1u128 << 64) + 13).into()).unwrap();
    let f = [0, 4, 2, 3, 0, 1].map(|c| field.integer(c));
    let curve = reference::Curve::genus_two(field.clone(), &[], &f).unwrap();
    let convert = |class: &Mumford<Odd>| {
        let element = |c: &Prime| {
            field.integer(u128::from(c.to_code()[1]) << 64 | u128::from(c.to_code()[0]))
        };
        let u = class.u().iter().chain([&Prime::ONE]).map(element).collect();
        let v: Vec<_> = class.v().iter().map(element).collect();
        reference::Point::class(u, reference::Polynomials(&field).from_coefficients(&v), 0)
    };
    let all = special_classes();
    for a in &all {
        for b in all.iter().step_by(3) {
            let sum = Weighted::from_affine(a).add_affine(b);
            let expected = curve.add(&convert(a), &convert(b));
            assert_eq!(convert(&sum.to_affine()), expected);
            assert_eq!(
                convert(&sum.double().add(&sum).to_affine()),
                curve.mul(&expected, &3.into())
            );
        }
    }
}
