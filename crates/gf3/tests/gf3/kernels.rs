//! Every kernel of every field.

use proptest::array::{uniform2, uniform4};
use subtle::Choice;
use tracezero_reference as reference;
use tracezero_tower::{BaseField, Ground, Job, KernelVisitor};

use crate::fields::*;
use crate::{elements, export, for_all, import};

/// Two operands per lane, and the reference's answers for them.
struct Case {
    operands: [[reference::Element; 2]; 4],
    expected: [[reference::Element; 11]; 4],
}

impl Case {
    fn new(f: &reference::Field, operands: [[reference::Element; 2]; 4]) -> Self {
        let expected = std::array::from_fn(|lane| {
            let [a, b] = &operands[lane];
            let (product, square) = (f.mul(a, b), f.square(a));
            [
                f.add(a, b),
                f.sub(a, b),
                f.add(a, a),
                f.sub(&f.add(&product, &f.square(b)), &square),
                f.mul(&square, a),
                a.clone(),
                a.clone(),
                if f.is_zero(a) { f.zero() } else { f.one() },
                if f.is_zero(a) { b.clone() } else { f.neg(a) },
                if lane % 3 == 0 { b.clone() } else { a.clone() },
                product,
            ]
        });
        Self { operands, expected }
    }
}

impl<B: BaseField> KernelVisitor<B> for &Case {
    fn visit<L: Ground<Single = B>>(&mut self, name: &'static str) {
        use tracezero_tower::Linear;
        let [a, b] = [0, 1].map(|k| L::from_lanes(|lane| import(&self.operands[lane][k])));
        let found = [
            a.add(&b),
            a.sub(&b),
            a.double(),
            L::reduce(&a.mul_wide(&b).add(&b.square_wide()).sub(&a.square_wide())),
            a.pth_power(),
            a.pth_root().pth_power(),
            a.pth_power().pth_root(),
            a.invert().mul(&a).add(&L::select(a.is_zero(), &a.invert(), &L::ZERO)),
            L::select(a.is_zero(), &b, &a.neg()),
            L::select(!L::mask(|lane| Choice::from(u8::from(lane % 3 == 0))), &a, &b),
            a.mul(&b),
        ];
        for lane in 0..L::LANES {
            let found = found.map(|value| export(&value.lane(lane)));
            assert_eq!(found, self.expected[lane], "{name}, lane {lane}");
        }
    }
}

impl<B: BaseField> Job<B> for &Case {
    type Output = ();

    fn run<L: Ground<Single = B>>(mut self) {
        self.visit::<L>("dispatched");
    }
}

fn check<B: BaseField>(modulus: &str) {
    let f = reference::Field::with_modulus(3, modulus).unwrap();
    let run = |operands| {
        let mut case = &Case::new(&f, operands);
        B::each_kernel(&mut case);
        B::dispatch(case);
        case.visit::<B>("best");
    };
    // All twos gives the largest byte sums in a block.
    let twos = vec![f.ground_order() - 1u8];
    let edges = [f.neg(&twos), twos, f.zero(), f.one()];
    for a in &edges {
        run(edges.clone().map(|b| [a.clone(), b]));
    }
    for_all(48, uniform4(uniform2(elements(&f))), run);
}

#[test]
fn one_word() {
    check::<F19>("x^19 + x^2 + 2");
    check::<F29>("x^29 + x^4 + 2");
    check::<F43>("x^43 + 2*x^17 + 1");
}

#[test]
fn two_words() {
    check::<F97>("x^97 + x^12 + 2");
    check::<F97K16>("x^97 + x^16 + 2");
    check::<F127>("x^127 + x^8 + 2");
}

#[test]
fn four_words() {
    check::<F167>("x^167 + 2*x^71 + 1");
    check::<F193>("x^193 + x^12 + 2");
}
