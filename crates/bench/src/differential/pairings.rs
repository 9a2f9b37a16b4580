//! Every pairing algorithm and form.

use std::collections::BTreeMap;
use std::sync::Mutex;

use tracezero::{G, G2, Gt, Prepared, pair, pair_batch, pair_product};
use tracezero_reference::{Element, Params};

use super::Input;
use crate::Paired;
use crate::bridge::{coefficients, element, point_of, scalar};
use crate::subject::exponent;

/// The reference's Tate pairing of the generators, computed once.
fn tate_of_generators(params: &'static Params) -> Element {
    static KNOWN: Mutex<BTreeMap<&str, Element>> = Mutex::new(BTreeMap::new());
    let compute = || params.tate(params.generator(), params.second().generator());
    let mut known = KNOWN.lock().expect("no reader panics");
    known.entry(params.id()).or_insert_with(|| compute().expect("a pairing")).clone()
}

pub(super) fn compare<S: Paired>(input: &mut Input<'_>) {
    let (params, choice, algorithms) = (S::params(), input.pick(64), S::algorithms());
    let algorithm = &algorithms[input.pick(algorithms.len())];
    let a = scalar::<S>(&input.scalar::<S>());
    // Points related by the endomorphism meet in the loops that use it.
    let s = scalar::<S>(&crate::bridge::signed(S::SPLIT.eigenvalue));
    let b = [a, -a, a * s, scalar(&input.scalar::<S::Second>())][input.pick(6).min(3)];
    let (p, q) = (G::<S>::mul_generator(&a), G2::<S>::mul_generator(&b));
    let base = Gt::<S>::from_field(&element(&tate_of_generators(params)));
    let tate = base.expect("the Tate pairing is in GT").pow(&(a * b));
    // The reference is a thousand times slower, so it runs its own loop only now and then.
    if choice == 0 {
        assert_eq!(Some(coefficients(tate.as_field())), params.tate(&point_of(&p), &point_of(&q)));
    }
    let power = |key| tate.pow_vartime(&exponent(params, key).expect("an exponent"));
    assert_eq!(
        (algorithm.pair)(&p, &q),
        power(algorithm.key),
        "{}{}",
        algorithm.key,
        algorithm.form
    );
    let value = power(S::PAIR);
    assert_eq!(pair(&p, &q), value);
    if choice % 8 == 1 {
        assert_eq!(Prepared::new(&p).pair(&q), value);
    }
    if choice % 8 == 2 {
        let one = Gt::identity();
        let all = [
            ((p, q), value),
            ((-p, q), value.invert()),
            ((G::identity(), q), one),
            ((p, q + -q), one),
        ];
        let (terms, values): (Vec<_>, Vec<_>) =
            (0..input.pick(10)).map(|_| all[input.pick(4)]).unzip();
        assert_eq!(pair_product(&terms), values.iter().product());
        assert_eq!(pair_batch(&terms), values);
    }
}
