//! The work of a set's pairing.

use std::hint::black_box;
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tracezero::{CompressedPairing, G, G2, Gt, GtTable, Prepared, PreparedG2, Scalar};
use tracezero::{pair, pair_batch, pair_product};
use tracezero_pairings::compressed::{Compressed, Compressible};
use tracezero_pairings::{Loop, TargetOf};
use tracezero_tower::{Characteristic, Ground};

use super::groups::Inputs;
use super::{Operation, fields, group, lazy, unreported};
use crate::{BaseOf, Paired};

static ONE_THREAD: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(1).build().expect("a thread"));

pub(crate) fn paired<S: Paired>() -> Vec<Operation> {
    let id = S::ID;
    let x = lazy(|rng| (G::<S>::random(rng), G2::<S>::random(rng), Scalar::<S>::random(rng)));
    let (prepared, value) = (lazy(move |_| Prepared::new(&x.0)), lazy(move |_| pair(&x.0, &x.1)));
    let mut all = vec![Operation::new(id, "pair", move || pair(black_box(&x.0), &x.1))];
    all.extend(S::floor().map(|floor| Operation::new(&format!("floor:{id}"), "pair", floor)));
    for algorithm in S::algorithms() {
        let name = format!("pair/{}{}", algorithm.key, algorithm.form);
        let operation = Operation::new(id, &name, move || (algorithm.pair)(black_box(&x.0), &x.1));
        let in_report = matches!(algorithm.form, "" | "_hlv" | "_par" | "_compressed");
        all.push(operation.on_all_threads(algorithm.form == "_par").in_report(in_report));
    }
    all.push(Operation::new(id, "pair-prepared", move || prepared.pair(black_box(&x.1))));

    // A thousand pairings take too long for many runs, except in the small binary fields.
    let small = BaseOf::<S>::CHARACTERISTIC == Characteristic::Two && S::GT_BYTES < 128;
    let count = if small { 1000 } else { 16 };
    let terms = lazy(move |_| vec![(x.0, x.1); count]);
    let alone = move || {
        let terms = black_box(&terms[..]);
        ONE_THREAD.install(|| pair_batch(terms))
    };
    all.push(Operation::new(id, "pair-batch", alone).times(count));
    if rayon::current_num_threads() > 1 {
        let together = move || pair_batch(black_box(terms));
        all.push(Operation::new(id, "pair-batch", together).times(count).on_all_threads(true));
    }
    all.push(Operation::new(id, "gt-pow", move || black_box(**value).pow(&x.2)));
    all.extend(group::<S>());
    all.extend(fields::tower::<TargetOf<S>>(id, "/target"));

    let bytes = lazy(move |_| value.to_bytes());
    // The power runs in constant time, so any element stands for the value of a loop.
    let power = move || S::Fastest::power(black_box(value.as_field()));
    all.extend(unreported([
        Operation::new(id, "pair-power", power),
        Operation::new(id, "pair-product/8", move || pair_product(black_box(&[(x.0, x.1); 8]))),
        Operation::new(id, "gt-table", move || GtTable::new(black_box(value))),
        Operation::new(id, "gt-pow-fixed", move || Gt::<S>::generator().pow(black_box(&x.2))),
        Operation::new(id, "gt-decode", move || Gt::<S>::from_bytes(black_box(bytes.as_ref()))),
    ]));
    all
}

/// What only a curve of Barreto and Naehrig has: the work in its second group, and the final power
/// of its compressed pairings.
pub(crate) fn asymmetric<S: Paired + CompressedPairing>() -> Vec<Operation> {
    let (id, p, x) = (S::ID, lazy(G::<S>::random), lazy(Inputs::<S::Second>::new));
    let prepared = lazy(move |_| PreparedG2::new(&x.q));
    let value = lazy(move |_| Compressed::<S::Embedding>::compress(pair(p, &x.q).as_field()));
    let power = move || S::Embedding::hard_part(black_box(&**value), Compressed::frobenius);
    vec![
        Operation::new(id, "pair-prepared/g2", move || prepared.pair(black_box(p))),
        Operation::new(id, "mul/g2", move || black_box(x.q) * x.k),
        Operation::new(id, "hash/g2", || G2::<S>::hash(b"bench", black_box(b"a short message"))),
        Operation::new(id, "decode/g2", move || G2::<S>::from_bytes(black_box(x.bytes.as_ref()))),
        Operation::new(id, "pair-power/compressed", power).in_report(false),
    ]
}
