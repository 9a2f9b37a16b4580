//! Products in characteristic 3 modulo w^5 - w + 1, selectable by type (Estibals 2010, Table 2).
//!
//! Each holds for all inputs in characteristic 3. M is a product in the coefficient field, and
//! A an addition there: one of factors, or one of unreduced products.

use super::{fold, karatsuba5};
use crate::moduli::ternary::W5;
use crate::{Field, Linear};

/// A way to multiply modulo w^5 - w + 1 in characteristic 3.
pub trait Formula: Copy + Send + Sync + 'static {
    /// The product modulo w^5 - w + 1, with unreduced coefficients.
    fn product<B: Field>(a: &[B; 5], b: &[B; 5]) -> [B::Wide; 5];
}

/// Every term by every term: 25M.
#[derive(Clone, Copy, Debug)]
pub struct Schoolbook;

impl Formula for Schoolbook {
    #[inline(always)]
    fn product<B: Field>(a: &[B; 5], b: &[B; 5]) -> [B::Wide; 5] {
        let mut c = [B::Wide::ZERO; 9];
        for i in 0..5 {
            for j in 0..5 {
                c[i + j] = c[i + j].add(&a[i].mul_wide(&b[j]));
            }
        }
        fold::<W5, _, 5, 9>(c)
    }
}

/// Karatsuba's method, applied recursively with the top product shared: 14M.
#[derive(Clone, Copy, Debug)]
pub struct Karatsuba;

impl Formula for Karatsuba {
    #[inline(always)]
    fn product<B: Field>(a: &[B; 5], b: &[B; 5]) -> [B::Wide; 5] {
        fold::<W5, _, 5, 9>(karatsuba5(a, b))
    }
}

#[inline(always)]
fn pairwise<B: Field, const K: usize>(a: &[B; K], b: &[B; K]) -> [B::Wide; K] {
    crate::linear::each!(K, i => a[i].mul_wide(&b[i]))
}

/// The five-term formula of Montgomery 2005, with its coefficients taken modulo 3: 13M.
#[derive(Clone, Copy, Debug)]
pub struct Montgomery;

impl Formula for Montgomery {
    #[inline(always)]
    fn product<B: Field>(a: &[B; 5], b: &[B; 5]) -> [B::Wide; 5] {
        #[inline(always)]
        fn factors<B: Field>([a0, a1, a2, a3, a4]: &[B; 5]) -> [B; 13] {
            let (low, high) = (a0.add(a1), a3.add(a4));
            let (left, right) = (a0.sub(a2).sub(a3), a1.add(a2).sub(a4));
            let (all, ends) = (low.add(&high).add(a2), a0.sub(a4));
            let (most_left, most_right, outer) = (left.sub(a4), right.add(a0), low.sub(&high));
            [all, most_left, most_right, outer, left, right, high, low, ends, *a4, *a3, *a1, *a0]
        }
        let [p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12] =
            &pairwise(&factors(a), &factors(b));
        let (u, v, w) = (p2.sub(p5), p1.sub(p4), p9.add(p12).sub(p8));
        let (x, y) = (p0.add(p3), p11.add(p12));
        let c2 = u.sub(p7).add(&w).sub(p11);
        let c3 = x.sub(p1).add(&u).sub(p6).add(&y);
        let c4 = p3.sub(p0).sub(p1).sub(p2).sub(p4).sub(p5).add(p6).add(p7).sub(p8);
        let c4 = c4.add(p10).add(p11);
        let top = p9.add(p10);
        let c5 = x.add(&v).sub(p2).sub(p7).add(&top);
        let c6 = v.sub(p6).add(&w).sub(p10);
        fold::<W5, _, 5, 9>([*p12, p7.sub(&y), c2, c3, c4, c5, c6, p6.sub(&top), *p9])
    }
}

/// The Chinese remainder formula of Cenk and Özbudak 2008: 12M + 53A (Estibals 2010, Algorithm 1).
#[derive(Clone, Copy, Debug)]
pub struct CenkOzbudak;

impl Formula for CenkOzbudak {
    #[inline(always)]
    fn product<B: Field>(a: &[B; 5], b: &[B; 5]) -> [B::Wide; 5] {
        #[inline(always)]
        fn factors<B: Field>([a0, a1, a2, a3, a4]: &[B; 5]) -> [B; 12] {
            let (a5, a6, a7, a8) = (a0.add(a1), a2.add(a3), a2.sub(a3), a0.add(a4));
            let a9 = a4.add(&a5);
            [
                *a0,
                *a1,
                *a4,
                a5,
                a1.sub(a3),
                a1.sub(&a6),
                a2.sub(&a8),
                a6.add(&a9),
                a6.sub(&a9),
                a0.sub(a4).add(&a7),
                a1.sub(&a7).sub(&a8),
                a3.sub(a4).add(&a5),
            ]
        }
        let [p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11] =
            &pairwise(&factors(a), &factors(b));
        let (t0, t1, t2) = (p1.sub(p3), p7.add(p10), p7.sub(p10));
        let (t3, t4, t5) = (p2.add(p4), p8.sub(p6), p11.sub(&t0));
        [
            t4.sub(&t0).sub(&t2).sub(p4),
            p2.sub(p0).sub(p9).sub(&t1).sub(&t5),
            p5.sub(p8).sub(&t3).sub(&t5),
            t2.sub(&t3).add(&t4),
            p4.sub(p0).sub(p6).add(&t1),
        ]
    }
}
