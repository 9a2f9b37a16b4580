//! Curves in characteristic 2: [`Ordinary`] and [`Supersingular`] (Cesena 2010, 4.2.1 and 4.2.6).
//!
//! M, S and P are a product, a squaring and a pseudo-inversion in the field of the coordinates,
//! and V is a product by an element of the ground field.
//!
//! On a supersingular curve,
//! doubling is (x, y) -> (x^4 + 1, y^4 + x^4): two Frobenius steps, then the automorphism
//! γ(x, y) = (x + 1, y + x), whose square is -1. So n doublings are 2n squarings of each
//! coordinate and γ^n, in every system of coordinates.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_tower::{BinaryField, Linear};

use crate::weighted::weights;
use crate::{Affine, Curve, System};

mod compressed;
mod lopez_dahab;
mod ordinary;

pub use compressed::CompressedLopezDahab;
pub use lopez_dahab::ExtendedLopezDahab;
pub use ordinary::{Coefficients, Ordinary, Projective};

/// The curve y^2 + y = x^3 + x + `B` over `F`, with `B` 0 or 1.
#[derive(Clone, Copy, Debug)]
pub struct Supersingular<F, const B: u8>(PhantomData<F>);

impl<F: BinaryField, const B: u8> Supersingular<F, B> {
    /// x^3 + x + b. There are points with this x exactly if its trace is 0.
    pub fn right_side(x: &F) -> F {
        x.square().add(&F::ONE).mul(x).add(&F::ONE.times(B.into()))
    }
}

impl<F: BinaryField, const B: u8> Curve for Supersingular<F, B> {
    type Field = F;

    fn residual(x: &F, y: &F) -> F {
        y.square().add(y).add(&Self::right_side(x))
    }

    fn negate(_: &F, y: &F) -> F {
        y.add(&F::ONE)
    }

    fn tangent(x: &F, _: &F) -> [F; 2] {
        [x.square().add(&F::ONE), F::ONE]
    }

    /// 4S.
    fn double(point: &Affine<Self>) -> Affine<Self> {
        point.map(|x, y| {
            let [x, y] = [x.square().square(), y.square().square()];
            [x.add(&F::ONE), y.add(&x)]
        })
    }
}

/// 2^n (X : Y : Z) for weights (a, a + 1): 6nS, and one product if n is odd.
fn shift<F: BinaryField>(p: &[F; 3], n: usize, weight: (u32, u32)) -> [F; 3] {
    let [mut x, mut y, z] = F::pth_power_n_each(*p, 2 * n as isize);
    if !n.is_multiple_of(4) {
        let [za, zb] = weights(&z, weight);
        if n & 1 != 0 {
            (x, y) = (x.add(&za), y.add(&x.mul(&z)));
        }
        if n & 2 != 0 {
            y = y.add(&zb);
        }
    }
    [x, y, z]
}

/// The parts of a [`System`] that follow from its weights.
macro_rules! by_weights {
    ($weights:expr) => {
        type Coordinates = [F; 3];
        const WEIGHTS: (u32, u32) = $weights;
        const WINDOW: usize = 4;

        fn neg([x, y, z]: &[F; 3]) -> [F; 3] {
            [*x, y.add(&weights(z, $weights)[1]), *z]
        }

        fn double(p: &[F; 3]) -> [F; 3] {
            shift(p, 1, $weights)
        }

        fn shift(p: &[F; 3], n: usize) -> [F; 3] {
            shift(p, n, $weights)
        }
    };
}

/// López-Dahab coordinates: x = X / Z and y = Y / Z^2.
#[derive(Clone, Copy, Debug)]
pub struct LopezDahab;

impl<F: BinaryField, const B: u8> System<Supersingular<F, B>> for LopezDahab {
    by_weights!((1, 2));

    /// 13M + 7S.
    fn add([x1, y1, z1]: &[F; 3], [x2, y2, z2]: &[F; 3]) -> ([F; 3], Choice) {
        let (u2, s2) = (x2.mul(z1), y2.mul(&z1.square()));
        let (a, b) = (y1.mul(&z2.square()).add(&s2), x1.mul(z2).add(&u2));
        // The slope is a / c, and both points stand over the denominator z1 z2.
        let c = z1.mul(z2).mul(&b);
        let (z3, d) = (c.square(), b.square().mul(&c));
        let x3 = a.square().add(&d);
        let bc = b.mul(&c);
        let chord = a.mul(&c).mul_wide(&u2.mul(&bc).add(&x3));
        let y3 = F::reduce(&chord.add(&s2.mul_wide(&bc.square()))).add(&z3.square());
        ([x3, y3, z3], a.is_zero() & b.is_zero())
    }

    /// 8M + 5S.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        let (a, b) = (y2.mul(&z1.square()).add(y1), x2.mul(z1).add(x1));
        let c = z1.mul(&b);
        let z3 = c.square();
        let x3 = a.square().add(&b.square().mul(&c));
        let chord = a.mul(&c).mul_wide(&x2.mul(&z3).add(&x3));
        let y3 = F::reduce(&chord.add(&y2.add(&F::ONE).mul_wide(&z3.square())));
        ([x3, y3, z3], a.is_zero() & b.is_zero())
    }
}

/// Jacobian coordinates: x = X / Z^2 and y = Y / Z^3.
#[derive(Clone, Copy, Debug)]
pub struct Jacobian;

/// The sum of (u1, s1) and (u2, s2), which stand over one Jacobian denominator z: 6M + 3S.
fn add_over<F: BinaryField>([u1, s1]: [F; 2], [u2, s2]: [F; 2], z: &F) -> ([F; 3], Choice) {
    let (h, r) = (u1.add(&u2), s1.add(&s2));
    let (hh, z3) = (h.square(), z.mul(&h));
    let hhh = hh.mul(&h);
    let x3 = r.square().add(&hhh);
    let chord = r.mul_wide(&u1.mul(&hh).add(&x3)).add(&s1.mul_wide(&hhh));
    let y3 = F::reduce(&chord.add(&z3.square().mul_wide(&z3)));
    ([x3, y3, z3], h.is_zero() & r.is_zero())
}

/// (x z^2, y z^3): 3M + S.
fn raise<F: BinaryField>(x: &F, y: &F, z: &F) -> [F; 2] {
    let [zz, zzz] = weights(z, (2, 3));
    [x.mul(&zz), y.mul(&zzz)]
}

impl<F: BinaryField, const B: u8> System<Supersingular<F, B>> for Jacobian {
    by_weights!((2, 3));

    /// 13M + 5S.
    fn add([x1, y1, z1]: &[F; 3], [x2, y2, z2]: &[F; 3]) -> ([F; 3], Choice) {
        add_over(raise(x1, y1, z2), raise(x2, y2, z1), &z1.mul(z2))
    }

    /// 9M + 4S.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        add_over([*x1, *y1], raise(x2, y2, z1), z1)
    }
}
