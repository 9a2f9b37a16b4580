//! Roots in a finite field.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::One;

use crate::field::{Element, Field};

impl Field {
    /// The one p-th root of `a`, where p is the characteristic.
    pub fn pth_root(&self, a: &[BigUint]) -> Element {
        let power = self.pow(a, &(self.ground_order() / self.characteristic()));
        self.frobenius_pow(&power, self.degree() - 1)
    }

    /// The square root of `a` with the smaller [index](Self::index), or `None` if it has none.
    pub fn sqrt(&self, a: &[BigUint]) -> Option<Element> {
        if self.characteristic().is_even() || self.is_zero(a) {
            return Some(self.pth_root(a));
        }
        // Tonelli and Shanks: root^2 = a t throughout, and each round lowers the order of t.
        let units = self.order() - 1u32;
        let mut twos = units.trailing_zeros()?;
        let (odd, one) = (&units >> twos, self.one());
        let half = self.pow(a, &(&odd >> 1));
        let mut root = self.mul(a, &half);
        let mut t = self.mul(&root, &half);
        let mut sylow_generator = None;
        while t != one {
            let squares = std::iter::successors(Some(t.clone()), |t| Some(self.square(t)));
            let log_order = squares.take(twos as usize).position(|t| t == one)? as u64;
            let c = sylow_generator.unwrap_or_else(|| self.pow(&self.non_square(), &odd));
            let b = self.pow(&c, &(BigUint::one() << (twos - log_order - 1)));
            root = self.mul(&root, &b);
            t = self.mul(&t, &self.square(&b));
            (sylow_generator, twos) = (Some(self.square(&b)), log_order);
        }
        [self.neg(&root), root].into_iter().min_by_key(|root| self.index(root))
    }

    /// For odd characteristic. The search starts outside the level below, which may hold only squares.
    fn non_square(&self) -> Element {
        let (half, minus_one) = (self.order() >> 1, self.integer(-1));
        let mut index = self.below().map_or(BigUint::one(), Field::order);
        loop {
            let candidate = self.element_from_index(&index);
            if self.pow(&candidate, &half) == minus_one {
                return candidate;
            }
            index += 1u32;
        }
    }

    /// Every y with y^2 + b y = c, by rising [index](Self::index).
    pub fn solve_quadratic(&self, b: &[BigUint], c: &[BigUint]) -> Vec<Element> {
        let root = if let Some(half) = self.div(b, &self.integer(2)) {
            self.sqrt(&self.add(c, &self.square(&half))).map(|root| self.sub(&root, &half))
        } else if let Some(scaled) = self.div(c, &self.square(b)) {
            self.artin_schreier(&scaled).map(|z| self.mul(&z, b))
        } else {
            self.sqrt(c)
        };
        let mut roots = root.map_or(Vec::new(), |y| vec![self.neg(&self.add(&y, b)), y]);
        roots.sort_by_key(|y| self.index(y));
        roots.dedup();
        roots
    }

    /// A z with z^2 + z = c in characteristic 2, by Hilbert's theorem 90: if d has trace 1,
    /// z is the sum over 0 <= j < i < n of c^(2^j) d^(2^i).
    fn artin_schreier(&self, c: &[BigUint]) -> Option<Element> {
        let n = self.degree() * self.ground_degree();
        let mut basis = (0..n).map(|i| self.element_from_index(&(BigUint::one() << i)));
        let mut d = basis.find(|d| self.absolute_trace(d).is_one())?;
        let (mut z, mut inner) = (self.zero(), self.zero());
        for _ in 1..n {
            inner = self.add(&self.square(&inner), c);
            d = self.square(&d);
            z = self.add(&z, &self.mul(&inner, &d));
        }
        (self.add(&self.square(&z), &z) == c).then_some(z)
    }
}
