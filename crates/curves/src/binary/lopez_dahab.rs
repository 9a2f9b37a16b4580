//! López-Dahab coordinates on the ordinary curves, plain and extended (Cesena 2010, 4.2.1).
//!
//! An addition fails on infinity and on equal points; a doubling never fails.

use subtle::Choice;
use tracezero_tower::{BinaryField, Field, Linear};

use super::ordinary::plus_a2;
use super::{Coefficients, LopezDahab, Ordinary};
use crate::{Coordinates, System};

/// `ab + cd`, reduced once.
#[inline]
fn dot<F: Field>(a: &F, b: &F, c: &F, d: &F) -> F {
    F::reduce(&a.mul_wide(b).add(&c.mul_wide(d)))
}

/// X and Z of a sum, and the rc that its Y needs, for the slope r / c with c = zh: 2M + 3S.
fn abscissa<K: Coefficients<Field = F>, F: Field>(r: &F, h: &F, c: &F) -> [F; 3] {
    let (z3, rc) = (c.square(), r.mul(c));
    [plus_a2::<K, F>(&r.square().add(&rc).add(&h.square().mul(c)), &z3), z3, rc]
}

/// The sum of two points, each given with Z^2: 13M + 4S.
fn add<K: Coefficients<Field = F>, F: BinaryField>(
    [x1, y1, z1, zz1]: [&F; 4],
    [x2, y2, z2, zz2]: [&F; 4],
) -> ([F; 3], Choice) {
    let (u2, s2) = (x2.mul(z1), y2.mul(zz1));
    let (h, r) = (x1.mul(z2).add(&u2), y1.mul(zz2).add(&s2));
    let c = z1.mul(z2).mul(&h);
    let ([x3, z3, rc], ch) = (abscissa::<K, F>(&r, &h, &c), c.mul(&h));
    let y3 = dot(&rc, &u2.mul(&ch).add(&x3), &s2, &ch.square()).add(&x3.mul(&z3));
    ([x3, y3, z3], h.is_zero() & r.is_zero())
}

/// The sum with (x2, y2), and its Z^2: 8M + 4S.
fn add_affine<K: Coefficients<Field = F>, F: BinaryField>(
    [x1, y1, z1, zz1]: [&F; 4],
    x2: &F,
    y2: &F,
) -> ([F; 4], Choice) {
    let (h, r) = (x2.mul(z1).add(x1), y2.mul(zz1).add(y1));
    let [x3, z3, rc] = abscissa::<K, F>(&r, &h, &z1.mul(&h));
    let zz3 = z3.square();
    let y3 = dot(&x2.mul(&z3).add(&x3), &rc.add(&z3), &x2.add(y2), &zz3);
    ([x3, y3, z3, zz3], h.is_zero() & r.is_zero())
}

impl<F: BinaryField, K: Coefficients<Field = F>> System<Ordinary<K>> for LopezDahab {
    type Coordinates = [F; 3];
    const WEIGHTS: (u32, u32) = (1, 2);
    const WINDOW: usize = 4;

    fn neg([x, y, z]: &[F; 3]) -> [F; 3] {
        [*x, y.add(&x.mul(z)), *z]
    }

    /// 4M + 4S, by equations 4.2a, b and f.
    fn double([x, y, z]: &[F; 3]) -> [F; 3] {
        let (xx, xz) = (x.square(), x.mul(z));
        let (lambda, z3) = (xx.add(y), xz.square());
        let c = lambda.mul(&xz);
        let x3 = plus_a2::<K, F>(&lambda.square().add(&c), &z3);
        [x3, dot(&xx.square(), &z3, &c.add(&z3), &x3), z3]
    }

    /// 13M + 6S.
    fn add([x1, y1, z1]: &[F; 3], [x2, y2, z2]: &[F; 3]) -> ([F; 3], Choice) {
        add::<K, F>([x1, y1, z1, &z1.square()], [x2, y2, z2, &z2.square()])
    }

    /// 8M + 5S.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        let ([x3, y3, z3, _], equal) = add_affine::<K, F>([x1, y1, z1, &z1.square()], x2, y2);
        ([x3, y3, z3], equal)
    }
}

/// Extended López-Dahab coordinates (X, Y, Z, Z^2, XZ), with x = X / Z and y = Y / Z^2 (Kim and
/// Kim 2007; Bernstein, Lange and Farashahi 2008). Where a2 is 1, XZ is not needed and not kept.
#[derive(Clone, Copy, Debug)]
pub struct ExtendedLopezDahab;

fn extend<K: Coefficients<Field = F>, F: Field>([x, y, z, zz]: [F; 4]) -> [F; 5] {
    [x, y, z, zz, if K::A2_IS_ONE { F::ZERO } else { x.mul(&z) }]
}

impl<F: BinaryField, K: Coefficients<Field = F>> System<Ordinary<K>> for ExtendedLopezDahab {
    type Coordinates = [F; 5];
    const WEIGHTS: (u32, u32) = (1, 2);
    const WINDOW: usize = 4;

    fn from_affine(x: &F, y: &F, infinity: Choice) -> [F; 5] {
        let [x, y, z] = Coordinates::from_affine(x, y, infinity);
        [x, y, z, z, F::select(infinity, &F::ZERO, &x)]
    }

    fn neg([x, y, z, zz, xz]: &[F; 5]) -> [F; 5] {
        [*x, y.add(&if K::A2_IS_ONE { x.mul(z) } else { *xz }), *z, *zz, *xz]
    }

    /// 2M + 5S + 2V, and one more S where a2 is 0.
    fn double([x, y, _, zz, xz]: &[F; 5]) -> [F; 5] {
        let (xx, yy) = (x.square(), y.square());
        let z3 = if K::A2_IS_ONE { xx.mul(zz) } else { xz.square() };
        let (x3, zz3) = (xx.square().add(&zz.square().mul_ground(&K::A6)), z3.square());
        let xz3 = if K::A2_IS_ONE { F::ZERO } else { x3.mul(&z3) };
        let factor = plus_a2::<K, _>(&K::A6, &Field::ONE);
        let y3 = yy.mul_add_ground(&yy.add(&x3).add(&z3), &zz3, &factor).add(&xz3);
        [x3, y3, z3, zz3, xz3]
    }

    /// 13M + 5S, and one more M where a2 is 0.
    fn add([x1, y1, z1, zz1, _]: &[F; 5], [x2, y2, z2, zz2, _]: &[F; 5]) -> ([F; 5], Choice) {
        let ([x3, y3, z3], equal) = add::<K, F>([x1, y1, z1, zz1], [x2, y2, z2, zz2]);
        (extend::<K, F>([x3, y3, z3, z3.square()]), equal)
    }

    /// 8M + 4S, and one more M where a2 is 0.
    fn add_affine([x1, y1, z1, zz1, _]: &[F; 5], x2: &F, y2: &F) -> ([F; 5], Choice) {
        let (sum, equal) = add_affine::<K, F>([x1, y1, z1, zz1], x2, y2);
        (extend::<K, F>(sum), equal)
    }
}
