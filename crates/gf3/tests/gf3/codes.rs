//! Text, codes and sampling.

use num_bigint::BigUint;
use proptest::prelude::*;
use tracezero_tower::{BaseField, Ground, TernaryBase};

use crate::fields::*;
use crate::{code_of, export, for_all};

#[test]
fn text_is_highest_power_first() {
    let value = F19::from_trits("2100012");
    assert_eq!(value.to_code().as_ref(), [7 << 8 | 5, 0]);
    assert_eq!(format!("{value:?}"), "0000000000002100012");
}

#[test]
#[should_panic(expected = "a trit is 0, 1 or 2")]
fn text_with_another_digit_is_refused() {
    F19::from_trits("13");
}

#[test]
#[should_panic(expected = "1 to m trits")]
fn text_that_is_too_long_is_refused() {
    F19::from_trits(&"1".repeat(20));
}

#[test]
fn the_sign_is_the_lowest_nonzero_trit() {
    for zeros in 0..192 {
        for (top, sign) in [("12", true), ("21", false), ("00", false)] {
            let value = F193::from_trits(&(top.to_owned() + &"0".repeat(zeros)));
            assert_eq!(bool::from(value.sign_bit()), sign);
        }
    }
}

fn unused_patterns<B: BaseField>(bits: usize) {
    assert_eq!(B::CODE_BITS, bits);
    for j in 0..8 * code_of::<B>(&[]).as_ref().len() {
        let limit = 3u32.pow(B::M.saturating_sub(5 * j).min(5) as u32);
        for byte in 0..=255 {
            let code = code_of::<B>(&[vec![0; j], vec![byte]].concat());
            let (value, found) = B::from_code(&code);
            assert_eq!(bool::from(found), u32::from(byte) < limit, "byte {j} is {byte}");
            assert_eq!(bool::from(value.is_zero()), byte == 0 || u32::from(byte) >= limit);
        }
    }
}

#[test]
fn unused_patterns_are_refused() {
    unused_patterns::<F19>(31);
    unused_patterns::<F43>(69);
    unused_patterns::<F97>(156);
    unused_patterns::<F193>(309);
}

#[test]
fn sampling_takes_the_leading_digits_of_a_fraction() {
    let (len, digits) = (F97::UNIFORM_BYTES, F97::M.div_ceil(5));
    let range = BigUint::from(243u8).pow(digits as u32);
    assert!(range.bits() + 128 <= 8 * len as u64);
    for_all(32, prop::collection::vec(any::<u8>(), len), |bytes| {
        let mut expected =
            ((BigUint::from_bytes_le(&bytes) * &range) >> (8 * len)).to_radix_le(243);
        expected.resize(digits, 0);
        let expected = BigUint::from_radix_be(&expected, 243).unwrap() % BigUint::from(3u8).pow(97);
        assert_eq!(export(&F97::from_uniform_bytes(&bytes)), [expected]);
    });
}
