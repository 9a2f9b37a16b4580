//! Ratios as pairs of bars: the thesis's, and ours.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{GRID, OURS, Outcome, THEIRS, font, svg};
use crate::verdict::Case;

pub fn plot(title: &str, axis: &str, rows: Vec<(&str, Case)>) -> Outcome<String> {
    let values = rows.iter().flat_map(|(_, case)| [case.paper, case.ours]).flatten();
    let (end, height) = (1.1 * values.fold(1.0, f64::max), rows.len() as f64);
    svg((760, 130 + 38 * rows.len() as u32), |area| {
        area.draw_text(title, &font(20), (16, 12))?;
        for (x, label, colour) in [(150, "thesis, 2010", THEIRS), (290, "this run", OURS)] {
            area.draw(&Rectangle::new([(x, 46), (x + 16, 58)], colour.filled()))?;
            area.draw_text(label, &font(15), (x + 22, 46))?;
        }
        let mut chart = ChartBuilder::on(area)
            .margin(16)
            .margin_top(70)
            .margin_left(150)
            .x_label_area_size(44)
            .build_cartesian_2d(0.0..end, -height..0.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh().max_light_lines(0).bold_line_style(GRID);
        mesh.label_style(font(15)).x_desc(axis).draw()?;
        chart.draw_series([PathElement::new([(1.0, -height), (1.0, 0.0)], BLACK.mix(0.5))])?;

        let text = |size, side| font(size).pos(Pos::new(side, VPos::Center));
        for (row, (label, case)) in rows.iter().enumerate() {
            let top = -(row as f64);
            let (x, y) = chart.backend_coord(&(0.0, top - 0.5));
            area.draw_text(label, &text(15, HPos::Right), (x - 8, y))?;
            for (value, top, colour) in
                [(case.paper, top - 0.12, THEIRS), (case.ours, top - 0.5, OURS)]
            {
                let Some(value) = value else { continue };
                chart.draw_series([Rectangle::new(
                    [(0.0, top), (value, top - 0.36)],
                    colour.filled(),
                )])?;
                let (x, y) = chart.backend_coord(&(value, top - 0.18));
                area.draw(&Rectangle::new([(x + 2, y - 6), (x + 36, y + 6)], WHITE.filled()))?;
                area.draw_text(&format!("{value:.2}"), &text(14, HPos::Left), (x + 5, y))?;
            }
        }
        Ok(())
    })
}
