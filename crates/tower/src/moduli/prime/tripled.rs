//! Three times a product in F_p(w)(z), in five products of F_p(w).
//!
//! A product c0 + ... + c4 z^4 is fixed by c0, c4 and its values v0, v1, v2 at 1, w and w^2.
//! Reduced by z^3 = w, and multiplied by 3, its coefficients are
//!
//! ```text
//! w (v0 + v1 + v2) + 3 (1 - w) c0,   v0 + w^2 v1 + w v2 - 3 (1 - w) c4,   v0 + w v1 + w^2 v2.
//! ```
//!
//! A Miller loop needs no division by 3, since the final exponentiation removes it. Each
//! coefficient over F_p is one signed sum of unreduced products, so powers of w cost nothing.

use super::{Cyclotomic9, Eisenstein};
use crate::{Field, Ground, Linear};

/// A loose sum `[plus] - [minus]`, in which `minus` weighs at most `$bias`.
macro_rules! loose {
    ([$($plus:expr),+] - [$($minus:expr),*], $bias:literal) => {
        F::sum_loose::<$bias, _, _>([$($plus),+], [$($minus),*])
    };
}

/// The values of `a` at 1, w and w^2. Their coefficients weigh at most 4.
#[inline(always)]
fn values<F: Field>(a: &Cyclotomic9<F>) -> [[F; 2]; 3] {
    let ([a, b], [c, d], [e, f]) = (&a.c[0].c, &a.c[1].c, &a.c[2].c);
    [
        [loose!([a, c, e] - [], 0), loose!([b, d, f] - [], 0)],
        [loose!([a, f] - [d, e], 2), loose!([b, c] - [d, e], 2)],
        [loose!([a, d] - [c, f], 2), loose!([b, e] - [c, f], 2)],
    ]
}

/// 3 (1 - w) x. Its coefficients weigh at most 9.
#[inline(always)]
fn outer<F: Field>([x0, x1]: &[F; 2]) -> [F; 2] {
    let (y0, y1) = (&x0.add_loose(x1), &loose!([x1, x1] - [x0], 1));
    [loose!([y0, y0, y0] - [], 0), loose!([y1, y1, y1] - [], 0)]
}

/// x0 - x1, for coefficients that weigh at most 9.
#[inline(always)]
fn falling<F: Field>([x0, x1]: &[F; 2]) -> F {
    loose!([x0] - [x1], 9)
}

/// y1 - y0, for coefficients that weigh at most 4.
#[inline(always)]
fn rising<F: Field>([y0, y1]: &[F; 2]) -> F {
    loose!([y1] - [y0], 4)
}

/// The element with these six unreduced coefficients.
#[inline(always)]
fn reduce<F: Field>(wide: [&F::Wide; 6]) -> Cyclotomic9<F> {
    let [a, b, c, d, e, f] = F::reduce_each(wide);
    Cyclotomic9::new([Eisenstein::new([a, b]), Eisenstein::new([c, d]), Eisenstein::new([e, f])])
}

/// The product from triples l = x0 y0, h = x1 y1, m = (x0 - x1)(y1 - y0), for v0, v1, v2, for
/// 3 (1 - w) c0 and, unless it is zero, for 3 (1 - w) c4. A triple stands for (l - h, l + m); its
/// products with w and w^2 are (-l - m, -h - m) and (h + m, h - l).
#[inline(always)]
fn interpolate<F: Field>(products: &[F::Wide]) -> Cyclotomic9<F> {
    let [l0, h0, m0, l1, h1, m1, l2, h2, m2, l, h, m, top @ ..] = products else {
        unreachable!("there are four or five triples");
    };
    let middle = match top {
        [l, h, m] => &[
            Linear::sum([l0, h1, m1, h], [h0, l2, m2, l]),
            Linear::sum([l0, m0, h1], [l1, h2, m2, l, m]),
        ],
        _ => &[Linear::sum([l0, h1, m1], [h0, l2, m2]), Linear::sum([l0, m0, h1], [l1, h2, m2])],
    };
    reduce([
        &Linear::sum([l], [h, l0, m0, l1, m1, l2, m2]),
        &Linear::sum([l, m], [h0, m0, h1, m1, h2, m2]),
        &middle[0],
        &middle[1],
        &Linear::sum([l0, h2, m2], [h0, l1, m1]),
        &Linear::sum([l0, m0, h2], [h1, m1, l2]),
    ])
}

/// Each takes reduced operands, not loose sums, and makes six reductions.
#[doc(hidden)]
impl<F: Field> Cyclotomic9<F> {
    /// `3 * self * rhs`, in 15 products of F_p.
    #[inline(always)]
    pub fn mul_tripled(&self, rhs: &Self) -> Self {
        F::Ground::enter(
            #[inline(always)]
            || {
                let ([x0, x1, x2], [y0, y1, y2]) = (&values(self), &values(rhs));
                let (x3, x4) = (&outer(&self.c[0].c), &outer(&self.c[2].c));
                let (y3, y4) = (&rhs.c[0].c, &rhs.c[2].c);
                #[rustfmt::skip]
                let products = F::mul_wide_each(
                    [
                        &x0[0], &x0[1], &falling(x0), &x1[0], &x1[1], &falling(x1),
                        &x2[0], &x2[1], &falling(x2), &x3[0], &x3[1], &falling(x3),
                        &x4[0], &x4[1], &falling(x4),
                    ],
                    [
                        &y0[0], &y0[1], &rising(y0), &y1[0], &y1[1], &rising(y1),
                        &y2[0], &y2[1], &rising(y2), &y3[0], &y3[1], &rising(y3),
                        &y4[0], &y4[1], &rising(y4),
                    ],
                );
                interpolate(&products)
            },
        )
    }

    /// `3 * self * (l0 + l1 z)`, in 12 products of F_p.
    #[inline(always)]
    pub fn mul_sparse_tripled(&self, l0: &Eisenstein<F>, l1: &Eisenstein<F>) -> Self {
        F::Ground::enter(
            #[inline(always)]
            || {
                let ([x0, x1, x2], x3) = (&values(self), &outer(&self.c[0].c));
                let ([a, b], [c, d]) = (&l0.c, &l1.c);
                let y0 = &[a.add_loose(c), b.add_loose(d)];
                let y1 = &[loose!([a] - [d], 1), loose!([b, c] - [d], 1)];
                let y2 = &[loose!([a, d] - [c], 1), loose!([b] - [c], 1)];
                #[rustfmt::skip]
                let products = F::mul_wide_each(
                    [
                        &x0[0], &x0[1], &falling(x0), &x1[0], &x1[1], &falling(x1),
                        &x2[0], &x2[1], &falling(x2), &x3[0], &x3[1], &falling(x3),
                    ],
                    [
                        &y0[0], &y0[1], &rising(y0), &y1[0], &y1[1], &rising(y1),
                        &y2[0], &y2[1], &rising(y2), a, b, &rising(&l0.c),
                    ],
                );
                interpolate(&products)
            },
        )
    }

    /// The conjugate of `3 * self * self`, in 10 products of F_p.
    #[inline(always)]
    pub fn conjugate_square_tripled(&self) -> Self {
        F::Ground::enter(
            #[inline(always)]
            || {
                // The square of x is (r, s) = ((x0 + x1)(x0 - x1), x1 (2 x0 - x1)). Its products
                // with w, w^2 and 1 - w are (-s, r - s), (s - r, -r) and (r + s, 2s - r).
                let ([x0, x1, x2], x3, x4) = (&values(self), &self.c[0].c, &self.c[2].c);
                let (d0, d1, d2) = (&falling(x0), &falling(x1), &falling(x2));
                let (d3, d4) = (&falling(x3), &falling(x4));
                let (e3, e4) = (&x3[0].add_loose(&x3[1]), &x4[0].add_loose(&x4[1]));
                #[rustfmt::skip]
                let [r0, s0, r1, s1, r2, s2, r3, s3, r4, s4] = &F::mul_wide_each(
                    [
                        &x0[0].add_loose(&x0[1]), &x0[1],
                        &x1[0].add_loose(&x1[1]), &x1[1],
                        &x2[0].add_loose(&x2[1]), &x2[1],
                        &loose!([e3, e3, e3] - [], 0), &loose!([&x3[1], &x3[1], &x3[1]] - [], 0),
                        &loose!([e4, e4, e4] - [], 0), &loose!([&x4[1], &x4[1], &x4[1]] - [], 0),
                    ],
                    [
                        d0, &d0.add_loose(&x0[0]), d1, &d1.add_loose(&x1[0]),
                        d2, &d2.add_loose(&x2[0]), d3, &d3.add_loose(&x3[0]),
                        d4, &d4.add_loose(&x4[0]),
                    ],
                );
                reduce([
                    &Linear::sum([r3, r3], [s3, r0, r1, r2]),
                    &Linear::sum([s0, s1, s2, r3], [r0, r1, r2, s3, s3]),
                    &Linear::sum([s1, r2], [r0, s2]),
                    &Linear::sum([s0, r1], [r0, s2]),
                    &Linear::sum([r1, s2, r4, s4], [r0, s1]),
                    &Linear::sum([s0, r2, r4, r4], [r0, s1, s4]),
                ])
            },
        )
    }
}
