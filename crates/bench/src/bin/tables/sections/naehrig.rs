//! The timings of Naehrig, Barreto and Schwabe.

use super::{Section, ratio};
use crate::markdown::{beside, cell, table};
use crate::published::{naehrig::TIMINGS, number};
use crate::run::Run;
use crate::verdict::{Case, Expected::Below, compare};

const SET: &str = "bn256";

/// The whole pairing of the slides.
fn printed(op: &str) -> Option<f64> {
    let figures = TIMINGS.iter().find(|row| row.1 == op)?.2;
    Some(number(figures, 0)? + number(figures, 1)?)
}

pub fn section(run: &Run) -> Section {
    let mut section = Section::new("## Naehrig, Barreto and Schwabe 2008");
    section.text(
        "*On compressible pairings and their computation* (slides). Their curve is `bn256`, and \
         their CPU a Core 2 Duo.",
    );
    section.text("### Timing results");
    section.text(
        "Our Miller loop is the whole less the final power. So it includes making the arguments \
         affine, and for a compressed pairing restoring the value.",
    );
    let rows = TIMINGS.iter().filter_map(|&(label, op, figures)| {
        let power =
            if op.ends_with("_compressed") { "pair-power/compressed" } else { "pair-power" };
        let (whole, power) = (run.cycles(SET, op)? / 1e6, run.cycles(SET, power)? / 1e6);
        let parts = [
            (whole - power, number(figures, 0)),
            (power, number(figures, 1)),
            (whole, printed(op)),
        ];
        let show = |(ours, theirs): (f64, Option<f64>)| {
            Some(beside(cell(Some(ours)), format!("{:.2}", theirs?)))
        };
        let cells = parts.map(show).into_iter().flatten();
        Some([label.into()].into_iter().chain(cells).chain([cell(run.blst(SET, op))]).collect())
    });
    let headings = ["<Millions of cycles", "Miller loop", "Final power", "Whole", "× blst"];
    section.text(table(&headings, rows));
    section.left_out(run, &[SET]);
    if run.facts(SET).is_some() {
        section.text(format!(
            "In this run arkworks' optimal ate pairing on BN254, without its `asm` feature, takes \
             {} times blst's.",
            cell(run.blst("peer:ark-bn254", "pair"))
        ));
    }

    let versus = |claim, what, over: &str, under: &str| {
        let [over, under] = [over, under].map(|key| format!("pair/{key}"));
        let (paper, ours) = (
            ratio(printed(&over), printed(&under)),
            ratio(run.ns(SET, &over), run.ns(SET, &under)),
        );
        compare(claim, what, Below(1.0), [Case { set: SET, paper, ours }])
    };
    section.conclusions = vec![
        versus(
            "compression slows the Tate pairing",
            "plain / compressed",
            "tate",
            "tate_compressed",
        ),
        versus(
            "it slows generalised Eta",
            "plain / compressed",
            "generalised_eta",
            "generalised_eta_compressed",
        ),
        versus("optimal ate beats ate", "optimal ate / ate", "optimal_ate", "ate"),
        versus("ate beats generalised Eta", "ate / generalised Eta", "ate", "generalised_eta"),
        versus("generalised Eta beats Tate", "generalised Eta / Tate", "generalised_eta", "tate"),
    ];
    section
}
