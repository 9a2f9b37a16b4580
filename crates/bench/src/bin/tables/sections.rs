//! The parts of the page: one for the library's sets, and one for each paper.
//!
//! Which times a section asks for must not depend on their values: only those that it asks of an
//! unmeasured run are measured.

mod aranha;
pub mod cesena;
pub mod estibals;
mod galbraith;
mod naehrig;
pub mod sets;

use crate::markdown::{beside, integer, list};
use crate::{run::Run, verdict::Conclusion};

pub struct Section {
    pub markdown: String,
    pub conclusions: Vec<Conclusion>,
}

impl Section {
    pub fn new(heading: &str) -> Self {
        Self { markdown: format!("{heading}\n"), conclusions: Vec::new() }
    }

    pub fn title(&self) -> &str {
        self.markdown.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }

    /// Adds a heading, a paragraph or a table, unless it is empty.
    pub fn text(&mut self, block: impl AsRef<str>) {
        if !block.as_ref().is_empty() {
            self.markdown += &format!("\n{}\n", block.as_ref().trim_end());
        }
    }

    /// Says which of a table's sets are not compiled in, if any.
    fn left_out(&mut self, run: &Run, sets: &[&str]) {
        let missing: Vec<_> = sets.iter().filter(|set| run.facts(set).is_none()).collect();
        if !missing.is_empty() {
            self.text(format!("Not timed, as they are not compiled in: {}.", list(missing)));
        }
    }
}

/// A row of our counts, each with the paper's if it has one.
fn counts_row(label: &str, ours: &[u32], theirs: &[u32]) -> Vec<String> {
    let cells = ours.iter().enumerate().map(|(i, &count)| match theirs.get(i) {
        Some(&printed) => beside(integer(count), integer(printed)),
        None => integer(count),
    });
    [label.to_owned()].into_iter().chain(cells).collect()
}

fn ratio(over: Option<f64>, under: Option<f64>) -> Option<f64> {
    Some(over? / under?)
}

pub fn papers(run: &Run) -> [Section; 5] {
    [cesena::section, aranha::section, estibals::section, galbraith::section, naehrig::section]
        .map(|section| section(run))
}
