//! The seeds of the fuzz targets. A file named `ID.NAME` is run on the set ID.

use std::{fs, path::Path};

use tracezero_bench::differential::Target;

fn replay(target: Target, folder: &Path) -> usize {
    let mut count = 0;
    for entry in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder)).unwrap()
    {
        let path = entry.unwrap().path();
        println!("{}", path.display());
        let set = target.run(path.file_stem().unwrap().to_str(), &fs::read(&path).unwrap());
        assert!(set.is_some() || option_env!("TRACEZERO_SETS").is_some(), "no such set");
        count += 1;
    }
    count
}

#[test]
fn every_seed_passes() {
    for (target, name) in Target::ALL {
        assert_ne!(replay(target, &Path::new("fuzz/seeds").join(name)), 0, "{name}");
    }
    assert_ne!(replay(Target::Files, Path::new("tests/samples/v1-tzv-b103")), 0);
}
