//! The standard traits of scalars, points and their encodings.

use std::io::Write;

use tracezero::subtle::ConditionallySelectable;
use tracezero::{Hasher, Security, SplitScalar, prelude::*};
use zeroize::Zeroize;

use crate::S;

#[test]
fn values_and_their_encodings_are_wiped() {
    let rng = &mut rand::rng();
    let mut values = (Scalar::<S>::random(rng), G::<S>::random(rng), Gt::<S>::random(rng));
    let mut bytes = values.0.to_bytes();
    values.zeroize();
    bytes.zeroize();
    assert_eq!(values, (Scalar::ZERO, G::identity(), Gt::identity()));
    assert_eq!(*bytes, [0; S::SCALAR_BYTES]);
    let mut split = SplitScalar::<S>::random(rng);
    assert_eq!(format!("{split:?}"), "SplitScalar<tzv-b103>");
    split.zeroize();
    assert_eq!(split.to_scalar(), Scalar::ZERO);
}

#[test]
fn selection_takes_the_second_value_if_the_choice_is_set() {
    fn both<T: ConditionallySelectable>([a, b]: [T; 2]) -> [T; 2] {
        [0, 1].map(|choice| T::conditional_select(&a, &b, choice.into()))
    }
    let scalars = [2, 3].map(Scalar::<S>::from);
    let points = [G::<S>::generator(), G::hash(b"test", b"point")];
    assert_eq!((both(scalars), both(points)), (scalars, points));
    // The generator's table must not be used for the other point.
    assert_eq!(both(points)[1] * scalars[0], points[1].double());
}

#[test]
fn a_hasher_takes_all_that_is_written() {
    let mut hasher = Hasher::new();
    assert_eq!(hasher.write(b"abc").unwrap(), 3);
    assert_eq!(hasher.finish::<16>(b"t"), Hasher::new().chain(b"abc").finish(b"t"));
}

#[test]
fn a_status_reads_as_in_the_table_of_sets() {
    let all = [Security::Broken, Security::Legacy { bits: 69 }, Security::Current { bits: 128 }];
    let expected = ["broken", "legacy, about 69 bits", "about 128 bits"];
    assert_eq!(all.map(|status| status.to_string()), expected);
}
