//! The comparisons of the testkit, as the targets call them.

pub use tracezero_testkit::differential::Target;

/// Runs one input, and panics on a difference. With `TRACEZERO_SET` it runs on that set alone.
pub fn run(target: Target, bytes: &[u8]) {
    let id = std::env::var("TRACEZERO_SET").ok();
    target.run(id.as_deref(), bytes).expect("a chosen set has this target");
}
