//! The program `coprocessor`, as far as it needs no simulator.

use std::{fs, path::Path, process::Command};

mod parsers;

/// Whether it succeeds in `folder`, and all that it prints.
fn run(folder: &Path, arguments: &str) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coprocessor"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn programs_keep_their_loops_and_have_the_size_in_the_manual() {
    let (folder, manual) =
        (tempfile::tempdir().unwrap(), include_str!("../../../docs/hardware.md"));
    for (set, steps) in [("ec-t97x5", 243), ("hec-b367", 61), ("tzv-b103", 103)] {
        let (succeeds, said) = run(folder.path(), &format!("assemble {set} {set}"));
        assert!(succeeds, "{said}");
        let read = |name| fs::read_to_string(folder.path().join(set).join(name)).unwrap();
        assert!(
            read("listing.txt").contains(&format!("call \"step of Miller's loop\", {steps}\n"))
        );
        let words = read("program.hex").lines().count();
        assert!(read("parameters.txt").contains(&format!("WORDS {words}\n")));
        assert!(manual.replace(',', "").contains(&format!("| {words} words of")), "{said}");
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("other.json", include_str!("../../../data/vectors/tzv-b79.json"));
    write("empty.json", r#"{"id": "tzv-b103", "computed_with": "nothing", "pairing": []}"#);
    write("rows.txt", "tzv-b103 21 many");
    write("unknown.txt", "\ntzv-b79 21 1 1 1 1 1 1");
    write("huge.txt", "tzv-b103 21 1e308 1 1 1 1 1");
    write("many.txt", &"tzv-b103 21 1 1 1 1 1 1\n".repeat(1001));
    write("long.txt", &"#".repeat((16 << 20) + 1));
    for (arguments, cause) in [
        ("assemble k3-p672 out", "only for ec-t97x5, hec-b367, tzv-b103"),
        ("assemble tzv-b103 out --digit 0", "a digit has 1 to 63"),
        ("assemble tzv-b103 out --folds 9", "folds 2 to 8"),
        ("assemble tzv-b103 rows.txt", "cannot write to \"rows.txt\""),
        ("test missing.json", "\"missing.json\""),
        ("test other.json", "no coprocessor for \"tzv-b79\""),
        ("test empty.json", "missing key"),
        ("plot rows.txt out.svg", "is not a set and seven numbers"),
        ("plot unknown.txt out.svg", "line 2: there is no coprocessor for \"tzv-b79\""),
        ("plot huge.txt out.svg", "\"1e308\" is not a number from 1 to"),
        ("plot many.txt out.svg", "more than 1000 results"),
        ("plot long.txt out.svg", "more than 16777216 bytes"),
        ("test long.txt", "more than 16777216 bytes"),
    ] {
        let (succeeds, said) = run(folder.path(), arguments);
        assert!(!succeeds && said.contains(cause), "{arguments}: {said}");
    }
}

#[test]
fn results_as_editors_save_them_give_the_plot_of_the_manual() {
    let clean = include_str!("../../results.txt").replace("\r\n", "\n");
    let edited = format!("\u{feff}{}", clean.to_uppercase().replace('\n', " # checked\r\n\r\n"));
    let drawn = include_str!("../../../docs/plots/hardware.svg").replace("\r\n", "\n");
    assert!([clean, edited].iter().all(|text| tracezero_hardware::plot(text).unwrap() == drawn));
}

#[test]
fn every_seed_of_the_fuzz_target_is_accepted() {
    let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/seeds/hardware");
    let seeds = Vec::from_iter(fs::read_dir(seeds).unwrap().map(|seed| seed.unwrap().path()));
    assert!(!seeds.is_empty());
    for seed in seeds {
        assert!(parsers::parse(&fs::read(&seed).unwrap()), "{seed:?}");
    }
}
