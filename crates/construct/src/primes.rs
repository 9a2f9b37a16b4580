//! Hashing to integers, primality, and the factoring that is cheap.

use std::sync::LazyLock;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};
use shake::Shake256;
use shake::digest::{ExtendableOutput, Update, XofReader};
use tracezero_reference::passes_miller_rabin;

/// The primes below 2^16.
pub(crate) static SMALL: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let is_prime = |&n: &u32| (2..=n.isqrt()).all(|d| !n.is_multiple_of(d));
    (2..1 << 16).filter(is_prime).collect()
});

/// The first 256 bytes of SHAKE256("tracezero " || text), big-endian.
pub(crate) fn hash(text: &str) -> BigUint {
    let mut bytes = [0; 256];
    Shake256::default().chain("tracezero ").chain(text).finalize_xof().read(&mut bytes);
    BigUint::from_bytes_be(&bytes)
}

pub(crate) fn residue(n: &BigUint, d: u32) -> u32 {
    let d = u64::from(d);
    n.iter_u32_digits().rev().fold(0, |high, digit| (high << 32 | u64::from(digit)) % d) as u32
}

/// Miller-Rabin on 64 bases that are hashed from n, so that no composite can be built to pass.
pub(crate) fn is_prime(n: &BigUint) -> bool {
    if let Ok(small) = u16::try_from(n) {
        return SMALL.binary_search(&small.into()).is_ok();
    }
    if SMALL[..100].iter().any(|&d| residue(n, d) == 0) {
        return false;
    }
    (0..64).all(|i| passes_miller_rabin(n, &(hash(&format!("base {i} {n:x}")) % (n - 1u8) + 1u8)))
}

/// Whether n passes Fermat's test to the base 2, which is enough to sort candidates.
pub(crate) fn seems_prime(n: &BigUint) -> bool {
    BigUint::from(2u8).modpow(&(n - 1u8), n).is_one()
}

/// A proper divisor of the composite n, by Pollard's rho with Brent's cycle search. Its 2^20
/// steps find most primes below 2^37.
fn rho(n: &BigUint) -> Option<BigUint> {
    let mut steps = 0;
    for c in 1..16u32 {
        let (mut fixed, mut x, mut product) = (BigUint::ZERO, BigUint::from(2u8), BigUint::one());
        // A batch may catch all the factors at once; the next constant then goes step by step.
        let batch = if c == 1 { 256 } else { 1 };
        for i in 1u32.. {
            if i.is_power_of_two() {
                fixed.clone_from(&x);
            }
            x = (&x * &x + c) % n;
            product = product * (&x + n - &fixed) % n;
            steps += 1;
            if steps > 1 << 20 {
                return None;
            }
            if i % batch == 0 {
                match product.gcd(n) {
                    divisor if divisor == *n => break,
                    divisor if !divisor.is_one() => return Some(divisor),
                    _ => {}
                }
            }
        }
    }
    None
}

/// The prime factors of n > 0, rising, if all but the last are small and that has `bits` bits or more.
pub(crate) fn factor(n: &BigUint, bits: u64) -> Option<Vec<BigUint>> {
    let (mut rest, mut factors) = (n.clone(), Vec::new());
    for &d in SMALL.iter() {
        while !rest.is_zero() && residue(&rest, d) == 0 {
            rest /= d;
            factors.push(d.into());
        }
    }
    let mut pending: Vec<_> = (!rest.is_one()).then_some(rest).into_iter().collect();
    while let Some(n) = pending.pop() {
        if is_prime(&n) {
            factors.push(n);
            continue;
        }
        // The factors of n have 16 bits fewer than n at least.
        let others = pending.iter().chain(&factors).map(BigUint::bits).max().unwrap_or(0);
        let divisor = (others.max(n.bits() - 16) >= bits).then(|| rho(&n))??;
        pending.extend([n / &divisor, divisor]);
    }
    factors.sort();
    (factors.last()?.bits() >= bits).then_some(factors)
}
