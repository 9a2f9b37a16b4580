//! Classes without inversions, in odd characteristic (Lange 2005, with the weights of Hisil and
//! Costello 2014).

use subtle::Choice;
use tracezero_tower::{Field, Flat, Linear};

use super::explicit::{self, Slope};
use super::{Hyperelliptic, Mumford};
use crate::weighted::normalize_in_chunks;
use crate::{Law, Point, Selectable};

/// A class of the Jacobian of y^2 = f(x), with x = X / Z^2 and y = Y / (Z^5 W).
///
/// So it is a class in Mumford form on Y^2 = W^2 Z^10 f(X / Z^2), where the affine formulas apply
/// and their denominators move into Z and W. A doubling costs 37M + 8S, a mixed addition 38M + 5S
/// and an addition 47M + 7S. The special cases go through [`Mumford`], and invert.
#[derive(Clone, Copy)]
pub struct Weighted<C: Hyperelliptic> {
    /// Z and W are 1 unless its weight is 2.
    scaled: Mumford<C>,
    z: C::Field,
    w: C::Field,
}

/// The class after X becomes z^2 X and Y becomes z^5 w Y: 7M + 2S.
fn scale<C: Hyperelliptic>(class: &Mumford<C>, z: &C::Field, w: &C::Field) -> Mumford<C> {
    if class.weight != 2 {
        return *class;
    }
    let (zz, Mumford { u, v, .. }) = (z.square(), class);
    let zzzw = zz.mul(z).mul(w);
    Mumford::new(
        [u[0].mul(&zz.square()), u[1].mul(&zz)],
        [v[0].mul(&zzzw.mul(&zz)), v[1].mul(&zzzw)],
    )
}

impl<C: Hyperelliptic> Weighted<C> {
    /// The sum of two classes that stand over one `z` and `w`, from their slope.
    fn sum(
        [a, b]: [&Mumford<C>; 2],
        Slope { r, s0, s1 }: &Slope<C::Field>,
        z: &C::Field,
        w: &C::Field,
    ) -> Self {
        let (w, difference) = (w.mul(r), a.u[1].sub(&b.u[1]));
        let (ww, s11, s01, rs1) = (w.square(), s1.square(), s0.mul(s1), r.mul(s1));
        let v = b.v.map(|v| v.mul(&rs1));
        // s1^2 (x + s0 / s1) u2, less its top term.
        let l =
            [b.u[0].mul(&s01), b.u[1].mul(&s01).add(&b.u[0].mul(&s11)), b.u[1].mul(&s11).add(&s01)];
        let u1 = s01.double().sub(&difference.mul(&s11)).sub(&ww);
        let u0 = (s0.sub(&a.u[1].mul(s1)).mul(&s0.sub(&difference.mul(s1))))
            .sub(&a.u[0].mul(&s11))
            .add(&l[1])
            .add(&v[1].double())
            .add(&a.u[1].add(&b.u[1]).mul(&ww));
        let t = l[2].sub(&u1);
        let v0 = u0.mul(&t).sub(&s11.mul(&l[0].add(&v[0])));
        let v1 = u1.mul(&t).add(&s11.mul(&u0.sub(&l[1]).sub(&v[1])));
        Self { scaled: Mumford::new([u0.mul(&s11), u1], [v0.mul(&s11), v1]), z: z.mul(s1), w }
    }

    /// The same for any two classes; none if the sum is a special case.
    fn chord(a: &Mumford<C>, b: &Mumford<C>, z: &C::Field, w: &C::Field) -> Option<Self> {
        let slope = (a.weight == 2 && b.weight == 2)
            .then(|| explicit::chord([&a.u, &a.v], [&b.u, &b.v]))??;
        Some(Self::sum([a, b], &slope, z, w))
    }

    fn add_special(&self, rhs: &Self) -> Self {
        match (self.scaled.weight, rhs.scaled.weight) {
            (0, _) => *rhs,
            (_, 0) => *self,
            _ => Self::from_affine(&self.to_affine().add(&rhs.to_affine())),
        }
    }

    fn with_inverse(&self, inverse: &C::Field) -> Mumford<C> {
        scale(&self.scaled, &inverse.mul(&self.w), &inverse.mul(&self.z))
    }
}

impl<C: Hyperelliptic> Law for Weighted<C> {
    type Affine = Mumford<C>;
    const IDENTITY: Self = Self { scaled: Mumford::IDENTITY, z: Field::ONE, w: Field::ONE };
    const AFFINE_IDENTITY: Mumford<C> = Mumford::IDENTITY;

    fn from_affine(point: &Mumford<C>) -> Self {
        const { assert!(matches!(C::H, [0, 0]), "weighted coordinates need h = 0") };
        Self { scaled: *point, ..Self::IDENTITY }
    }

    fn to_affine(&self) -> Mumford<C> {
        self.with_inverse(&self.z.mul(&self.w).invert())
    }

    fn normalize(points: &[Self], out: &mut [Mumford<C>]) {
        normalize_in_chunks(points, out, |point| point.z.mul(&point.w), Self::with_inverse);
    }

    fn neg(&self) -> Self {
        Self { scaled: self.scaled.neg(), ..*self }
    }

    fn neg_affine(point: &Mumford<C>) -> Mumford<C> {
        point.neg()
    }

    fn add(&self, rhs: &Self) -> Self {
        let (a, b) = (scale(&self.scaled, &rhs.z, &rhs.w), scale(&rhs.scaled, &self.z, &self.w));
        Self::chord(&a, &b, &self.z.mul(&rhs.z), &self.w.mul(&rhs.w))
            .unwrap_or_else(|| self.add_special(rhs))
    }

    fn add_affine(&self, rhs: &Mumford<C>) -> Self {
        Self::chord(&self.scaled, &scale(rhs, &self.z, &self.w), &self.z, &self.w)
            .unwrap_or_else(|| self.add_special(&Self::from_affine(rhs)))
    }

    fn double(&self) -> Self {
        let (class, zz) = (&self.scaled, self.z.square());
        let z4 = zz.square();
        let (f2, f3) = (C::F[2].mul(&z4.mul(&zz)), C::F[3].mul(&z4));
        match explicit::tangent(class, &f2, &f3, Some(&self.w.square())) {
            Some(slope) if class.weight == 2 => Self::sum([class; 2], &slope, &self.z, &self.w),
            _ => self.add_special(self),
        }
    }
}

impl<C: Hyperelliptic> Selectable for Weighted<C> {
    fn is_identity(&self) -> Choice {
        self.scaled.is_identity()
    }

    fn equals(&self, other: &Self) -> Choice {
        scale(&self.scaled, &other.z, &other.w).equals(&scale(&other.scaled, &self.z, &self.w))
    }

    fn assign_if(&mut self, choice: Choice, other: &Self) {
        self.scaled.assign_if(choice, &other.scaled);
        self.z.assign_if(choice, &other.z);
        self.w.assign_if(choice, &other.w);
    }
}

impl<C: Hyperelliptic> Point for Weighted<C> {
    const WINDOW: usize = C::WINDOW;

    fn add_affine_each(sums: &mut [Mumford<C>], terms: &[Mumford<C>], distinct: bool) {
        Mumford::add_affine_each(sums, terms, distinct);
    }
}
