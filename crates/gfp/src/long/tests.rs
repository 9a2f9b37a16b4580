//! The kernels at the bounds of their words, which no residue of a public test can choose.

extern crate std;

use std::array::from_fn;

use num_bigint::BigInt;
use proptest::prelude::*;
use tracezero_tower::hex_limbs;

use super::*;
use crate::kernels::{ifma::Model, portable::Portable};

/// The largest prime of 672 bits: it has the widest digits, and the least room above them.
struct Widest;

impl Config<11> for Widest {
    const MODULUS: [u64; 11] = [!0 - 398, !0, !0, !0, !0, !0, !0, !0, !0, !0, u32::MAX as u64];
}

/// A prime whose digits take two blocks of columns, and loops of rows.
struct Longer;

impl Config<14> for Longer {
    const MODULUS: [u64; 14] = hex_limbs(
        "0xb57f9636f9f7f620bc14d727be4d50096e233d26a8b6ad6986df24454b4bf692e208c0ef28eebfb43073a14542699539283d1c1a8f298278140913b55db04c3d336bff44f0a7624164e7169c378cddcfdcdef9621502a431b6e36c379d15767cf87f59929d7df8dc6eaab750b6483e5b",
    );
}

fn value<const K: usize, const H: usize>(words: &[[i64; K]; H], width: usize) -> BigInt {
    (0..K * H).rfold(BigInt::ZERO, |high, i| (high << width) + words[i % H][i / H])
}

/// The words `wanted`, with the top two changed to bring their value near `top`.
fn words<const K: usize, const H: usize>(
    top: BigInt,
    wanted: &[i64],
    width: usize,
) -> [[i64; K]; H] {
    let mut words: [[i64; K]; H] = from_fn(|i| from_fn(|k| wanted[k * H + i]));
    words[H - 1][K - 1] = 0;
    let rest = (top - value(&words, width)) >> (width * (K * H - 2));
    let high = &rest >> width;
    words[H - 2][K - 1] += i64::try_from(rest - (&high << width)).unwrap();
    words[H - 1][K - 1] = high.try_into().unwrap();
    words
}

/// Words of up to `bits` bits, which often balance to ±2^(W - 1), or multiply to a tie.
fn extremes(bits: u32, width: usize) -> impl Strategy<Value = std::vec::Vec<i64>> {
    let (half, most) = (1i64 << (width - 1), 1i64 << bits);
    let word = prop::sample::select(std::vec![
        half,
        -half,
        half - 1,
        1 - half,
        most + half - 1,
        -most - half,
        0
    ]);
    prop_oneof![
        word.clone().prop_map(|word| std::vec![word; 80]),
        prop::collection::vec(word, 80),
        prop::collection::vec(-most..most, 80),
    ]
}

fn check<C: Config<N>, const N: usize, const H: usize, K: Kernel>() {
    let width = Radix::<C, N, H>::WIDTH;
    let p = value(Radix::<C, N, H>::P, width);
    let is_reduced = |x: &Pairs<H>| {
        value(x, width).magnitude() < (&p * 4u8).magnitude()
            && x.as_flattened().iter().all(|x| x.abs() < 1 << 53)
    };
    let share = || prop_oneof![Just(1023), Just(-1023), -1023..1023];
    let inputs = (extremes(60, width), extremes(60, width), extremes(62, width), share(), share());
    proptest!(ProptestConfig { failure_persistence: None, ..Default::default() }, |((a, b, t, s, u) in inputs)| {
        let [a, b] = [(a, s), (b, u)].map(|(x, share)| Long::<C, N, H, K>::new(words(&p * share, &x, width), Weight::ONE));
        let [x, y] = [a, b].map(|factor| value(&factor.digits, width));
        for product in Long::mul_wide_each([&a; 9], [&b; 9]).iter().chain([&a.mul_wide(&b)]) {
            prop_assert_eq!(value(&product.columns, width), &x * &y);
            prop_assert!(product.columns.as_flattened().iter().all(|c| c.abs() < 3 << 51));
        }
        prop_assert_eq!(value(&a.square_wide().columns, width), &x * &x);

        let tight = Long::sum([&a], []).digits;
        prop_assert!(is_reduced(&tight) && (value(&tight, width) - &x) % &p == BigInt::ZERO);

        let t = Columns::<C, N, H, K>::new(words(&p * &p * 16 * s, &t, width), Weight::ONE);
        for residue in Long::reduce_each([&t; 3]) {
            let scaled = value(&residue.digits, width) << Radix::<C, N, H>::BITS;
            prop_assert!(is_reduced(&residue.digits));
            prop_assert_eq!((scaled - value(&t.columns, width)) % &p, BigInt::ZERO);
        }
    });
}

#[test]
fn every_kernel_holds_at_the_bounds() {
    check::<Widest, 11, 7, Native>();
    check::<Widest, 11, 7, Portable<Model, true>>();
    check::<Longer, 14, 10, Native>();
    check::<Longer, 14, 10, Portable>();
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "a formula reaches the weight 1089, past 1024")]
fn a_heavier_formula_is_noticed() {
    Long::<Widest, 11, 7>::ONE.times_loose::<33>().square_wide();
}
