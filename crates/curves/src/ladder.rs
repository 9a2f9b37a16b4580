//! Multiplication of any point by a secret scalar, in constant time.

use alloc::vec::Vec;

use subtle::Choice;

use crate::sum::{Sum, Term};
use crate::{Endomorphism, Law, MultiScalar, Point};

const MOST_MULTIPLES: usize = 16;

/// Fills `out` with P, 2P, 3P, ..., for a P that is the identity or has a large prime order.
pub(crate) fn multiples<P: Law>(point: &P, out: &mut [P]) {
    for n in 1..=out.len() {
        out[n - 1] = match n {
            1 => *point,
            _ if P::RADIX == 3 && n % 3 == 0 => out[n / 3 - 1].shift(1),
            _ if n % 2 == 0 => out[n / 2 - 1].double(),
            _ => out[n - 2].add_distinct(point),
        };
    }
}

fn base<P: Point>() -> u32 {
    const { assert!(P::RADIX.pow(P::WINDOW as u32) as usize / 2 <= MOST_MULTIPLES) };
    P::RADIX.pow(P::WINDOW as u32)
}

fn window_table<P: Point>(point: &P) -> [P::Affine; MOST_MULTIPLES] {
    let count = base::<P>() as usize / 2;
    let (mut points, mut table) = ([*point; MOST_MULTIPLES], [P::AFFINE_IDENTITY; MOST_MULTIPLES]);
    multiples(point, &mut points[..count]);
    P::normalize(&points[..count], &mut table[..count]);
    table
}

/// `[k] point`, by fixed signed windows over all parts of `k` at once. The point is the identity
/// or has the prime order that `k` was split for. Nothing is allocated.
pub fn mul<P: Point>(point: &P, k: &MultiScalar, phi: Endomorphism<P>) -> P {
    let (table, k) = (window_table(point), k.recode(base::<P>()));
    let table = &table[..base::<P>() as usize / 2];
    k.sum(|_| table, |sum: &mut Sum<P>| sum.shift(P::WINDOW), phi).finish(point.is_identity())
}

/// The sum of `[k] point` over all terms, with the doublings shared (Straus 1964). Every `k` has
/// the same shape.
pub fn multi_mul<P: Point>(
    terms: impl Iterator<Item = (P, MultiScalar)>,
    phi: Endomorphism<P>,
) -> P {
    let terms: Vec<_> = terms.map(|(p, k)| (window_table(&p), k.recode(base::<P>()))).collect();
    let Some((table, first)) = terms.first() else {
        return P::IDENTITY;
    };
    let mut sum = Sum::<P>::new(&Term { point: table[0], is_zero: Choice::from(1) });
    for place in (0..first.len).rev() {
        sum.shift(P::WINDOW);
        for (table, k) in &terms {
            let table = &table[..base::<P>() as usize / 2];
            for part in 0..k.parts {
                sum.add(&k.term(table, part, place, phi), false);
            }
        }
    }
    sum.finish(Choice::from(0))
}
