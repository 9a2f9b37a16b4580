//! The library's own tables: every set, in multiples of blst's pairing.

use tracezero_bench::{facts::Facts, peers::CURVES};

use super::{Section, ratio};
use crate::markdown::{NONE, cell, code, table};
use crate::published::{figure, peers::PEERS};
use crate::run::Run;

const OPERATIONS: [&str; 7] =
    ["pair", "pair-prepared", "mul", "mul-fixed", "gt-pow", "hash", "decode"];

fn headings(first: &[&str], operations: &[&str], last: &[&str]) -> Vec<String> {
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
    [owned(first), operations.iter().map(|op| code(op)).collect(), owned(last)].concat()
}

fn row(run: &Run, set: &Facts, operations: &[&str]) -> Vec<String> {
    let timing = if set.constant_time { "" } else { "; variable time" };
    let symmetry = if set.pairing.is_some_and(|p| !p.symmetric) { "; asymmetric" } else { "" };
    let times = operations.iter().map(|op| cell(run.blst(set.id, op)));
    [code(set.id), format!("{}{symmetry}{timing}", set.security)].into_iter().chain(times).collect()
}

fn pairings(section: &mut Section, run: &Run) {
    section.text(
        "Times are multiples of one BLS12-381 pairing by blst in this run; smaller is faster. \
         `decode` is of a compressed point, with all checks.",
    );
    section.text("![The time of a symmetric pairing against its security](plots/security.svg)");
    let sets = run.sets.iter().filter(|set| set.pairing.is_some());
    let rows = sets.map(|set| row(run, set, &OPERATIONS));
    section.text(table(&headings(&["<Set", "<Security"], &OPERATIONS, &[]), rows));

    section.text("### Peers, measured separately");
    section.text(
        "These are not from this run. PBC 1.0.0 ran on Cascade Lake, and RELIC (August 2026) on \
         Zen 1, each beside the same blst pairing. Neither was built for constant time.",
    );
    let rows = PEERS.iter().map(|peer| {
        let figures = (0..6).map(|i| figure(peer.figures, i).unwrap_or(NONE).into());
        [peer.name.into(), peer.security.to_string()].into_iter().chain(figures).collect()
    });
    section.text(table(&headings(&["<Library and set", "<Security"], &OPERATIONS[..6], &[]), rows));
}

/// The fastest of a set's named algorithms that use one thread, and its time.
fn fastest<'a>(run: &'a Run, set: &'a str) -> Option<(&'a str, f64)> {
    let named = run.operations(set).filter(|op| op.starts_with("pair/") && !op.ends_with("_par"));
    named.filter_map(|op| Some((op, run.blst(set, op)?))).min_by(|a, b| a.1.total_cmp(&b.1))
}

fn algorithms(section: &mut Section, run: &Run) {
    section.text("### `pair` beside the fastest algorithm");
    section.text(
        "Every named algorithm that uses one thread was timed. Where the fastest is the one that \
         `pair` runs, the last column shows the noise of this run.",
    );
    let rows = run.sets.iter().filter_map(|set| {
        let (own, time) = (set.pairing?.algorithm, run.blst(set.id, "pair")?);
        let (op, least) = fastest(run, set.id)?;
        let (name, over) = (code(op.trim_start_matches("pair/")), format!("{:.2}", time / least));
        Some(vec![code(set.id), code(own), cell(Some(time)), name, cell(Some(least)), over])
    });
    let headings = ["<Set", "<`pair` runs", "Time", "<Fastest", "Time", "`pair` / fastest"];
    section.text(table(&headings, rows));
}

fn groups(section: &mut Section, run: &Run) {
    const OPERATIONS: [&str; 4] = ["mul", "mul-fixed", "hash", "decode"];
    section.text("### Groups without a pairing");
    section.text(
        "The gain by splitting is the time of `mul` on the whole scalar over that of `mul`, both \
         in constant time and in the same coordinates. `peer:dalek` is curve25519-dalek's \
         multiplication of a variable point, in this run.",
    );
    let rows = run.sets.iter().filter(|set| set.pairing.is_none()).map(|set| {
        let mul = run.ns(set.id, "mul");
        let unsplit = run.has(set.id, "mul-unsplit").then(|| run.ns(set.id, "mul-unsplit"));
        let curve = CURVES.iter().find(|pair| pair.0 == set.id).map(|pair| pair.1);
        let more = vec![
            cell(ratio(unsplit.flatten(), mul)),
            curve.map_or(NONE.into(), code),
            cell(ratio(mul, curve.and_then(|curve| run.ns(curve, "mul")))),
        ];
        [row(run, set, &OPERATIONS), more].concat()
    });
    let last = ["Gain by splitting", "<Curve of its size", "`mul` / the curve's"];
    section.text(table(&headings(&["<Set", "<Security"], &OPERATIONS, &last), rows));
}

pub fn section(run: &Run) -> Section {
    let mut section = Section::new("## Every set");
    pairings(&mut section, run);
    algorithms(&mut section, run);
    groups(&mut section, run);
    section
}
