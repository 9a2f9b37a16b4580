//! The explicit formulas of Erickson, Jacobson, Shang, Shen and Stein on classes of weight 2, after
//! Galbraith, Lin and Mireles Morales 2008, Appendix A.
//!
//! They raise v to the monic cubic V = v + (x - u1) u, which has no term in x^2 and so nearly
//! cancels f. The cubic c = V2 + s u2 passes through both operands, for a linear s: the slope.
//! The sum is the opposite of its two other points on the curve.

use tracezero_tower::{Element, Field, Linear};

use super::{Balanced, RealModel};
use crate::Selectable;
use crate::genus2::explicit::{Slope, chord};

/// V0 and V1, and the square of u1: M + S.
fn raised<C: RealModel>(Balanced { u, v, .. }: &Balanced<C>) -> ([C::Field; 2], C::Field) {
    let square = u[1].square();
    ([v[0].sub(&u[0].mul(&u[1])), v[1].add(&u[0]).sub(&square)], square)
}

/// s0 and s1, and w = 1 / (s1 (s1 + 2)), which makes c^2 - f monic: I + 7M + S. None if the
/// cubic passes through a point at infinity.
fn normalize<F: Element>(Slope { r, s0, s1 }: &Slope<F>) -> Option<[F; 3]> {
    let lead = s1.mul(&s1.add(&r.double()));
    if lead.is_zero().into() {
        return None;
    }
    let inverse = r.mul(&lead).invert();
    let over_r = lead.mul(&inverse);
    Some([s0.mul(&over_r), s1.mul(&over_r), r.square().mul(r).mul(&inverse)])
}

/// The coefficients of V + s u: 3M.
fn cubic<F: Field>(v: &[F; 2], [s0, s1]: [&F; 2], u: &[F; 2]) -> [F; 4] {
    let (low, high) = (s0.mul(&u[0]), s1.mul(&u[1]));
    let middle = s0.add(s1).mul(&u[0].add(&u[1])).sub(&low).sub(&high);
    [v[0].add(&low), v[1].add(&middle), s0.add(&high), s1.add(&F::ONE)]
}

/// The class \[u, -c mod u\], and c: 3M.
fn opposite<C: RealModel>(u: [C::Field; 2], c: [C::Field; 4]) -> (Balanced<C>, [C::Field; 4]) {
    let high = c[3].mul(&u[1]);
    let t = c[2].sub(&high);
    let low = t.mul(&u[0]);
    let middle = c[3].add(&t).mul(&u[0].add(&u[1])).sub(&low).sub(&high);
    (Balanced::new(u, [low.sub(&c[0]), middle.sub(&c[1])]), c)
}

/// Algorithm 2: I + 29M + 4S, of which 2M + 2S raise the operands.
fn add<C: RealModel>(a: &Balanced<C>, b: &Balanced<C>) -> Option<(Balanced<C>, [C::Field; 4])> {
    let (va, vb) = (raised(a).0, raised(b).0);
    let [s0, s1, w] = &normalize(&chord([&a.u, &va], [&b.u, &vb])?)?;
    let (c, k2) = (cubic(&vb, [s0, s1], &b.u), C::F[4].sub(&vb[1].double()));
    // The top of (c^2 - f) / u2 = s (c + V2) - (f - V2^2) / u2, made monic.
    let m3 = w.mul(&s1.mul(&s0.add(&c[2])).add(&s0.double()));
    let m2 = w.mul(&s1.mul(&c[1].add(&vb[1])).add(&s0.mul(&c[2])).sub(&k2));
    let u1 = m3.sub(&a.u[1]);
    Some(opposite([m2.sub(&a.u[0]).sub(&a.u[1].mul(&u1)), u1], c))
}

/// Algorithm 3: I + 30M + 4S.
fn double<C: RealModel>(a: &Balanced<C>) -> Option<(Balanced<C>, [C::Field; 4])> {
    let ([_, _, f2, f3, f4], [u0, u1], (v, square)) = (&C::F, &a.u, raised(a));
    // k = (f - V^2) / u, modulo u.
    let k2 = f4.sub(&v[1].double());
    let k1 = f3.sub(&v[0].add(&k2.mul(u1)).double());
    let k0 = f2.sub(&v[1].square()).sub(&k1.mul(u1)).sub(&k2.mul(&square.add(&u0.double())));
    let twice = a.v.double();
    let [s0, s1, w] = &normalize(&Slope::quotient([k0, k1], twice, &a.u)?)?;
    let low = s0.sub(&u1.double()).mul(s0).add(&twice[1].mul(s1)).sub(&k2);
    let high = s0.sub(u1).mul(s1).add(s0).double();
    Some(opposite([w.mul(&low), w.mul(&high)], cubic(&v, [s0, s1], &a.u)))
}

/// `a + b` and its cubic. None if an operand or the sum has a weight below 2, or if the operands
/// share an abscissa without being equal, or share a point with y = 0.
pub(super) fn sum<C: RealModel>(
    a: &Balanced<C>,
    b: &Balanced<C>,
) -> Option<(Balanced<C>, [C::Field; 4])> {
    match (a.weight, b.weight) {
        (2, 2) if a.equals(b).into() => double(a),
        (2, 2) => add(a, b),
        _ => None,
    }
}
