//! Points (X : Y : Z) of an elliptic curve, in any weighted projective system.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_tower::{Element, Field, Flat, Linear, batch_invert};

use crate::{Affine, Curve, Law, Point, Selectable};

/// The coordinates X, Y and Z.
pub type Triple<C> = [<C as Curve>::Field; 3];

/// The formulas of one system of coordinates on the curve `C`. Infinity is any point with Z = 0.
///
/// The formulas may fail where stated; [`Weighted`] completes them by selection.
pub trait System<C: Curve>: Copy + Send + Sync + 'static {
    /// The weights (a, b), with x = X / Z^a and y = Y / Z^b. Neither is above 3.
    const WEIGHTS: (u32, u32);

    /// See [`Law::RADIX`].
    const RADIX: u32 = 2;

    /// See [`Point::WINDOW`].
    const WINDOW: usize;

    /// `-p`, for any point.
    fn neg(p: &Triple<C>) -> Triple<C>;

    /// `2p`, for any point.
    fn double(p: &Triple<C>) -> Triple<C>;

    /// `RADIX^n p`, for any point. The default suits radix 2.
    fn shift(p: &Triple<C>, n: usize) -> Triple<C> {
        (0..n).fold(*p, |p, _| Self::double(&p))
    }

    /// `p + q` for finite points, and whether they are equal, in which case the sum is wrong.
    fn add(p: &Triple<C>, q: &Triple<C>) -> (Triple<C>, Choice);

    /// As [`Self::add`], for q = (x, y).
    fn add_affine(p: &Triple<C>, x: &C::Field, y: &C::Field) -> (Triple<C>, Choice);
}

/// A point of the curve `C` in the coordinates `S`.
#[derive(Clone, Copy)]
pub struct Weighted<C: Curve, S> {
    /// X, Y and Z.
    pub xyz: Triple<C>,
    system: PhantomData<S>,
}

/// `z^a` and `z^b`, for the weights (a, b).
pub(crate) fn weights<F: Field>(z: &F, (a, b): (u32, u32)) -> [F; 2] {
    let square = if b >= 2 { z.square() } else { *z };
    let power = |n| match n {
        1 => *z,
        2 => square,
        _ => square.mul(z),
    };
    [power(a), power(b)]
}

impl<C: Curve, S: System<C>> Weighted<C, S> {
    /// The point (X : Y : Z), which the caller knows to be on the curve.
    pub const fn new(xyz: Triple<C>) -> Self {
        Self { xyz, system: PhantomData }
    }

    /// The image under the k-th power of the q-power Frobenius, for a curve over the ground field.
    pub fn frobenius(&self, k: isize) -> Self {
        Self::new(self.xyz.each_ref().map(|c| c.frobenius(k)))
    }

    /// X z^a and Y z^b.
    fn scaled(&self, z: &C::Field) -> [C::Field; 2] {
        let [za, zb] = weights(z, S::WEIGHTS);
        [self.xyz[0].mul(&za), self.xyz[1].mul(&zb)]
    }

    fn with_inverse(&self, inverse: &C::Field) -> Affine<C> {
        let [x, y] = self.scaled(inverse);
        Affine::or_infinity(x, y, self.is_identity())
    }

    /// Repairs `sum` for the cases in which an operand is infinity.
    fn or_operand(&self, rhs: &Self, mut sum: Self) -> Self {
        sum.assign_if(rhs.is_identity(), self);
        sum.assign_if(self.is_identity(), rhs);
        sum
    }

    fn completed(&self, rhs: &Self, (mut sum, equal): (Triple<C>, Choice)) -> Self {
        sum.assign_if(equal, &S::double(&self.xyz));
        self.or_operand(rhs, Self::new(sum))
    }
}

impl<C: Curve, S: System<C>> Law for Weighted<C, S> {
    type Affine = Affine<C>;
    const IDENTITY: Self = Self::new([C::Field::ONE, C::Field::ONE, C::Field::ZERO]);
    const RADIX: u32 = S::RADIX;
    const AFFINE_IDENTITY: Affine<C> = Affine::IDENTITY;

    fn from_affine(point: &Affine<C>) -> Self {
        let z = C::Field::select(point.is_identity(), &C::Field::ZERO, &C::Field::ONE);
        Self::new([point.x, point.y, z])
    }

    fn to_affine(&self) -> Affine<C> {
        self.with_inverse(&self.xyz[2].invert())
    }

    fn normalize(points: &[Self], out: &mut [Affine<C>]) {
        // A fixed chunk keeps this off the heap, at one inversion per 32 points.
        const CHUNK: usize = 32;
        let (mut inverses, mut scratch) = ([C::Field::ZERO; CHUNK], [C::Field::ZERO; CHUNK]);
        for (points, out) in points.chunks(CHUNK).zip(out.chunks_mut(CHUNK)) {
            for (inverse, point) in inverses.iter_mut().zip(points) {
                *inverse = point.xyz[2];
            }
            batch_invert(&mut inverses[..points.len()], &mut scratch);
            for ((affine, point), inverse) in out.iter_mut().zip(points).zip(&inverses) {
                *affine = point.with_inverse(inverse);
            }
        }
    }

    fn neg(&self) -> Self {
        Self::new(S::neg(&self.xyz))
    }

    fn neg_affine(point: &Affine<C>) -> Affine<C> {
        point.neg()
    }

    fn add(&self, rhs: &Self) -> Self {
        self.completed(rhs, S::add(&self.xyz, &rhs.xyz))
    }

    fn add_affine(&self, rhs: &Affine<C>) -> Self {
        self.completed(&Self::from_affine(rhs), S::add_affine(&self.xyz, &rhs.x, &rhs.y))
    }

    fn add_affine_distinct(&self, rhs: &Affine<C>) -> Self {
        let (sum, _) = S::add_affine(&self.xyz, &rhs.x, &rhs.y);
        self.or_operand(&Self::from_affine(rhs), Self::new(sum))
    }

    fn double(&self) -> Self {
        Self::new(S::double(&self.xyz))
    }

    fn shift(&self, n: usize) -> Self {
        Self::new(S::shift(&self.xyz, n))
    }
}

impl<C: Curve, S: System<C>> Selectable for Weighted<C, S> {
    fn is_identity(&self) -> Choice {
        self.xyz[2].is_zero()
    }

    fn equals(&self, other: &Self) -> Choice {
        let ([x1, y1], [x2, y2]) = (self.scaled(&other.xyz[2]), other.scaled(&self.xyz[2]));
        let (a, b) = (self.is_identity(), other.is_identity());
        a & b | !a & !b & x1.equals(&x2) & y1.equals(&y2)
    }

    #[inline]
    fn assign_if(&mut self, choice: Choice, other: &Self) {
        self.xyz.assign_if(choice, &other.xyz);
    }
}

impl<C: Curve, S: System<C>> Point for Weighted<C, S> {
    const WINDOW: usize = S::WINDOW;

    fn add_affine_each(sums: &mut [Affine<C>], terms: &[Affine<C>], distinct: bool) {
        Affine::add_affine_each(sums, terms, distinct);
    }
}
