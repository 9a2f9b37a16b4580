//! What each command of the program does.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use tracezero_reference::limits::MAX_FILE_BYTES;

use crate::instances::{Case, INSTANCES, Instance, parse_vectors};
use crate::machine::Machine;
use crate::verilator::{self, Rows, Simulation};
use crate::{plot, units};

/// The most bits of a program.
const PROGRAM_BITS: usize = 96_000;

/// Parameters in place of an instance's own.
#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct Choices {
    /// The coefficients that the multiplier takes in a cycle, 1 to 63
    #[arg(long)]
    digit: Option<usize>,
    /// The p-th powers of the longer Frobenius map, 2 to 8
    #[arg(long)]
    folds: Option<usize>,
}

/// What `parse` makes of the text of the file `path`.
fn read<T>(path: &Path, parse: fn(&str) -> Result<T>) -> Result<T> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_FILE_BYTES, "it has more than {MAX_FILE_BYTES} bytes");
        parse(str::from_utf8(&bytes)?)
    };
    read().with_context(|| format!("cannot read {path:?}"))
}

/// Writes the [`plot()`] of the file `results` to `out`.
pub fn draw(results: &Path, out: &Path) -> Result<()> {
    fs::write(out, read(results, plot)?).with_context(|| format!("cannot write {out:?}"))
}

/// Writes the program, listing and parameters of a set to `folder`.
pub fn assemble(set: &str, folder: &Path, choices: Choices) -> Result<()> {
    let instance = Instance::named(set)?;
    let machine = instance.machine(choices.digit, choices.folds)?;
    let program = instance.program(&machine)?;
    let parameters = [machine.parameters(), program.parameters()].concat();
    let parameters = parameters.iter().map(|(name, value)| format!("{name} {value}\n")).collect();
    let files = [
        ("program.hex", program.hex()),
        ("listing.txt", program.to_string()),
        ("parameters.txt", parameters),
    ];
    let written = fs::create_dir_all(folder).and_then(|()| {
        files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
    });
    written.with_context(|| format!("cannot write to {folder:?}"))?;
    let (words, width, bits) = (program.instructions.len(), program.word_bits(), program.bits());
    Ok(writeln!(io::stdout(), "{}: {words} words of {width} bits, {bits} in all", instance.id)?)
}

/// The cycles of each of `cases`, given the bench's `output`. All must be right, and take as long.
fn judge(machine: &Machine, cases: &[Case], output: &Rows) -> Result<usize> {
    ensure!(
        output.len() == cases.len(),
        "the simulation ran {} of {} cases",
        output.len(),
        cases.len()
    );
    for (case, row) in cases.iter().zip(output) {
        let expected = Vec::from_iter(case.value.iter().map(|element| machine.register(element)));
        ensure!(
            row[1..] == expected,
            "mismatch in {}, on the points {:x?}",
            case.name,
            case.points
        );
        ensure!(
            row[0] == output[0][0],
            "{} took {} cycles, and the first case {}",
            case.name,
            row[0],
            output[0][0]
        );
    }
    Ok(usize::try_from(&output[0][0])?)
}

/// Simulates the units, and the pairings of the vector files: with none, those of the three sets.
pub fn test(files: &[PathBuf], choices: Choices) -> Result<()> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data/vectors");
    let all = INSTANCES.map(|instance| data.join(format!("{}.json", instance.id)));
    let files = if files.is_empty() { &all } else { files };
    let vectors = files.iter().map(|file| read(file, parse_vectors)).collect::<Result<Vec<_>>>()?;

    let mut simulation = Simulation::new()?;
    let mut units = vec![units::registers(&mut simulation)?, units::sequencer(&mut simulation)?];
    let mut runs = Vec::new();
    for (instance, mut cases) in vectors {
        let machine = instance.machine(choices.digit, choices.folds)?;
        let (program, count) = (instance.program(&machine)?, cases.len());
        ensure!(
            program.bits() <= PROGRAM_BITS,
            "the program of {} has {} bits",
            instance.id,
            program.bits()
        );
        let mut parameters = [machine.parameters(), program.parameters()].concat();
        verilator::lint(&parameters)?;
        units.push(units::arithmetic(&mut simulation, instance)?);

        cases.extend(instance.library_cases()?);
        let points = cases.iter().flat_map(|case| &case.points);
        let input = points
            .map(|point| point.iter().map(|element| machine.register(element)).collect())
            .collect();
        parameters.extend(
            ["VALUE", "POINT"].into_iter().zip(instance.lengths().map(|len| len.to_string())),
        );
        let name = simulation.add("pairing_bench", &parameters, &input, &program.hex())?;
        runs.push((instance, machine, name, cases, count));
    }
    simulation.run()?;

    for (name, expected) in units {
        ensure!(simulation.output(&name)? == expected, "the unit of {name} fails its test");
    }
    for ((instance, machine, name, cases, count), file) in runs.into_iter().zip(files) {
        let cycles = judge(&machine, &cases, &simulation.output(&name)?)
            .with_context(|| format!("{file:?}"))?;
        writeln!(io::stdout(), "{}: {count} cases, {cycles} cycles", instance.id)?;
        let budget =
            instance.budget.filter(|_| choices == Choices::default()).unwrap_or(usize::MAX);
        ensure!(cycles <= budget, "{} may take {budget} cycles", instance.id);
    }
    Ok(())
}
