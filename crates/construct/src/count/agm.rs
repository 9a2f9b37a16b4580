//! Mestre's arithmetic-geometric mean, in the unramified extension of the 2-adic integers.
//!
//! A step of the mean is an isogeny that lifts Frobenius, and the steps converge to the canonical
//! lift, a bit at a time. There, m steps scale the pair by the unit root of the characteristic
//! polynomial.
//!
//! Coefficients wrap modulo 2^128. Halving spoils their top bit, but the mean contracts errors, so
//! these stay in the top few.

use num_bigint::BigUint;

type Element = Vec<u128>;

/// Polynomials modulo the field's modulus, read over the integers.
struct Ring<'a> {
    terms: &'a [(usize, u8)],
    /// The number of bits that must be right.
    precision: usize,
}

fn zip(a: &[u128], b: &[u128], f: impl Fn(u128, u128) -> u128) -> Element {
    a.iter().zip(b).map(|(a, b)| f(*a, *b)).collect()
}

impl Ring<'_> {
    fn mul(&self, a: &[u128], b: &[u128]) -> Element {
        let m = a.len();
        let mut product = vec![0u128; 2 * m - 1];
        for (i, a) in a.iter().enumerate() {
            for (sum, b) in product[i..].iter_mut().zip(b) {
                *sum = sum.wrapping_add(a.wrapping_mul(*b));
            }
        }
        for top in (m..2 * m - 1).rev() {
            for (e, _) in &self.terms[1..] {
                product[top - m + e] = product[top - m + e].wrapping_sub(product[top]);
            }
        }
        product.truncate(m);
        product
    }

    /// The root of x = 1 mod 8 that is 1 mod 4, by Newton's iteration for its inverse.
    fn sqrt(&self, x: &[u128]) -> Element {
        let (mut inverse, mut root) = (vec![0; x.len()], x.to_vec());
        inverse[0] = 1;
        // An error of v bits becomes one of 2v - 2.
        let mut bits = 3;
        while bits < self.precision + 3 {
            let mut error = self.mul(&root, &inverse);
            error[0] = error[0].wrapping_sub(1);
            inverse = zip(&inverse, &self.mul(&inverse, &error), |z, e| z.wrapping_sub(e >> 1));
            root = self.mul(x, &inverse);
            bits = 2 * bits - 2;
        }
        root
    }

    fn step(&self, [a, b]: [Element; 2]) -> [Element; 2] {
        [zip(&a, &b, |a, b| a.wrapping_add(b) >> 1), self.sqrt(&self.mul(&a, &b))]
    }
}

/// The trace of y^2 + xy = x^3 + c, for c other than 0, over the field with this modulus.
pub(super) fn trace(terms: &[(usize, u8)], c: &BigUint) -> i128 {
    let m = terms[0].0;
    let ring = Ring { terms, precision: m.div_ceil(2) + 3 };
    let one: Element = (0..m).map(|i| u128::from(i == 0)).collect();
    let b = (0..m).map(|i| one[i] + 8 * u128::from(c.bit(i as u64))).collect();
    let lifted = (0..ring.precision).fold([one, b], |pair, _| ring.step(pair));
    let (first, last) = (lifted[0][0], (0..m).fold(lifted, |pair, _| ring.step(pair))[0][0]);

    let inverse =
        |a: u128| (0..7).fold(a, |z, _| z.wrapping_mul(2u128.wrapping_sub(a.wrapping_mul(z))));
    let root = first.wrapping_mul(inverse(last));
    let trace = root.wrapping_add(inverse(root).unbounded_shl(m as u32));
    let spare = 128 - (ring.precision - 1);
    (trace << spare).cast_signed() >> spare
}
