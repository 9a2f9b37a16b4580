//! Fields, towers and scalars.

use tracezero_bench::bridge::scalar;
use tracezero_bench::differential::{Input, fields};
use tracezero_bench::{BaseOf, CoordinateOf, Paired, Subject};
use tracezero_pairings::TargetOf;
use tracezero_reference::{self as reference, BigInt};
use tracezero_tower::Element;

use super::{bytes, for_all, scalars};

pub fn kernels_agree_with_the_reference<S: Subject>() {
    let field = S::params().base_field();
    for_all(3, bytes(), |bytes| fields::kernels::<BaseOf<S>>(field, &mut Input::new(&bytes)));
}

fn tower<F: Element>(field: &reference::Field) {
    for_all(2, bytes(), |bytes| fields::tower::<F>(field, &mut Input::new(&bytes)));
    assert!(bool::from(F::ZERO.invert().is_zero()));
}

pub fn coordinates_agree_with_the_reference<S: Subject>() {
    tower::<CoordinateOf<S>>(S::params().group_field());
}

pub fn the_target_field_agrees_with_the_reference<S: Paired>() {
    tower::<TargetOf<S>>(S::params().target_field());
}

pub fn scalars_agree_with_integers<S: Subject>() {
    for_all(64, [scalars::<S>(), scalars::<S>()], |[a, b]| fields::scalars::<S::Set>(&a, &b));
    assert_eq!(tracezero::Scalar::<S::Set>::from(u64::MAX), scalar(&BigInt::from(u64::MAX)));
}
