//! Group orders and eigenvalues, from the characteristic polynomial of Frobenius.
//!
//! A polynomial is listed lowest power first: `[q, a1, 1]` in genus 1, where -a1 is the trace, and
//! `[q^2, q a1, a2, a1, 1]` in genus 2.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed};
use tracezero_reference::{Field, Polynomials};

/// The sum of the n-th powers of the roots, by Newton's identities.
pub(crate) fn power_sum(charpoly: &[BigInt], n: usize) -> BigInt {
    let degree = charpoly.len() - 1;
    let mut sums = vec![BigInt::from(degree)];
    for k in 1..=n {
        let term =
            |i: usize| &charpoly[degree - i] * if i == k { k.into() } else { sums[k - i].clone() };
        sums.push(-(1..=k.min(degree)).map(term).sum::<BigInt>());
    }
    sums.swap_remove(n)
}

/// Whether every root has the absolute value sqrt(q): the bounds of Hasse and Weil.
pub(crate) fn is_weil(charpoly: &[BigInt], q: &BigInt) -> bool {
    match charpoly {
        [_, a1, _] => a1 * a1 <= q * 4,
        [_, _, a2, a1, _] => {
            let (square, sum) = (a1 * a1, a2 + q * 2u8);
            square <= q * 16
                && a2 * 4 <= &square + q * 8
                && !sum.is_negative()
                && square * q * 4 <= &sum * &sum
        }
        _ => false,
    }
}

/// The order of the trace-zero group over the extension of degree r, or of the whole group if r
/// is 1 (Cesena 2010, Proposition 3.1).
///
/// `None` if r is not from 1 to 48, or the polynomial is not of a curve's form.
pub fn group_order(charpoly: &[BigInt], r: usize) -> Option<BigUint> {
    let over = |n: usize| {
        let (sum, norm) = (power_sum(charpoly, n), charpoly[0].pow(n as u32));
        match charpoly.len() {
            3 => norm + 1u8 - sum,
            _ => {
                let a2 = (&sum * &sum - power_sum(charpoly, 2 * n)) / 2u8;
                a2 + 1u8 - sum * BigInt::from(norm.magnitude().sqrt() + 1u8) + norm
            }
        }
    };
    let is_curve = matches!(charpoly, [_, _, top] | [_, _, _, _, top] if top.is_one());
    match r {
        1 if is_curve => over(1).to_biguint(),
        2..=48 if is_curve => over(r).checked_div(&over(1))?.to_biguint(),
        _ => None,
    }
}

/// The s with σ(P) = \[s\]P on the trace-zero points of prime order l: the one root that the
/// polynomial shares with (T^r - 1)/(T - 1) modulo l (Cesena 2010, 3.2).
///
/// `None` if l is no prime, r is not from 2 to 48, or the two do not share exactly one root.
pub fn eigenvalue(charpoly: &[BigInt], r: usize, l: &BigUint) -> Option<BigUint> {
    let field = Field::prime(l).ok().filter(|_| (2..=48).contains(&r))?;
    let ring = Polynomials(&field);
    let reduced: Vec<_> = charpoly.iter().map(|c| field.integer(c.clone())).collect();
    match &ring.gcd(&ring.from_coefficients(&reduced), &vec![field.one(); r])[0][..] {
        [constant, _] => Some(field.index(&field.neg(constant))),
        _ => None,
    }
}

/// The order of q modulo l, if it is 100 at most.
pub(crate) fn embedding_degree(q: &BigUint, l: &BigUint) -> Option<usize> {
    let powers = std::iter::successors(Some(q % l), |power| Some(power * q % l));
    Some(powers.take(100).position(|power| power.is_one())? + 1)
}
