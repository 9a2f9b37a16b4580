//! Groups at run time, against PBC's answers, the static sets, and a pairing from its definition.

use std::fs;

use tracezero::dynamic::Group;
use tracezero_testkit::in_checkout;

mod built_in;
mod generation;
mod laws;
mod parameters;
#[allow(dead_code)]
#[path = "../../src/primes.rs"]
mod primes;
#[allow(dead_code)]
#[path = "../../src/ring.rs"]
mod ring;
mod small_orders;
mod vectors;

/// The text of a parameter file that PBC wrote.
fn text(name: &str) -> String {
    fs::read_to_string(in_checkout(&format!("data/vectors/pbc-params/{name}.param"))).unwrap()
}

fn load(name: &str) -> Group {
    Group::from_text(text(name)).unwrap()
}
