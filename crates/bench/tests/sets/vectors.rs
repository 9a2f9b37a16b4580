//! The vector files, in the same build as the laws.

use std::fs;

use tracezero_bench::{data_file, params, sets};
use tracezero_reference::Vectors;

#[test]
#[ignore = "for scripts/test-mutants: the `tools` tests run these on every backend"]
fn every_file_passes() {
    for set in sets() {
        let text = fs::read_to_string(data_file("vectors", set.id())).unwrap();
        let params = params(set.id());
        assert_ne!(set.check(params, &Vectors::from_json(&text, params).unwrap()).unwrap(), 0);
    }
}
