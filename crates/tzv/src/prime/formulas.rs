//! The group law of y^2 = x^3 + x, with the by-products from which a Miller loop makes its lines.
//! Not part of the stable interface.
//!
//! M and S are a product and a squaring in the field of the coordinates.

use subtle::Choice;
use tracezero_curves::System;
use tracezero_curves::prime::Supersingular;
use tracezero_tower::{Element, Field, Flat, Linear};

/// Coordinates with x = X / Z and y = Y / Z^2 (Costello, Lange and Naehrig 2010). On
/// y^2 = x^3 + x a doubling costs 2M + 5S, against 3M + 6S in Jacobian coordinates.
#[derive(Clone, Copy, Debug)]
pub struct WeightOneTwo;

/// 2T, and the tangent cy = ax - b at T as `[a, b, c]` if `TANGENT`: 2M + 5S, and 3M for the
/// tangent. It fails on infinity, unless that has Y = 0.
///
/// Independent products go in rounds, which a kernel may spread over vector lanes.
#[inline(always)]
pub fn double<K: Field, const TANGENT: bool>(t: &mut [K; 3]) -> [K; 3] {
    let [x, y, z] = &*t;
    let twice_y = &y.add_loose(y);
    let [xx, zz, z3] =
        &K::reduce_each([&x.square_wide(), &z.square_wide(), &twice_y.square_wide()]);
    let (difference, sum) = (&K::sum_loose::<1, 1, 1>([xx], [zz]), &xx.add_loose(zz));
    let [product] = &K::mul_wide_each([twice_y], [difference]);
    let [x3, sum_squared, product] =
        &K::reduce_each([&difference.square_wide(), &sum.square_wide(), product]);
    let factor = &K::sum_loose::<1, 2, 1>([sum_squared, sum_squared], [x3]);
    if !TANGENT {
        *t = [*x3, product.mul(factor), *z3];
        return [K::ZERO; 3];
    }
    // At (x, y) the tangent has a = 3x^2 + 1, b = x(x^2 - 1) and c = 2y.
    let slope = &K::sum_loose::<0, 3, 0>([sum, xx, xx], []);
    let [a, b, c, y3] = &K::mul_wide_each([slope, difference, twice_y, product], [z, x, z, factor]);
    let [a, b, c, y3] = &K::reduce_each([a, b, c, y3]);
    *t = [*x3, *y3, *z3];
    [*a, *b, *c]
}

/// The sum of (u1 : s1 : z) and (u2 : s2 : z), then the numerator and the denominator of the
/// slope: 7M + 3S. It fails on infinity, and on equal points, where both of those are 0.
#[inline(always)]
fn add_over<K: Field>([u1, s1]: [&K; 2], [u2, s2]: [&K; 2], z: &K) -> ([K; 3], [K; 2]) {
    let (h, r) = (u1.sub(u2), s1.sub(s2));
    let w = z.mul(&h);
    let v = w.mul(&h);
    let x3 = K::reduce(&r.square_wide().sub(&u1.add_loose(u2).mul_wide(&v)));
    let chord = r.mul(&w).mul_wide(&u2.mul(&v).sub(&x3));
    let y3 = K::reduce(&chord.sub(&s2.mul_wide(&v.square())));
    ([x3, y3, w.square()], [r, w])
}

/// T + (x, y), then the numerator and the denominator of the slope: 9M + 4S. It fails on
/// infinity, and on equal points, where both of those are 0.
#[inline(always)]
pub fn add_affine<K: Field>([x1, y1, z]: &[K; 3], x: &K, y: &K) -> ([K; 3], [K; 2]) {
    add_over([x1, y1], [&x.mul(z), &y.mul(&z.square())], z)
}

impl<K: Element> System<Supersingular<K>> for WeightOneTwo {
    type Coordinates = [K; 3];
    const WEIGHTS: (u32, u32) = (1, 2);
    const WINDOW: usize = 5;

    fn neg([x, y, z]: &[K; 3]) -> [K; 3] {
        [*x, y.neg(), *z]
    }

    fn double(p: &[K; 3]) -> [K; 3] {
        <Self as System<Supersingular<K>>>::shift(p, 1)
    }

    fn shift([x, y, z]: &[K; 3], n: usize) -> [K; 3] {
        // Y = 0 gives Y = Z = 0, so infinity needs repair only at the start.
        let mut p = [*x, K::select(z.is_zero(), &K::ZERO, y), *z];
        for _ in 0..n {
            double::<K, false>(&mut p);
        }
        p
    }

    /// 12M + 5S.
    fn add([x1, y1, z1]: &[K; 3], [x2, y2, z2]: &[K; 3]) -> ([K; 3], Choice) {
        let (first, second) =
            ([&x1.mul(z2), &y1.mul(&z2.square())], [&x2.mul(z1), &y2.mul(&z1.square())]);
        let (sum, slope) = add_over(first, second, &z1.mul(z2));
        (sum, slope.is_zero())
    }

    fn add_affine(p: &[K; 3], x: &K, y: &K) -> ([K; 3], Choice) {
        let (sum, slope) = add_affine(p, x, y);
        (sum, slope.is_zero())
    }
}
