//! Cantor's algorithm (Cantor 1987; Koblitz 1989), for y^2 + h y = f with h of degree at most 3
//! and f of degree 5 or 6. Not part of the stable interface.

use tracezero_tower::Element;

pub use super::polynomial::Polynomial;

/// The affine effective divisor cut out by u(x) = 0 and y = v(x). u is monic.
#[derive(Clone, Copy)]
pub struct Divisor<F> {
    /// Its roots are the abscissas.
    pub u: Polynomial<F>,
    /// Its values there are the ordinates.
    pub v: Polynomial<F>,
}

/// The curve y^2 + h y = f.
#[derive(Clone, Copy)]
pub struct Equation<F> {
    /// The coefficient of y.
    pub h: Polynomial<F>,
    /// The right side.
    pub f: Polynomial<F>,
}

impl<F: Element> Equation<F> {
    /// f - h v - v^2, whose roots are where y = v(x) meets the curve. v has degree 4 at most.
    pub fn residual(&self, v: &Polynomial<F>) -> Polynomial<F> {
        self.f.sub(&v.mul(&v.add(&self.h)))
    }

    /// Whether the divisor lies on the curve.
    pub fn contains(&self, a: &Divisor<F>) -> bool {
        self.residual(&a.v).rem(&a.u).degree().is_none()
    }

    /// Composition: `a + b` less its pairs of opposite points, and the monic d(x) that vanishes
    /// on those pairs. The operands have degree 2 at most.
    pub fn compose(&self, a: &Divisor<F>, b: &Divisor<F>) -> (Divisor<F>, Polynomial<F>) {
        let [common, e, _] = a.u.gcd(&b.u);
        let [d, c2, c1] = a.v.add(&b.v).add(&self.h).gcd(&common);
        let (ua, ub) = (a.u.div(&d), b.u.div(&d));
        let k = self.residual(&a.v).div(&a.u);
        let slope = c1.mul(&e).mul(&b.v.sub(&a.v)).add(&c2.mul(&k)).rem(&ub);
        let u = ua.mul(&ub);
        (Divisor { v: a.v.add(&ua.mul(&slope)).rem(&u), u }, d)
    }

    /// One step of reduction: the opposite of the other affine zeros of y - v(x), where v need
    /// not be reduced modulo u. The function of the step is (y - v(x)) / u'(x), for the new u'.
    pub fn reduce(&self, a: &Divisor<F>) -> Divisor<F> {
        let u = self.residual(&a.v).div(&a.u).to_monic();
        Divisor { v: a.v.add(&self.h).neg().rem(&u), u }
    }
}
