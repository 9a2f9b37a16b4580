//! The plot of time against area, from the rows of `results.txt`.

use anyhow::{Context, Result, bail, ensure};
use plotters::prelude::*;

use crate::instances::{INSTANCES, Instance};

/// Okabe and Ito's colours, which stay apart for most colour-blind readers.
const COLOURS: [RGBColor; 3] = [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115)];

/// The most designs in a plot.
const MAX_ROWS: usize = 1000;

/// One design.
struct Row {
    set: &'static str,
    digit: f64,
    /// Virtex-4 tables, and milliseconds on the ECP5.
    at: (f64, f64),
}

impl Row {
    fn parse(line: &str) -> Result<Self> {
        let [set, digit, cycles, tables, _, _, _, megahertz] =
            Vec::from_iter(line.split_whitespace().take(9))[..]
        else {
            bail!("it is not a set and seven numbers");
        };
        let number = |word: &str| {
            let number = word.parse().ok().filter(|number| (1.0..=1e9).contains(number));
            number.with_context(|| format!("{word:?} is not a number from 1 to 10^9"))
        };
        let at = (number(tables)?, number(cycles)? / number(megahertz)? / 1000.0);
        Ok(Self { set: Instance::named(set)?.id, digit: number(digit)?, at })
    }
}

/// The plot of time against area, as SVG, for the text of a file like `results.txt`.
pub fn plot(results: &str) -> Result<String> {
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(results.trim_start_matches('\u{feff}').lines()) {
        let line = line.split('#').next().unwrap_or_default();
        if !line.trim().is_empty() {
            ensure!(rows.len() < MAX_ROWS, "there are more than {MAX_ROWS} results");
            rows.push(Row::parse(line).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!rows.is_empty(), "there are no results");
    let (widest, slowest) =
        rows.iter().fold((0.0, 0.0), |(x, y): (f64, f64), row| (x.max(row.at.0), y.max(row.at.1)));

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (760, 480)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption("Time against area; each point is labelled with its digit", ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(56)
        .build_cartesian_2d(0.0..1.12 * widest, 0.0..1.12 * slowest)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_label_formatter(&|tables| format!("{tables:.0}"))
        .x_desc("four-input tables on Virtex-4")
        .y_desc("milliseconds a pairing, at the ECP5's clock rate")
        .draw()?;
    for (instance, colour) in INSTANCES.iter().zip(COLOURS) {
        let own = Vec::from_iter(rows.iter().filter(|row| row.set == instance.id));
        if own.is_empty() {
            continue;
        }
        let mark = |row: &&Row| {
            let label = Text::new(row.digit.to_string(), (6, -16), ("sans-serif", 15));
            EmptyElement::at(row.at) + Circle::new((0, 0), 4, colour.filled()) + label
        };
        chart.draw_series([PathElement::new(
            Vec::from_iter(own.iter().map(|row| row.at)),
            colour,
        )])?;
        chart
            .draw_series(own.iter().map(mark))?
            .label(instance.id)
            .legend(move |at| Circle::new(at, 4, colour.filled()));
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::UpperLeft).label_font(("sans-serif", 15)).draw()?;
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
