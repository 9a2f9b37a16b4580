//! The plots, as SVG.

mod bars;
mod labels;
mod security;

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::published::cesena::{PAIRINGS, SUPERSINGULAR_LEVELS};
use crate::run::Run;
use crate::sections::cesena::conclusions::{GENUS_1, GENUS_2, best, case, ordinary};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

// Okabe and Ito's colours, which stay apart for most colour-blind readers.
const OURS: RGBColor = RGBColor(0, 114, 178);
const THEIRS: RGBColor = RGBColor(213, 94, 0);
const GRID: RGBColor = RGBColor(228, 228, 228);

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into()
}

fn svg(size: (u32, u32), draw: impl FnOnce(&Area<'_>) -> Outcome) -> Outcome<String> {
    let mut text = String::new();
    {
        let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
        area.fill(&WHITE)?;
        draw(&area)?;
        area.present()?;
    }
    Ok(text)
}

/// Table 4.6 on the thesis's main variety.
fn pairings(run: &Run) -> Outcome<String> {
    let set = SUPERSINGULAR_LEVELS[1][1];
    let rows =
        PAIRINGS.rows.iter().map(|row| (row.0, row.1)).chain([("t_TZV in lanes", "pair/t_tzv")]);
    let bars = rows.map(|(label, op)| {
        (label, case(run, set, |cells| Some(cells(set, op)? / cells(set, "pair/eta_t_hlv")?)))
    });
    let title = format!("Table 4.6: the pairings of {set}");
    bars::plot(&title, "time over that of eta_T (HLV); smaller is faster", bars.collect())
}

/// Table 4.3: whether a variety beats the curve of its size.
fn groups(run: &Run) -> Outcome<String> {
    let bars = ordinary(&[GENUS_1[0], GENUS_1[1], GENUS_2]).into_iter().map(|[curve, variety]| {
        let of = |cells: &dyn Fn(&str, &str) -> _| {
            Some(best(cells, variety, |_| true)? / best(cells, curve, |_| true)?)
        };
        (variety, case(run, variety, of))
    });
    let axis = "best time over that of the curve of its size and genus; smaller is faster";
    bars::plot("Table 4.3: multiplication on the ordinary varieties", axis, bars.collect())
}

/// Each plot with its name.
pub fn all(run: &Run) -> Outcome<[(&'static str, String); 3]> {
    Ok([("security", security::plot(run)?), ("pairings", pairings(run)?), ("groups", groups(run)?)])
}
