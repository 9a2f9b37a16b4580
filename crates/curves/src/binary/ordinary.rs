//! The ordinary curves, and their projective and Jacobian coordinates.
//!
//! Each formula is the chord or tangent rule with its denominators cleared (Cesena 2010, 4.2.1).
//! An addition fails on infinity and on equal points; a doubling never fails.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_tower::{BinaryField, Field, Flat, Linear};

use super::{Jacobian, raise};
use crate::coordinates::plus_ground;
use crate::{Curve, System};

/// The coefficients of y^2 + xy = x^3 + a2 x^2 + a6, which lie in the ground field.
pub trait Coefficients: Copy + Send + Sync + 'static {
    /// The field of the coordinates.
    type Field: BinaryField;

    /// Whether a2 is 1. If not, it is 0. In odd degree every curve has one of these two forms.
    const A2_IS_ONE: bool;

    /// a6, which is not 0.
    const A6: <Self::Field as Flat>::Ground;
}

/// The curve y^2 + xy = x^3 + a2 x^2 + a6 with the coefficients `K`.
#[derive(Clone, Copy, Debug)]
pub struct Ordinary<K>(PhantomData<K>);

/// `sum + a2 value`.
#[inline(always)]
pub(super) fn plus_a2<K: Coefficients, F: Linear>(sum: &F, value: &F) -> F {
    if K::A2_IS_ONE { sum.add(value) } else { *sum }
}

impl<F: BinaryField, K: Coefficients<Field = F>> Curve for Ordinary<K> {
    type Field = F;

    fn residual(x: &F, y: &F) -> F {
        let right = plus_a2::<K, F>(x, &F::ONE).mul(&x.square());
        plus_ground(&y.add(x).mul(y).add(&right), &K::A6)
    }

    fn negate(x: &F, y: &F) -> F {
        x.add(y)
    }

    fn tangent(x: &F, y: &F) -> [F; 2] {
        [x.square().add(y), *x]
    }

    fn sum_x(lambda: &F, x1: &F, x2: &F) -> F {
        plus_a2::<K, F>(&lambda.square().add(lambda).add(x1).add(x2), &F::ONE)
    }
}

/// r^2 + rh + a2 h^2: M + S.
fn quadratic<K: Coefficients<Field = F>, F: Field>(r: &F, h: &F) -> F {
    plus_a2::<K, F>(r, h).mul(h).add(&r.square())
}

/// Projective coordinates: x = X / Z and y = Y / Z.
#[derive(Clone, Copy, Debug)]
pub struct Projective;

/// The sum of (u1 : s1 : z) and (u2 : s2 : z): 8M + 2S.
fn add_projective<K: Coefficients<Field = F>, F: BinaryField>(
    [u1, s1]: [F; 2],
    [u2, s2]: [F; 2],
    z: &F,
) -> ([F; 3], Choice) {
    let (h, r) = (u1.add(&u2), s1.add(&s2));
    let hh = h.square();
    let hhh = hh.mul(&h);
    let e = quadratic::<K, F>(&r, &h).mul(z).add(&hhh);
    let x3 = e.mul(&h);
    let y3 = r.mul(&u1.mul(&hh).add(&e)).add(&s1.mul(&hhh)).add(&x3);
    ([x3, y3, z.mul(&hhh)], h.is_zero() & r.is_zero())
}

impl<F: BinaryField, K: Coefficients<Field = F>> System<Ordinary<K>> for Projective {
    type Coordinates = [F; 3];
    const WEIGHTS: (u32, u32) = (1, 1);
    const WINDOW: usize = 4;

    fn neg([x, y, z]: &[F; 3]) -> [F; 3] {
        [*x, y.add(x), *z]
    }

    /// 7M + 4S.
    fn double([x, y, z]: &[F; 3]) -> [F; 3] {
        let (xx, h) = (x.square(), x.mul(z));
        let r = xx.add(&y.mul(z));
        let e = quadratic::<K, F>(&r, &h);
        [e.mul(&h), r.add(&h).mul(&e).add(&xx.square().mul(&h)), h.square().mul(&h)]
    }

    /// 13M + 2S.
    fn add([x1, y1, z1]: &[F; 3], [x2, y2, z2]: &[F; 3]) -> ([F; 3], Choice) {
        add_projective::<K, F>([x1.mul(z2), y1.mul(z2)], [x2.mul(z1), y2.mul(z1)], &z1.mul(z2))
    }

    /// 10M + 2S.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        add_projective::<K, F>([*x1, *y1], [x2.mul(z1), y2.mul(z1)], z1)
    }
}

/// The sum of (u1 : s1 : z) and (u2 : s2 : z): 7M + 2S.
fn add_jacobian<K: Coefficients<Field = F>, F: BinaryField>(
    [u1, s1]: [F; 2],
    [u2, s2]: [F; 2],
    z: &F,
) -> ([F; 3], Choice) {
    let (h, r) = (u1.add(&u2), s1.add(&s2));
    let (hh, z3) = (h.square(), z.mul(&h));
    let hhh = hh.mul(&h);
    let x3 = quadratic::<K, F>(&r, &z3).add(&hhh);
    let y3 = r.mul(&u1.mul(&hh).add(&x3)).add(&x3.mul(&z3)).add(&s1.mul(&hhh));
    ([x3, y3, z3], h.is_zero() & r.is_zero())
}

impl<F: BinaryField, K: Coefficients<Field = F>> System<Ordinary<K>> for Jacobian {
    type Coordinates = [F; 3];
    const WEIGHTS: (u32, u32) = (2, 3);
    const WINDOW: usize = 4;

    fn neg([x, y, z]: &[F; 3]) -> [F; 3] {
        [*x, y.add(&x.mul(z)), *z]
    }

    /// 5M + 4S.
    fn double([x, y, z]: &[F; 3]) -> [F; 3] {
        let (xx, z3) = (x.square(), x.mul(&z.square()));
        let r = xx.add(&y.mul(z));
        let x3 = quadratic::<K, F>(&r, &z3);
        [x3, xx.square().mul(&z3).add(&r.add(&z3).mul(&x3)), z3]
    }

    /// 14M + 4S.
    fn add([x1, y1, z1]: &[F; 3], [x2, y2, z2]: &[F; 3]) -> ([F; 3], Choice) {
        add_jacobian::<K, F>(raise(x1, y1, z2), raise(x2, y2, z1), &z1.mul(z2))
    }

    /// 10M + 3S.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        add_jacobian::<K, F>([*x1, *y1], raise(x2, y2, z1), z1)
    }
}
