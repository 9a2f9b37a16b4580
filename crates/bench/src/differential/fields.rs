//! Fields, towers and scalars.

use tracezero::Set;
use tracezero_pairings::TargetOf;
use tracezero_reference::{self as reference, BigInt, BigUint};
use tracezero_tower::{BaseField, Element, Field, Ground, KernelVisitor, Linear};

use super::Input;
use crate::bridge::{coefficients, element, order, scalar};
use crate::{BaseOf, CoordinateOf, Paired, Subject};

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
                assert_eq!(&found.map(|value| coefficients(&value.lane(lane))), expected, "{name}");
                let wanted = if lane == 1 || a.is_zero().into() { b } else { a };
                assert_eq!(coefficients(&chosen.lane(lane)), coefficients(wanted), "{name}");
            }
        }
    }
}

/// Compares eight pairs of operands on every kernel and model of `B`: enough for every lane.
pub fn kernels<B: BaseField>(field: &reference::Field, input: &mut Input<'_>) {
    let case = |_| {
        let [a, b] = [(); 2].map(|()| input.element(field));
        ([element(&a), element(&b)], expected(field, &a, &b))
    };
    let mut compare = Compare { cases: (0..8).map(case).collect(), kernels: 0 };
    B::each_kernel(&mut compare);
    // A portable kernel and a model at least, but 2^127 - 1 has one kernel for every CPU.
    let is_mersenne = *field.ground_order() == BigUint::from(u128::MAX >> 1);
    assert!(compare.kernels >= if is_mersenne { 1 } else { 2 });
}

/// Compares one pair of operands in a tower.
pub fn tower<F: Element>(field: &reference::Field, input: &mut Input<'_>) {
    let [a, b] = [(); 2].map(|()| input.element(field));
    let (x, y) = (element::<F>(&a), element::<F>(&b));
    assert_eq!(results(&x, &y).map(|value| coefficients(&value)), expected(field, &a, &b));
    assert_eq!(coefficients(&x.frobenius(1)), field.frobenius(&a));
    assert!(bool::from(x.frobenius(3).frobenius(-2).equals(&x.frobenius(1))));
}

/// Compares one pair of scalars with integers.
pub fn scalars<S: Set>(a: &BigInt, b: &BigInt) {
    let (x, y) = (scalar::<S>(a), scalar::<S>(b));
    assert_eq!([x + y, x - y, x * y, -x], [a + b, a - b, a * b, -a].map(|n| scalar(&n)));
    assert_eq!(x.invert().into_option(), a.modinv(&order::<S>()).map(|n| scalar(&n)));
}

pub(super) fn of_group<S: Subject>(input: &mut Input<'_>) {
    match input.pick(4) {
        0 => scalars::<S::Set>(&input.scalar::<S>(), &input.scalar::<S>()),
        1 => tower::<CoordinateOf<S>>(S::params().group_field(), input),
        _ => kernels::<BaseOf<S>>(S::params().base_field(), input),
    }
}

pub(super) fn of_target<S: Paired>(input: &mut Input<'_>) {
    tower::<TargetOf<S>>(S::params().target_field(), input);
}
