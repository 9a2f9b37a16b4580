//! Sets without a pairing: a search in genus 1, and curves that are given.

use num_bigint::{BigInt, BigUint};
use tracezero_reference::{Curve, Element, Field};

use super::file::Found;
use super::{Error, Search, require};
use crate::orders::{embedding_degree, group_order};
use crate::primes::{factor, is_prime};
use crate::validate::check_charpoly;
use crate::{count, twist};

const SOURCE: &str = "the method of Cesena 2010, Section 3.7";

/// Fails unless the library has groups of this dimension over `base`.
fn check_base(base: &Field, dimension: usize) -> Result<(), Error> {
    let is_ground = base.degree() == 1 && *base.characteristic() != 3u8.into();
    require(is_ground, "the base field must be F_2^m, or F_p with p > 3")?;
    let is_binary = !base.characteristic().bit(0);
    require(is_binary != base.modulus_terms().is_empty(), "F_2 is too small a base field")?;
    let bits = base.order().pow(dimension as u32).bits();
    require(
        (65..=1000).contains(&bits),
        "the group, of about q^(g(r - 1)) points, must have 65 to 1,000 bits",
    )
}

/// The extension of degree r, by the first irreducible polynomial that the library can reduce by.
fn extension(base: &Field, r: usize) -> Result<Field, Error> {
    let p = base.characteristic();
    let candidates: Vec<String> = match (r, p.bit(0)) {
        (1, _) => return Ok(base.clone()),
        (3, false) => vec!["w^3 + w + 1".into()],
        (_, false) => vec!["w^5 + w^2 + 1".into()],
        _ if p % r == 1u8.into() => (2..200).map(|c| format!("w^{r} - {c}")).collect(),
        _ => (1..200).map(|c| format!("w^{r} - w - {c}")).collect(),
    };
    let field = candidates.iter().find_map(|text| base.extend("w", text).ok());
    field
        .ok_or(Error::Request("the field has no sparse extension of degree r; r must not divide m"))
}

impl Search<'_> {
    /// An ordinary trace-zero variety of prime order, with g = 1 and r = 3 or 5.
    ///
    /// The curve is y^2 + xy = x^3 + a2 x^2 + a6 with a2 = 0 or 1 over F_2^m, and
    /// y^2 = x^3 - 3x + a6 over F_p. The search counts curves with a hashed a6: about a hundred.
    ///
    /// # Errors
    /// If the field is too large to [count] over, its degree is composite, or the
    /// group would be too small.
    pub fn ordinary(&self, base: &Field, r: usize) -> Result<String, Error> {
        require(matches!(r, 3 | 5), "r must be 3 or 5")?;
        count::check_field(base)?;
        check_base(base, r - 1)?;
        let m = base.ground_degree();
        require(m == 1 || is_prime(&m.into()), "m must be a prime, against Weil descent")?;
        let (group, is_binary) = (extension(base, r)?, !base.characteristic().bit(0));
        for j in 0..100_000 {
            (self.progress)("counting curves");
            let a6 = base.element_from_index(&self.hash(&format!(" curve {j}")));
            let curve = |a2: i8| {
                let [a1, a2, a4] = if is_binary { [1, a2, 0] } else { [0, 0, -3] };
                let [a1, a2, a3, a4] = [a1, a2, 0, a4].map(|a| base.integer(a));
                Curve::new(base.clone(), [a1, a2, a3, a4, a6.clone()])
            };
            let mut charpoly = match count::charpoly(&curve(0)) {
                Err(count::Error::Singular) => continue,
                counted => counted?,
            };
            // As m is odd, a2 = 1 gives the twist, which needs no count of its own.
            for a2 in 0..=i8::from(is_binary) {
                let l = group_order(&charpoly, r).filter(is_prime);
                if let Some(l) = l.filter(|l| embedding_degree(&base.order(), l).is_none()) {
                    let recipe = format!(
                        "the first j = 0, 1, ..., and then the least a2, that gives a group of \
                         prime order and of embedding degree above 100, j = {j}. a6 has the index \
                         H modulo q, where H is {}",
                        self.recipe(&format!(" curve {j}"))
                    );
                    return self.file(Found {
                        source: SOURCE,
                        curve: curve(a2),
                        group,
                        target: Vec::new(),
                        charpoly,
                        l,
                        cofactor_factors: Vec::new(),
                        more: Vec::new(),
                        derivation: vec![("curve", recipe)],
                    });
                }
                charpoly[1] = -&charpoly[1];
            }
        }
        Err(Error::NotFound("none of 100,000 curves has a group of prime order"))
    }

    /// The set of the curve y^2 + h y = f over `base`, of genus 1 or 2: its whole group if r is 1,
    /// and its trace-zero group if r is 3 or 5. Polynomials come lowest power first.
    ///
    /// `middle` is `[a1]` for the characteristic polynomial T^2 + a1 T + q, or `[a1, a2]` for
    /// T^4 + a1 T^3 + a2 T^2 + q a1 T + q^2. It is verified. If it is empty, the points are counted.
    ///
    /// # Errors
    /// If the polynomial is wrong or is needed, or the order is not a large prime times small ones.
    pub fn curve(
        &self,
        base: &Field,
        [h, f]: [&[Element]; 2],
        r: usize,
        middle: &[BigInt],
    ) -> Result<String, Error> {
        require(matches!(r, 1 | 3 | 5), "r must be 1, 3 or 5")?;
        require(h.iter().chain(f).all(|c| base.contains(c)), "a coefficient is outside the field")?;
        let curve = twist::curve(base, h, f).ok_or(Error::Request(
            "f must be monic of degree 2g + 1 and h of degree g at most, for g = 1 or 2",
        ))?;
        check_base(base, curve.genus() * (r - 1).max(1))?;
        let (group, q) = (extension(base, r)?, BigInt::from(base.order()));
        (self.progress)(if middle.is_empty() { "counting points" } else { "checking the order" });
        let charpoly = match (curve.genus(), middle) {
            (_, []) => count::charpoly(&curve)?,
            (1, [a1]) => vec![q, a1.clone(), 1.into()],
            (2, [a1, a2]) => vec![&q * &q, q * a1, a2.clone(), a1.clone(), 1.into()],
            _ => return Err(Error::Request("give a1 in genus 1, and a1 and a2 in genus 2")),
        };
        check_charpoly(&curve, &charpoly)?;
        (self.progress)("factoring the order");
        let mut cofactor_factors: Vec<BigUint> =
            group_order(&charpoly, r).and_then(|n| factor(&n, 64)).unwrap_or_default();
        let l = cofactor_factors.pop().ok_or(Error::NotFound(
            "the order is not a prime of 64 bits or more times primes below about 2^37",
        ))?;
        self.file(Found {
            source: SOURCE,
            curve,
            group,
            target: Vec::new(),
            charpoly,
            l,
            cofactor_factors,
            more: Vec::new(),
            derivation: vec![("curve", "given".into())],
        })
    }
}
