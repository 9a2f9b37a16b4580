//! The thesis's Tables 4.1 to 4.6.

pub mod conclusions;

use super::{Section, ratio};
use crate::counts::{self, Counts};
use crate::markdown::{NONE, beside, cell, code, table};
use crate::published::{Grid, cesena::*, figure};
use crate::run::Run;

/// Our microseconds for a row of the thesis. A curve's coordinates lie in the ground field itself,
/// and its scalars are in one part, which has a NAF where two have a JSF.
pub fn time(run: &Run, set: &str, op: &str) -> Option<f64> {
    if run.facts(set)?.splits {
        return run.microseconds(set, op);
    }
    run.microseconds(set, &op.replace("/group", "").replace("/jsf", "/naf"))
}

/// The columns of `grid` that are compiled in, with their sets.
fn columns(run: &Run, grid: &Grid) -> Vec<(usize, &'static str)> {
    grid.sets.iter().copied().enumerate().filter(|(_, set)| run.facts(set).is_some()).collect()
}

/// The cell of one set in a row of printed figures. Ours is not timed where the thesis has a dash.
fn both(figures: &str, column: usize, ours: impl FnOnce() -> Option<f64>) -> String {
    figure(figures, column).map_or(NONE.into(), |printed| beside(cell(ours()), printed))
}

/// A label, and a cell for each set.
type ExtraRow<'a> = (&'a str, &'a dyn Fn(usize, &str) -> String);

/// Writes `grid`, in tables of `width` of its columns, with some more rows below.
fn write(section: &mut Section, run: &Run, grid: &Grid, width: usize, extra: &[ExtraRow<'_>]) {
    for part in columns(run, grid).chunk_by(|a, b| a.0 / width == b.0 / width) {
        let row = |label: &str, cell: &dyn Fn(usize, &str) -> String| {
            [label.into()].into_iter().chain(part.iter().map(|&(i, set)| cell(i, set))).collect()
        };
        let printed = grid.rows.iter().map(|(label, op, figures)| {
            row(label, &|i, set| both(figures, i, || time(run, set, op)))
        });
        let headings: Vec<String> = row("<µs", &|_, set| code(set));
        section.text(table(&headings, printed.chain(extra.iter().map(|more| row(more.0, more.1)))));
    }
    section.left_out(run, grid.sets);
}

/// As the thesis writes a cost: `3s + 9m + i`.
fn formula(counts: &Counts) -> String {
    let terms = [(counts.powers, 's'), (counts.products, 'm'), (counts.inversions, 'i')];
    let terms = terms.into_iter().filter(|term| term.0 > 0).map(|term| match term {
        (1, letter) => letter.to_string(),
        (times, letter) => format!("{times}{letter}"),
    });
    terms.reduce(|sum, term| format!("{sum} + {term}")).unwrap_or(format!("{}a", counts.sums))
}

fn fields(section: &mut Section, run: &Run) {
    section.text("### Table 4.1: costs in an extension");
    section.text(
        "A square S, a product M, an inverse I and the Frobenius σ in F_q^r, in squarings s, \
         products m and inversions i of F_q, or in additions a if there are none of those. The \
         extension of degree 4 is the tower that the pairings use; those of F_p are by w^r = 2.",
    );
    let rows = EXTENSIONS.iter().zip(counts::extensions::all()).map(|((label, printed), ours)| {
        let cells = ours.iter().zip(printed).map(|(ours, printed)| beside(formula(ours), printed));
        [label.to_string()].into_iter().chain(cells).collect()
    });
    section.text(table(&["<Extension", "S", "M", "I", "σ"], rows));

    section.text("### Table 4.2: binary fields");
    section.text(
        "In the field of each set's coordinates, with each operation waiting for the one before. \
         Our inversion runs in constant time. The rows M2 and M2/M have no counterpart: a product \
         by carry-less instructions has no table for a second one to share.",
    );
    let inversion = |i, set: &str| {
        let [invert, mul] = ["field-invert/group", "field-mul/group"].map(|op| time(run, set, op));
        both(INVERSION_RATIOS, i, || ratio(invert, mul))
    };
    write(section, run, &FIELDS, 7, &[("I/M", &inversion)]);
}

fn groups(section: &mut Section, run: &Run) {
    let default: ExtraRow<'_> = ("`G * Scalar`", &|_, set| cell(time(run, set, "mul")));
    section.text("### Table 4.3: ordinary curves and varieties");
    section.text(
        "The first four rows are in affine coordinates, and include the cost of a call. The others \
         multiply by a public scalar, which a variety splits except in the binary method. LD is \
         López-Dahab, eLD extended and cLD compressed. Our w-NAF has width 4; the thesis took the \
         best width, mostly 4. The last row is the library's own multiplication, in constant time \
         except in genus 2.",
    );
    write(section, run, &ORDINARY, 5, &[default]);
    section.text("![Each variety's best multiplication over its curve's](plots/groups.svg)");

    section.text("### Table 4.4: characteristic 2 and p");
    section.text(
        "Its rows in characteristic 2 are those of Table 4.3. Of its ten groups over F_p none is a \
         set here, so its conclusion, that characteristic 2 is faster, gets no verdict. The \
         nearest is the variety with r = 3: **the thesis's p has 96 bits, and ours 127**. cJ is \
         compressed Jacobian.",
    );
    write(section, run, &CHARACTERISTICS, 2, &[default]);

    section.text("### Table 4.5: supersingular curves and varieties");
    section.text("The rows are as in Table 4.3.");
    write(section, run, &SUPERSINGULAR, 6, &[default]);
}

fn pairings(section: &mut Section, run: &Run) {
    section.text("### Table 4.6: pairings");
    section.text(format!(
        "The thesis gave t_TZV (Par) three cores and t_E3 (Par) two; this run's threads: {}. Our \
         loops by halving (HLV) are cut across the vector lanes, and so is each loop of t_TZV \
         (Par). The last row runs the three loops in the lanes of one thread.",
        run.machine.threads
    ));
    let in_lanes = |set: &str| run.has(set, "pair/t_tzv").then(|| time(run, set, "pair/t_tzv"));
    write(
        section,
        run,
        &PAIRINGS,
        6,
        &[("t_TZV in lanes", &|_, set| cell(in_lanes(set).flatten()))],
    );
    section.text("![Each algorithm's time over that of eta_T by halving](plots/pairings.svg)");

    section.text("### t_TZV on every variety");
    section.text(
        "The thesis timed characteristic 2 only. Over F_p, eta_T degenerates, and the three loops \
         share a register only on the `avx512` backend.",
    );
    let operations =
        ["pair/t_tzv_sequential", "pair/t_tzv", "pair/t_tzv_par", "pair/eta_t_hlv", "pair"];
    let rows = run.sets.iter().filter(|set| run.has(set.id, "pair/t_tzv")).map(|set| {
        let times =
            operations.map(|op| run.has(set.id, op).then(|| time(run, set.id, op)).flatten());
        [code(set.id)].into_iter().chain(times.map(cell)).collect()
    });
    let headings = ["<µs", "Sequential", "In lanes", "On threads", "eta_T (HLV)", "`pair`"];
    section.text(table(&headings, rows));
}

pub fn section(run: &Run) -> Section {
    let mut section = Section::new("## Cesena 2010");
    section.text(
        "*Trace Zero Varieties in Pairing-based Cryptography.* Its times are of 32-bit code on \
         Intel.",
    );
    fields(&mut section, run);
    groups(&mut section, run);
    pairings(&mut section, run);
    section.conclusions = conclusions::all(run);
    section
}
