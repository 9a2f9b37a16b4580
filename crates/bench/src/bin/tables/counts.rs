//! The operations that the papers count, counted on the library's own formulas.
//!
//! The `counter` feature would slow the timed operations, and counts no sums. So each formula runs
//! here over a [field that counts](field). Each counted pairing is checked to be bilinear.

pub mod extensions;
mod field;
pub mod genus2;
pub mod r_ate;
pub mod ternary;

use rand::{Rng, SeedableRng, rngs::StdRng};
use tracezero_tower::{BaseField, Element, Flat};

pub use field::Counts;
use field::{Counted, count};

/// Values with no special form.
fn sample<T: Flat<Ground: BaseField>>() -> T {
    let mut rng = StdRng::seed_from_u64(1);
    T::from_coefficients(|_| Element::sample(&mut |bytes| rng.fill_bytes(bytes)))
}

/// The cost of `operation` on two elements with no special form.
fn cost<F: Element>(operation: fn(&F, &F) -> F) -> Counts {
    let [a, b] = sample();
    count(|| operation(&a, &b)).1
}

/// The same value over the field that counts.
fn counted<T: Flat, U: Flat<Ground = Counted<T::Ground>>>(value: &T) -> U {
    U::from_coefficients(|i| Counted(*value.coefficient(i)))
}

/// Panics unless e(P, Q + R), which is `whole`, is the product of `parts`, and is not 1.
fn assert_bilinear<F: Element>(whole: &F, parts: [&F; 2]) {
    let is_trivial = whole.is_zero() | whole.sub(&F::ONE).is_zero();
    assert!(bool::from(whole.equals(&parts[0].mul(parts[1])) & !is_trivial), "not a pairing");
}
