//! The supersingular curves y^2 = x^3 - x + b in characteristic 3.
//!
//! Tripling is (x, y) -> (x^9 - b, -y^9), so scalars are recoded in radix 3. C is a cubing.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_tower::{Linear, TernaryField};

use crate::{Curve, System};

/// The curve y^2 = x^3 - x + `B` over `F`, with `B` 1 or -1.
#[derive(Clone, Copy, Debug)]
pub struct Supersingular<F, const B: i32>(PhantomData<F>);

impl<F: TernaryField, const B: i32> Supersingular<F, B> {
    /// x^3 - x + b.
    pub fn right_side(x: &F) -> F {
        x.pth_power().sub(x).add(&F::ONE.times(B))
    }
}

impl<F: TernaryField, const B: i32> Curve for Supersingular<F, B> {
    type Field = F;

    fn residual(x: &F, y: &F) -> F {
        y.square().sub(&Self::right_side(x))
    }

    fn negate(_: &F, y: &F) -> F {
        y.neg()
    }

    fn tangent(_: &F, y: &F) -> [F; 2] {
        [F::ONE, *y]
    }
}

/// Homogeneous coordinates: x = X / Z and y = Y / Z.
#[derive(Clone, Copy, Debug)]
pub struct Projective;

/// The sum of two points that stand over one denominator z: 6M + 2S + 2C. With the slope λ,
/// it is (λ^2 - x1 - x2, y1 + y2 - λ^3).
fn add_over<F: TernaryField>([x1, y1]: [&F; 2], [x2, y2]: [F; 2], z: &F) -> ([F; 3], Choice) {
    let (u, v) = (y2.sub(y1), x2.sub(x1));
    let vvv = v.pth_power();
    let a = F::reduce(&u.square().mul_wide(z).sub(&v.square().mul_wide(&x1.add(&x2))));
    let y3 = F::reduce(&vvv.mul_wide(&y1.add(&y2)).sub(&u.pth_power().mul_wide(z)));
    ([v.mul(&a), y3, vvv.mul(z)], u.is_zero() & v.is_zero())
}

impl<F: TernaryField, const B: i32> System<Supersingular<F, B>> for Projective {
    type Coordinates = [F; 3];
    const WEIGHTS: (u32, u32) = (1, 1);
    const RADIX: u32 = 3;
    const WINDOW: usize = 3;

    fn neg([x, y, z]: &[F; 3]) -> [F; 3] {
        [*x, y.neg(), *z]
    }

    /// 5M + 2C: the slope is 1 / y.
    fn double([x, y, z]: &[F; 3]) -> [F; 3] {
        let (yyy, zzz) = (y.pth_power(), z.pth_power());
        let x3 = F::reduce(&zzz.mul_wide(y).add(&yyy.mul_wide(x)));
        [x3, F::reduce(&yyy.mul_wide(y).add(&zzz.mul_wide(z))).neg(), yyy.mul(z)]
    }

    /// 6nC.
    fn shift(p: &[F; 3], n: usize) -> [F; 3] {
        let [x, y, z] = F::pth_power_n_each(*p, 2 * n as isize);
        [x.sub(&z.times((n % 3) as i32 * B)), if n % 2 == 1 { y.neg() } else { y }, z]
    }

    /// 11M + 2S + 2C.
    fn add([x1, y1, z1]: &[F; 3], [x2, y2, z2]: &[F; 3]) -> ([F; 3], Choice) {
        add_over([&x1.mul(z2), &y1.mul(z2)], [x2.mul(z1), y2.mul(z1)], &z1.mul(z2))
    }

    /// 8M + 2S + 2C.
    fn add_affine([x1, y1, z1]: &[F; 3], x2: &F, y2: &F) -> ([F; 3], Choice) {
        add_over([x1, y1], [x2.mul(z1), y2.mul(z1)], z1)
    }
}
