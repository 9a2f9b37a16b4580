//! The supersingular families over F_p. In each, l is sparse, and p is a hashed multiple of it plus
//! a constant: a p of special form would weaken the target field.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::One;
use tracezero_reference::{Curve, Field};

use super::file::Found;
use super::{Error, Search, require};
use crate::primes::{SMALL, is_prime, residue, seems_prime};

fn check_sizes(p_bits: u64, l_bits: u64) -> Result<(), Error> {
    require((64..=1000).contains(&l_bits), "l must have 64 to 1,000 bits")?;
    require(p_bits <= 1536, "p must have 1,536 bits at most")?;
    require(p_bits >= l_bits + 20, "p must have at least 20 bits more than l")
}

fn power(n: u64) -> BigUint {
    BigUint::one() << n
}

fn evaluate(polynomial: &[BigUint], j: u32) -> BigUint {
    polynomial.iter().rfold(BigUint::ZERO, |sum, c| sum * j + c)
}

/// (p^2 - p + 1)/divisor as a polynomial in j, for p = start + step j.
fn cyclotomic([start, step]: &[BigUint; 2], divisor: &BigUint) -> Vec<BigUint> {
    let product = [start * start + 1u8 - start, (start * 2u8 - 1u8) * step, step * step];
    product.map(|c| c / divisor).into()
}

/// The primes that a search has found: p, and the large factor of the cofactor.
struct Primes {
    j: u32,
    p: BigUint,
    factor: BigUint,
}

impl Search<'_> {
    /// The first even n = 2^h - 2^a, or else 2^h - 2^a ∓ 2^c, for which l(n) is a prime of 2h bits.
    fn sparse(&self, bits: u64, l: fn(&BigUint) -> BigUint) -> Result<(BigUint, String), Error> {
        require(bits.is_multiple_of(2), "l must have an even number of bits in this family")?;
        let h = bits / 2;
        let two = (1..h - 1).map(|a| (power(h) - power(a), format!("2^{h} - 2^{a}")));
        let three = (3..h - 1).flat_map(|a| (1..a - 1).map(move |c| (a, c))).flat_map(|(a, c)| {
            let n = power(h) - power(a);
            [(&n - power(c), '-'), (n + power(c), '+')]
                .map(|(n, sign)| (n, format!("2^{h} - 2^{a} {sign} 2^{c}")))
        });
        let mut candidates = two.chain(three).inspect(|_| (self.progress)("choosing l"));
        let (n, form) = candidates
            .find(|(n, _)| l(n).bits() == bits && is_prime(&l(n)))
            .ok_or(Error::NotFound("no sparse l of this size; try another"))?;
        let recipe = format!(
            "{form}, the first of 2^{h} - 2^a (a = 1, 2, ...) and then 2^{h} - 2^a + e*2^c \
             (a = 3, 4, ...; c = 1..a-2; e = -1, +1) that makes l a prime of {bits} bits"
        );
        Ok((n, recipe))
    }

    /// A hashed multiplier that brings `unit` to `bits` bits, and how it was made.
    fn multiplier(&self, unit: &BigUint, bits: u64) -> (BigUint, String) {
        let low = power(bits - 1) / unit + 1u8;
        let recipe = format!("lo + (H mod lo), with lo = {low} and H {}", self.recipe(""));
        (self.hash("") % &low + low, recipe)
    }

    /// The least j at which both polynomials are prime and `accept` holds, while p has `bits` bits.
    fn primes(
        &self,
        p: &[BigUint],
        factor: &[BigUint],
        bits: u64,
        accept: impl Fn(u32, &BigUint) -> bool,
    ) -> Result<Primes, Error> {
        // Both values exceed 2^16, so a small divisor is a proper one.
        let residues = |d: u32, a: &[BigUint]| {
            (u64::from(d), [0, 1, 2].map(|i| a.get(i).map_or(0, |c| u64::from(residue(c, d)))))
        };
        let sieve: Vec<_> =
            SMALL.iter().flat_map(|&d| [p, factor].map(|a| residues(d, a))).collect();
        let survives = |j: &u32| {
            let j = u64::from(*j);
            sieve.iter().all(|(d, [a, b, c])| !((c * j + b) % d * j + a).is_multiple_of(*d))
        };
        (0..u32::MAX)
            .filter(survives)
            .map(|j| Primes { j, p: evaluate(p, j), factor: evaluate(factor, j) })
            .take_while(|found| found.p.bits() == bits)
            .inspect(|_| (self.progress)("testing primes"))
            .filter(|found| seems_prime(&found.p) && seems_prime(&found.factor))
            .find(|found| {
                accept(found.j, &found.p) && is_prime(&found.p) && is_prime(&found.factor)
            })
            .ok_or(Error::NotFound("p outgrew its size; try another seed, or a longer p"))
    }

    /// y^2 = x^3 + x over F_p if r is 1, or its trace-zero variety if r is 3.
    ///
    /// The curve has p = 4cl - 1 with c prime. The variety has l = s^2 + s + 1, p = s + 1 + ul and
    /// a prime cofactor, so that no order needs factoring.
    ///
    /// # Errors
    /// Unless l has 64 to 1,000 bits, an even number if r is 3, and p 20 more, up to 1,536.
    pub fn prime(&self, r: usize, p_bits: u64, l_bits: u64) -> Result<String, Error> {
        require(matches!(r, 1 | 3), "r must be 1 or 3 in characteristic p")?;
        check_sizes(p_bits, l_bits)?;
        let (l, Primes { p, factor, .. }, derivation) = if r == 1 {
            self.for_curve(p_bits, l_bits)?
        } else {
            self.for_variety(p_bits, l_bits)?
        };
        let base = Field::prime(&p)?;
        self.file(Found {
            source: "the family of Cesena 2010, Table 3.2",
            curve: Curve::new(base.clone(), [0, 0, 0, 1, 0].map(|a| base.integer(a))),
            group: if r == 1 { base } else { base.extend("w", "w^3 - 2")? },
            target: vec![("i", "i^2 + 1")],
            charpoly: vec![p.into(), 0.into(), 1.into()],
            l,
            cofactor_factors: if r == 1 {
                vec![2u8.into(), 2u8.into(), factor]
            } else {
                vec![factor]
            },
            more: vec![("distortion", "(x, y) -> (-x, i*y)".into())],
            derivation: ["l", "p"].into_iter().zip(derivation).collect(),
        })
    }

    fn for_curve(&self, p_bits: u64, l_bits: u64) -> Result<(BigUint, Primes, [String; 2]), Error> {
        let top = l_bits - 1;
        let l = (1..top)
            .map(|a| power(top) + power(a))
            .flat_map(|n| [&n - 1u8, n + 1u8])
            .inspect(|_| (self.progress)("choosing l"))
            .find(is_prime)
            .ok_or(Error::NotFound("no sparse l of this size; try another"))?;
        let (c, start) = self.multiplier(&(&l * 4u8), p_bits);
        let c = c | BigUint::one();
        let found =
            self.primes(&[&c * &l * 4u8 - 1u8, &l * 8u8], &[c, 2u8.into()], p_bits, |_, _| true)?;
        let derivation = [
            format!("the first prime 2^{top} + 2^a + e for a = 1, 2, ... and e = -1, +1"),
            format!(
                "4*c*l - 1 with c = c0 + 2*j for the least j that makes c and p prime, j = {}. c0 \
                 is the first odd number from {start}",
                found.j
            ),
        ];
        Ok((l, found, derivation))
    }

    fn for_variety(&self, p_bits: u64, bits: u64) -> Result<(BigUint, Primes, [String; 2]), Error> {
        let (s, form) = self.sparse(bits, |s| s * s + s + 1u8)?;
        let l = &s * &s + &s + 1u8;
        let (mut u, start) = self.multiplier(&l, p_bits);
        while residue(&(&u * &l + &s + 1u8), 12) != 7 {
            u += 1u8;
        }
        let p = [&u * &l + &s + 1u8, &l * 12u8];
        // w^3 - 2 must be irreducible, and the subgroup test needs the gcd.
        let accept = |j: u32, p: &BigUint| {
            !BigUint::from(2u8).modpow(&(p / 3u8), p).is_one()
                && (&s - 1u8).gcd(&(&u + 12 * u64::from(j) + 1u8)).is_one()
        };
        let found = self.primes(&p, &cyclotomic(&p, &l), p_bits, accept)?;
        let recipe = format!(
            "s + 1 + u*l with u = u0 + 12*j for the least j that makes p and the cofactor prime, 2 \
             no cube and gcd(s - 1, u + 1) = 1, j = {}. u0 is the first number with p = 7 mod 12 \
             from {start}",
            found.j
        );
        Ok((l, found, [format!("s^2 + s + 1 with s = {form}"), recipe]))
    }

    /// y^2 = x^3 + w^2 over F_p^2, of embedding degree 3: l = b^2 - b + 1 for a sparse b, and
    /// p = kl + b (Galbraith, Lin and Mireles Morales 2008, Algorithm 1).
    ///
    /// The paper counts k from 1; here it starts from a hash and fills p. The cofactor is three
    /// times a prime.
    ///
    /// # Errors
    /// Unless l has an even number of bits from 64 to 1,000, and p 20 more, up to 1,536.
    pub fn k3(&self, p_bits: u64, l_bits: u64) -> Result<String, Error> {
        check_sizes(p_bits, l_bits)?;
        let (b, form) = self.sparse(l_bits, |b| b * b - b + 1u8)?;
        let l = &b * &b - &b + 1u8;
        let (mut k, start) = self.multiplier(&l, p_bits);
        // The paper's 11 mod 12, and 5 mod 9 so that w is no cube.
        while residue(&(&k * &l + &b), 36) != 23 {
            k += 1u8;
        }
        let p = [&k * &l + &b, &l * 36u8];
        let Primes { j, p, factor } =
            self.primes(&p, &cyclotomic(&p, &(&l * 3u8)), p_bits, |_, _| true)?;
        let recipe = format!(
            "k*l + b with k = k0 + 36*j for the least j that makes p and a third of the cofactor \
             prime, j = {j}. k0 is the first number with p = 23 mod 36 from {start}"
        );
        let group = Field::prime(&p)?.extend("w", "w^2 + w + 1")?;
        let mut coefficients = [(); 5].map(|()| group.zero());
        coefficients[4] = group.square(&group.generator(0));
        let p = BigInt::from(p);
        self.file(Found {
            source: "Algorithm 1 of Galbraith, Lin and Mireles Morales 2008, with a hashed multiplier",
            curve: Curve::new(group.clone(), coefficients),
            group,
            target: vec![("z", "z^3 - w")],
            charpoly: vec![&p * &p, -p, 1.into()],
            l,
            cofactor_factors: vec![3u8.into(), factor],
            more: vec![
                ("b", b.to_string().into()),
                ("k", (k + 36 * u64::from(j)).to_string().into()),
                ("distortion", "(x, y) -> (z * x^p, w^2 * y^p)".into()),
            ],
            derivation: vec![("l", format!("b^2 - b + 1 with b = {form}")), ("p", recipe)],
        })
    }
}
