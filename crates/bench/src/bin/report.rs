//! Times operations beside their peers.

use std::io::{self, Write};
use std::{error::Error, process::ExitCode, time::Duration};

use clap::Parser;
use tracezero_bench::{peers, sets, timing};

/// Times operations beside their peers, interleaved in one process, as the minimum of many runs.
#[derive(Parser)]
struct Arguments {
    /// Print one JSON object per line.
    #[arg(long)]
    json: bool,
    /// Spend 4 seconds on each set rather than 15.
    #[arg(long)]
    quick: bool,
    /// Only the sets whose id contains this.
    filter: Option<String>,
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let backend = tracezero::backend()?.name();
    let filter = arguments.filter.as_deref().unwrap_or("").to_ascii_lowercase();
    let (chosen, others): (Vec<_>, Vec<_>) =
        sets().into_iter().partition(|s| s.id().contains(&filter));
    if chosen.is_empty() {
        let ids: Vec<_> = others.iter().map(|set| set.id()).collect();
        return Err(
            format!("no set's id contains {filter:?}; the sets are {}", ids.join(", ")).into()
        );
    }
    let mut operations = vec![peers::blst()];
    operations.extend(chosen.iter().any(|set| set.id() == "bn256").then(peers::ark_bn254));
    operations.extend(chosen.iter().flat_map(|set| set.operations()).filter(|op| op.in_report));
    let each = Duration::from_secs(if arguments.quick { 4 } else { 15 });
    let times = timing::measure(&mut operations, each * chosen.len() as u32);

    let out = &mut io::stdout().lock();
    if !arguments.json {
        writeln!(out, "backend: {backend}")?;
        writeln!(out, "{:<18} {:<18} {:>7} {:>12} {:>10}", "set", "op", "threads", "µs", "× blst")?;
    }
    for (operation, &ns) in operations.iter().zip(&times) {
        let (set, op, threads) = (&operation.set, &operation.op, operation.threads);
        if arguments.json {
            let ns = (ns * 10.0).round() / 10.0;
            let line = serde_json::json!({"set": set, "op": op, "backend": backend, "threads": threads, "ns": ns});
            writeln!(out, "{line}")?;
        } else {
            writeln!(
                out,
                "{set:<18} {op:<18} {threads:>7} {:>12.3} {:>10.4}",
                ns / 1e3,
                ns / times[0]
            )?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = run(&Arguments::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
