//! Compares the current sets with `data/frozen`, in the build that a user gets from `--release`.
//! It also runs them on a small stack.

use std::process::ExitCode;

use tracezero::sets::{EcP1536, Sym128, TzvP672};
use tracezero::{Security, prelude::*};

#[path = "../../../scripts/every_operation.rs"]
mod every_operation;

/// The lines of a set's file that every group has.
fn group<S: GroupSet>() -> String {
    let (tag, message) = (b"tracezero", b"abc");
    let (g, h) = (G::<S>::generator(), G::<S>::hash(tag, message));
    let k = Scalar::<S>::hash(tag, message);
    // No frozen value is a multiple, so the two ways to multiply are compared with each other.
    let multiple = G::<S>::from_bytes((g * k).to_bytes().as_ref());
    assert_eq!(multiple, Ok((g + h) * k - h * k), "{}", S::ID);
    format!("generator {:?}\nhash {:?}\nscalar {:?}\n", g.to_bytes(), h.to_bytes(), k.to_bytes())
}

fn paired<S: Pairing>() -> String {
    let (g, h, k) = (G::<S>::generator(), G::generator(), Scalar::<S>::hash(b"k", b""));
    let value = pair(&g, &h);
    assert_eq!(pair_product(&[(g * k, h), (g, h)]), value.pow(&k) * value, "{}", S::ID);
    format!("{}pair {:?}\n", group::<S>(), value.to_bytes())
}

fn main() -> ExitCode {
    let mut sets: Vec<(&str, String)> = Vec::new();
    macro_rules! add {
        ($kind:ident, $module:ident, $set:ty) => {{
            // The test is generic and constant, so that no other set is compiled.
            tracezero::sets::if_pairing! { $kind {
                fn lines<S: Pairing>() -> Option<String> {
                    if const { matches!(S::SECURITY, Security::Current { .. }) } {
                        return Some(paired::<S>());
                    }
                    None
                }
            } {
                fn lines<S: GroupSet>() -> Option<String> {
                    if const { matches!(S::SECURITY, Security::Current { .. }) } {
                        return Some(group::<S>());
                    }
                    None
                }
            } }
            sets.extend(lines::<$set>().map(|found| (<$set>::ID, found)));
        }};
    }
    tracezero::sets::for_each_set!(add);

    let backend = tracezero::backend().expect("a backend of this CPU");
    let mut passed = !sets.is_empty();
    for (id, found) in sets {
        let path = format!("{}/../data/frozen/{id}.txt", env!("CARGO_MANIFEST_DIR"));
        let frozen = std::fs::read_to_string(path).expect("the set's file in data/frozen");
        // `cargo test` compares the lines of a second group.
        let is_first = |line: &&str| !line.starts_with("second ");
        let is_same = found.lines().eq(frozen.lines().filter(is_first));
        println!("{id} on {backend}: {}", if is_same { "as frozen" } else { "CHANGED" });
        passed &= is_same;
    }
    every_operation::run::<Sym128>();
    if cfg!(feature = "thorough") {
        every_operation::run::<TzvP672>();
        every_operation::run::<EcP1536>();
    }
    // Without a request, list the backends for the script to ask for.
    if std::env::var_os("TRACEZERO_BACKEND").is_none() {
        let others = tracezero::Backend::ALL.iter().filter(|other| other.is_supported());
        others.for_each(|other| println!("supported: {other}"));
    }
    ExitCode::from(u8::from(!passed))
}
