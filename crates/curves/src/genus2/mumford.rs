//! Curves with one point at infinity, and their classes in Mumford form.

use alloc::vec::Vec;
use core::fmt;

use subtle::{Choice, ConditionallySelectable};
use tracezero_tower::{Element, Field, Flat, Linear, batch_invert};

use super::cantor::{Divisor, Equation, Polynomial};
use super::explicit::{self, Slope};
use crate::{AffinePoint, Law, Point, Selectable};

/// The nonsingular curve y^2 + (h1 x + h0) y = x^5 + f3 x^3 + f2 x^2 + f1 x + f0.
pub trait Hyperelliptic: Copy + Send + Sync + 'static {
    /// The field of the coordinates.
    type Field: Element;

    /// h0 and h1, each 0 or 1. Both are 0 in odd characteristic.
    const H: [i32; 2];

    /// f0 to f3.
    const F: [Self::Field; 4];

    /// See [`Point::WINDOW`].
    const WINDOW: usize = 4;

    /// `2^n * class`, for curves that have something faster than n doublings.
    fn shift(class: &Mumford<Self>, n: usize) -> Mumford<Self> {
        (0..n).fold(*class, |class, _| class.double())
    }
}

/// A class \[u, v\] of the Jacobian of `C`: u is monic of degree 2 at most, its *weight*; v has a
/// lower degree; and u divides v^2 + hv - f. An addition costs I + 22M + 3S.
#[derive(Clone, Copy)]
pub struct Mumford<C: Hyperelliptic> {
    /// The coefficients below the weight, lowest power first; the others are 0. So is `v`.
    pub(super) u: [C::Field; 2],
    pub(super) v: [C::Field; 2],
    pub(super) weight: u8,
}

impl<C: Hyperelliptic> Mumford<C> {
    /// The class \[x^2 + u1 x + u0, v1 x + v0\], which the caller knows to be on the curve.
    pub const fn new(u: [C::Field; 2], v: [C::Field; 2]) -> Self {
        Self { u, v, weight: 2 }
    }

    /// The class \[x + u0, v0\], which the caller knows to be on the curve: the point (-u0, v0).
    pub const fn degenerate(u0: C::Field, v0: C::Field) -> Self {
        Self { u: [u0, C::Field::ZERO], v: [v0, C::Field::ZERO], weight: 1 }
    }

    /// The degree of u.
    pub const fn weight(&self) -> usize {
        self.weight as usize
    }

    /// The coefficients of u below its leading 1, lowest power first.
    pub fn u(&self) -> &[C::Field] {
        &self.u[..self.weight()]
    }

    /// As many coefficients of v, lowest power first.
    pub fn v(&self) -> &[C::Field] {
        &self.v[..self.weight()]
    }

    /// The image under the k-th power of the q-power Frobenius, for a curve over the ground field.
    pub fn frobenius(&self, k: isize) -> Self {
        let map = |[c0, c1]: &[C::Field; 2]| [c0.frobenius(k), c1.frobenius(k)];
        Self { u: map(&self.u), v: map(&self.v), weight: self.weight }
    }

    /// The curve, as polynomials. Not part of the stable interface.
    #[doc(hidden)]
    pub fn equation() -> Equation<C::Field> {
        let [f0, f1, f2, f3] = C::F;
        Equation {
            h: Polynomial::new(&C::H.map(|h| C::Field::ONE.times(h))),
            f: Polynomial::monic(&[f0, f1, f2, f3, C::Field::ZERO]),
        }
    }

    fn divisor(&self) -> Divisor<C::Field> {
        Divisor { u: Polynomial::monic(self.u()), v: Polynomial::new(&self.v) }
    }

    fn from_reduced(Divisor { u, v }: &Divisor<C::Field>) -> Self {
        match *u.coefficients() {
            [u0, u1, _] => Self::new([u0, u1], [v.coefficient(0), v.coefficient(1)]),
            [u0, _] => Self::degenerate(u0, v.coefficient(0)),
            _ => Self::IDENTITY,
        }
    }

    /// `self + rhs` by Cantor's algorithm, and the coefficients of the l(x) for which y - l(x) is
    /// the function of that sum up to factors in x alone; none if it has only such factors.
    #[doc(hidden)]
    pub fn add_with_function(&self, rhs: &Self) -> (Self, Option<[C::Field; 4]>) {
        let equation = Self::equation();
        let (sum, _) = equation.compose(&self.divisor(), &rhs.divisor());
        if sum.u.degree() <= Some(2) {
            return (Self::from_reduced(&sum), None);
        }
        let function = core::array::from_fn(|i| sum.v.coefficient(i));
        (Self::from_reduced(&equation.reduce(&sum)), Some(function))
    }

    /// The sum where the explicit formulas fail.
    #[cold]
    fn add_special(&self, rhs: &Self) -> Self {
        match (self.weight, rhs.weight) {
            (0, _) => *rhs,
            (_, 0) => *self,
            _ if rhs.equals(&self.neg()).into() => Self::IDENTITY,
            _ => self.add_with_function(rhs).0,
        }
    }

    /// The slope of a sum that the explicit formulas cover.
    fn slope(&self, rhs: &Self) -> Option<Slope<C::Field>> {
        if self.weight != 2 || rhs.weight != 2 {
            return None;
        }
        explicit::chord([&self.u, &self.v], [&rhs.u, &rhs.v]).or_else(|| {
            let tangent = || explicit::tangent(self, &C::F[2], &C::F[3], None);
            bool::from(self.equals(rhs)).then(tangent)?
        })
    }
}

impl<C: Hyperelliptic> Law for Mumford<C> {
    type Affine = Self;
    const IDENTITY: Self = Self { u: Linear::ZERO, v: Linear::ZERO, weight: 0 };
    const AFFINE_IDENTITY: Self = Self::IDENTITY;

    fn from_affine(point: &Self) -> Self {
        *point
    }

    fn to_affine(&self) -> Self {
        *self
    }

    fn neg(&self) -> Self {
        let [h0, h1] = C::H.map(|h| C::Field::ONE.times(h));
        let h = match self.weight {
            0 => Linear::ZERO,
            1 => [h0.sub(&self.u[0].times(C::H[1])), Linear::ZERO],
            _ => [h0, h1],
        };
        Self { v: self.v.add(&h).neg(), ..*self }
    }

    fn neg_affine(point: &Self) -> Self {
        point.neg()
    }

    fn add(&self, rhs: &Self) -> Self {
        match self.slope(rhs) {
            Some(slope) => explicit::sum(self, rhs, &slope, &slope.denominator().invert()),
            None => self.add_special(rhs),
        }
    }

    fn double(&self) -> Self {
        let slope = match C::H {
            _ if self.weight != 2 => None,
            [0, 1] => return explicit::lange_stevens(self).unwrap_or_else(|| self.add(self)),
            _ => explicit::tangent(self, &C::F[2], &C::F[3], None),
        };
        match slope {
            Some(slope) => explicit::sum(self, self, &slope, &slope.denominator().invert()),
            None => self.add_special(self),
        }
    }

    fn shift(&self, n: usize) -> Self {
        C::shift(self, n)
    }
}

impl<C: Hyperelliptic> Selectable for Mumford<C> {
    fn is_identity(&self) -> Choice {
        Choice::from(u8::from(self.weight == 0))
    }

    fn equals(&self, other: &Self) -> Choice {
        let same_weight = Choice::from(u8::from(self.weight == other.weight));
        same_weight & self.u.sub(&other.u).is_zero() & self.v.sub(&other.v).is_zero()
    }

    #[inline]
    fn assign_if(&mut self, choice: Choice, other: &Self) {
        self.u.assign_if(choice, &other.u);
        self.v.assign_if(choice, &other.v);
        self.weight.conditional_assign(&other.weight, choice);
    }
}

impl<C: Hyperelliptic> Point for Mumford<C> {
    const WINDOW: usize = C::WINDOW;

    /// 25M + 3S each, and one inversion in all.
    fn add_affine_each(sums: &mut [Self], terms: &[Self], _: bool) {
        let slopes: Vec<_> = sums.iter().zip(terms).map(|(a, b)| a.slope(b)).collect();
        let denominator = |slope: &Option<_>| slope.as_ref().map_or(Field::ONE, Slope::denominator);
        let mut inverses: Vec<C::Field> = slopes.iter().map(denominator).collect();
        let mut scratch = inverses.clone();
        batch_invert(&mut inverses, &mut scratch);
        for (i, (sum, term)) in sums.iter_mut().zip(terms).enumerate() {
            *sum = match &slopes[i] {
                Some(slope) => explicit::sum(sum, term, slope, &inverses[i]),
                None => sum.add_special(term),
            };
        }
    }
}

impl<C: Hyperelliptic> AffinePoint for Mumford<C> {
    /// u0, u1, u2, v0 and v1, with the leading 1 of u in its place.
    type Coordinates = [C::Field; 5];

    fn coordinates(&self) -> Self::Coordinates {
        let mut all = [self.u[0], self.u[1], C::Field::ZERO, self.v[0], self.v[1]];
        all[self.weight()] = C::Field::ONE;
        all
    }

    fn from_coordinates(all: &Self::Coordinates) -> (Self, Choice) {
        let divisor = Divisor { u: Polynomial::new(&all[..3]), v: Polynomial::new(&all[3..]) };
        let class = Self::from_reduced(&divisor);
        let is_reduced = class.weight > 0 && class.coordinates().sub(all).is_zero().into();
        (class, Choice::from(u8::from(is_reduced && Self::equation().contains(&divisor))))
    }
}

impl<C: Hyperelliptic<Field: fmt::Debug>> fmt::Debug for Mumford<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mumford").field("u", &self.u()).field("v", &self.v()).finish()
    }
}
