//! The programs of this crate and the set generator, driven as a user drives them.

mod check_vectors;
mod generator;
mod report;
mod tables;

use std::process::Command;

/// The exit code, and all that was printed.
fn run(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
