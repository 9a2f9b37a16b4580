//! What the vector checker, the benchmarks and the law tests share.
//!
//! - [`Subject`] and [`Paired`] say what applies to each kind of set, and [`AnySet`]
//!   hides the set's type. [`facts`] is what remains of it.
//! - [`bridge`] converts between the library's values and the reference crate's.
//! - [`differential`] compares the two, for the fuzz targets and the laws.
//! - [`operations`] and [`peers`] are the work that is timed, and [`timing`] times it.
//!
//! Every set is compiled in. While working on a few, build with `TRACEZERO_SETS` set to a
//! substring of their ids, or to several with commas between; `typical` is those of CI.
#![cfg_attr(not(feature = "speed"), allow(dead_code, unused_imports))]

use std::sync::{Mutex, PoisonError};
use std::{collections::BTreeMap, fs, path::PathBuf};

use tracezero_reference::{Params, Vectors};

pub mod bridge;
mod check;
pub mod differential;
pub mod facts;
pub mod operations;
#[cfg(feature = "speed")]
pub mod peers;
mod subject;
pub mod timing;

use facts::Facts;

pub use check::{Mismatch, pbc::check_pbc};
pub use subject::{Algorithm, BaseOf, CoordinateOf, Coordinates, Paired, ScalarOf, Subject};

/// A set, with its type hidden.
#[derive(Clone, Copy)]
pub struct AnySet {
    facts: fn() -> Facts,
    check: fn(&Params, &Vectors) -> Result<usize, Mismatch>,
    #[cfg(feature = "speed")]
    operations: fn() -> Vec<operations::Operation>,
}

impl AnySet {
    /// The set's id.
    pub fn id(&self) -> &'static str {
        self.facts().id
    }

    /// What the set's type states about it.
    pub fn facts(&self) -> Facts {
        (self.facts)()
    }

    /// Runs every case of a vector file, and returns their number.
    ///
    /// # Errors
    /// The first case that the library gets wrong, or cases that nothing checks.
    pub fn check(&self, params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
        check::all_counted((self.check)(params, vectors)?, vectors)
    }

    /// Everything that can be timed on this set.
    #[cfg(feature = "speed")]
    pub fn operations(&self) -> Vec<operations::Operation> {
        (self.operations)()
    }
}

/// Every set, in the order of the list.
pub fn sets() -> Vec<AnySet> {
    let mut sets = Vec::new();
    macro_rules! add {
        ($kind:ident, $module:ident, $set:ty) => {
            #[cfg($module)]
            {
                tracezero::sets::if_pairing! { $kind {
                    use crate::{check::paired as check, facts::paired as facts};
                    use crate::operations::paired as operations;
                } {
                    use crate::{check::group as check, facts::group as facts};
                    use crate::operations::group as operations;
                } }
                sets.push(AnySet {
                    facts: facts::<$set>,
                    check: check::<$set>,
                    #[cfg(feature = "speed")]
                    operations: operations::<$set>,
                });
            }
        };
    }
    tracezero::sets::for_each_set!(add);
    sets
}

/// The checkout's file `data/<folder>/<id>.json`.
pub fn data_file(folder: &str, id: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("../../data/{folder}/{id}.json"))
}

/// The parameters of a set of the list, read once.
///
/// # Panics
/// If the checkout lacks its parameter file.
pub fn params(id: &'static str) -> &'static Params {
    static READ: Mutex<BTreeMap<&str, &Params>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    read.entry(id).or_insert_with(|| Box::leak(Box::new(read_params(id))))
}

fn read_params(id: &str) -> Params {
    let text = fs::read_to_string(data_file("params", id)).expect("every set has a parameter file");
    Params::from_json(&text).expect("the parameter files are valid")
}
