//! The supersingular curves and varieties of characteristic 2 and 3.

use num_bigint::{BigInt, BigUint};
use tracezero_reference::{Curve, Field};

use super::file::Found;
use super::{Error, Search, binary_field, require};
use crate::orders::{group_order, power_sum};
use crate::primes::{factor, is_prime};

/// F_3^m modulo the first irreducible x^m + a x^k + c, if there is one.
fn ternary_field(m: usize) -> Option<Field> {
    let choices = |k| [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(a, c)| (k, a, c));
    let has_no_root = |&(k, a, c): &(usize, usize, usize)| {
        (1 + a + c) % 3 != 0 && (2 + a * (1 + k % 2) + c) % 3 != 0
    };
    let mut candidates = (1..=m / 2).flat_map(choices).filter(has_no_root);
    candidates
        .find_map(|(k, a, c)| Field::with_modulus(3, &format!("x^{m} + {a}*x^{k} + {c}")).ok())
}

impl Search<'_> {
    /// y^2 + y = x^3 + x + b over F_2^m if r is 1, or its trace-zero variety if r is 3.
    /// **Every such pairing is broken.**
    ///
    /// m is the least prime from `degree` on for which a curve's order is a prime of `order_bits`
    /// bits or more, times primes below about 2^37.
    ///
    /// # Errors
    /// If an argument is out of range, or no m below 1,024 will do.
    pub fn binary(&self, r: usize, degree: usize, order_bits: u64) -> Result<String, Error> {
        require(matches!(r, 1 | 3), "r must be 1 or 3 in characteristic 2")?;
        require(degree < 1024, "m must be below 1,024 in characteristic 2")?;
        self.small(2, r, degree..1024, order_bits)
    }

    /// y^2 = x^3 - x ± 1 over F_3^m if r is 1, or its trace-zero variety if r is 5.
    /// **Every such pairing is broken.**
    ///
    /// m is chosen as in [`binary`](Self::binary), among the degrees with an irreducible trinomial.
    ///
    /// # Errors
    /// If an argument is out of range, or no m below 512 will do.
    pub fn ternary(&self, r: usize, degree: usize, order_bits: u64) -> Result<String, Error> {
        require(matches!(r, 1 | 5), "r must be 1 or 5 in characteristic 3")?;
        require(degree < 512, "m must be below 512 in characteristic 3")?;
        self.small(3, r, degree..512, order_bits)
    }

    fn small(
        &self,
        p: u8,
        r: usize,
        degrees: std::ops::Range<usize>,
        order_bits: u64,
    ) -> Result<String, Error> {
        require((64..=1000).contains(&order_bits), "l must have 64 to 1,000 bits")?;
        let least = degrees.start;
        for m in degrees.filter(|&m| m >= 7 && is_prime(&m.into())) {
            let q = BigInt::from(p).pow(m as u32);
            // An l of 1,000 bits at most would need a cofactor that cannot be split off.
            if q.bits() * (r as u64 - 1).max(1) > 1200 {
                break;
            }
            // The two curves, each with its trace over the prime field.
            let curves = if p == 2 { [(0, -2), (1, 2)] } else { [(1, -3), (-1, 3)] };
            let suitable = curves.into_iter().filter_map(|(b, trace): (i8, i8)| {
                (self.progress)("factoring orders");
                let trace = power_sum(&[p.into(), (-trace).into(), 1.into()], m);
                let charpoly = vec![q.clone(), -trace, 1.into()];
                let mut factors = factor(&group_order(&charpoly, r)?, order_bits)?;
                let l: BigUint = factors.pop().filter(|l| l.bits() <= 1000)?;
                Some((l, factors, b, charpoly))
            });
            // Of two suitable curves, the thesis takes the one with the smaller l.
            let Some((l, cofactor_factors, b, charpoly)) = suitable.min() else { continue };
            (self.progress)("choosing a modulus");
            let Some(base) = (if p == 2 { binary_field(m).ok() } else { ternary_field(m) }) else {
                continue;
            };
            let (coefficients, w, target, distortion) = if p == 2 {
                let target = vec![("s", "s^2 + s + 1"), ("t", "t^2 + t + s")];
                ([0, 0, 1, 1, b], "w^3 + w + 1", target, "(x, y) -> (x + s^2, y + s*x + t)")
            } else {
                let rho = if b == 1 { "rho^3 - rho - 1" } else { "rho^3 - rho + 1" };
                let target = vec![("rho", rho), ("i", "i^2 + 1")];
                ([0, 0, 0, -1, b], "w^5 - w + 1", target, "(x, y) -> (rho - x, i*y)")
            };
            let recipe = format!(
                "m is the least prime from {least} on with a sparse modulus and an order that \
                 factors, with an l of {order_bits} bits or more; b gives the smaller such l"
            );
            let modulus =
                "the first irreducible trinomial, or else pentanomial, by rising exponents";
            return self.file(Found {
                source: "the family of Cesena 2010, Table 3.2",
                curve: Curve::new(base.clone(), coefficients.map(|a| base.integer(a))),
                group: if r == 1 { base } else { base.extend("w", w)? },
                target,
                charpoly,
                l,
                cofactor_factors,
                more: vec![("distortion", distortion.into())],
                derivation: vec![("curve", recipe), ("modulus", modulus.into())],
            });
        }
        Err(Error::NotFound("no larger degree gives an order that factors; ask for less"))
    }
}
