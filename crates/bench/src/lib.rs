//! What the vector checker, the benchmarks and the law tests share.
//!
//! - [`Subject`] says what applies to each kind of set, and [`AnySet`] hides the set's type.
//! - [`bridge`] converts between the library's values and the reference crate's.
//! - [`operations`] and [`peers`] are the work that is timed, and [`timing`] times it.
//!
//! Every set is compiled in. While working on a few, build with `TRACEZERO_SETS` set to a
//! substring of their ids.

use std::{fs, marker::PhantomData, path::PathBuf};

use tracezero::Set;
use tracezero_reference::{Params, Vectors};

pub mod bridge;
mod check;
pub mod operations;
pub mod peers;
mod subject;
pub mod timing;

pub use check::{Mismatch, pbc::check_pbc};
pub use subject::{Algorithm, BaseOf, Subject};

/// A set, behind one object-safe interface.
pub trait AnySet: Sync {
    /// The set's id.
    fn id(&self) -> &'static str;

    /// Runs every case of a vector file, and returns their number.
    ///
    /// # Errors
    /// The first case that the library gets wrong.
    fn check(&self, params: &Params, vectors: &Vectors) -> Result<usize, Mismatch>;

    /// Everything that can be timed on this set.
    fn operations(&self) -> Vec<operations::Operation>;
}

struct Erased<S>(PhantomData<S>);

impl<S: Subject> AnySet for Erased<S> {
    fn id(&self) -> &'static str {
        S::ID
    }

    fn check(&self, params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
        check::check::<S>(params, vectors)
    }

    fn operations(&self) -> Vec<operations::Operation> {
        operations::of::<S>()
    }
}

/// Whether `TRACEZERO_SETS`, at build time, leaves the set `S` in.
pub const fn is_built<S: Set>() -> bool {
    let Some(wanted) = option_env!("TRACEZERO_SETS") else {
        return true;
    };
    let (id, wanted) = (S::ID.as_bytes(), wanted.as_bytes());
    let (mut start, mut matched) = (0, 0);
    while matched < wanted.len() && start + matched < id.len() {
        if id[start + matched] == wanted[matched] {
            matched += 1;
        } else {
            (start, matched) = (start + 1, 0);
        }
    }
    matched == wanted.len()
}

/// Every set, in the order of the list.
pub fn sets() -> Vec<&'static dyn AnySet> {
    let mut sets: Vec<&dyn AnySet> = Vec::new();
    macro_rules! add {
        ($kind:ident, $module:ident, $set:ty) => {
            if const { is_built::<$set>() } {
                sets.push(&Erased::<$set>(PhantomData));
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
