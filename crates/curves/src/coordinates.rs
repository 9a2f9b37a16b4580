//! How a point of a weighted projective system is stored.

use subtle::Choice;
use tracezero_tower::{Element, Field, Flat, Linear};

/// X and Y in the field `F`, a denominator Z, and whatever a system keeps beside them.
pub trait Coordinates<F: Element>: Copy + Send + Sync + 'static {
    /// The field of Z: `F`, or its ground field.
    type Z: Element;

    /// (1 : 1 : 0), with zeros beside it.
    const INFINITY: Self;

    /// (x : y : 1), or (x : y : 0) if `infinity` is set. All else equals Z.
    fn from_affine(x: &F, y: &F, infinity: Choice) -> Self;

    /// X, Y and Z.
    fn parts(&self) -> (&F, &F, &Self::Z);

    /// `value * z`.
    fn scale(value: &F, z: &Self::Z) -> F;

    /// The image under a map of `F` that fixes the ground field.
    fn map(&self, map: impl Fn(&F) -> F) -> Self;

    /// Replaces `self` by `other` if `choice` is set.
    fn replace_if(&mut self, choice: Choice, other: &Self);
}

/// X, Y and Z, then `N - 3` products of them that the next operation would compute again.
impl<F: Element, const N: usize> Coordinates<F> for [F; N] {
    type Z = F;
    const INFINITY: Self = {
        let mut all = [F::ZERO; N];
        (all[0], all[1]) = (F::ONE, F::ONE);
        all
    };

    #[inline]
    fn from_affine(x: &F, y: &F, infinity: Choice) -> Self {
        let mut all = [F::select(infinity, &F::ZERO, &F::ONE); N];
        (all[0], all[1]) = (*x, *y);
        all
    }

    #[inline(always)]
    fn parts(&self) -> (&F, &F, &F) {
        (&self[0], &self[1], &self[2])
    }

    #[inline(always)]
    fn scale(value: &F, z: &F) -> F {
        value.mul(z)
    }

    fn map(&self, map: impl Fn(&F) -> F) -> Self {
        self.each_ref().map(map)
    }

    #[inline(always)]
    fn replace_if(&mut self, choice: Choice, other: &Self) {
        self.assign_if(choice, other);
    }
}

/// (X : Y : z) with z in the ground field (Hoshino, Kobayashi and Aoki 2006). Pseudo-inversions
/// keep it there, and no inversion is needed.
#[derive(Clone, Copy)]
pub struct Compressed<F: Field> {
    pub(crate) x: F,
    pub(crate) y: F,
    pub(crate) z: F::Ground,
}

impl<F: Element> Coordinates<F> for Compressed<F> {
    type Z = F::Ground;
    const INFINITY: Self = Self { x: F::ONE, y: F::ONE, z: Linear::ZERO };

    #[inline]
    fn from_affine(x: &F, y: &F, infinity: Choice) -> Self {
        Self { x: *x, y: *y, z: Flat::select(infinity, &Linear::ZERO, &Field::ONE) }
    }

    #[inline(always)]
    fn parts(&self) -> (&F, &F, &F::Ground) {
        (&self.x, &self.y, &self.z)
    }

    #[inline(always)]
    fn scale(value: &F, z: &F::Ground) -> F {
        value.mul_ground(z)
    }

    fn map(&self, map: impl Fn(&F) -> F) -> Self {
        Self { x: map(&self.x), y: map(&self.y), z: self.z }
    }

    #[inline]
    fn replace_if(&mut self, choice: Choice, other: &Self) {
        self.x.assign_if(choice, &other.x);
        self.y.assign_if(choice, &other.y);
        self.z.assign_if(choice, &other.z);
    }
}

/// `value + constant`.
#[inline(always)]
pub(crate) fn plus_ground<F: Field>(value: &F, constant: &F::Ground) -> F {
    let mut sum = *value;
    *sum.coefficient_mut(0) = value.coefficient(0).add(constant);
    sum
}
