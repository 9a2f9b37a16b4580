//! Multiplication of a fixed point by secret scalars, in constant time and without doublings.

use alloc::{vec, vec::Vec};

use crate::ladder::multiples;
use crate::{Endomorphism, MultiScalar, Point};

/// The multiples `d * base^j * P` of one point, for every digit d and place j.
#[derive(Clone)]
pub struct Table<P: Point> {
    rows: Vec<P::Affine>,
}

impl<P: Point> Table<P> {
    /// Wider windows save few additions, and every entry of a row is read for each.
    const WINDOW: usize = if P::RADIX == 2 { 6 } else { 4 };
    const BASE: u32 = P::RADIX.pow(Self::WINDOW as u32);
    const ROW: usize = Self::BASE as usize / 2;

    /// The table of `point`, for scalars whose parts are below 2^`bits`.
    pub fn new(point: &P, bits: usize) -> Self {
        let mut rows = vec![P::AFFINE_IDENTITY; MultiScalar::digits(bits, Self::BASE) * Self::ROW];
        let (mut first, mut points) = (*point, vec![*point; Self::ROW]);
        for row in rows.chunks_exact_mut(Self::ROW) {
            multiples(&first, &mut points);
            P::normalize(&points, row);
            first = first.shift(Self::WINDOW);
        }
        Self { rows }
    }

    /// The point P.
    pub fn base(&self) -> &P::Affine {
        &self.rows[0]
    }

    /// `[k] P`, on the conditions of [`mul`](crate::mul). Nothing is allocated.
    pub fn mul(&self, k: &MultiScalar, phi: Endomorphism<P>) -> P {
        let k = k.recode(Self::BASE);
        let mut sum = P::IDENTITY;
        for (place, row) in self.rows.chunks_exact(Self::ROW).enumerate() {
            for part in 0..k.parts {
                sum = k.add(&sum, &k.term::<P>(row, part, place, phi), place + 1);
            }
        }
        sum
    }

    /// `[k] P` for each k, by affine additions that share their inversions. It pays from some
    /// tens of scalars on.
    pub fn mul_each(
        &self,
        scalars: impl Iterator<Item = MultiScalar>,
        phi: Endomorphism<P>,
    ) -> Vec<P::Affine> {
        let scalars: Vec<_> = scalars.map(|k| k.recode(Self::BASE)).collect();
        let Some(first) = scalars.first() else {
            return Vec::new();
        };
        let mut sums = vec![P::AFFINE_IDENTITY; scalars.len()];
        for (place, row) in self.rows.chunks_exact(Self::ROW).enumerate() {
            for part in 0..first.parts {
                let terms: Vec<_> =
                    scalars.iter().map(|k| k.term::<P>(row, part, place, phi)).collect();
                P::add_affine_each(&mut sums, &terms, place < first.distinct);
            }
        }
        sums
    }
}
