//! Every operation on every set, as `ID/OPERATION`: `cargo bench -- tzv-b103/pair` picks some.

use std::time::Duration;

use criterion::{Criterion, Throughput};
use tracezero_bench::{peers, sets};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let operations = sets().into_iter().flat_map(|set| set.operations());
    for mut operation in [peers::blst(), peers::ark_bn254()].into_iter().chain(operations) {
        let name = match operation.threads {
            1 => operation.op,
            threads => format!("{}/{threads}-threads", operation.op),
        };
        let mut group = criterion.benchmark_group(&operation.set);
        group.throughput(Throughput::Elements(operation.per_call as u64));
        group.bench_function(name, |bencher| bencher.iter(&mut operation.call));
    }
    criterion.final_summary();
}
