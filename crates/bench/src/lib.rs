//! What the vector checker, the benchmarks and the law tests share.
//!
//! - [`Subject`] and [`Paired`] say what applies to each kind of set, and [`AnySet`]
//!   hides the set's type.
//! - [`bridge`] converts between the library's values and the reference crate's.
//! - [`differential`] compares the two, for the fuzz targets and the laws.
//! - [`operations`] and [`peers`] are the work that is timed, and [`timing`] times it.
//!
//! Every set is compiled in. While working on a few, build with `TRACEZERO_SETS` set to a
//! substring of their ids, or to several with commas between.

use std::{fs, path::PathBuf};

use tracezero::Set;
use tracezero_reference::{Params, Vectors};

pub mod bridge;
mod check;
pub mod differential;
pub mod operations;
pub mod peers;
mod subject;
pub mod timing;

pub use check::{Mismatch, pbc::check_pbc};
pub use subject::{Algorithm, BaseOf, CoordinateOf, Coordinates, Paired, ScalarOf, Subject};

/// A set, with its type hidden.
#[derive(Clone, Copy)]
pub struct AnySet {
    id: &'static str,
    check: fn(&Params, &Vectors) -> Result<usize, Mismatch>,
    operations: fn() -> Vec<operations::Operation>,
}

impl AnySet {
    /// The set's id.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Runs every case of a vector file, and returns their number.
    ///
    /// # Errors
    /// The first case that the library gets wrong, or cases that nothing checks.
    pub fn check(&self, params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
        check::all_counted((self.check)(params, vectors)?, vectors)
    }

    /// Everything that can be timed on this set.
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
                    let (check, operations) = (check::paired::<$set>, operations::paired::<$set>);
                } {
                    let (check, operations) = (check::group::<$set>, operations::group::<$set>);
                } }
                sets.push(AnySet { id: <$set>::ID, check, operations });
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

/// The parameters of a set of the list.
///
/// # Panics
/// If the checkout lacks its parameter file.
pub fn params(id: &str) -> Params {
    let text = fs::read_to_string(data_file("params", id)).expect("every set has a parameter file");
    Params::from_json(&text).expect("the parameter files are valid")
}
