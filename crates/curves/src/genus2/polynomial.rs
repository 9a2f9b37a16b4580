//! Short polynomials, off the heap and in variable time.

use tracezero_tower::Element;

/// Room for the square of a polynomial of degree 4.
const CAPACITY: usize = 9;

/// A polynomial of degree at most 8. An operation whose result would be longer panics.
#[derive(Clone, Copy)]
pub struct Polynomial<F> {
    /// Lowest power first, and zero from `len` on.
    c: [F; CAPACITY],
    len: usize,
}

impl<F: Element> Polynomial<F> {
    /// The polynomial 0.
    pub const ZERO: Self = Self { c: [F::ZERO; CAPACITY], len: 0 };

    /// The polynomial with these coefficients, lowest power first.
    pub fn new(coefficients: &[F]) -> Self {
        let mut out = Self::ZERO;
        out.c[..coefficients.len()].copy_from_slice(coefficients);
        out.trimmed(coefficients.len())
    }

    /// x^n plus the polynomial with these n coefficients.
    pub fn monic(lower: &[F]) -> Self {
        let mut out = Self::new(lower);
        (out.c[lower.len()], out.len) = (F::ONE, lower.len() + 1);
        out
    }

    fn trimmed(mut self, len: usize) -> Self {
        let top = self.c[..len].iter().rposition(|c| !bool::from(c.is_zero()));
        self.len = top.map_or(0, |top| top + 1);
        self
    }

    /// The coefficients up to the leading one, lowest power first.
    pub fn coefficients(&self) -> &[F] {
        &self.c[..self.len]
    }

    /// The coefficient of x^i, for i up to 8.
    pub fn coefficient(&self, i: usize) -> F {
        self.c[i]
    }

    /// The degree; 0 has none.
    pub fn degree(&self) -> Option<usize> {
        self.len.checked_sub(1)
    }

    /// The value at `x`.
    pub fn at(&self, x: &F) -> F {
        self.coefficients().iter().rfold(F::ZERO, |sum, c| sum.mul(x).add(c))
    }

    /// `self + rhs`.
    pub fn add(&self, rhs: &Self) -> Self {
        let mut sum = *self;
        for (sum, c) in sum.c.iter_mut().zip(rhs.coefficients()) {
            *sum = sum.add(c);
        }
        sum.trimmed(self.len.max(rhs.len))
    }

    /// `-self`.
    pub fn neg(&self) -> Self {
        let mut out = *self;
        out.c[..self.len].iter_mut().for_each(|c| *c = c.neg());
        out
    }

    /// `self - rhs`.
    pub fn sub(&self, rhs: &Self) -> Self {
        self.add(&rhs.neg())
    }

    /// `self * rhs`.
    pub fn mul(&self, rhs: &Self) -> Self {
        let mut out = Self::ZERO;
        for (i, a) in self.coefficients().iter().enumerate() {
            for (j, b) in rhs.coefficients().iter().enumerate() {
                (out.c[i + j], out.len) = (out.c[i + j].add(&a.mul(b)), i + j + 1);
            }
        }
        out
    }

    /// The constant that makes `self` monic: an inversion, unless it is monic already.
    fn normalizer(&self) -> Self {
        match self.coefficients().last() {
            Some(top) if !bool::from(top.equals(&F::ONE)) => Self::new(&[top.invert()]),
            _ => Self::monic(&[]),
        }
    }

    /// `self` over its leading coefficient.
    pub fn to_monic(&self) -> Self {
        self.mul(&self.normalizer())
    }

    /// The quotient and the remainder, for a divisor that is not 0.
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        if self.len < divisor.len {
            return (Self::ZERO, *self);
        }
        let (mut quotient, mut rest, inverse) = (Self::ZERO, *self, divisor.normalizer().c[0]);
        quotient.len = self.len - divisor.len + 1;
        for i in (0..quotient.len).rev() {
            quotient.c[i] = rest.c[i + divisor.len - 1].mul(&inverse);
            for (j, d) in divisor.coefficients().iter().enumerate() {
                rest.c[i + j] = rest.c[i + j].sub(&quotient.c[i].mul(d));
            }
        }
        (quotient, rest.trimmed(divisor.len))
    }

    /// The quotient of [`Self::div_rem`].
    pub fn div(&self, divisor: &Self) -> Self {
        self.div_rem(divisor).0
    }

    /// The remainder of [`Self::div_rem`].
    pub fn rem(&self, divisor: &Self) -> Self {
        self.div_rem(divisor).1
    }

    /// The monic greatest common divisor d, then s and t with d = s `self` + t `other`.
    pub fn gcd(&self, other: &Self) -> [Self; 3] {
        let one = Self::monic(&[]);
        let (mut a, mut b) = ([*self, one, Self::ZERO], [*other, Self::ZERO, one]);
        loop {
            let last = if b[0].len == 0 { a } else { b };
            let factor = last[0].normalizer();
            let last = last.map(|p| p.mul(&factor));
            if b[0].len <= 1 {
                return last;
            }
            let quotient = a[0].div(&last[0]);
            (a, b) = (last, core::array::from_fn(|i| a[i].sub(&quotient.mul(&last[i]))));
        }
    }
}
