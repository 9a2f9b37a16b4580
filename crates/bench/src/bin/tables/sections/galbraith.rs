//! Table 1 of Galbraith, Lin and Mireles Morales.

use super::{Section, ratio};
use crate::counts;
use crate::markdown::{beside, cell, code, integer, table};
use crate::published::galbraith::*;
use crate::run::Run;
use crate::verdict::{Case, Expected::Below, compare, security};

pub fn section(run: &Run) -> Section {
    let mut section = Section::new("## Galbraith, Lin and Mireles Morales 2008");
    section.text("*Pairings on hyperelliptic curves with a real model.* Its times are of Magma.");
    section.text("### Table 1: R-ate pairings");
    section.text(format!(
        "Operations in F_p, with the final power. As in the paper, the total counts a squaring as \
         one product and an inversion as {INVERSION}. Our sets come from the paper's Algorithm 1, \
         and may differ from its Example 1."
    ));
    let counts = counts::r_ate::all();
    let totals = counts.map(|c| c.products + c.powers + INVERSION * c.inversions);
    let times = PAIRINGS.map(|row| run.ns(row.1, "pair").map(|ns| ns / 1e6));
    let rows = PAIRINGS.iter().enumerate().map(|(i, &(curve, set, total, ms))| {
        let parts = [counts[i].products, counts[i].powers, counts[i].inversions].map(integer);
        let both =
            [beside(integer(totals[i]), integer(total)), beside(cell(times[i]), ms.to_string())];
        [curve.into(), code(set)].into_iter().chain(parts).chain(both).collect()
    });
    let headings = ["<Curve", "<Set", "Products", "Squarings", "Inversions", "Total", "ms"];
    section.text(table(&headings, rows));
    section.left_out(run, &PAIRINGS.map(|row| row.1));

    let [genus_2, elliptic] = PAIRINGS;
    let versus = |claim, paper: f64, ours| {
        let case = Case { set: elliptic.1, paper: Some(paper), ours };
        compare(claim, "elliptic / genus 2", Below(1.0), [case])
    };
    let share = |over: u32, under: u32| f64::from(over) / f64::from(under);
    section.conclusions = vec![
        versus(
            "the elliptic curve takes fewer products",
            share(elliptic.2, genus_2.2),
            Some(share(totals[1], totals[0])),
        ),
        versus("it is faster", elliptic.3 / genus_2.3, ratio(times[1], times[0])),
        security("the curves' security", &run.statuses(&PAIRINGS.map(|row| (row.1, BITS)))),
    ];
    section
}
