//! Costs of attacks on the discrete logarithm, as base-2 logarithms of operation counts.
//!
//! **These are the estimates of 2010, not security levels.** They drop the constants of the
//! asymptotic formulas, as their sources do. Since 2013 the target field of every pairing in
//! characteristic 2 or 3 falls in quasi-polynomial time (Barbulescu, Gaudry, Joux and Thomé), which
//! [`Status`] reports; in large characteristic, the tower number field sieve has lowered the cost.

use std::f64::consts::{LN_2, PI};
use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// Why a description of a group was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttackError {
    /// The formulas are for characteristic 2 and 3.
    #[error("the characteristic is {0}, but must be 2 or 3")]
    Characteristic(u32),
    /// The curve does not have the embedding degree that the formulas assume.
    #[error("the degree m n is {0}, but must be odd, and prime to 3 in characteristic 3")]
    Degree(u64),
    /// The field size is below 2.
    #[error("a field has at least 2 elements")]
    FieldSize,
    /// No group over this field has a subgroup of that order.
    #[error("the order l must be at least 2, and no more than Hasse and Weil's bound on the group")]
    Order,
    /// Cesena gives no estimate for this variety.
    #[error("(genus, r) is ({genus}, {r}), but must be (1, 3), (1, 5) or (2, 3)")]
    Variety {
        /// The genus of the curve.
        genus: u32,
        /// The degree of the extension.
        r: u32,
    },
    /// The embedding degree is 0.
    #[error("the embedding degree must be at least 1")]
    EmbeddingDegree,
}

/// The curve y^2 + y = x^3 + x + b or y^2 = x^3 - x ± 1 over F_(q^n), with q = p^m, and a
/// subgroup of prime order l.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SupersingularCurve {
    p: u32,
    m: u32,
    n: u32,
    log2_l: f64,
}

/// The costs in bits of the attacks in Estibals 2010, sections 2.2 and 3.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CurveCosts {
    /// Pollard's rho, with the curve's automorphisms and the m n powers of Frobenius.
    pub rho: f64,
    /// The function field sieve in the target field.
    pub ffs: f64,
    /// Weil descent (Gaudry, Hess and Smart), q^(2 - 2/n). It needs n > 1.
    pub ghs: Option<f64>,
    /// Granger's attack on static Diffie-Hellman, q^(1 - 1/(n + 1)) steps and as many calls to an
    /// oracle. It needs n > 1.
    pub sdh: Option<f64>,
}

/// How a target field of small characteristic stands today. In every case the pairing is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Discrete logarithms have been computed in this very field.
    Solved,
    /// They have been computed in a larger field of this characteristic.
    LargerSolved {
        /// The size of that field.
        bits: u32,
    },
    /// A field at least as large is estimated to be within reach.
    LargerWithinReach {
        /// The size of that field.
        bits: u32,
    },
    /// The quasi-polynomial algorithm applies, but no figure for this size is recorded here.
    QuasiPolynomial,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => write!(f, "broken: this field has been solved"),
            Self::LargerSolved { bits } => write!(f, "broken: {bits} bits have been solved"),
            Self::LargerWithinReach { bits } => {
                write!(f, "broken: {bits} bits are estimated to be within reach")
            }
            Self::QuasiPolynomial => write!(f, "broken: a quasi-polynomial algorithm applies"),
        }
    }
}

impl SupersingularCurve {
    /// The curve over F_(p^(m n)). That `l` is a prime factor of its order is not checked.
    pub fn new(p: u32, m: u32, n: u32, l: &BigUint) -> Result<Self, AttackError> {
        if !matches!(p, 2 | 3) {
            return Err(AttackError::Characteristic(p));
        }
        let degree = u64::from(m) * u64::from(n);
        if degree.is_multiple_of(2) || degree.is_multiple_of(p.into()) {
            return Err(AttackError::Degree(degree));
        }
        let log2_l = order_bits(l, degree as f64 * f64::from(p).log2(), 1)?;
        Ok(Self { p, m, n, log2_l })
    }

    /// The base-2 logarithm of l.
    pub fn order_bits(&self) -> f64 {
        self.log2_l
    }

    /// The base-2 logarithm of the size of the target field.
    pub fn target_bits(&self) -> f64 {
        let embedding_degree = if self.p == 2 { 4.0 } else { 6.0 };
        embedding_degree * self.degree() as f64 * f64::from(self.p).log2()
    }

    /// The costs as Estibals' Table 1 counts them.
    pub fn costs_in_2010(&self) -> CurveCosts {
        let automorphisms = if self.p == 2 { 24.0 } else { 12.0 };
        let class = automorphisms * self.degree() as f64;
        let (log2_q, n) = (f64::from(self.m) * f64::from(self.p).log2(), f64::from(self.n));
        CurveCosts {
            rho: (self.log2_l + (PI / (2.0 * class)).log2()) / 2.0,
            ffs: sieve(32.0 / 9.0, self.target_bits()),
            ghs: (self.n > 1).then(|| log2_q * (2.0 - 2.0 / n)),
            sdh: (self.n > 1).then(|| log2_q * (1.0 - 1.0 / (n + 1.0))),
        }
    }

    /// The nearest published result on the target field.
    ///
    /// Solved are F_2^(12·367) (Granger, Kleinjung and Zumbrägel 2014), F_3^(6·97) (Hayashi et al.
    /// 2012), and F_3^(6·137), F_3^(6·163) and F_3^(6·509) (Adj et al.). The first group puts
    /// F_2^(4·1223) at 2^59 operations, and the last puts F_3^(6·709) level with
    /// F_3^(6·509).
    pub fn status_today(&self) -> Status {
        match (self.p, self.degree()) {
            (2, 1101) | (3, 97 | 137 | 163 | 509) => Status::Solved,
            (2, ..1101) => Status::LargerSolved { bits: 4404 },
            (2, ..=1223) => Status::LargerWithinReach { bits: 4892 },
            (3, ..509) => Status::LargerSolved { bits: 4841 },
            (3, ..=709) => Status::LargerWithinReach { bits: 6743 },
            _ => Status::QuasiPolynomial,
        }
    }

    fn degree(&self) -> u64 {
        u64::from(self.m) * u64::from(self.n)
    }
}

/// The costs in bits of the attacks on a trace-zero variety in Cesena 2010, 3.8.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct VarietyCosts {
    /// Pollard's rho, as the square root of l.
    pub rho: f64,
    /// Index calculus in a Jacobian that may contain the variety: q in genus 2 for dimension 2,
    /// and q^(5/3) in genus 6 for dimension 4.
    pub index_calculus: f64,
    /// The level that ECRYPT's report of 2009 gives to a field as large as the target field,
    /// whatever its characteristic (Cesena 2010, Table 3.1). It needs a pairing.
    pub target_field: Option<f64>,
}

/// The costs for a subgroup of order `l` in the trace-zero variety of a curve of this `genus`
/// over F_(q^r). The `embedding_degree` is over F_q, and `None` if there is no usable pairing.
pub fn variety_costs_in_2010(
    q: &BigUint,
    genus: u32,
    r: u32,
    l: &BigUint,
    embedding_degree: Option<u32>,
) -> Result<VarietyCosts, AttackError> {
    let cover_genus = match (genus, r) {
        (1, 3) => 2.0,
        (1, 5) | (2, 3) => 6.0,
        _ => return Err(AttackError::Variety { genus, r }),
    };
    if q.bits() < 2 {
        return Err(AttackError::FieldSize);
    }
    if embedding_degree == Some(0) {
        return Err(AttackError::EmbeddingDegree);
    }
    // The number field sieve less 14 bits is within a bit of each row of that table.
    let level = |bits| (sieve(64.0 / 9.0, bits) - 14.0).max(0.0);
    let log2_q = log2(q);
    Ok(VarietyCosts {
        rho: order_bits(l, log2_q, genus * (r - 1))? / 2.0,
        index_calculus: log2_q * (2.0 - 2.0 / cover_genus),
        target_field: embedding_degree.map(|k| level(f64::from(k) * log2_q)),
    })
}

/// log2 of L(1/3, c^(1/3)) for a field of this many bits.
fn sieve(c: f64, bits: f64) -> f64 {
    let ln = bits * LN_2;
    (c * ln * ln.ln().powi(2)).cbrt() / LN_2
}

/// log2(l), if l can divide the order of an abelian variety: (√q + 1)^(2 `dimension`) at most.
fn order_bits(l: &BigUint, log2_q: f64, dimension: u32) -> Result<f64, AttackError> {
    let bound = f64::from(dimension) * (log2_q + 2.0 * (1.0 + (-log2_q / 2.0).exp2()).log2());
    // The margin covers rounding, since l may equal q to more places than a float has.
    Some(log2(l)).filter(|bits| (1.0..bound + 1e-6).contains(bits)).ok_or(AttackError::Order)
}

/// Also for integers past the range of a float.
fn log2(n: &BigUint) -> f64 {
    let dropped = n.bits().saturating_sub(64);
    (n >> dropped).to_f64().map_or(f64::INFINITY, f64::log2) + dropped as f64
}
