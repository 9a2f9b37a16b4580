//! The reference against the known answers, against exhaustive search, and against bad files.

mod known_answers;
mod reading;
mod small_fields;

use tracezero_reference::Params;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data");

fn text(folder: &str, id: &str) -> String {
    std::fs::read_to_string(format!("{DATA}/{folder}/{id}.json")).unwrap()
}

fn params(id: &str) -> Params {
    Params::from_json(&text("params", id)).unwrap()
}
