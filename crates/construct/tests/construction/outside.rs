//! From a search to a running program, in a crate that is not in the workspace.

use std::fs;
use std::path::Path;
use std::process::Command;

use tracezero_construct::generate::{Status, source};
use tracezero_construct::search::{Search, binary_field, prime_field};
use tracezero_reference::{BigUint, Element, Params};

use crate::root;

/// The program's line for the coefficients of some elements.
fn line(set: &Params, elements: &[&Element]) -> String {
    let radix = if *set.characteristic() == 3u8.into() { 243 } else { 256 };
    let digits = |c: &BigUint| if c.bits() == 0 { Vec::new() } else { c.to_radix_le(radix) };
    format!("{:?}\n", elements.iter().copied().flatten().map(digits).collect::<Vec<_>>())
}

/// Each set comes with the key of the exponent of `pair`, if it has one.
fn run(crates: &[&str], sets: &[(String, Option<&str>)]) {
    let directory = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(directory.path().join(name), text).unwrap();
    fs::create_dir(directory.path().join("src")).unwrap();
    let (mut modules, mut calls, mut expected) = (String::new(), String::new(), String::new());
    for (file, key) in sets {
        let set = Params::from_json(file).unwrap();
        let id = set.id();
        write(&format!("src/{id}.rs"), &source(&set, Status::Broken).unwrap());
        let name = format!("{id}::{}{}", id[..1].to_uppercase(), &id[1..]);
        modules += &format!("mod {id};\n");
        calls += &format!("checks::group::<{name}>();\n");
        let [p, q] = [1_234_567, 89].map(|k| set.curve().mul(set.generator(), &k.into()));
        expected += &line(&set, &<[_; 2]>::from(p.coordinates().unwrap()));
        if let Some(key) = key {
            calls += &format!("checks::pairing::<{name}>();\n");
            let (tate, exponent) = (set.tate(&p, &q).unwrap(), &set.pairing_exponents()[*key]);
            expected += &line(&set, &[&set.target_field().pow(&tate, exponent)]);
        }
    }
    write("src/checks.rs", include_str!("outside/checks.rs"));
    write("src/main.rs", &format!("mod checks;\n{modules}fn main() {{\n{calls}}}\n"));
    let dependency = |name: &&str| {
        let path = root().join("crates").join(name);
        format!("tracezero-{name} = {{ path = {path:?}, default-features = false }}\n")
    };
    // The tests share a target directory, so each program has its own name.
    let (count, dependencies) = (sets.len(), crates.iter().map(dependency).collect::<String>());
    let manifest = format!(
        "[package]\nname = \"outside-{count}\"\nedition = \"2024\"\n\n[workspace]\n\n\
         [profile.dev]\ndebug = false\nincremental = false\n\n[dependencies]\n{dependencies}"
    );
    write("Cargo.toml", &manifest);
    // With the workspace's versions, cargo needs no network for what it has fetched before.
    fs::copy(root().join("Cargo.lock"), directory.path().join("Cargo.lock")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--target-dir"])
        .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("outside"))
        .current_dir(&directory)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

fn new(id: &str) -> Search<'_> {
    Search::new(id).unwrap()
}

#[test]
fn new_sets_work_outside_the_workspace() {
    let plain = new("plain").ordinary(&prime_field(40, 3).unwrap(), 3).unwrap();
    let paired = new("paired").k3(120, 64).unwrap();
    run(&["tower", "gfp", "curves", "tzv", "pairings"], &[(plain, None), (paired, Some("r_ate"))]);
}

#[test]
#[ignore = "compiles twelve sets"]
fn a_set_of_every_family_works_outside_the_workspace() {
    let sets = [
        (new("ob3").ordinary(&binary_field(43).unwrap(), 3), None),
        (new("ob5").ordinary(&binary_field(23).unwrap(), 5), None),
        (new("op3").ordinary(&prime_field(64, 1).unwrap(), 3), None),
        (new("op5").ordinary(&prime_field(32, 5).unwrap(), 5), None),
        (new("oq5").ordinary(&prime_field(20, 1).unwrap(), 5), None),
        (new("b1").binary(1, 130, 100), Some("eta_t")),
        (new("b3").binary(3, 40, 64), Some("eta_t")),
        (new("t1").ternary(1, 50, 64), Some("eta_t")),
        (new("t5").ternary(5, 11, 64), Some("eta_t")),
        (new("p1").prime(1, 192, 81), Some("t_l")),
        (new("p3").prime(3, 128, 80), Some("half")),
        (new("kk").k3(256, 128), Some("r_ate")),
    ];
    let crates = ["tower", "gf2", "gf3", "gfp", "curves", "tzv", "pairings"];
    run(&crates, &sets.map(|(file, key)| (file.unwrap(), key)));
}
