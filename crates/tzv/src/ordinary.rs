//! Groups on ordinary elliptic curves, which have no pairing: the curve over F_q, or its trace-zero
//! variety over F_q^3 or F_q^5, in characteristic 2 or p (Cesena 2010, 3.1 and 3.2).
//!
//! [`Ordinary`] is the one family. It takes an `Ordinary` curve of [`tracezero_curves`], a system
//! of coordinates, and a compressed form: [`Abscissa`] or [`Line`].

use core::marker::PhantomData;

use tracezero_curves::{Affine, Curve, Law, MultiScalar, System, Weighted, mul, mul_eisenstein};
use tracezero_tower::{BitReader, BitWriter, Element, Flat};

use crate::{DecodeError, Family};

mod binary;
mod line;
mod prime;

pub use line::{Cardano, Line};
pub use prime::PrimeConstants;

/// The field F_q over which the curve `C` is defined.
#[doc(hidden)]
pub type GroundOf<C> = <<C as Curve>::Field as Flat>::Ground;

/// What depends on the characteristic: the curves of
/// [`binary::Ordinary`](tracezero_curves::binary::Ordinary) and
/// [`prime::Ordinary`](tracezero_curves::prime::Ordinary) implement it. Every method runs in
/// constant time, except that a decoder may return an error early.
#[doc(hidden)]
pub trait Shape: Curve {
    /// The number of bytes that [`Self::map`] draws.
    const MAP_BYTES: usize;

    /// A point from uniform bytes, by a well-distributed map: the sum of two is close to uniform
    /// (Farashahi et al. 2013).
    fn map(source: &mut dyn FnMut(&mut [u8])) -> Affine<Self>;

    /// Writes the abscissa, which for a point of order l is not all zeros, and one bit.
    fn write(point: &Affine<Self>, out: &mut BitWriter<'_>);

    /// Reads what [`Self::write`] wrote.
    ///
    /// # Errors
    /// [`DecodeError::NotCanonical`] or [`DecodeError::NotOnCurve`].
    fn read(input: &mut BitReader<'_>) -> Result<Affine<Self>, DecodeError>;

    /// A constant c for which the line y = c meets the curve at a point of order 2.
    fn level() -> GroundOf<Self>;

    /// The elementary symmetric functions of the three abscissas on the line y = λx + ν.
    fn intersections(lambda: &GroundOf<Self>, nu: &GroundOf<Self>) -> [GroundOf<Self>; 3];

    /// A root of T^2 - `sum` T + `product` in F_q(ω), given that this is the resolvent of an
    /// irreducible cubic. `omega` is a primitive cube root of 1.
    fn resolve<R: Element<Ground = GroundOf<Self>>>(
        sum: &GroundOf<Self>,
        product: &GroundOf<Self>,
        omega: &R,
    ) -> R;
}

/// A compressed form of the points of `C`, on the terms of [`Family::compress`].
#[doc(hidden)]
pub trait Compression<C: Curve>: 'static {
    /// See [`Family::COMPRESSED_BITS`].
    const BITS: usize;

    /// See [`Family::compress`].
    fn compress(point: &Affine<C>, out: &mut BitWriter<'_>);

    /// See [`Family::decompress`].
    ///
    /// # Errors
    /// [`DecodeError::NotCanonical`] or [`DecodeError::NotOnCurve`].
    fn decompress(input: &mut BitReader<'_>) -> Result<Affine<C>, DecodeError>;
}

/// The whole abscissa and one bit of the ordinate, for any r.
#[derive(Clone, Copy, Debug)]
pub struct Abscissa;

impl<C: Shape> Compression<C> for Abscissa {
    const BITS: usize = C::Field::BITS + 1;

    fn compress(point: &Affine<C>, out: &mut BitWriter<'_>) {
        C::write(point, out);
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Affine<C>, DecodeError> {
        C::read(input)
    }
}

/// The family of the curve `C`, in the coordinates `S` and the compressed form `E`. Its r is the
/// degree of the curve's field.
#[derive(Clone, Copy, Debug)]
pub struct Ordinary<C, S, E>(PhantomData<(C, S, E)>);

impl<C: Shape, S: System<C>, E: Compression<C>> Family for Ordinary<C, S, E> {
    type Point = Weighted<C, S>;
    const R: usize = C::Field::LEN;
    const COMPRESSED_BITS: usize = E::BITS;
    const SAMPLE_BYTES: usize = 2 * C::MAP_BYTES;

    #[inline]
    fn endomorphism(point: &Affine<C>, i: usize) -> Affine<C> {
        point.frobenius(i as isize)
    }

    fn mul(point: &Self::Point, k: &MultiScalar) -> Self::Point {
        if const { Self::R == 3 } {
            mul_eisenstein(point, &point.frobenius(2), k, Self::endomorphism)
        } else {
            mul(point, k, Self::endomorphism)
        }
    }

    fn compress(point: &Affine<C>, out: &mut BitWriter<'_>) {
        E::compress(point, out);
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Affine<C>, DecodeError> {
        E::decompress(input)
    }

    /// 1 - σ maps the curve's group onto the variety, with fibres of one size.
    fn sample(source: &mut dyn FnMut(&mut [u8])) -> Self::Point {
        let sum = Self::Point::from_affine(&C::map(source)).add_affine(&C::map(source));
        if Self::R == 1 { sum } else { sum.add(&sum.frobenius(1).neg()) }
    }
}

/// An element of the ground field, in a field above it.
fn embed<F: Element>(value: &F::Ground) -> F {
    let mut out = F::ZERO;
    *out.coefficient_mut(0) = *value;
    out
}
