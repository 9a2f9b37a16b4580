//! Polynomials over a field, by the schoolbook methods.

use crate::field::{Element, Field};

/// The coefficients, lowest power first, with no zero on top. The zero polynomial is empty.
pub type Polynomial = Vec<Element>;

/// The polynomials over one field.
#[derive(Clone, Copy, Debug)]
pub struct Polynomials<'a>(pub &'a Field);

impl Polynomials<'_> {
    /// The polynomial with these coefficients, which may lie in a lower level of the field.
    pub fn from_coefficients(self, coefficients: &[Element]) -> Polynomial {
        self.trimmed(coefficients.iter().map(|c| self.0.embed(c)).collect())
    }

    fn trimmed(self, mut a: Polynomial) -> Polynomial {
        while a.pop_if(|top| self.0.is_zero(top)).is_some() {}
        a
    }

    /// a + b.
    pub fn add(self, a: &[Element], b: &[Element]) -> Polynomial {
        let zero = self.0.zero();
        let at = |a: &[Element], i: usize| a.get(i).unwrap_or(&zero).clone();
        let sum = |i| self.0.add(&at(a, i), &at(b, i));
        self.trimmed((0..a.len().max(b.len())).map(sum).collect())
    }

    /// -a.
    pub fn neg(self, a: &[Element]) -> Polynomial {
        a.iter().map(|c| self.0.neg(c)).collect()
    }

    /// a - b.
    pub fn sub(self, a: &[Element], b: &[Element]) -> Polynomial {
        self.add(a, &self.neg(b))
    }

    /// a b.
    pub fn mul(self, a: &[Element], b: &[Element]) -> Polynomial {
        let mut product = vec![self.0.zero(); a.len() + b.len()];
        for (i, x) in a.iter().enumerate() {
            for (j, y) in b.iter().enumerate() {
                product[i + j] = self.0.add(&product[i + j], &self.0.mul(x, y));
            }
        }
        self.trimmed(product)
    }

    /// The inverse of the leading coefficient, as a polynomial: 0 for 0.
    fn unit(self, a: &[Element]) -> Polynomial {
        let one = self.0.one();
        let inverse = |top: &Element| if *top == one { Some(one) } else { self.0.invert(top) };
        a.last().and_then(inverse).into_iter().collect()
    }

    /// The monic multiple of a.
    pub fn monic(self, a: &[Element]) -> Polynomial {
        self.mul(a, &self.unit(a))
    }

    /// The quotient and remainder of a by b. For b = 0 they are 0 and a.
    pub fn div_rem(self, a: &[Element], b: &[Element]) -> (Polynomial, Polynomial) {
        let (f, mut rest) = (self.0, a.to_vec());
        let Some(unit) = self.unit(if a.len() < b.len() { &[] } else { b }).pop() else {
            return (Vec::new(), rest);
        };
        let mut quotient = vec![f.zero(); a.len() + 1 - b.len()];
        for (i, digit) in quotient.iter_mut().enumerate().rev() {
            *digit = f.mul(&rest[i + b.len() - 1], &unit);
            for (j, c) in b.iter().enumerate() {
                rest[i + j] = f.sub(&rest[i + j], &f.mul(digit, c));
            }
        }
        (self.trimmed(quotient), self.trimmed(rest))
    }

    /// a mod b.
    pub fn rem(self, a: &[Element], b: &[Element]) -> Polynomial {
        self.div_rem(a, b).1
    }

    /// `[d, s, t]`, where d = s a + t b is the monic greatest common divisor.
    pub fn gcd(self, a: &[Element], b: &[Element]) -> [Polynomial; 3] {
        let one = vec![self.0.one()];
        let (mut old, mut new) = ([a.to_vec(), one.clone(), vec![]], [b.to_vec(), vec![], one]);
        while !new[0].is_empty() {
            let (quotient, _) = self.div_rem(&old[0], &new[0]);
            let next = [0, 1, 2].map(|i| self.sub(&old[i], &self.mul(&quotient, &new[i])));
            old = std::mem::replace(&mut new, next);
        }
        let unit = self.unit(&old[0]);
        old.map(|entry| self.mul(&entry, &unit))
    }

    /// a(b).
    pub fn compose(self, a: &[Element], b: &[Element]) -> Polynomial {
        a.iter().rfold(Vec::new(), |sum, c| self.add(&self.mul(&sum, b), std::slice::from_ref(c)))
    }

    /// a(x).
    pub fn evaluate(self, a: &[Element], x: &Element) -> Element {
        a.iter().rfold(self.0.zero(), |sum, c| self.0.add(&self.0.mul(&sum, x), c))
    }

    /// The product of a over the roots of u, which is monic and of degree 2 at most.
    pub(crate) fn over_roots(self, a: &[Element], u: &[Element]) -> Element {
        let (f, mut r) = (self.0, self.rem(a, u));
        r.resize(2, f.zero());
        match u {
            [_, _] => r.swap_remove(0),
            [u0, u1, _] => {
                let first = f.mul(&r[0], &f.sub(&r[0], &f.mul(&r[1], u1)));
                f.add(&first, &f.mul(&f.square(&r[1]), u0))
            }
            _ => f.one(),
        }
    }
}
