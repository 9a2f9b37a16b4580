//! Short Weierstrass curves y^2 = x^3 + ax + b in characteristic p > 3.
//!
//! M and S are a product and a squaring in the field of the coordinates, and R is a reduction.
//! P is a pseudo-inversion, and V a product by an element of the ground field.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_tower::moduli::prime::Eisenstein;
use tracezero_tower::{Element, Field, Linear, PrimeField};

use crate::{Curve, System, Triple};

mod compressed;
mod k3;

pub use compressed::CompressedJacobian;

/// A curve y^2 = x^3 + ax + b with a = 0 or a = 1.
pub trait Short: Curve {
    /// Whether a is 1. If not, it is 0.
    const A_IS_ONE: bool;

    /// x^3 + ax + b. There are points with this x exactly if it is a square.
    fn right_side(x: &Self::Field) -> Self::Field;
}

/// The parts of a [`Curve`] that follow from [`Short`].
macro_rules! short_curve {
    ($field:ty) => {
        type Field = $field;

        fn residual(x: &$field, y: &$field) -> $field {
            y.square().sub(&Self::right_side(x))
        }

        fn negate(_: &$field, y: &$field) -> $field {
            y.neg()
        }

        fn tangent(x: &$field, y: &$field) -> [$field; 2] {
            let a = if Self::A_IS_ONE { <$field>::ONE } else { <$field>::ZERO };
            let xx = &x.square();
            [Linear::sum([xx, xx, xx, &a], []), y.double()]
        }
    };
}

/// The curve y^2 = x^3 + x over `F`, supersingular for p = 3 mod 4 (Cesena 2010, 3.6).
#[derive(Clone, Copy, Debug)]
pub struct Supersingular<F>(PhantomData<F>);

impl<F: Element> Short for Supersingular<F> {
    const A_IS_ONE: bool = true;

    fn right_side(x: &F) -> F {
        x.square().add(&F::ONE).mul(x)
    }
}

impl<F: Element> Curve for Supersingular<F> {
    short_curve!(F);
}

/// The curve y^2 = x^3 + w^2 over F_p(w), for p = 5 mod 9. It has p^2 - p + 1 points and
/// embedding degree 3 (Galbraith, Lin and Mireles Morales 2008, 2.3).
#[derive(Clone, Copy, Debug)]
pub struct K3<F>(PhantomData<F>);

impl<F: PrimeField> Short for K3<F> {
    const A_IS_ONE: bool = false;

    fn right_side(x: &Eisenstein<F>) -> Eisenstein<F> {
        x.square().mul(x).sub(&Eisenstein::new([F::ONE; 2]))
    }
}

impl<F: PrimeField> Curve for K3<F> {
    short_curve!(Eisenstein<F>);
}

/// Jacobian coordinates: x = X / Z^2 and y = Y / Z^3 (Cohen, Miyaji and Ono 1998).
#[derive(Clone, Copy, Debug)]
pub struct Jacobian;

/// The sum of (u1, s1) and (u2, s2), which stand over one Jacobian denominator z: 5M + 2S + 6R.
#[inline]
fn add_over<F: Element>([u1, s1]: [&F; 2], [u2, s2]: [&F; 2], z: &F) -> ([F; 3], Choice) {
    let (h, r) = (u2.sub(u1), s2.sub(s1));
    let hh = h.square();
    let (hhh, v) = (hh.mul(&h), hh.mul(u1));
    let x3 = r.square().sub(&hhh).sub(&v.double());
    let y3 = r.mul_wide(&F::sum_loose::<1, 1, 1>([&v], [&x3])).sub(&s1.mul_wide(&hhh));
    ([x3, F::reduce(&y3), z.mul(&h)], h.is_zero() & r.is_zero())
}

/// The double of (x : y : z), given m = 3x^2 + az^4: 3M + 3S + 5R.
#[inline]
fn double_with<F: Field>(m: &F, x: &F, y: &F, z: &F) -> [F; 3] {
    let yy = y.square();
    let yy = yy.add_loose(&yy);
    let s = x.add_loose(x).mul(&yy);
    let x3 = m.square().sub(&s.double());
    let fourth = yy.square_wide();
    let chord = m.mul_wide(&F::sum_loose::<1, 1, 1>([&s], [&x3]));
    [x3, F::reduce(&Linear::sum([&chord], [&fourth, &fourth])), y.add_loose(y).mul(z)]
}

/// (x z^2, y z^3): 3M + S + 4R.
#[inline]
fn raise<F: Field>(x: &F, y: &F, z: &F) -> [F; 2] {
    let zz = z.square();
    [x.mul(&zz), y.mul(&zz.mul(z))]
}

/// The parts of a [`System`] that do not depend on the curve.
macro_rules! jacobian {
    ($field:ty) => {
        type Coordinates = [$field; 3];
        const WEIGHTS: (u32, u32) = (2, 3);
        const WINDOW: usize = 5;

        fn neg([x, y, z]: &[$field; 3]) -> [$field; 3] {
            [*x, y.neg(), *z]
        }

        /// 12M + 4S + 15R.
        fn add([x1, y1, z1]: &[$field; 3], [x2, y2, z2]: &[$field; 3]) -> ([$field; 3], Choice) {
            add_over(raise(x1, y1, z2).each_ref(), raise(x2, y2, z1).each_ref(), &z1.mul(z2))
        }
    };
}

// These use the macros above.
mod bn;
mod ordinary;

pub use bn::{Constant, JZero};
pub use ordinary::{Chudnovsky, Coefficients, ModifiedJacobian, Ordinary};

impl<F: Element> System<Supersingular<F>> for Jacobian {
    jacobian!(F);

    /// 3M + 6S + 7R.
    fn double([x, y, z]: &[F; 3]) -> [F; 3] {
        let xx = x.square_wide();
        let m = F::reduce(&Linear::sum([&xx, &xx, &xx, &z.square().square_wide()], []));
        double_with(&m, x, y, z)
    }

    /// 8M + 3S + 10R.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        add_over([x1, y1], raise(x2, y2, z1).each_ref(), z1)
    }
}

impl<F: PrimeField> System<K3<F>> for Jacobian {
    jacobian!(Eisenstein<F>);

    fn double(p: &Triple<K3<F>>) -> Triple<K3<F>> {
        k3::double(p)
    }

    fn add_affine(
        p: &Triple<K3<F>>,
        x: &Eisenstein<F>,
        y: &Eisenstein<F>,
    ) -> (Triple<K3<F>>, Choice) {
        k3::add_affine(p, x, y)
    }
}
