//! Compressed López-Dahab coordinates on the ordinary curves (Cesena 2010, 4.2.2).

use subtle::Choice;
use tracezero_tower::{BinaryField, Field, Flat, Linear};

use super::ordinary::plus_a2;
use super::{Coefficients, Ordinary};
use crate::System;
use crate::coordinates::{Compressed, plus_ground};

/// Coordinates with x = X / z and y = Y / z^2, and z in the ground field. Costs leave out the few
/// products within that field.
#[derive(Clone, Copy, Debug)]
pub struct CompressedLopezDahab;

/// Λ^2 + C + a2 z3.
#[inline(always)]
fn quadratic<K: Coefficients<Field = F>, F: Field>(lambda: &F, c: &F, z3: &F::Ground) -> F {
    plus_ground(&lambda.square().add(c), &plus_a2::<K, _>(&Linear::ZERO, z3))
}

/// The sum of (x1 : y1 : z) and (x2 : y2 : z), by lines 4 to 12 of Algorithm 4.2:
/// 2M + S + 5V + P. It fails on infinity and on equal points.
fn add_over<K: Coefficients<Field = F>, F: BinaryField>(
    [x1, y1]: [&F; 2],
    [x2, y2]: [&F; 2],
    z: &F::Ground,
) -> (Compressed<F>, Choice) {
    let (gap, rise) = (x1.add(x2), y1.add(y2));
    let (pseudo, delta) = gap.pseudo_invert();
    let (lambda, a) = (pseudo.mul(&rise), z.mul(&delta));
    let (b, c, z3) = (a.mul(&delta), lambda.mul_ground(&a), a.square());
    let x3 = quadratic::<K, F>(&lambda, &c, &z3).add(&gap.mul_ground(&b));
    let y3 = c.mul_add_ground(&x2.mul_ground(&b).add(&x3), y2, &b.square());
    let sum = Compressed { x: x3, y: y3.add(&x3.mul_ground(&z3)), z: z3 };
    (sum, [gap, rise].is_zero())
}

/// (x z, y z^2): 2V.
#[inline(always)]
fn raise<F: Field>(x: &F, y: &F, z: &F::Ground) -> [F; 2] {
    [x.mul_ground(z), y.mul_ground(&z.square())]
}

impl<F: BinaryField, K: Coefficients<Field = F>> System<Ordinary<K>> for CompressedLopezDahab {
    type Coordinates = Compressed<F>;
    const WEIGHTS: (u32, u32) = (1, 2);
    const WINDOW: usize = 4;

    fn neg(p: &Compressed<F>) -> Compressed<F> {
        Compressed { y: p.y.add(&p.x.mul_ground(&p.z)), ..*p }
    }

    /// Algorithm 4.1: 2M + 2S + 2V + P.
    fn double(Compressed { x, y, z }: &Compressed<F>) -> Compressed<F> {
        let (pseudo, norm) = x.pseudo_invert();
        let (a, b) = (norm.mul(z), x.square());
        let (lambda, z3) = (pseudo.mul(&b.add(y)), a.square());
        let c = lambda.mul_ground(&a);
        let x3 = quadratic::<K, F>(&lambda, &c, &z3);
        let y3 = plus_ground(&c, &z3).mul_add_ground(&x3, &b, &norm.square().mul(&z3));
        Compressed { x: x3, y: y3, z: z3 }
    }

    /// Algorithm 4.2: 2M + S + 9V + P.
    fn add(p: &Compressed<F>, q: &Compressed<F>) -> (Compressed<F>, Choice) {
        let (first, second) = (raise(&p.x, &p.y, &q.z), raise(&q.x, &q.y, &p.z));
        add_over::<K, F>(first.each_ref(), second.each_ref(), &p.z.mul(&q.z))
    }

    /// 2M + S + 7V + P.
    fn add_affine(p: &Compressed<F>, x: &F, y: &F) -> (Compressed<F>, Choice) {
        add_over::<K, F>([&p.x, &p.y], raise(x, y, &p.z).each_ref(), &p.z)
    }
}
