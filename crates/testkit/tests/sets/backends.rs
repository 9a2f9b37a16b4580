//! The laws that reach a kernel, on the other backends. A process has one backend, so this program
//! starts itself again.

use std::{env, process::Command};

use tracezero::{Backend, backend};
use tracezero_testkit::{sets, view::Set};

/// A value that cannot be followed would put every test on the portable kernels.
#[test]
fn the_backend_is_the_one_asked_for() {
    let (found, asked) = (backend().unwrap(), env::var("TRACEZERO_BACKEND").unwrap_or_default());
    assert!(asked.trim().is_empty() || asked.trim().eq_ignore_ascii_case(found.name()));
}

fn laws_of(set: &Set) -> Vec<String> {
    let mut laws = vec!["values_do_not_drift", "the_ground_field_agrees_with_the_reference"];
    let is_thorough = env::var_os("TRACEZERO_THOROUGH").is_some();
    let is_chosen = option_env!("TRACEZERO_SETS").is_some_and(|sets| !sets.is_empty());
    laws.extend((is_thorough || is_chosen || set.id == "k3-p672").then_some("vectors_pass"));
    // Only characteristic 2 and 3 put the terms of a product in lanes.
    let has_lanes = *set.group.params().characteristic() <= 3u8.into();
    laws.extend((has_lanes && set.pairing.is_some()).then_some("products_and_batches"));
    laws.iter().map(|law| format!("{}::{law}", set.id.replace('-', "_"))).collect()
}

#[test]
fn every_other_backend_keeps_the_laws() {
    let own = backend().unwrap();
    for &other in Backend::ALL.iter().filter(|other| other.is_supported() && **other != own) {
        let mut sets = sets();
        if other == Backend::Pclmulqdq {
            // Its other kernels are those of `x86-64`.
            sets.retain(|set| *set.group.params().characteristic() == 2u8.into());
        }
        let mut tests: Vec<_> = sets.iter().flat_map(laws_of).collect();
        tests.push("backends::the_backend_is_the_one_asked_for".into());
        let mut again = Command::new(env::current_exe().unwrap());
        again.arg("--exact").args(&tests).env("TRACEZERO_BACKEND", other.name());
        let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
        let passed = format!("test result: ok. {} passed;", tests.len());
        assert!(printed.contains(&passed), "on {other}: {printed}");
    }
}
