//! Compressed Jacobian coordinates (Hoshino, Kobayashi and Aoki 2006).

use subtle::Choice;
use tracezero_tower::{Element, Field, Flat, Linear};

use super::{Coefficients, Ordinary};
use crate::System;
use crate::coordinates::{Compressed, plus_ground};

/// Coordinates with x = X / z^2 and y = Y / z^3, and z in the ground field. Costs leave out the few
/// products within that field.
#[derive(Clone, Copy, Debug)]
pub struct CompressedJacobian;

/// The sum of (x1 : y1 : z) and (x2 : y2 : z): 2M + S + 3V + P. It fails on infinity and on equal
/// points.
fn add_over<F: Element>(
    [x1, y1]: [&F; 2],
    [x2, y2]: [&F; 2],
    z: &F::Ground,
) -> (Compressed<F>, Choice) {
    // The slope is lambda / (dz).
    let (rise, (pseudo, d)) = (y2.sub(y1), x2.sub(x1).pseudo_invert());
    let (lambda, dd) = (rise.mul(&pseudo), d.square());
    let (u1, u2) = (x1.mul_ground(&dd), x2.mul_ground(&dd));
    let x3 = lambda.square().sub(&u1.add(&u2));
    let y3 = lambda.mul_add_ground(&u1.sub(&x3), y1, &dd.mul(&d).neg());
    (Compressed { x: x3, y: y3, z: d.mul(z) }, d.is_zero() & rise.is_zero())
}

/// (x z^2, y z^3): 2V.
#[inline(always)]
fn raise<F: Field>(x: &F, y: &F, z: &F::Ground) -> [F; 2] {
    let zz = z.square();
    [x.mul_ground(&zz), y.mul_ground(&zz.mul(z))]
}

impl<F: Element, K: Coefficients<Field = F>> System<Ordinary<K>> for CompressedJacobian {
    type Coordinates = Compressed<F>;
    const WEIGHTS: (u32, u32) = (2, 3);
    const WINDOW: usize = 5;

    fn neg(p: &Compressed<F>) -> Compressed<F> {
        Compressed { y: p.y.neg(), ..*p }
    }

    /// 2M + 2S + 2V + P.
    fn double(Compressed { x, y, z }: &Compressed<F>) -> Compressed<F> {
        let (pseudo, norm) = y.pseudo_invert();
        let (xx, fourth, d) = (x.square(), z.square().square(), norm.double());
        let m = if K::A4_IS_MINUS_THREE {
            plus_ground(&xx, &fourth.neg()).times(3)
        } else {
            plus_ground(&xx.times(3), &fourth.mul(&K::A4))
        };
        // The slope is lambda / (dz).
        let (dd, lambda) = (d.square(), m.mul(&pseudo));
        let u = x.mul_ground(&dd);
        let x3 = lambda.square().sub(&u.double());
        let y3 = lambda.mul_add_ground(&u.sub(&x3), y, &dd.mul(&d).neg());
        Compressed { x: x3, y: y3, z: d.mul(z) }
    }

    /// 2M + S + 7V + P.
    fn add(p: &Compressed<F>, q: &Compressed<F>) -> (Compressed<F>, Choice) {
        let (first, second) = (raise(&p.x, &p.y, &q.z), raise(&q.x, &q.y, &p.z));
        add_over(first.each_ref(), second.each_ref(), &p.z.mul(&q.z))
    }

    /// 2M + S + 5V + P.
    fn add_affine(p: &Compressed<F>, x: &F, y: &F) -> (Compressed<F>, Choice) {
        add_over([&p.x, &p.y], raise(x, y, &p.z).each_ref(), &p.z)
    }
}
