//! Curves with two points at infinity, and their balanced classes (Galbraith, Harrison and
//! Mireles Morales 2008).
//!
//! In the plane of weights (1, 3, 1) those points are ∞± = (1 : ±1 : 0), and they are like any
//! other. Four points, no two of them opposite, lie on one cubic y = c(x). It meets the curve in
//! two more, so a sum takes one step of reduction.

use core::fmt;

use subtle::{Choice, ConditionallySelectable};
use tracezero_tower::{Element, Field, Flat, Linear, PrimeField};

use super::cantor::{Divisor, Equation, Polynomial};
use crate::{AffinePoint, Law, Point, Selectable};

mod explicit;

/// The nonsingular curve y^2 = x^6 + f4 x^4 + f3 x^3 + f2 x^2 + f1 x + f0.
pub trait RealModel: Copy + Send + Sync + 'static {
    /// The field of the coordinates.
    type Field: PrimeField;

    /// f0 to f4.
    const F: [Self::Field; 5];
}

/// A class P1 + P2 - ∞+ - ∞- of the Jacobian of `C`, where P1 and P2 are not opposite.
///
/// Its finite points are \[u, v\] in Mumford form, and their number is its *weight*. The others
/// are all ∞+ or all ∞-: its *side* is 1 or -1. The identity has weight 0 and side 0.
#[derive(Clone, Copy)]
pub struct Balanced<C: RealModel> {
    /// The coefficients below the weight, lowest power first; the others are 0. So is `v`.
    u: [C::Field; 2],
    v: [C::Field; 2],
    weight: u8,
    /// 0 at weight 2.
    side: i8,
}

impl<C: RealModel> Balanced<C> {
    /// The class \[x^2 + u1 x + u0, v1 x + v0\], which the caller knows to be on the curve.
    pub const fn new(u: [C::Field; 2], v: [C::Field; 2]) -> Self {
        Self { u, v, weight: 2, side: 0 }
    }

    /// The class of ∞+, or of ∞- if `minus`, and a second point. That is (-u0, v0) for
    /// `Some([u0, v0])`, which the caller knows to be on the curve, and else the first again.
    pub const fn at_infinity(finite: Option<[C::Field; 2]>, minus: bool) -> Self {
        let (zero, side) = (C::Field::ZERO, if minus { -1 } else { 1 });
        match finite {
            Some([u0, v0]) => Self { u: [u0, zero], v: [v0, zero], weight: 1, side },
            None => Self { u: [zero; 2], v: [zero; 2], weight: 0, side },
        }
    }

    /// The degree of u.
    pub const fn weight(&self) -> usize {
        self.weight as usize
    }

    /// How many of the two points are ∞+, less how many are ∞-.
    pub const fn excess(&self) -> i8 {
        self.side * (2 - self.weight as i8)
    }

    /// The coefficients of u below its leading 1, lowest power first.
    pub fn u(&self) -> &[C::Field] {
        &self.u[..self.weight()]
    }

    /// As many coefficients of v, lowest power first.
    pub fn v(&self) -> &[C::Field] {
        &self.v[..self.weight()]
    }

    /// The curve, as polynomials. Not part of the stable interface.
    #[doc(hidden)]
    pub fn equation() -> Equation<C::Field> {
        let [f0, f1, f2, f3, f4] = C::F;
        let f = Polynomial::monic(&[f0, f1, f2, f3, f4, C::Field::ZERO]);
        Equation { h: Polynomial::ZERO, f }
    }

    /// The inverse of [`AffinePoint::coordinates`], with no check. Not part of the stable interface.
    #[doc(hidden)]
    pub fn from_valid_coordinates(&[u0, u1, u2, v0, v1]: &[C::Field; 5]) -> Self {
        let is_zero = |c: C::Field| bool::from(c.is_zero());
        match () {
            () if !is_zero(u2) => Self::new([u0, u1], [v0, v1]),
            () if is_zero(v1) => Self::IDENTITY,
            () => {
                Self::at_infinity((!is_zero(u1)).then_some([u0, v0]), is_zero(v1.add(&Field::ONE)))
            }
        }
    }

    fn divisor(&self) -> Divisor<C::Field> {
        Divisor { u: Polynomial::monic(self.u()), v: Polynomial::new(&self.v) }
    }

    /// A divisor of degree 2 at most, filled up with ∞+, or with ∞- if `minus`.
    fn filled(Divisor { u, v }: &Divisor<C::Field>, minus: bool) -> Self {
        match *u.coefficients() {
            [u0, u1, _] => Self::new([u0, u1], [v.coefficient(0), v.coefficient(1)]),
            [u0, _] => Self::at_infinity(Some([u0, v.coefficient(0)]), minus),
            _ => Self::at_infinity(None, minus),
        }
    }

    /// A cubic through `finite` and through ∞+ `excess` times, or ∞- if that is negative: four
    /// points at most. Near ∞±, y is ±(x^3 + f4 x/2 + f3/2) up to negative powers of x.
    fn cubic(finite: &Divisor<C::Field>, excess: i8) -> Polynomial<C::Field> {
        if excess == 0 {
            return finite.v;
        }
        let near = Polynomial::monic(&[C::F[3].halve(), C::F[4].halve(), C::Field::ZERO]);
        let near = if excess < 0 { near.neg() } else { near };
        near.add(&finite.v.sub(&near).rem(&finite.u))
    }

    /// `self + rhs`, and the coefficients of the c(x) for which y - c(x) is the function of that
    /// sum up to factors in x alone; none if it has only such factors.
    #[doc(hidden)]
    pub fn add_with_function(&self, rhs: &Self) -> (Self, Option<[C::Field; 4]>) {
        match explicit::sum(self, rhs) {
            Some((sum, function)) => (sum, Some(function)),
            None => self.add_special(rhs),
        }
    }

    /// Cantor's algorithm, for the sums on which the explicit formulas fail.
    #[cold]
    fn add_special(&self, rhs: &Self) -> (Self, Option<[C::Field; 4]>) {
        if self.is_identity().into() {
            return (*rhs, None);
        }
        if rhs.is_identity().into() {
            return (*self, None);
        }
        let (equation, excess) = (Self::equation(), self.excess() + rhs.excess());
        let (sum, _) = equation.compose(&self.divisor(), &rhs.divisor());
        match sum.u.degree().unwrap_or(0) + usize::from(excess.unsigned_abs()) {
            0 => (Self::IDENTITY, None),
            2 => (Self::filled(&sum, excess < 0), None),
            _ => {
                let c = Self::cubic(&sum, excess);
                // If the cubic has more zeros at infinity, the sum has their opposites.
                let minus = c.coefficient(3).equals(&Field::ONE).into();
                let sum = Self::filled(&equation.reduce(&Divisor { v: c, ..sum }), minus);
                (sum, Some(core::array::from_fn(|i| c.coefficient(i))))
            }
        }
    }

    /// The preimage under (x, y) -> (X/Z, y/Z^3), for X = `x[0]` + `x[1]` x and Z likewise. The
    /// caller knows that map to be an automorphism of the curve.
    #[doc(hidden)]
    #[must_use]
    pub fn pull_back(&self, x: &[C::Field; 2], z: &[C::Field; 2]) -> Self {
        if self.is_identity().into() {
            return *self;
        }
        let (x, z, finite) = (Polynomial::new(x), Polynomial::new(z), self.divisor());
        // Z^degree a(X/Z), by Horner's rule.
        let substitute = |a: &Polynomial<C::Field>, degree: usize| {
            let (mut sum, mut power) = (Polynomial::new(&[a.coefficient(degree)]), z);
            for i in (0..degree).rev() {
                sum = sum.mul(&x).add(&power.mul(&Polynomial::new(&[a.coefficient(i)])));
                power = power.mul(&z);
            }
            sum
        };
        let u = substitute(&finite.u, 2).to_monic();
        let c = substitute(&Self::cubic(&finite, self.excess()), 3);
        let minus = !bool::from(c.coefficient(3).equals(&Field::ONE));
        Self::filled(&Divisor { u, v: c.rem(&u) }, minus)
    }
}

impl<C: RealModel> Law for Balanced<C> {
    type Affine = Self;
    const IDENTITY: Self = Self { u: Linear::ZERO, v: Linear::ZERO, weight: 0, side: 0 };
    const AFFINE_IDENTITY: Self = Self::IDENTITY;

    fn from_affine(point: &Self) -> Self {
        *point
    }

    fn to_affine(&self) -> Self {
        *self
    }

    fn neg(&self) -> Self {
        Self { v: self.v.neg(), side: -self.side, ..*self }
    }

    fn neg_affine(point: &Self) -> Self {
        point.neg()
    }

    fn add(&self, rhs: &Self) -> Self {
        self.add_with_function(rhs).0
    }

    fn double(&self) -> Self {
        self.add(self)
    }
}

impl<C: RealModel> Selectable for Balanced<C> {
    fn is_identity(&self) -> Choice {
        Choice::from(u8::from((self.weight, self.side) == (0, 0)))
    }

    fn equals(&self, other: &Self) -> Choice {
        let same_shape = (self.weight, self.side) == (other.weight, other.side);
        Choice::from(u8::from(same_shape))
            & self.u.sub(&other.u).is_zero()
            & self.v.sub(&other.v).is_zero()
    }

    #[inline]
    fn assign_if(&mut self, choice: Choice, other: &Self) {
        self.u.assign_if(choice, &other.u);
        self.v.assign_if(choice, &other.v);
        self.weight.conditional_assign(&other.weight, choice);
        self.side.conditional_assign(&other.side, choice);
    }
}

impl<C: RealModel> Point for Balanced<C> {
    const WINDOW: usize = 4;
}

impl<C: RealModel> AffinePoint for Balanced<C> {
    /// u0, u1, u2, v0 and v1, with the leading 1 of u in its place. Below weight 2, the side
    /// stands for v1.
    type Coordinates = [C::Field; 5];

    fn coordinates(&self) -> Self::Coordinates {
        let last = self.v[1].add(&C::Field::ONE.times(self.side.into()));
        let mut all = [self.u[0], self.u[1], C::Field::ZERO, self.v[0], last];
        all[self.weight()] = C::Field::ONE;
        all
    }

    fn from_coordinates(all: &Self::Coordinates) -> (Self, Choice) {
        let class = Self::from_valid_coordinates(all);
        let is_reduced = !class.is_identity() & class.coordinates().sub(all).is_zero();
        (class, is_reduced & Choice::from(u8::from(Self::equation().contains(&class.divisor()))))
    }
}

impl<C: RealModel> fmt::Debug for Balanced<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut f = f.debug_struct("Balanced");
        f.field("u", &self.u()).field("v", &self.v()).field("excess", &self.excess()).finish()
    }
}
