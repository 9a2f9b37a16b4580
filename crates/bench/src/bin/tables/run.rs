//! The times of one run, by set and operation.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use tracezero::{Security, Set};
use tracezero_bench::{facts::Facts, operations::Operation};

use crate::machine::Machine;

/// A set, or a peer, and an operation.
pub type Key = (String, String);

pub fn key(operation: &Operation) -> Key {
    (operation.set.clone(), operation.op.clone())
}

pub struct Run {
    pub machine: Machine,
    /// The sets that are compiled in.
    pub sets: Vec<Facts>,
    /// Nanoseconds. They are 1 until they have been measured.
    pub times: BTreeMap<Key, f64>,
    /// How long measuring took.
    pub spent: Duration,
    /// What has been looked up.
    asked: RefCell<BTreeSet<Key>>,
}

impl Run {
    /// A run of `operations` that is yet to be measured. Writing the results from it tells which of
    /// them they need.
    pub fn unmeasured(machine: Machine, sets: Vec<Facts>, operations: &[Operation]) -> Self {
        let times = operations.iter().map(|operation| (key(operation), 1.0)).collect();
        Self { machine, sets, times, spent: Duration::ZERO, asked: RefCell::default() }
    }

    pub fn was_asked_for(&self, operation: &Operation) -> bool {
        self.asked.borrow().contains(&key(operation))
    }

    pub fn facts(&self, set: &str) -> Option<&Facts> {
        self.sets.iter().find(|facts| facts.id == set)
    }

    /// The sets of the library that are not compiled in.
    pub fn left_out(&self) -> Vec<&'static str> {
        let mut ids = Vec::new();
        macro_rules! add {
            ($kind:ident, $module:ident, $set:ty) => {
                ids.extend(self.facts(<$set>::ID).is_none().then_some(<$set>::ID));
            };
        }
        tracezero::sets::for_each_set!(add);
        ids
    }

    /// Each of these sets that is compiled in, with the bits that a paper gave it, and its status.
    pub fn statuses<'a>(&self, sets: &[(&'a str, u32)]) -> Vec<(&'a str, u32, Security)> {
        sets.iter()
            .filter_map(|&(set, bits)| Some((set, bits, self.facts(set)?.security)))
            .collect()
    }

    /// The names of a set's operations.
    pub fn operations<'a>(&'a self, set: &'a str) -> impl Iterator<Item = &'a str> {
        self.times.keys().filter(move |key| key.0 == set).map(|key| key.1.as_str())
    }

    pub fn has(&self, set: &str, op: &str) -> bool {
        self.operations(set).any(|name| name == op)
    }

    /// Nanoseconds, or none if the set is not compiled in.
    ///
    /// # Panics
    /// If the set lacks the operation, so that no cell is empty by mistake.
    pub fn ns(&self, set: &str, op: &str) -> Option<f64> {
        self.operations(set).next()?;
        let key = (set.to_owned(), op.to_owned());
        let time = *self.times.get(&key).unwrap_or_else(|| panic!("{set} has no operation {op}"));
        self.asked.borrow_mut().insert(key);
        Some(time)
    }

    pub fn microseconds(&self, set: &str, op: &str) -> Option<f64> {
        Some(self.ns(set, op)? / 1e3)
    }

    pub fn cycles(&self, set: &str, op: &str) -> Option<f64> {
        Some(self.ns(set, op)? / self.ns("cpu", "cycle")?)
    }

    /// As a multiple of blst's pairing.
    pub fn blst(&self, set: &str, op: &str) -> Option<f64> {
        Some(self.ns(set, op)? / self.ns("peer:blst", "pair")?)
    }
}
