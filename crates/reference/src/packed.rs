//! F_2^m with 64 coefficients to a word, which is several times faster than a digit for each.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::ground::Ground;

/// F_2^m, by the exponents of its modulus, highest first. Bit i of a value is its coefficient of x^i.
#[derive(Clone, Debug)]
pub(crate) struct Packed(pub Vec<usize>);

impl Packed {
    /// `a` times the modulus.
    fn multiple(&self, a: &BigUint) -> BigUint {
        self.0.iter().fold(BigUint::ZERO, |sum, exponent| sum ^ (a << exponent))
    }
}

impl Ground for Packed {
    type Value = BigUint;

    fn decode(&self, index: &BigUint) -> BigUint {
        index.clone()
    }

    fn encode(&self, a: &BigUint) -> BigUint {
        a.clone()
    }

    fn add_assign(&self, a: &mut BigUint, b: &BigUint) {
        *a ^= b;
    }

    fn neg(&self, a: &BigUint) -> BigUint {
        a.clone()
    }

    /// By shifts and sums, and then long division.
    fn mul(&self, a: &BigUint, b: &BigUint) -> BigUint {
        let b = b.to_u64_digits();
        let mut words = vec![0; a.iter_u64_digits().len() + b.len()];
        for (i, mut bits) in a.iter_u64_digits().enumerate() {
            while bits != 0 {
                let (shift, mut carry) = (bits.trailing_zeros(), 0);
                for (word, &b) in words[i..].iter_mut().zip(&b) {
                    *word ^= b << shift | carry;
                    carry = b >> 1 >> (63 - shift);
                }
                words[i + b.len()] ^= carry;
                bits &= bits - 1;
            }
        }
        let halves = words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        let mut product = BigUint::new(halves.collect());
        while product.bits() as usize > self.0[0] {
            product ^= self.multiple(&(&product >> self.0[0]));
        }
        product
    }

    /// Euclid's algorithm, keeping u = g a and v = h a.
    fn invert(&self, a: &BigUint) -> Option<BigUint> {
        let (mut u, mut g) = (a.clone(), BigUint::one());
        let (mut v, mut h) = (self.multiple(&g), BigUint::ZERO);
        while u.bits() > 1 {
            if u.bits() < v.bits() {
                (u, g, v, h) = (v, h, u, g);
            }
            let shift = u.bits() - v.bits();
            u ^= &v << shift;
            g ^= &h << shift;
        }
        (!u.is_zero()).then_some(g)
    }
}
