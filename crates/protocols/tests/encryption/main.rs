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
