//! The kernels at the bounds of their words, which no residue of a public test can choose.

extern crate std;

use std::array::from_fn;

use num_bigint::BigInt;
use proptest::prelude::*;

use super::*;
use crate::kernels::{ifma::Model, portable::Portable};

/// The largest prime of 672 bits: it has the widest digits, and the least room above them.
struct Widest;

impl Config<11> for Widest {
    const MODULUS: [u64; 11] = [!0 - 398, !0, !0, !0, !0, !0, !0, !0, !0, !0, u32::MAX as u64];
}

/// An odd number of so many bits, with irregular limbs. The kernels do not need a prime.
struct Odd<const BITS: usize>;

impl<const BITS: usize, const N: usize> Config<N> for Odd<BITS> {
    const MODULUS: [u64; N] = {
        let (mut limbs, mut i) = ([0x9e37_79b9_7f4a_7c15u64; N], 1);
        while i < N {
            (limbs[i], i) = (limbs[i - 1].wrapping_mul(limbs[0]), i + 1);
        }
        limbs[N - 1] = (limbs[N - 1] | 1 << 63) >> (64 * N - BITS);
        limbs
    };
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
    proptest!(ProptestConfig { cases: 64, failure_persistence: None, ..Default::default() }, |((a, b, t, s, u) in inputs)| {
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
    check::<Odd<888>, 14, 10, Portable>();
}

/// Each number of digits that the generator chooses has its own blocks of columns and loops of
/// rows. These are the longest moduli for each.
#[test]
fn every_length_holds_at_the_bounds() {
    check::<Odd<476>, 8, 5, Native>();
    check::<Odd<574>, 9, 6, Native>();
    check::<Odd<754>, 12, 8, Native>();
    check::<Odd<850>, 14, 9, Native>();
    check::<Odd<926>, 15, 10, Native>();
    check::<Odd<1020>, 16, 11, Native>();
    check::<Odd<1114>, 18, 12, Native>();
    check::<Odd<1208>, 19, 13, Native>();
    check::<Odd<1302>, 21, 14, Native>();
    check::<Odd<1366>, 22, 15, Native>();
    check::<Odd<1458>, 23, 16, Native>();
    check::<Odd<1536>, 24, 17, Native>();
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "a formula reaches the weight 1089, past 1024")]
fn a_heavier_formula_is_noticed() {
    Long::<Widest, 11, 7>::ONE.times_loose::<33>().square_wide();
}
