//! The time of each symmetric pairing against its security. A broken set has no level to be drawn
//! at, so those have a panel of their own, by the size of the target field.

use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use tracezero::Security;

use super::labels::{self, Frame, Pixel};
use super::{Area, GRID, OURS, Outcome, THEIRS, font, svg};
use crate::published::{number, peers::PEERS};
use crate::run::Run;

struct Mark {
    name: &'static str,
    is_peer: bool,
    is_broken: bool,
    /// Bits of security, or of the target field if the set is broken.
    bits: f64,
    /// In multiples of blst's pairing.
    time: f64,
}

impl Mark {
    fn new(name: &'static str, security: Security, target_bits: usize, time: f64) -> Self {
        let (is_broken, bits) = match security {
            Security::Legacy { bits } | Security::Current { bits } => (false, bits.into()),
            _ => (true, target_bits as f64),
        };
        Self { name, is_peer: false, is_broken, bits, time }
    }
}

fn marks(run: &Run) -> Vec<Mark> {
    let ours = run.sets.iter().filter_map(|set| {
        let pairing = set.pairing.filter(|pairing| pairing.symmetric)?;
        Some(Mark::new(set.id, set.security, pairing.target_bits, run.blst(set.id, "pair")?))
    });
    let peers = PEERS.iter().filter_map(|peer| {
        let mark = Mark::new(peer.name, peer.security, peer.target_bits, number(peer.figures, 0)?);
        Some(Mark { is_peer: true, ..mark })
    });
    ours.chain(peers).collect()
}

fn marker(area: &Area<'_>, at: Pixel, is_peer: bool) -> Outcome {
    match is_peer {
        true => area.draw(&TriangleMarker::new(at, 6, THEIRS.filled()))?,
        false => area.draw(&Circle::new(at, 4, OURS.filled()))?,
    }
    Ok(())
}

struct Panel {
    title: &'static str,
    axis: &'static str,
    /// The edges of the plotting area, in pixels.
    across: Range<i32>,
    bits: Range<f64>,
    ticks: &'static [f64],
    is_broken: bool,
}

const PANELS: [Panel; 2] = [
    Panel {
        title: "Broken: no security, whatever the size",
        axis: "bits of the target field (not a security level)",
        across: 70..570,
        bits: 600.0..6400.0,
        ticks: &[1000.0, 2000.0, 4000.0],
        is_broken: true,
    },
    Panel {
        title: "Legacy and current",
        axis: "bits of security, as estimated today",
        across: 620..1020,
        bits: 60.0..146.0,
        ticks: &[70.0, 80.0, 90.0, 100.0, 110.0, 120.0, 128.0],
        is_broken: false,
    },
];

const TIMES: [f64; 10] = [0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0];

const DOWN: Range<i32> = 100..680;

impl Panel {
    fn draw(&self, area: &Area<'_>, marks: &[Mark], times: &Range<f64>) -> Outcome {
        let Range { start: left, end: right } = self.across;
        let scale = |bits: f64| if self.is_broken { bits.ln() } else { bits };
        let along = |share: f64, pixels: &Range<i32>| (share * pixels.len() as f64).round() as i32;
        let (start, end) = (scale(self.bits.start), scale(self.bits.end));
        let x = |bits| left + along((scale(bits) - start) / (end - start), &self.across);
        let y =
            |time: f64| DOWN.end - along((time / times.start).log(times.end / times.start), &DOWN);
        let text = |size, side| font(size).pos(Pos::new(side, VPos::Center));
        let line = |from, to, colour: RGBColor| area.draw(&PathElement::new([from, to], colour));

        let corners = [(left, DOWN.start), (right, DOWN.end)];
        if self.is_broken {
            area.draw(&Rectangle::new(corners, RGBColor(247, 243, 240).filled()))?;
        }
        for &bits in self.ticks {
            line((x(bits), DOWN.start), (x(bits), DOWN.end), GRID)?;
            area.draw_text(&bits.to_string(), &text(15, HPos::Center), (x(bits), DOWN.end + 14))?;
        }
        for time in TIMES.into_iter().filter(|time| times.contains(time)) {
            let colour = if time == 1.0 { RGBColor(170, 170, 170) } else { GRID };
            line((left, y(time)), (right, y(time)), colour)?;
            area.draw_text(&time.to_string(), &text(15, HPos::Right), (left - 6, y(time)))?;
        }
        area.draw(&Rectangle::new(corners, BLACK))?;
        let middle = left.midpoint(right);
        area.draw_text(self.title, &text(17, HPos::Center), (middle, DOWN.start - 14))?;
        area.draw_text(self.axis, &text(15, HPos::Center), (middle, DOWN.end + 38))?;

        let marks: Vec<_> = marks.iter().filter(|mark| mark.is_broken == self.is_broken).collect();
        // The viewer chooses the font, so a label gets the room of a wide one.
        let point = |mark: &&Mark| ((x(mark.bits), y(mark.time)), 7 * mark.name.len() as i32);
        let points: Vec<_> = marks.iter().map(point).collect();
        let frames =
            labels::place(&points, Frame { left, top: DOWN.start, right, bottom: DOWN.end });
        for ((mark, &(at, _)), frame) in marks.iter().zip(&points).zip(frames) {
            line(at, frame.nearest(at), RGBColor(120, 120, 120))?;
            marker(area, at, mark.is_peer)?;
            let (side, x) = match frame {
                Frame { left, .. } if left > at.0 => (HPos::Left, left + 1),
                Frame { right, .. } if right < at.0 => (HPos::Right, right - 1),
                _ => (HPos::Center, at.0),
            };
            let style = text(14, side).color(if mark.is_peer { &THEIRS } else { &BLACK });
            area.draw_text(mark.name, &style, (x, frame.top.midpoint(frame.bottom)))?;
        }
        Ok(())
    }
}

pub fn plot(run: &Run) -> Outcome<String> {
    let marks = marks(run);
    let times = marks.iter().map(|mark| mark.time);
    let times = times.clone().fold(1.0, f64::min) / 1.6..times.fold(1.0, f64::max) * 1.6;
    svg((1040, 740), |area| {
        area.draw_text(
            "The time of a symmetric pairing against its security",
            &font(20),
            (16, 12),
        )?;
        let legend = [
            (76, "tracezero, in this run", false),
            (270, "PBC and RELIC, measured separately on other CPUs", true),
        ];
        for (x, label, is_peer) in legend {
            marker(area, (x, 54), is_peer)?;
            area.draw_text(label, &font(15).pos(Pos::new(HPos::Left, VPos::Center)), (x + 12, 54))?;
        }
        let upright =
            font(15).transform(FontTransform::Rotate270).pos(Pos::new(HPos::Center, VPos::Center));
        let axis = "multiples of blst's BLS12-381 pairing; smaller is faster";
        area.draw_text(axis, &upright, (20, DOWN.start.midpoint(DOWN.end)))?;
        PANELS.iter().try_for_each(|panel| panel.draw(area, &marks, &times))
    })
}
