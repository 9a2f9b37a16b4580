//! New parameter sets (Cesena 2010, 3.7).
//!
//! A [`Search`] has one method for each family. Each returns the text of a parameter file that has
//! passed [`validate`](crate::validate::validate). The same arguments give the same bytes.

use num_bigint::BigUint;
use tracezero_reference::Field;

use crate::primes::is_prime;
use crate::{count, generate, validate};

mod file;
mod ordinary;
mod prime;
mod small;

/// Why no set was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An argument is out of range.
    #[error("{0}")]
    Request(&'static str),
    /// The search ran out of candidates.
    #[error("nothing found: {0}")]
    NotFound(&'static str),
    /// The points could not be counted.
    #[error(transparent)]
    Count(#[from] count::Error),
    /// The id cannot name a set.
    #[error(transparent)]
    Id(#[from] generate::Error),
    /// A field is not one, or is too large.
    #[error(transparent)]
    Field(#[from] tracezero_reference::Error),
    /// The curve that was given does not make a valid set.
    #[error(transparent)]
    Invalid(#[from] validate::Error),
}

/// What every search takes.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    id: &'a str,
    seed: &'a str,
    progress: &'a dyn Fn(&'static str),
}

impl<'a> Search<'a> {
    /// A search for the set called `id`, which is also its seed.
    ///
    /// # Errors
    /// If the id cannot name a type.
    pub fn new(id: &'a str) -> Result<Self, Error> {
        generate::type_name(id)?;
        Ok(Self { id, seed: id, progress: &|_| () })
    }

    /// Hashes every free choice from `seed`.
    pub fn seed(self, seed: &'a str) -> Self {
        Self { seed, ..self }
    }

    /// Calls `progress` with the name of the stage, once for each candidate.
    pub fn progress(self, progress: &'a dyn Fn(&'static str)) -> Self {
        Self { progress, ..self }
    }

    /// How a derivation names the hash of the seed and `suffix`.
    fn recipe(&self, suffix: &str) -> String {
        format!("the first 256 bytes of SHAKE256('tracezero {}{suffix}'), big-endian", self.seed)
    }

    fn hash(&self, suffix: &str) -> BigUint {
        crate::primes::hash(&format!("{}{suffix}", self.seed))
    }
}

fn require(holds: bool, what: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Request(what)) }
}

/// F_2^m, modulo the first irreducible trinomial or, failing that, pentanomial.
///
/// # Errors
/// Unless m is a prime from 7 to 1,021: a composite degree invites Weil descent.
pub fn binary_field(m: usize) -> Result<Field, Error> {
    require((7..1024).contains(&m) && is_prime(&m.into()), "m must be a prime from 7 to 1,021")?;
    // By Swan's theorem, m = ±3 mod 8 leaves only k = 2.
    let possible = |k: &usize| matches!(m % 8, 1 | 7) || *k == 2;
    let trinomials = (1..=m / 2).filter(possible).map(|k| format!("x^{m} + x^{k} + 1"));
    let pentanomials = (3..m)
        .flat_map(|a| (2..a).map(move |b| (a, b)))
        .flat_map(|(a, b)| (1..b).map(move |c| format!("x^{m} + x^{a} + x^{b} + x^{c} + 1")));
    let field = trinomials.chain(pentanomials).find_map(|text| Field::with_modulus(2, &text).ok());
    field.ok_or(Error::NotFound("no sparse modulus of this degree"))
}

/// F_p for the greatest prime of `bits` bits that is 1 mod r, so that a binomial extends it.
///
/// # Errors
/// Unless `bits` is from 16 to 1,536, and r is 1, 3 or 5.
pub fn prime_field(bits: u64, r: usize) -> Result<Field, Error> {
    require((16..=1536).contains(&bits), "p must have 16 to 1,536 bits")?;
    require(matches!(r, 1 | 3 | 5), "r must be 1, 3 or 5")?;
    let mut p = ((BigUint::from(1u8) << bits) - 2u8) / r * r + 1u8;
    while !is_prime(&p) {
        p -= r;
    }
    Ok(Field::prime(&p)?)
}
