//! The constants of scalar splitting.
//!
//! With ζ a primitive r-th root of unity, the tuples that stand for 0 mod l are the ideal
//! (l, ζ - s) of Z\[ζ\]. For r = 3, 5 and 12 its shortest vector generates it.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::{Constant, Error, lines};

type Matrix = Vec<Vec<BigInt>>;

/// The fields of the library's `Split`.
pub(super) struct Split {
    pub(super) eigenvalue: BigInt,
    pub(super) basis: Matrix,
    pub(super) rounding: Vec<BigInt>,
    pub(super) bits: u64,
}

/// The cofactor of the entry in column 0 of `row`.
fn cofactor(m: &[Vec<BigInt>], row: usize) -> BigInt {
    let minor: Matrix = (0..m.len()).filter(|&i| i != row).map(|i| m[i][1..].to_vec()).collect();
    if row % 2 == 1 { -determinant(&minor) } else { determinant(&minor) }
}

fn determinant(m: &[Vec<BigInt>]) -> BigInt {
    if m.is_empty() { BigInt::one() } else { (0..m.len()).map(|i| &m[i][0] * cofactor(m, i)).sum() }
}

fn nearest(numerator: &BigInt, denominator: &BigInt) -> BigInt {
    (numerator * 2u8 + denominator).div_floor(&(denominator * 2))
}

/// The trace of a times the conjugate of b.
fn inner(r: usize, a: &[BigInt], b: &[BigInt]) -> BigInt {
    let dot: BigInt = a.iter().zip(b).map(|(a, b)| a * b).sum();
    if r == 12 {
        return dot * 4 + (0..4).map(|i| &a[i] * &b[i ^ 2] * 2).sum::<BigInt>();
    }
    dot * (a.len() + 1) - a.iter().sum::<BigInt>() * b.iter().sum::<BigInt>()
}

/// Lenstra, Lenstra and Lovász 1982, with the Gram-Schmidt coefficients as determinants.
fn reduce(r: usize, basis: &mut Matrix) {
    // The Gram determinant of rows 0..j and `row` against rows 0..=j.
    let gram = |basis: &Matrix, j: usize, row: usize| {
        let against = |i: usize| basis[..=j].iter().map(|b| inner(r, &basis[i], b)).collect();
        determinant(&(0..j).chain([row]).map(against).collect::<Matrix>())
    };
    let mut k = 1;
    while k < basis.len() {
        for j in (0..k).rev() {
            let times = nearest(&gram(basis, j, k), &gram(basis, j, j));
            basis[k] = basis[k].iter().zip(&basis[j]).map(|(a, b)| a - b * &times).collect();
        }
        let before = gram(basis, k - 1, k - 1);
        basis.swap(k - 1, k);
        if gram(basis, k - 1, k - 1) * 100 < before * 99 {
            k = (k - 1).max(1);
        } else {
            basis.swap(k - 1, k);
            k += 1;
        }
    }
}

impl Split {
    /// For an endomorphism of order `r`, which is 1, 3, 5 or 12, with the eigenvalue `s`.
    pub(super) fn new(l: &BigUint, r: usize, s: &BigInt) -> Result<Self, Error> {
        // The minimal polynomial of ζ, without its leading 1.
        let minimal = if r == 12 { vec![1, 0, -1, 0] } else { vec![1; (r - 1).max(1)] };
        let (l, d) = (BigInt::from(l.clone()), minimal.len());
        let power = |i: usize| s.modpow(&i.into(), &l);
        let mut basis = vec![vec![BigInt::zero(); d]; d];
        basis[0][0] = l.clone();
        for i in 1..d {
            (basis[i][0], basis[i][i]) = (-power(i), BigInt::one());
        }
        reduce(r, &mut basis);
        for i in 1..d {
            let (top, shifted) = (basis[i - 1][d - 1].clone(), basis[i - 1][..d - 1].to_vec());
            let shifted = [BigInt::zero()].into_iter().chain(shifted);
            basis[i] = shifted.zip(&minimal).map(|(c, m)| c - &top * m).collect();
        }
        let norm = determinant(&basis);
        if norm.abs() != l || !power(r).is_one() {
            return Err(Error::Inconsistent(
                "the eigenvalue is not a primitive r-th root of 1 mod l",
            ));
        }
        let coordinates: Vec<BigInt> =
            (0..d).map(|j| cofactor(&basis, j) * norm.signum()).collect();
        for (row, _) in basis.iter_mut().zip(&coordinates).filter(|(_, c)| c.is_negative()) {
            row.iter_mut().for_each(|entry| *entry = -&*entry);
        }
        let precision = 64 * (l.bits().div_ceil(64).max(2) + 1);
        // Each coordinate of a scalar is rounded to within 1/2 + 2^-65.
        let sum = (0..d).map(|i| basis.iter().map(|row| row[i].abs()).sum::<BigInt>()).max();
        let sum = sum.unwrap_or_default();
        Ok(Self {
            eigenvalue: s - nearest(s, &l) * &l,
            rounding: coordinates.iter().map(|c| nearest(&(c.abs() << precision), &l)).collect(),
            bits: ((&sum >> 1u8) + (&sum >> 65u8) + 1u8).bits(),
            basis,
        })
    }
}

/// The library's constant, one level deep.
impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &[BigInt]| row.iter().map(|n| Constant(n).to_string()).collect::<Vec<_>>();
        write!(
            f,
            "Split {{\n        eigenvalue: {},\n        basis: &[\n{}        ],\n        \
             rounding: &[\n{}        ],\n        bits: {},\n    }}",
            Constant(&self.eigenvalue),
            lines(3, self.basis.iter().map(|entries| format!("&[{}]", row(entries).join(", ")))),
            lines(3, row(&self.rounding).into_iter()),
            self.bits,
        )
    }
}
