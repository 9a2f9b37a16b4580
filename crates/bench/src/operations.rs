//! The work that is timed on each set.

use std::hint::black_box;
use std::sync::LazyLock;

use rand::{SeedableRng, rngs::StdRng};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tracezero::{G, G2, GTable, GroupSet, Gt, GtTable, Method, Prepared, PreparedG2};
use tracezero::{Scalar, Set, SplitScalar};
use tracezero::{pair, pair_batch, pair_product};
use tracezero_curves::{MultiScalar, Selectable};
use tracezero_pairings::TargetOf;
use tracezero_tower::{BaseField, Characteristic, Element, Ground};
use tracezero_tzv::Family;

use crate::{BaseOf, CoordinateOf, Coordinates, Paired, Subject};

/// One piece of work.
pub struct Operation {
    /// The id of a set, `peer:NAME` or `floor:ID`.
    pub set: String,
    /// The name of the work.
    pub op: String,
    /// The threads that it may use.
    pub threads: usize,
    /// How many times one call does the work.
    pub per_call: usize,
    /// Whether `report` shows it. The criterion benchmarks have all.
    pub in_report: bool,
    /// Does the work.
    pub call: Box<dyn FnMut()>,
}

impl Operation {
    /// Work on one thread, done once a call.
    pub fn new<R>(set: &str, op: &str, mut call: impl FnMut() -> R + 'static) -> Self {
        let call = Box::new(move || drop(black_box(call())));
        Self { set: set.into(), op: op.into(), threads: 1, per_call: 1, in_report: true, call }
    }

    /// The same, where one call does the work `per_call` times.
    pub fn times(self, per_call: usize) -> Self {
        Self { per_call, ..self }
    }

    fn on_all_threads(self, all: bool) -> Self {
        Self { threads: if all { rayon::current_num_threads() } else { 1 }, ..self }
    }

    /// The same, shown by `report` or not.
    pub fn in_report(self, in_report: bool) -> Self {
        Self { in_report, ..self }
    }
}

static ONE_THREAD: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(1).build().expect("a thread"));

/// Products, each of which waits for the one before it.
fn field_mul<F: Element>(set: &str, op: &str, rng: &mut StdRng) -> Operation {
    const CHAIN: usize = 64;
    let [a, b] = [(); 2].map(|()| F::sample(&mut |bytes| rand::Rng::fill_bytes(rng, bytes)));
    let chain = move || (0..CHAIN).fold(black_box(a), |product, _| product.mul(black_box(&b)));
    Operation::new(set, op, chain).times(CHAIN)
}

pub(crate) fn group<S: Subject>() -> Vec<Operation> {
    let (id, rng) = (S::Set::ID, &mut StdRng::seed_from_u64(1));
    let (p, q, k) = (G::<S>::random(rng), G::<S>::random(rng), Scalar::<S::Set>::random(rng));
    let bytes = p.to_bytes();
    let mut all = vec![
        Operation::new(id, "mul", move || black_box(p) * k),
        Operation::new(id, "mul-fixed", move || G::<S>::mul_generator(black_box(&k))),
        Operation::new(id, "hash", || G::<S>::hash(b"bench", black_box(b"a short message"))),
        Operation::new(id, "decode", move || G::<S>::from_bytes(black_box(bytes.as_ref()))),
        field_mul::<BaseOf<S>>(id, "field-mul", rng),
    ];
    let mut more = vec![
        field_mul::<CoordinateOf<S>>(id, "field-mul/group", rng),
        Operation::new(id, "add", move || black_box(p) + q),
        Operation::new(id, "mul-vartime", move || black_box(p).mul_vartime(&k)),
        Operation::new(id, "mul-table", move || GTable::new(black_box(&p))),
    ];
    for Coordinates { name, multiply, .. } in S::coordinates() {
        let methods = [
            ("binary", Method::Binary),
            ("naf", Method::Naf),
            ("jsf", Method::Jsf),
            ("wnaf", Method::WindowNaf(4)),
        ];
        more.extend(methods.map(|(label, method)| {
            let multiply = move || multiply(black_box(&p), &k, Some(method));
            Operation::new(id, &format!("mul/{name}/{label}"), multiply)
        }));
    }
    all.extend(more.into_iter().map(|operation| operation.in_report(false)));
    all.extend(S::more_operations());
    all
}

/// The work in the second group of an asymmetric pairing.
pub(crate) fn second_group<S: Paired>() -> Vec<Operation> {
    let (id, rng) = (S::ID, &mut StdRng::seed_from_u64(1));
    let (p, q, k) = (G::<S>::random(rng), G2::<S>::random(rng), Scalar::<S>::random(rng));
    let (prepared, bytes) = (PreparedG2::new(&q), q.to_bytes());
    vec![
        Operation::new(id, "pair-prepared/g2", move || prepared.pair(black_box(&p))),
        Operation::new(id, "mul/g2", move || black_box(q) * k),
        Operation::new(id, "hash/g2", || G2::<S>::hash(b"bench", black_box(b"a short message"))),
        Operation::new(id, "decode/g2", move || G2::<S>::from_bytes(black_box(bytes.as_ref()))),
    ]
}

/// On a variety, `mul` without the Frobenius: the same coordinates and constant-time windows on the
/// whole scalar. And `mul` by a scalar that was drawn split.
pub(crate) fn splitting<S: GroupSet>() -> Vec<Operation> {
    if S::Family::R == 1 {
        return Vec::new();
    }
    let rng = &mut StdRng::seed_from_u64(1);
    let (p, k, drawn) = (G::<S>::random(rng), Scalar::<S>::random(rng), SplitScalar::random(rng));
    let unsplit = move || {
        let mut whole = MultiScalar::zero(1, S::ORDER_BITS, S::ORDER_BITS);
        whole.set(0, 0.into(), black_box(k).as_field().to_code().as_ref());
        tracezero_curves::mul(black_box(&p).as_point(), &whole, S::Family::endomorphism)
    };
    assert!(bool::from(unsplit().equals((p * k).as_point())), "the two multiples differ");
    vec![
        Operation::new(S::ID, "mul-unsplit", unsplit),
        Operation::new(S::ID, "mul-presplit", move || black_box(p) * drawn).in_report(false),
    ]
}

pub(crate) fn paired<S: Paired>() -> Vec<Operation> {
    let (id, rng) = (S::ID, &mut StdRng::seed_from_u64(1));
    let (p, q, k) = (G::<S>::random(rng), G2::<S>::random(rng), Scalar::<S>::random(rng));
    let (prepared, value) = (Prepared::new(&p), pair(&p, &q));
    let mut all = vec![Operation::new(id, "pair", move || pair(black_box(&p), &q))];
    all.extend(S::floor().map(|floor| Operation::new(&format!("floor:{id}"), "pair", floor)));
    for algorithm in S::algorithms() {
        let name = format!("pair/{}{}", algorithm.key, algorithm.form);
        let operation = Operation::new(id, &name, move || (algorithm.pair)(black_box(&p), &q));
        let in_report = matches!(algorithm.form, "" | "_hlv" | "_par" | "_compressed");
        all.push(operation.on_all_threads(algorithm.form == "_par").in_report(in_report));
    }
    all.push(Operation::new(id, "pair-prepared", move || prepared.pair(black_box(&q))));

    // A thousand pairings take too long for many runs, except in the small binary fields.
    let small = BaseOf::<S>::CHARACTERISTIC == Characteristic::Two && S::GT_BYTES < 128;
    let terms = vec![(p, q); if small { 1000 } else { 16 }];
    let (count, copy) = (terms.len(), terms.clone());
    let alone = move || ONE_THREAD.install(|| pair_batch(black_box(&copy)));
    all.push(Operation::new(id, "pair-batch", alone).times(count));
    if rayon::current_num_threads() > 1 {
        let together = move || pair_batch(black_box(&terms));
        all.push(Operation::new(id, "pair-batch", together).times(count).on_all_threads(true));
    }
    all.push(Operation::new(id, "gt-pow", move || black_box(value).pow(&k)));
    all.extend(group::<S>());

    let gt_bytes = value.to_bytes();
    let more = [
        field_mul::<TargetOf<S>>(id, "field-mul/target", rng),
        Operation::new(id, "pair-product/8", move || pair_product(black_box(&[(p, q); 8]))),
        Operation::new(id, "gt-table", move || GtTable::new(black_box(&value))),
        Operation::new(id, "gt-pow-fixed", move || Gt::<S>::generator().pow(black_box(&k))),
        Operation::new(id, "gt-decode", move || Gt::<S>::from_bytes(black_box(gt_bytes.as_ref()))),
    ];
    all.extend(more.into_iter().map(|operation| operation.in_report(false)));
    all
}
