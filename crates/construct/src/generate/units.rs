//! The multiplicative group of the scalars, for the traits of the `ff` crate.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::primes::{SMALL, is_prime};

/// Lines of an id and the primes above 2^16 that divide its l - 1. They are only hints: each is
/// tried on any l, and tested for primality before it counts.
const LARGE_FACTORS: &str = include_str!("../../data/large-factors.txt");

/// The prime factors of `n`, if trial division and the hints leave at most one.
fn prime_factors(mut n: BigUint) -> Option<Vec<BigUint>> {
    let hints = LARGE_FACTORS.split_whitespace().filter_map(|word| word.parse().ok());
    let mut factors = Vec::new();
    for divisor in SMALL.iter().copied().map(BigUint::from).chain(hints) {
        if (&n % &divisor).is_zero() {
            while (&n % &divisor).is_zero() {
                n /= &divisor;
            }
            factors.push(divisor);
        }
    }
    factors.extend((!n.is_one()).then_some(n));
    factors.iter().all(is_prime).then_some(factors)
}

/// The least generator modulo the prime `l`, if l - 1 can be factored.
fn generator(l: &BigUint) -> Option<BigUint> {
    let order = l - 1u8;
    let factors = prime_factors(order.clone())?;
    let generates = |g: &BigUint| factors.iter().all(|q| !g.modpow(&(&order / q), l).is_one());
    is_prime(l).then(|| (2..=u16::MAX).map(BigUint::from).find(generates))?
}

/// The `Factored` implementation of the set `name`, or nothing if l - 1 cannot be factored.
pub(super) fn source(name: &str, l: &BigUint, engine: &str) -> String {
    let Some(g) = generator(l) else {
        return String::new();
    };
    let order = l - 1u8;
    let s = order.trailing_zeros().unwrap_or(0);
    let (t, half) = (&order >> s, (l + 1u8) >> 1u8);
    let [root, inverse, delta] =
        [t.clone(), &order - t, BigUint::one() << s].map(|n| g.modpow(&n, l));
    format!(
        r#"
impl tracezero_tzv::Factored for {name} {{
    type Engine = {engine};
    const UNITS: tracezero_tzv::Units<Self::Scalars> = tracezero_tzv::Units {{
        modulus: "{l:#x}",
        half: Self::Scalars::from_hex("{half:#x}"),
        generator: Self::Scalars::from_hex("{g:#x}"),
        two_adicity: {s},
        root: Self::Scalars::from_hex("{root:#x}"),
        inverse_root: Self::Scalars::from_hex("{inverse:#x}"),
        delta: Self::Scalars::from_hex("{delta:#x}"),
    }};
}}
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generators_are_the_least() {
        let b = (BigUint::one() << 128u8) - 4104u16;
        assert_eq!(generator(&(&b * &b - &b + 1u8)), Some(5u8.into()));
        assert_eq!(generator(&409u16.into()), Some(21u8.into()));
    }

    #[test]
    fn a_composite_rest_is_no_factor() {
        assert_eq!(prime_factors(BigUint::from(65537u64 * 65539 * 12)), None);
        let factors = [2u32, 3, 65537].map(BigUint::from);
        assert_eq!(prime_factors(BigUint::from(65537u64 * 12)), Some(factors.into()));
    }
}
