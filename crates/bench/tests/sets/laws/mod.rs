//! What holds on every set, checked against the reference crate with seeded inputs.
//!
//! `TRACEZERO_THOROUGH=1` multiplies the number of cases by ten.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tracezero::{G, Scalar};
use tracezero_bench::{ScalarOf, Subject, differential::Input};
use tracezero_reference::BigInt;

pub mod encodings;
pub mod fields;
pub mod groups;
pub mod hashing;
pub mod ordinary;
pub mod pairings;

/// One test for each law on the set. The first few run on every set, and the rest, which are slow
/// to compile, on those that the build script marks.
macro_rules! laws {
    ($kind:ident, $module:ident, $set:ty) => {
        #[cfg($module)]
        mod $module {
            laws!(@ $set, $set, encodings: values_round_trip, other_orders_are_refused);
            tracezero::sets::if_pairing! { $kind {
                laws!(@ $set, $set, pairings: pair_agrees_with_the_reference,
                    the_identity_pairs_to_one, values_do_not_drift);
            } {
                laws!(@ $set, $set, encodings: values_do_not_drift);
            } }

            #[cfg($module = "in depth")]
            mod in_depth {
                laws!(group $set, $set);
                laws!(@ $set, $set, fields: kernels_agree_with_the_reference,
                    scalars_agree_with_integers);
                laws!(@ $set, $set, hashing: hashed_scalars_are_uniform);
                tracezero::sets::if_pairing! { $kind {
                    laws!(@ $set, $set, fields: the_target_field_agrees_with_the_reference);
                    laws!(@ $set, $set, pairings: every_kernel_pairs_alike, products_and_batches,
                        powers_agree_with_pairings, nothing_is_allocated);
                    laws!(@ $set, $set, encodings: gt_has_one_form, gt_membership_is_checked);
                } {
                    laws!(@ $set, $set, ordinary: drawn_tuples_multiply_as_their_scalars,
                        drawn_tuples_are_distinct, any_bytes_are_refused_or_canonical);
                } }
            }
        }
    };
    // The laws of one group of a set. An asymmetric set also calls this for its second.
    (group $set:ty, $group:ty) => {
        laws!(@ $set, $group, fields: coordinates_agree_with_the_reference);
        laws!(@ $set, $group, groups: sums_agree_with_the_reference,
            multiples_agree_with_the_reference, splitting_is_exact_and_short, multi_scalar_sums,
            curve_points_sum);
        laws!(@ $set, $group, encodings: wrong_lengths_and_zeros_are_refused,
            no_value_has_a_second_encoding, each_check_of_a_point_refuses_for_itself);
        laws!(@ $set, $group, hashing: hashes_are_in_the_group_and_unrelated);
    };
    (@ $set:ty, $group:ty, $topic:ident: $($law:ident),+) => {$(
        #[test]
        fn $law() {
            $crate::laws::$topic::$law::<$group>();
        }
    )+};
}

/// Runs `law` on `cases` seeded inputs.
fn for_all<T: Strategy>(cases: u32, inputs: T, law: impl Fn(T::Value)) {
    run(cases, inputs, &law);
}

/// The runner is compiled once for each kind of input, and not for each law.
fn run<T: Strategy>(cases: u32, inputs: T, law: &dyn Fn(T::Value)) {
    let cases = if std::env::var_os("TRACEZERO_THOROUGH").is_some() { 10 * cases } else { cases };
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(2010),
        failure_persistence: None,
        max_shrink_iters: 16,
        ..Config::default()
    };
    let passes = |input| {
        law(input);
        Ok(())
    };
    TestRunner::new(config).run(&inputs, passes).unwrap();
}

fn rng() -> StdRng {
    StdRng::seed_from_u64(2010)
}

/// Enough bytes for any [`Input`].
fn bytes() -> BoxedStrategy<Vec<u8>> {
    let fill = |seed| StdRng::seed_from_u64(seed).random_iter().take(4096).collect();
    any::<u64>().prop_map(fill).boxed()
}

fn scalars<S: Subject>() -> BoxedStrategy<BigInt> {
    let draw: fn(Vec<u8>) -> BigInt = |bytes| Input::new(&bytes).scalar::<S>();
    bytes().prop_map(draw).boxed()
}

/// Distinct points with known logarithms, none of them affine or marked as the generator.
fn known_points<S: Subject>(count: usize) -> (Vec<ScalarOf<S>>, Vec<G<S>>) {
    let (start, step): (ScalarOf<S>, ScalarOf<S>) =
        (Scalar::random(&mut rng()), Scalar::hash(b"step", b""));
    let (first, stride) = (G::<S>::generator() * start, G::<S>::generator() * step);
    std::iter::successors(Some((start, first)), |(k, p)| Some((*k + step, *p + stride)))
        .take(count)
        .unzip()
}
