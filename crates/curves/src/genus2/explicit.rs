//! The explicit formulas on classes of weight 2 (Lange 2005).
//!
//! The cubic l = v2 + s u2 passes through both operands, for a linear s: the slope. The sum is
//! the opposite of its two other points on the curve.

use tracezero_tower::{Element, Field, Flat, Linear};

use super::{Hyperelliptic, Mumford};

/// s = (s1 x + s0) / r, where neither r nor s1 is 0.
pub(super) struct Slope<F> {
    pub(super) r: F,
    pub(super) s0: F,
    pub(super) s1: F,
}

impl<F: Element> Slope<F> {
    /// w / z modulo u: 8M + S. None if z and u have a common root, or the quotient is constant.
    pub(super) fn quotient([w0, w1]: [F; 2], [z0, z1]: [F; 2], [u0, u1]: &[F; 2]) -> Option<Self> {
        // z (i1 x + i0) = r modulo u.
        let (i0, i1) = (z0.sub(&z1.mul(u1)), z1.neg());
        let r = F::reduce(&z0.mul_wide(&i0).add(&z1.square().mul_wide(u0)));
        let (low, high) = (i0.mul(&w0), i1.mul(&w1));
        let crossed = i0.add(&i1).mul_wide(&w0.add(&w1));
        let s1 = F::reduce(&crossed.sub(&high.mul_wide(u1))).sub(&low).sub(&high);
        let s0 = low.sub(&high.mul(u0));
        bool::from(!(r.is_zero() | s1.is_zero())).then_some(Self { r, s0, s1 })
    }

    /// What [`sum`] needs the inverse of.
    pub(super) fn denominator(&self) -> F {
        self.r.mul(&self.s1)
    }
}

/// The slope (v1 - v2) / u2 modulo u1.
pub(super) fn chord<F: Element>(
    [u1, v1]: [&[F; 2]; 2],
    [u2, v2]: [&[F; 2]; 2],
) -> Option<Slope<F>> {
    Slope::quotient(v1.sub(v2), u2.sub(u1), u1)
}

/// The slope k / (2v + h) modulo u, where k = (f - hv - v^2) / u. With a `twist`, f is that
/// multiple of the monic quintic.
pub(super) fn tangent<C: Hyperelliptic>(
    Mumford { u, v, .. }: &Mumford<C>,
    f2: &C::Field,
    f3: &C::Field,
    twist: Option<&C::Field>,
) -> Option<Slope<C::Field>> {
    let uu = u[1].square();
    let (sum, u0_doubled) = (f3.add(&uu), u[0].double());
    let k =
        [f2.add(&u[1].mul(&u0_doubled.double().sub(&sum))), sum.add(&uu.double()).sub(&u0_doubled)];
    let [k0, k1] = twist.map_or(k, |twist| k.map(|k| k.mul(twist)));
    let k0 = k0.sub(&v[1].square()).sub(&v[1].times(C::H[1]));
    Slope::quotient([k0, k1], v.double().add(&C::H.map(|h| C::Field::ONE.times(h))), u)
}

/// `a + b`, from their slope and the inverse of its denominator: 13M + 2S.
pub(super) fn sum<C: Hyperelliptic>(
    a: &Mumford<C>,
    b: &Mumford<C>,
    slope: &Slope<C::Field>,
    inverse: &C::Field,
) -> Mumford<C> {
    let h = C::H.map(|h| C::Field::ONE.times(h));
    let over_s1 = slope.r.mul(inverse);
    // The slope is lead (x + s), and w is 1 / lead.
    let (lead, w, s) =
        (slope.s1.square().mul(inverse), slope.r.mul(&over_s1), slope.s0.mul(&over_s1));
    let (ww, shifted) = (w.square(), s.sub(&a.u[1]).add(&b.u[1]));
    let (l0, l1, l2) = (b.u[0].mul(&s), b.u[1].mul(&s).add(&b.u[0]), b.u[1].add(&s));
    let products = (s.sub(&a.u[1]).mul_wide(&shifted))
        .add(&h[1].add(&b.v[1].double()).mul_wide(&w))
        .add(&a.u[1].add(&b.u[1]).mul_wide(&ww));
    let (u0, u1) = (C::Field::reduce(&products).sub(&a.u[0]).add(&l1), s.add(&shifted).sub(&ww));
    let t = l2.sub(&u1);
    let v = [u0.mul(&t).sub(&l0).mul(&lead), u1.mul(&t).add(&u0).sub(&l1).mul(&lead)];
    Mumford::new([u0, u1], v.sub(&b.v).sub(&h))
}

/// The double in characteristic 2 with h = x: I + 5M + 6S (Lange and Stevens 2004). None if the
/// class holds the point with x = 0, or its double has weight 1.
pub(super) fn lange_stevens<C: Hyperelliptic>(
    Mumford { u, v, .. }: &Mumford<C>,
) -> Option<Mumford<C>> {
    let [f0, f1, f2, f3] = &C::F;
    let w0 = f0.add(&v[0].square());
    if w0.is_zero().into() {
        return None;
    }
    let (z0, k1) = (u[0].square(), u[1].square().add(f3));
    let w1 = z0.mul(&w0.invert());
    let (z1, w3) = (k1.mul(&w1), w1.add(&k1));
    let (u0, u1) = (z1.add(&u[1]).square().add(&w1), w1.square());
    let v1 = C::Field::reduce(&w3.mul_wide(&z1).add(&w1.mul_wide(&u1))).add(f2).add(&v[1].square());
    Some(Mumford::new([u0, u1], [w3.mul(&u0).add(f1).add(&z0), v1]))
}
