//! Finite fields that are defined at run time.

use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Zero};
use rand_core::Rng;

use crate::error::{Error, excerpt, within};
use crate::expression;
use crate::ground::{Polynomials, Residues};
use crate::limits::{MAX_FIELD_BITS, MAX_TOWER_DEGREE};
use crate::packed::Packed;
use crate::tower::{Arithmetic, Level, Tower};

/// The coefficients of a field element over the ground field; the bottom level varies fastest.
///
/// Each is an index below q: the residue in F_p, or the integer whose digits in base 2 or 3 are
/// the coefficients of the polynomial in x.
pub type Element = Vec<BigUint>;

/// A ground field F_q, which is F_p, F_2^m or F_3^m, with a tower of extensions over it.
///
/// # Panics
/// Arithmetic panics on an operand that the field does not [contain](Self::contains).
#[derive(Clone, Debug)]
pub struct Field {
    p: BigUint,
    q: BigUint,
    modulus_terms: Vec<(usize, u8)>,
    levels: Vec<Level>,
    arithmetic: Arc<dyn Arithmetic>,
    below: Option<Arc<Field>>,
    /// g^q, for the top generator g.
    generator_to_q: Element,
}

impl Field {
    /// F_p. Fails if p is too large or is found to be composite.
    pub fn prime(p: &BigUint) -> Result<Self, Error> {
        let tower = Tower::new(Residues::new(p)?);
        Ok(Self::ground(p.clone(), 1, Vec::new(), Arc::new(tower)))
    }

    /// F_2^m or F_3^m, from a monic irreducible polynomial in `x` such as `x^97 + x^12 + 2`.
    pub fn with_modulus(characteristic: u32, modulus: &str) -> Result<Self, Error> {
        fn build<const P: u16>(modulus: &str) -> Result<Field, Error> {
            let ring = Polynomials::<P>::new(modulus)?;
            let (m, terms) = (ring.degree(), ring.terms.clone());
            let arithmetic: Arc<dyn Arithmetic> = match P {
                2 => Arc::new(Tower::new(Packed(terms.iter().map(|term| term.0).collect()))),
                _ => Arc::new(Tower::new(ring)),
            };
            Ok(Field::ground(P.into(), m, terms, arithmetic))
        }
        match characteristic {
            2 => build::<2>(modulus),
            3 => build::<3>(modulus),
            _ => Err(Error::Field("a modulus needs characteristic 2 or 3".into())),
        }
    }

    fn ground(
        p: BigUint,
        m: usize,
        modulus_terms: Vec<(usize, u8)>,
        arithmetic: Arc<dyn Arithmetic>,
    ) -> Self {
        let q = p.pow(m as u32);
        Self {
            p,
            q,
            modulus_terms,
            levels: Vec::new(),
            arithmetic,
            below: None,
            generator_to_q: Vec::new(),
        }
    }

    /// The extension by a root, named `generator`, of a monic irreducible polynomial.
    ///
    /// The polynomial is a sum of products of integers and powers of generators, such as
    /// `t^2 + t + s`. Over F_2^m and F_3^m it may also use `x`.
    pub fn extend(&self, generator: &str, minimal_polynomial: &str) -> Result<Self, Error> {
        let level = self.parse_level(generator, minimal_polynomial)?;
        let mut field = self.clone();
        field.arithmetic = self.arithmetic.extend(&level);
        field.below = Some(Arc::new(self.clone()));
        field.levels.push(level);
        let g = field.generator(self.levels.len());
        field.generator_to_q = field.pow(&g, &self.q);

        // Rabin's test. An element is a unit if its conjugates multiply to a unit of the level below.
        let degree = field.degree() / self.degree();
        let mut conjugate = g.clone();
        let mut irreducible = true;
        for d in 1..=degree {
            conjugate = field.frobenius_pow(&conjugate, self.degree());
            if d < degree && degree.is_multiple_of(d) {
                let u = field.sub(&conjugate, &g);
                let norm = field.mul(&u, &field.other_conjugates(&u, self));
                let (low, high) = norm.split_at(self.degree());
                irreducible &= !low.iter().all(Zero::is_zero) && high.iter().all(Zero::is_zero);
            }
        }
        if !irreducible || conjugate != g {
            return Err(Error::Field("the minimal polynomial is reducible".into()));
        }
        Ok(field)
    }

    fn parse_level(&self, generator: &str, text: &str) -> Result<Level, Error> {
        let mut names: Vec<&str> = self.levels.iter().map(|level| &*level.generator).collect();
        let mut values: Vec<Element> = (0..names.len()).map(|i| self.generator(i)).collect();
        if self.ground_degree() > 1 {
            names.push("x");
            values.push(self.element_from_index(&self.p));
        }
        let is_name = (1..=16).contains(&generator.len())
            && generator.starts_with(|c: char| c.is_ascii_alphabetic())
            && generator.chars().all(|c| c.is_ascii_alphanumeric());
        if !is_name || names.contains(&generator) {
            let name = excerpt(generator);
            return Err(Error::Field(format!(
                "{name:?} is not a new name of 1 to 16 letters and digits"
            )));
        }
        names.push(generator);
        let terms = expression::parse(text, &names)?;
        let degree = terms.iter().map(|term| term.exponents[values.len()]).max().unwrap_or(0);
        let total = degree * self.degree();
        within(total, MAX_TOWER_DEGREE, "the degree of the tower")?;
        within(total * self.q.bits() as usize, MAX_FIELD_BITS, "the number of bits of the field")?;

        let mut coefficients = vec![self.zero(); degree + 1];
        for term in terms {
            let mut value = self.integer(term.coefficient);
            for (base, &exponent) in values.iter().zip(&term.exponents) {
                value = self.mul(&value, &self.pow(base, &exponent.into()));
            }
            let sum = &mut coefficients[term.exponents[values.len()]];
            *sum = self.add(sum, &value);
        }
        if degree < 2 || coefficients[degree] != self.one() {
            return Err(Error::Field(
                "the minimal polynomial must be monic, of degree 2 or more".into(),
            ));
        }
        Ok(Level {
            generator: generator.into(),
            degree,
            minimal_polynomial: text.into(),
            coefficients,
        })
    }

    /// The characteristic p.
    pub fn characteristic(&self) -> &BigUint {
        &self.p
    }

    /// The degree m of the ground field over F_p.
    pub fn ground_degree(&self) -> usize {
        self.modulus_terms.first().map_or(1, |term| term.0)
    }

    /// The size q = p^m of the ground field.
    pub fn ground_order(&self) -> &BigUint {
        &self.q
    }

    /// The nonzero `(exponent, coefficient)` of the ground modulus, highest first; empty for F_p.
    pub fn modulus_terms(&self) -> &[(usize, u8)] {
        &self.modulus_terms
    }

    /// The levels of the tower, bottom first.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The field without its top level, or `None` for a ground field.
    pub fn below(&self) -> Option<&Field> {
        self.below.as_deref()
    }

    /// The subfield made by the first `count` levels, or this field if it has no more.
    pub fn level(&self, count: usize) -> &Field {
        self.below().filter(|_| self.levels().len() > count).map_or(self, |f| f.level(count))
    }

    /// The degree over the ground field, which is the length of an element.
    pub fn degree(&self) -> usize {
        self.levels.iter().map(|level| level.degree).product()
    }

    /// The number of elements.
    pub fn order(&self) -> BigUint {
        self.q.pow(self.degree() as u32)
    }

    /// Whether `a` has the right length, and every coefficient below q.
    pub fn contains(&self, a: &[BigUint]) -> bool {
        a.len() == self.degree() && a.iter().all(|c| *c < self.q)
    }

    fn checked<'a>(&self, a: &'a [BigUint]) -> &'a [BigUint] {
        assert!(self.contains(a), "the operand is not an element of this field");
        a
    }

    /// 0.
    pub fn zero(&self) -> Element {
        self.embed(&[])
    }

    /// 1.
    pub fn one(&self) -> Element {
        self.embed(&[BigUint::one()])
    }

    /// Whether `a` is 0.
    pub fn is_zero(&self, a: &[BigUint]) -> bool {
        self.checked(a).iter().all(Zero::is_zero)
    }

    /// The integer `n`, modulo the characteristic.
    pub fn integer(&self, n: impl Into<BigInt>) -> Element {
        self.embed(&[n.into().mod_floor(&self.p.clone().into()).into_parts().1])
    }

    /// The generator of `levels()[level]`. Panics if there is no such level.
    pub fn generator(&self, level: usize) -> Element {
        let position: usize = self.levels[..level].iter().map(|level| level.degree).product();
        let mut g = self.zero();
        g[position] = BigUint::one();
        g
    }

    /// An element of a lower level of this tower, as an element of this field.
    pub fn embed(&self, a: &[BigUint]) -> Element {
        assert!(a.len() <= self.degree(), "the operand is not in a subfield");
        let mut a = a.to_vec();
        a.resize(self.degree(), BigUint::zero());
        a
    }

    /// The element whose coefficients are the base-q digits of `index` modulo the field's order.
    pub fn element_from_index(&self, index: &BigUint) -> Element {
        (0..self.degree()).map(|i| index / self.q.pow(i as u32) % &self.q).collect()
    }

    /// The inverse of [`element_from_index`](Self::element_from_index).
    pub fn index(&self, a: &[BigUint]) -> BigUint {
        self.checked(a).iter().rev().fold(BigUint::zero(), |sum, c| sum * &self.q + c)
    }

    /// A random element, within 2^-128 of uniform.
    pub fn random<R: Rng + ?Sized>(&self, rng: &mut R) -> Element {
        let mut bytes = vec![0; self.order().bits() as usize / 8 + 17];
        rng.fill_bytes(&mut bytes);
        self.element_from_index(&BigUint::from_bytes_le(&bytes))
    }

    /// a + b.
    pub fn add(&self, a: &[BigUint], b: &[BigUint]) -> Element {
        self.arithmetic.add(self.checked(a), self.checked(b))
    }

    /// a - b.
    pub fn sub(&self, a: &[BigUint], b: &[BigUint]) -> Element {
        self.add(a, &self.neg(b))
    }

    /// -a.
    pub fn neg(&self, a: &[BigUint]) -> Element {
        self.arithmetic.neg(self.checked(a))
    }

    /// a b.
    pub fn mul(&self, a: &[BigUint], b: &[BigUint]) -> Element {
        self.arithmetic.mul(self.checked(a), self.checked(b))
    }

    /// a^2.
    pub fn square(&self, a: &[BigUint]) -> Element {
        self.mul(a, a)
    }

    /// a^n, with 0^0 = 1.
    pub fn pow(&self, a: &[BigUint], n: &BigUint) -> Element {
        (0..n.bits()).rev().fold(self.one(), |power, i| {
            let square = self.square(&power);
            if n.bit(i) { self.mul(&square, a) } else { square }
        })
    }

    /// 1/a, or `None` for 0.
    pub fn invert(&self, a: &[BigUint]) -> Option<Element> {
        let Some(below) = self.below() else {
            return Some(vec![self.arithmetic.invert_ground(&self.checked(a)[0])?]);
        };
        let others = self.other_conjugates(a, below);
        let norm = self.mul(a, &others);
        Some(self.mul(&others, &self.embed(&below.invert(&norm[..below.degree()])?)))
    }

    /// a/b, or `None` if b is 0.
    pub fn div(&self, a: &[BigUint], b: &[BigUint]) -> Option<Element> {
        Some(self.mul(a, &self.invert(b)?))
    }

    /// a^q, where q is the size of the ground field.
    pub fn frobenius(&self, a: &[BigUint]) -> Element {
        let Some(below) = self.below() else {
            return self.checked(a).to_vec();
        };
        // (sum of c_i g^i)^q = sum of c_i^q (g^q)^i, by Horner's rule.
        self.checked(a).chunks(below.degree()).rev().fold(self.zero(), |sum, c| {
            self.add(&self.mul(&sum, &self.generator_to_q), &self.embed(&below.frobenius(c)))
        })
    }

    /// a^(q^n).
    pub fn frobenius_pow(&self, a: &[BigUint], n: usize) -> Element {
        (0..n % self.degree()).fold(a.to_vec(), |a, _| self.frobenius(&a))
    }

    /// The product of the conjugates of `a` over the level below, leaving out `a` itself.
    fn other_conjugates(&self, a: &[BigUint], below: &Field) -> Element {
        let (mut product, mut conjugate) = (self.one(), a.to_vec());
        for _ in 1..self.degree() / below.degree() {
            conjugate = self.frobenius_pow(&conjugate, below.degree());
            product = self.mul(&product, &conjugate);
        }
        product
    }

    /// The norm, as an element of [the level below](Self::below). In a ground field it is `a`.
    pub fn norm(&self, a: &[BigUint]) -> Element {
        match self.below() {
            Some(below) => self.mul(a, &self.other_conjugates(a, below))[..below.degree()].to_vec(),
            None => self.checked(a).to_vec(),
        }
    }

    /// The trace to the prime field, as a residue modulo p.
    pub fn absolute_trace(&self, a: &[BigUint]) -> BigUint {
        let to_ground =
            (1..self.degree()).fold(a.to_vec(), |sum, _| self.add(&self.frobenius(&sum), a));
        let to_prime = (1..self.ground_degree())
            .fold(to_ground.clone(), |sum, _| self.add(&self.pow(&sum, &self.p), &to_ground));
        to_prime[0].clone()
    }
}
