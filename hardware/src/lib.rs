//! The assembler and the test bench of the coprocessor in `rtl/`. `docs/hardware.md` describes both.
//!
//! - `formulas` puts each pairing together from the library's own steps.
//! - `record` runs that over a field which writes it down, with its loops and calls.
//! - `compile` fuses, schedules and assembles it for a `machine`.
//! - `instances` has the three sets, and `verilator` simulates them and their `units`.

mod commands;
mod compile;
mod formulas;
mod instances;
mod machine;
mod plot;
mod record;
mod units;
mod verilator;

pub use commands::{Choices, assemble, draw, test};
pub use instances::{Case, Instance, parse_vectors};
pub use plot::plot;
