//! The ground field: residues modulo a prime, or polynomials over F_2 or F_3 modulo a polynomial.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;

use crate::error::{Error, within};
use crate::expression;
use crate::limits::MAX_PRIME_BITS;
use crate::primes::is_probable_prime;

/// What a tower needs of its ground field.
pub(crate) trait Ground {
    /// An element. The default is zero, and equal elements have equal values.
    type Value: Clone + Default + PartialEq;

    fn decode(&self, index: &BigUint) -> Self::Value;
    fn encode(&self, a: &Self::Value) -> BigUint;
    fn add_assign(&self, a: &mut Self::Value, b: &Self::Value);
    fn neg(&self, a: &Self::Value) -> Self::Value;
    fn mul(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    fn invert(&self, a: &Self::Value) -> Option<Self::Value>;
}

/// F_p.
#[derive(Clone, Debug)]
pub(crate) struct Residues(BigUint);

impl Residues {
    pub(crate) fn new(p: &BigUint) -> Result<Self, Error> {
        within(p.bits() as usize, MAX_PRIME_BITS, "the number of bits of the prime")?;
        if !is_probable_prime(p) {
            return Err(Error::Field("the characteristic is not prime".into()));
        }
        Ok(Self(p.clone()))
    }
}

impl Ground for Residues {
    type Value = BigUint;

    fn decode(&self, index: &BigUint) -> BigUint {
        index.clone()
    }

    fn encode(&self, a: &BigUint) -> BigUint {
        a.clone()
    }

    fn add_assign(&self, a: &mut BigUint, b: &BigUint) {
        *a += b;
        if *a >= self.0 {
            *a -= &self.0;
        }
    }

    fn neg(&self, a: &BigUint) -> BigUint {
        (&self.0 - a) % &self.0
    }

    fn mul(&self, a: &BigUint, b: &BigUint) -> BigUint {
        a * b % &self.0
    }

    fn invert(&self, a: &BigUint) -> Option<BigUint> {
        a.modinv(&self.0)
    }
}

/// F_P^m for P = 2 or 3. A value is its digits, lowest first, with no zero at the top.
#[derive(Clone, Debug)]
pub(crate) struct Polynomials<const P: u16> {
    modulus: Vec<u16>,
    /// The nonzero `(exponent, coefficient)` of the modulus, highest first.
    pub terms: Vec<(usize, u8)>,
}

impl<const P: u16> Polynomials<P> {
    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        let mut modulus = Vec::new();
        for term in expression::parse(text, &["x"])? {
            let digit = u16::try_from(term.coefficient.mod_floor(&P.into())).expect("below P");
            Self::add_multiple(&mut modulus, digit, term.exponents[0], &[1]);
            Self::normalize(&mut modulus);
        }
        if modulus.len() < 2 || modulus.last() != Some(&1) {
            return Err(Error::Field("the modulus must be monic and not constant".into()));
        }
        let terms = modulus.iter().enumerate().rev().filter(|(_, c)| **c != 0);
        let terms = terms.map(|(e, c)| (e, *c as u8)).collect();
        let ring = Self { modulus, terms };
        if !ring.is_field() {
            return Err(Error::Field("the modulus is reducible".into()));
        }
        Ok(ring)
    }

    pub(crate) fn degree(&self) -> usize {
        self.modulus.len() - 1
    }

    /// Rabin's test: x^(P^m) = x, and x^(P^d) - x is a unit for each proper divisor d of m.
    fn is_field(&self) -> bool {
        let (m, x) = (self.degree(), self.reduce(vec![0, 1]));
        let mut power = x.clone();
        for d in 1..=m {
            power = (1..P).fold(power.clone(), |product, _| self.mul(&product, &power));
            let mut difference = self.neg(&x);
            self.add_assign(&mut difference, &power);
            if d < m && m.is_multiple_of(d) && self.invert(&difference).is_none() {
                return false;
            }
        }
        power == x
    }

    /// a += c x^shift b, over the integers.
    fn add_multiple(a: &mut Vec<u16>, c: u16, shift: usize, b: &[u16]) {
        a.resize(a.len().max(shift + b.len()), 0);
        // No digit wraps: a product and its reduction add at most 8 (MAX_GROUND_DEGREE + 1).
        // Saying so lets the loop vectorise in builds with overflow checks.
        for (a, b) in a[shift..].iter_mut().zip(b) {
            *a = a.wrapping_add(c.wrapping_mul(*b));
        }
    }

    fn normalize(a: &mut Vec<u16>) {
        a.iter_mut().for_each(|digit| *digit %= P);
        while a.last() == Some(&0) {
            a.pop();
        }
    }

    fn reduce(&self, mut a: Vec<u16>) -> Vec<u16> {
        let m = self.degree();
        for top in (m..a.len()).rev() {
            let quotient = P - a[top] % P;
            for &(e, c) in &self.terms[1..] {
                a[top - m + e] += quotient * u16::from(c);
            }
        }
        a.truncate(m);
        Self::normalize(&mut a);
        a
    }
}

impl<const P: u16> Ground for Polynomials<P> {
    type Value = Vec<u16>;

    fn decode(&self, index: &BigUint) -> Vec<u16> {
        if index.is_zero() {
            return Vec::new();
        }
        index.to_radix_le(P.into()).into_iter().map(u16::from).collect()
    }

    fn encode(&self, a: &Vec<u16>) -> BigUint {
        let digits: Vec<u8> = a.iter().map(|digit| *digit as u8).collect();
        BigUint::from_radix_le(&digits, P.into()).expect("digits are below P")
    }

    fn add_assign(&self, a: &mut Vec<u16>, b: &Vec<u16>) {
        Self::add_multiple(a, 1, 0, b);
        Self::normalize(a);
    }

    fn neg(&self, a: &Vec<u16>) -> Vec<u16> {
        a.iter().map(|digit| (P - digit) % P).collect()
    }

    fn mul(&self, a: &Vec<u16>, b: &Vec<u16>) -> Vec<u16> {
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        let mut product = vec![0; a.len() + b.len()];
        for (shift, &c) in short.iter().enumerate().filter(|(_, c)| **c != 0) {
            Self::add_multiple(&mut product, c, shift, long);
        }
        self.reduce(product)
    }

    /// Euclid's algorithm, keeping u = g a and v = h a. Each unit of F_2 and F_3 is its own inverse.
    fn invert(&self, a: &Vec<u16>) -> Option<Vec<u16>> {
        let (mut u, mut g) = (a.clone(), vec![1]);
        let (mut v, mut h) = (self.modulus.clone(), Vec::new());
        while u.len() > 1 {
            if u.len() < v.len() {
                (u, g, v, h) = (v, h, u, g);
            }
            let (c, shift) = (P - u.last()? * v.last()? % P, u.len() - v.len());
            Self::add_multiple(&mut u, c, shift, &v);
            Self::add_multiple(&mut g, c, shift, &h);
            Self::normalize(&mut u);
            Self::normalize(&mut g);
        }
        (!u.is_empty()).then(|| self.mul(&g, &u))
    }
}
