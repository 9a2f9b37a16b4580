//! Rayon, or one thread without the `parallel` feature. Not part of the stable interface.

use alloc::vec::Vec;

/// The results of `job(0)` to `job(count - 1)`, on the thread pool if `worthwhile`.
pub fn map<R: Send>(count: usize, worthwhile: bool, job: impl Fn(usize) -> R + Sync) -> Vec<R> {
    // One copy of rayon's machinery per result type, rather than per caller.
    let job: &(dyn Fn(usize) -> R + Sync) = &job;
    if worthwhile && count > 1 {
        #[cfg(feature = "parallel")]
        {
            use rayon::prelude::*;
            return (0..count).into_par_iter().map(job).collect();
        }
    }
    (0..count).map(job).collect()
}
