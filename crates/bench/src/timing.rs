//! The least time of many short, interleaved runs: what the work costs when nothing disturbs it.

use std::time::{Duration, Instant};

use crate::operations::Operation;

/// Long enough to hide the clock, and short enough to fit between interruptions.
const SAMPLE: Duration = Duration::from_micros(200);

/// Each operation's share of a round. One that takes longer is left out of some rounds.
const TURN: Duration = Duration::from_millis(3);

const LEAST_SAMPLES: u32 = 3;

struct Record {
    calls: u32,
    best: Duration,
    spent: Duration,
    samples: u32,
}

fn time(operation: &mut Operation, calls: u32) -> Duration {
    let start = Instant::now();
    (0..calls).for_each(|_| (operation.call)());
    start.elapsed()
}

/// The nanoseconds that each operation takes, measured in turns for about `budget` in all.
pub fn measure(operations: &mut [Operation], budget: Duration) -> Vec<f64> {
    measure_with_progress(operations, budget, drop)
}

/// [`measure`], which between turns tells `progress` the time spent so far.
pub fn measure_with_progress(
    operations: &mut [Operation],
    budget: Duration,
    mut progress: impl FnMut(Duration),
) -> Vec<f64> {
    let start = Instant::now();
    let calibrate = |operation: &mut Operation| {
        // The first call may build a table.
        let once = time(operation, 1).min(time(operation, 1)).as_nanos().max(1);
        let calls = SAMPLE.as_nanos().div_ceil(once) as u32;
        Record { calls, best: Duration::MAX, spent: Duration::ZERO, samples: 0 }
    };
    let mut records: Vec<Record> = operations.iter_mut().map(calibrate).collect();
    let mut round = 0;
    while round < LEAST_SAMPLES || start.elapsed() < budget {
        round += 1;
        for (operation, record) in operations.iter_mut().zip(&mut records) {
            while record.spent < TURN * round || record.samples < LEAST_SAMPLES.min(round) {
                let elapsed = time(operation, record.calls);
                record.best = record.best.min(elapsed);
                record.spent += elapsed;
                record.samples += 1;
            }
            progress(start.elapsed());
        }
    }
    let each = operations.iter().zip(records);
    each.map(|(op, r)| r.best.as_nanos() as f64 / f64::from(r.calls) / op.per_call as f64).collect()
}
