//! Every operation on every set, as `GROUP/ID/OPERATION`. The groups are `fields`, `towers`,
//! `groups`, `pairings` and `protocols`, and the filter is a regular expression:
//!
//! ```sh
//! cargo bench -- tzv-b103
//! cargo bench -- '^pairings/.*/pair/eta_t'
//! TRACEZERO_SETS=tzv-b103 cargo bench      # compiles only that set
//! ```

#[cfg(any(k3_p672, tzv_b103))]
mod protocols;

use std::time::Duration;

use criterion::{Criterion, Throughput};
use tracezero_bench::{operations::Operation, peers, sets};

/// The group of an operation, by its name. Only those in a tower name a level.
fn group_of(op: &str) -> &'static str {
    match op.split(['-', '/']).next() {
        Some("field") if op.contains('/') => "towers",
        Some("field") => "fields",
        Some("pair" | "gt") => "pairings",
        Some("bls" | "broadcast" | "ibe" | "joux") => "protocols",
        _ => "groups",
    }
}

fn operations() -> Vec<Operation> {
    let mut all = vec![peers::blst(), peers::ark_bn254(), peers::dalek()];
    all.extend(sets().iter().flat_map(|set| set.operations()));
    // The protocols are the same code on every set, and each set would be compiled again.
    #[cfg(k3_p672)]
    all.extend(protocols::operations::<tracezero::sets::Sym128>());
    #[cfg(tzv_b103)]
    all.extend(protocols::operations::<tracezero::sets::broken::TzvB103>());
    all
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let mut operations = operations();
    for name in ["fields", "towers", "groups", "pairings", "protocols"] {
        let mut group = criterion.benchmark_group(name);
        for operation in operations.iter_mut().filter(|operation| group_of(&operation.op) == name) {
            let Operation { set, op, threads, per_call, call, .. } = operation;
            let id = match threads {
                1 => format!("{set}/{op}"),
                _ => format!("{set}/{op}/{threads}-threads"),
            };
            group.throughput(Throughput::Elements(*per_call as u64));
            group.bench_function(id, |bencher| {
                // The first call makes the inputs.
                call();
                bencher.iter(&mut *call);
            });
        }
    }
    criterion.final_summary();
}
