//! Fields, towers and scalars.

use proptest::collection::vec;
use tracezero_bench::bridge::{coefficients, element, scalar};
use tracezero_bench::{BaseOf, CoordinateOf, Paired, Subject};
use tracezero_pairings::TargetOf;
use tracezero_reference::{self as reference, BigInt};
use tracezero_tower::{BaseField, Element, Field, Ground, KernelVisitor, Linear};

use super::{below, for_all, order, scalars};

/// The results that every kernel must agree on.
fn results<F: Field>(a: &F, b: &F) -> [F; 9] {
    let lazy =
        F::reduce(&a.mul_wide(b).sub(&b.square_wide().double()).add(&a.add_loose(b).square_wide()));
    [
        a.add(b),
        a.sub(b),
        a.neg(),
        a.mul(b),
        a.square(),
        lazy,
        a.invert(),
        a.pth_power(),
        a.pth_root(),
    ]
}

fn expected(
    field: &reference::Field,
    a: &reference::Element,
    b: &reference::Element,
) -> [reference::Element; 9] {
    let (sum, product, bb) = (field.add(a, b), field.mul(a, b), field.square(b));
    let lazy = field.add(&field.sub(&product, &field.add(&bb, &bb)), &field.square(&sum));
    let inverse = field.invert(a).unwrap_or(field.zero());
    // In characteristic p, Frobenius is the p-th power, and far cheaper.
    let power = if field.ground_degree() == 1 {
        field.frobenius(a)
    } else {
        field.pow(a, field.characteristic())
    };
    [
        sum,
        field.sub(a, b),
        field.neg(a),
        product,
        field.square(a),
        lazy,
        inverse,
        power,
        field.pth_root(a),
    ]
}

pub fn kernels_agree_with_the_reference<S: Subject>() {
    struct Compare<B> {
        cases: Vec<([B; 2], [reference::Element; 9])>,
        kernels: usize,
    }
    impl<B: BaseField> KernelVisitor<B> for Compare<B> {
        fn visit<L: Ground<Single = B>>(&mut self, name: &'static str) {
            self.kernels += 1;
            for cases in self.cases.chunks_exact(L::LANES) {
                let [a, b] = [0, 1].map(|i| L::from_lanes(|lane| cases[lane].0[i]));
                let chosen =
                    L::select(a.is_zero() | L::mask(|lane| u8::from(lane == 1).into()), &b, &a);
                let found = results(&a, &b);
                for (lane, ([a, b], expected)) in cases.iter().enumerate() {
                    assert_eq!(
                        &found.map(|value| coefficients(&value.lane(lane))),
                        expected,
                        "{name}"
                    );
                    let wanted = if lane == 1 || a.is_zero().into() { b } else { a };
                    assert_eq!(coefficients(&chosen.lane(lane)), coefficients(wanted), "{name}");
                }
            }
        }
    }
    let params = S::params();
    let field = params.base_field();
    for_all(3, vec([below(&field.order()), below(&field.order())], 8), |indices| {
        let case = |pair: &[_; 2]| {
            let [a, b] = pair.each_ref().map(|index| field.element_from_index(index));
            ([element(&a), element(&b)], expected(field, &a, &b))
        };
        let mut compare = Compare { cases: indices.iter().map(case).collect(), kernels: 0 };
        BaseOf::<S>::each_kernel(&mut compare);
        // 2^127 - 1 has one representation; its crate compares that with a portable twin.
        let least = if BaseOf::<S>::PREFERS_SCHOOLBOOK { 1 } else { 2 };
        assert!(compare.kernels >= least, "a portable kernel and a model, at least");
    });
}

fn tower<F: Element>(field: &reference::Field) {
    let elements = || vec(below(field.ground_order()), F::LEN);
    for_all(2, [elements(), elements()], |[a, b]| {
        let (x, y) = (element::<F>(&a), element::<F>(&b));
        assert_eq!(results(&x, &y).map(|value| coefficients(&value)), expected(field, &a, &b));
        assert_eq!(coefficients(&x.frobenius(1)), field.frobenius(&a));
        assert!(bool::from(x.frobenius(3).frobenius(-2).equals(&x.frobenius(1))));
    });
    assert!(bool::from(F::ZERO.invert().is_zero()));
}

pub fn coordinates_agree_with_the_reference<S: Subject>() {
    tower::<CoordinateOf<S>>(S::params().group_field());
}

pub fn the_target_field_agrees_with_the_reference<S: Paired>() {
    tower::<TargetOf<S>>(S::params().target_field());
}

pub fn scalars_agree_with_integers<S: Subject>() {
    for_all(64, [scalars::<S>(), scalars::<S>()], |[a, b]| {
        let (x, y) = (scalar::<S::Set>(&a), scalar::<S::Set>(&b));
        assert_eq!([x + y, x - y, x * y, -x], [&a + &b, &a - &b, &a * &b, -&a].map(|n| scalar(&n)));
        assert_eq!(x.invert().into_option(), a.modinv(&order::<S>()).map(|n| scalar(&n)));
    });
    assert_eq!(tracezero::Scalar::<S::Set>::from(u64::MAX), scalar(&BigInt::from(u64::MAX)));
}
