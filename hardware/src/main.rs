//! The program `coprocessor`.

use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use tracezero_hardware::{Choices, assemble, draw, test};

/// The pairing coprocessor's assembler and test bench.
#[derive(Parser)]
#[command(name = "coprocessor")]
enum Command {
    /// Write a set's program.hex, listing.txt and parameters.txt
    Assemble {
        /// ec-t97x5, hec-b367 or tzv-b103
        set: String,
        /// The folder to write to
        folder: PathBuf,
        #[command(flatten)]
        choices: Choices,
    },
    /// Lint the design, test its units, and run pairings through it. This needs Verilator
    Test {
        /// Vector files; by default those of the three sets
        files: Vec<PathBuf>,
        #[command(flatten)]
        choices: Choices,
    },
    /// Draw time against area
    Plot {
        /// What scripts/synthesize-hardware has measured
        results: PathBuf,
        /// The SVG file to write
        out: PathBuf,
    },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Assemble { set, folder, choices } => assemble(&set, &folder, choices),
        Command::Test { files, choices } => test(&files, choices),
        Command::Plot { results, out } => draw(&results, &out),
    };
    outcome.map_or_else(
        |error| {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
