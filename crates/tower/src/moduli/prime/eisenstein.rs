//! The modulus w^2 + w + 1.

use super::OPERAND;
use crate::linear::each;
use crate::{Field, Linear, Modulus, Term};

/// w^2 + w + 1, over F_p for p = 2 mod 3.
#[derive(Clone, Copy, Debug)]
pub struct W2;

/// `a - b` as a factor.
#[inline(always)]
fn difference<B: Field>(a: &B, b: &B) -> B {
    B::sum_loose::<OPERAND, 1, 1>([a], [b])
}

impl Modulus<2> for W2 {
    const TAIL: [Term; 2] = [Term::integer(-1), Term::integer(-1)];

    /// 3M and two wide additions: the coefficient of w is a0 b0 + (a0 - a1)(b1 - b0).
    #[inline(always)]
    fn product<B: Field>([a0, a1]: &[B; 2], [b0, b1]: &[B; 2]) -> [B::Wide; 2] {
        let (a01, b10) = (difference(a0, a1), difference(b1, b0));
        let [low, high, crossed] = &B::mul_wide_each([a0, a1, &a01], [b0, b1, &b10]);
        [low.sub(high), low.add(crossed)]
    }

    #[inline(always)]
    fn product_each<B: Field, const K: usize>(
        a: [&[B; 2]; K],
        b: [&[B; 2]; K],
    ) -> [[B::Wide; 2]; K] {
        let a01: [B; K] = each!(K, i => difference(&a[i][0], &a[i][1]));
        let b10: [B; K] = each!(K, i => difference(&b[i][1], &b[i][0]));
        let products = B::mul_wide_rows::<3, K>(
            core::array::from_fn(|i| [&a[i][0], &a[i][1], &a01[i]]),
            core::array::from_fn(|i| [&b[i][0], &b[i][1], &b10[i]]),
        );
        each!(K, i => {
            let [low, high, crossed] = &products[i];
            [low.sub(high), low.add(crossed)]
        }; 0 1 2 3 4 5)
    }

    /// 2M: (a0 + a1)(a0 - a1) and a1 (2 a0 - a1).
    #[inline(always)]
    fn square<B: Field>([a0, a1]: &[B; 2]) -> [B::Wide; 2] {
        let a01 = difference(a0, a1);
        B::mul_wide_each([&a0.add_loose(a1), a1], [&a01, &a01.add_loose(a0)])
    }

    /// 1M + 1S for a of norm 1: then a0^2 - a1^2 = 1 + a0 a1 - 2 a1^2.
    #[inline(always)]
    fn cyclotomic_square<B: Field>([a0, a1]: &[B; 2]) -> [B; 2] {
        let (crossed, high) = (a0.mul_wide(a1), a1.square_wide());
        let c0 = Linear::sum([&crossed], [&high, &high]);
        let [c0, c1] = B::reduce_each([&c0, &Linear::sum([&crossed, &crossed], [&high])]);
        [c0.add(&B::ONE), c1]
    }

    #[inline(always)]
    fn substitute<B: Field>(c: &[B; 2], j: usize) -> [B; 2] {
        if j % 2 == 1 { [c[0].sub(&c[1]), c[1].neg()] } else { *c }
    }

    #[inline(always)]
    fn shift<V: Linear>([a0, a1]: &[V; 2]) -> [V; 2] {
        [a1.neg(), a0.sub(a1)]
    }

    /// 1M + 1S and one reduction.
    #[inline(always)]
    fn adjugate<B: Field>([a0, a1]: &[B; 2]) -> ([B; 2], B) {
        let a01 = a0.sub(a1);
        ([a01, a1.neg()], B::reduce(&a0.mul_wide(&a01).add(&a1.square_wide())))
    }
}

/// The three pairs of factors behind a product in F(w), for a formula that fills its own rounds.
/// From their products p0, p1 and p2, the coefficients are p0 - p1 and p0 + p2.
#[derive(Debug)]
pub struct Product<'a, F>(&'a [F; 2], &'a [F; 2], [F; 2]);

impl<'a, F: Field> Product<'a, F> {
    /// The factors of `a b`, whose coefficients may be loose sums.
    #[inline(always)]
    pub fn of(a: &'a [F; 2], b: &'a [F; 2]) -> Self {
        Self(a, b, [difference(&a[0], &a[1]), difference(&b[1], &b[0])])
    }

    /// Pair `i`, for `i` below 3.
    #[inline(always)]
    pub fn at(&self, i: usize) -> [&F; 2] {
        if i < 2 { [&self.0[i], &self.1[i]] } else { self.2.each_ref() }
    }
}

/// The two pairs of factors whose products are the coefficients of a square in F(w).
#[derive(Debug)]
pub struct Square<'a, F>(&'a F, [F; 3]);

impl<'a, F: Field> Square<'a, F> {
    /// The factors of `a a`, whose coefficients may be loose sums.
    #[inline(always)]
    pub fn of([a0, a1]: &'a [F; 2]) -> Self {
        let twice = F::sum_loose::<OPERAND, 2, 1>([a0, a0], [a1]);
        Self(a1, [a0.add_loose(a1), difference(a0, a1), twice])
    }

    /// Pair `i`, for `i` below 2.
    #[inline(always)]
    pub fn at(&self, i: usize) -> [&F; 2] {
        if i == 0 { [&self.1[0], &self.1[1]] } else { [self.0, &self.1[2]] }
    }
}

/// The unreduced product of each pair, as one round.
#[inline(always)]
pub fn round<F: Field, const K: usize>(pairs: [[&F; 2]; K]) -> [F::Wide; K] {
    F::mul_wide_each(pairs.map(|pair| pair[0]), pairs.map(|pair| pair[1]))
}
