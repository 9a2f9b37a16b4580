//! Encryption to a list of users or under a policy.

mod abe;
mod abe_faults;
mod broadcast;
mod broadcast_faults;
mod sharing;
mod syntax;

use tracezero::protocols::policy::{Attributes, Policy};

/// Both are blind to the set, so their logic is tested on the fastest one.
type S = tracezero::sets::broken::TzvB103;

#[track_caller]
fn policy(text: &str) -> Policy {
    text.parse().unwrap()
}

#[track_caller]
fn list(text: &str) -> Attributes {
    text.parse().unwrap()
}

/// A point of the curve, and of trace zero, whose order does not divide l.
fn outside_the_group() -> Vec<u8> {
    let bytes = hex::decode(
        "e804b764d64133d0945088a0ec0000000000000000000000000080000000000000000000000040\
         2918d66a281dd275f6d4afed8a6e704b661d34034d098508ca96ad75704b661d34034d09850802",
    );
    let point = tracezero::CurvePoint::<S>::from_uncompressed(bytes.as_ref().unwrap()).unwrap();
    assert_eq!(point.to_group(), Err(tracezero::DecodeError::WrongOrder));
    bytes.unwrap()
}
