//! A comparison with the portable kernel that uses every instruction of the layer.

use core::array::from_fn;

use tracezero_tower::{Field, Ground, Linear};

use super::{Isa, Lanes};
use crate::kernels::portable::Portable;
use crate::{Config, Fp};

/// 2^521 - 1, whose nine limbs take a whole and a partial vector.
struct Mersenne;

impl Config<9> for Mersenne {
    const MODULUS: [u64; 9] = [!0, !0, !0, !0, !0, !0, !0, !0, 0x1ff];
}

type Single = Fp<Mersenne, 9, Portable>;

/// A formula with a negative unreduced value and a selection.
fn formula<F: Ground>(a: &F, b: &F) -> F {
    let value = F::reduce(&a.mul_wide(b).sub(&a.sub(b).square_wide()));
    F::select(a.is_zero(), &F::ONE, &value.add(a))
}

/// Whether lanes and rounds on `V` agree with the portable kernel.
pub fn passes<V: Isa>() -> bool {
    type Rounds<V> = Fp<Mersenne, 9, Portable<V, true>>;
    let mut state = Single::new([0x9e37_79b9_7f4a_7c15, 1, 2, 3, 4, 5, 6, 7, 8]);
    let mut next = |_| {
        state = state.square().add(&Single::ONE);
        state
    };
    let (mut a, b): ([Single; 8], [Single; 8]) = (from_fn(&mut next), from_fn(&mut next));
    (a[1], a[6]) =
        (Single::ZERO, Single::new([0; 9]).sub(&Single::new(from_fn(|i| (i == 0).into()))));

    let pack = |x: &[Single; 8]| Lanes::<Mersenne, 9, V>::from_lanes(|i| x[i].lane(0));
    let lanes = formula(&pack(&a), &pack(&b));

    let [x, y] = [a, b].map(|values| values.map(|value| Rounds::<V>::new(value.limbs)));
    let negated = Rounds::mul_wide_each(x.each_ref(), y.each_ref()).neg();
    let rounds = Rounds::reduce_each(negated.each_ref());

    (0..8).all(|i| {
        lanes.lane(i).limbs == formula(&a[i], &b[i]).limbs
            && rounds[i].limbs == a[i].mul(&b[i]).neg().limbs
    })
}

#[test]
fn the_model_passes() {
    assert!(passes::<super::Model>());
}
