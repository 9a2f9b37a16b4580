//! Fields from their definitions: a prime, a modulus, or a minimal polynomial.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Element, Field};
use crate::error::{Error, excerpt, within};
use crate::expression;
use crate::ground::{Polynomials, Residues};
use crate::limits::{MAX_FIELD_BITS, MAX_TOWER_DEGREE};
use crate::packed::Packed;
use crate::tower::{Arithmetic, Level, Tower};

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
}
