//! The seeds of the fuzz targets. A file named `ID.NAME` is run on the set ID.

use std::fs;

use tracezero_testkit::{data_file, differential::Target, in_checkout, set};

/// Runs each file of `folder` on the set that `id_of` gives for its stem.
fn replay(target: Target, folder: &str, id_of: fn(&str) -> &str) {
    let entries = fs::read_dir(in_checkout(folder)).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder} is empty");
    for path in paths {
        println!("{}", path.display());
        let id = id_of(path.file_stem().unwrap().to_str().unwrap());
        assert!(data_file("params", id).exists(), "there is no set {id}");
        // A seed is skipped only if `TRACEZERO_SETS` left its set out.
        assert_eq!(target.run(Some(id), &fs::read(&path).unwrap()).is_ok(), set(id).is_some());
    }
}

#[test]
fn every_seed_passes() {
    // The parameter files belong to no set, and the tests of `dynamic` replay them.
    for (target, name) in Target::ALL.into_iter().filter(|target| target.0 != Target::Parameters) {
        replay(target, &format!("fuzz/seeds/{name}"), |stem| stem);
    }
    for version in ["v1", "v2", "abe-v1"] {
        replay(Target::Files, &format!("tests/samples/{version}-tzv-b103"), |_| "tzv-b103");
    }
}
