//! Primality.

use num_bigint::BigUint;
use num_traits::One;

/// Whether `n`, which is above 1, passes the test of Miller and Rabin to this base.
pub fn passes_miller_rabin(n: &BigUint, base: &BigUint) -> bool {
    let minus_one = n - 1u32;
    let twos = minus_one.trailing_zeros().unwrap_or(0);
    let first = base.modpow(&(&minus_one >> twos), n);
    let squares = |x| std::iter::successors(Some(x), |x| Some(x * x % n));
    first.is_one() || squares(first).take(twos as usize).any(|x| x == minus_one)
}

/// With fixed bases, this catches mistakes, but not a composite built to pass.
pub(crate) fn is_probable_prime(n: &BigUint) -> bool {
    let bases = [2u32, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map(BigUint::from);
    if *n <= bases[11] {
        return bases.contains(n);
    }
    bases.iter().all(|base| passes_miller_rabin(n, base))
}
