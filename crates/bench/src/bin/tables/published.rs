//! What others measured or counted, as they printed it. Nothing here is a figure of ours.

pub mod aranha;
pub mod cesena;
pub mod estibals;
pub mod galbraith;
pub mod naehrig;
pub mod peers;

/// A row's label, the operation of ours that answers to it, and its figures with blanks between.
pub type Row = (&'static str, &'static str, &'static str);

/// A table with a column for each set.
pub struct Grid {
    /// The sets that answer to the columns.
    pub sets: &'static [&'static str],
    pub rows: &'static [Row],
}

impl Grid {
    /// The figure for this set and operation, if there is one.
    pub fn get(&self, set: &str, op: &str) -> Option<f64> {
        let column = self.sets.iter().position(|&id| id == set)?;
        number(self.rows.iter().find(|row| row.1 == op)?.2, column)
    }
}

/// One of a row's figures as printed. A dash is none.
pub fn figure(figures: &str, column: usize) -> Option<&str> {
    figures.split_whitespace().nth(column).filter(|&figure| figure != "-")
}

/// The value of [`figure`].
pub fn number(figures: &str, column: usize) -> Option<f64> {
    figure(figures, column)?.replace(',', "").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::{cesena::*, *};

    #[test]
    fn each_row_has_a_number_or_a_dash_for_each_set() {
        for grid in [FIELDS, ORDINARY, CHARACTERISTICS, SUPERSINGULAR, PAIRINGS] {
            for (label, _, figures) in grid.rows {
                assert_eq!(figures.split_whitespace().count(), grid.sets.len(), "{label}");
                for column in 0..grid.sets.len() {
                    assert_eq!(
                        figure(figures, column).is_some(),
                        number(figures, column).is_some()
                    );
                }
            }
        }
    }
}
