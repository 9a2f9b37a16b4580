//! The machine that the run is on.

use std::hint::black_box;

use sysinfo::{CpuRefreshKind, RefreshKind, System};
use tracezero::{BackendError, sets::broken::TzvB103};
use tracezero_bench::{BaseOf, operations::Operation};
use tracezero_tower::{BaseField, Ground, Job};

pub struct Machine {
    pub cpu: String,
    /// The physical cores, if the system tells.
    pub cores: Option<usize>,
    /// The threads that a parallel algorithm may use.
    pub threads: usize,
    pub backend: &'static str,
    /// The elements of F_2^m that a vector register takes.
    pub lanes: usize,
}

struct Lanes;

impl<B> Job<B> for Lanes {
    type Output = usize;

    fn run<L: Ground<Single = B>>(self) -> usize {
        L::LANES
    }
}

impl Machine {
    pub fn detect() -> Result<Self, BackendError> {
        let cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
        let system = System::new_with_specifics(cpus);
        let brand = system.cpus().first().map(|cpu| cpu.brand().trim());
        Ok(Self {
            cpu: brand.filter(|brand| !brand.is_empty()).unwrap_or("an unknown CPU").into(),
            cores: System::physical_core_count(),
            threads: rayon::current_num_threads(),
            backend: tracezero::backend()?.name(),
            lanes: BaseOf::<TzvB103>::dispatch(Lanes),
        })
    }
}

/// One cycle, for the papers that count them: a chain of rotations and additions, each of which
/// takes one. The clock that the system reports is not the one that a busy core runs at.
pub fn cycle() -> Operation {
    const STEPS: usize = 10_000;
    let chain = || {
        let term = black_box(0x9e37_79b9usize);
        (0..black_box(STEPS)).fold(term, |x, _| x.rotate_left(7).wrapping_add(term))
    };
    Operation::new("cpu", "cycle", chain).times(2 * STEPS)
}
