//! The [line](crate::line) through three conjugates, on any ordinary curve.

use core::marker::PhantomData;

use tracezero_curves::Affine;
use tracezero_tower::{BaseField, BitReader, BitWriter, Element, Field, Flat, Integer, Linear};

use super::{Compression, GroundOf, Shape, embed};
use crate::prime::roots::cube_roots;
use crate::{DecodeError, line};

/// The constants with which Cardano's formulas solve a cubic over F_q in F_q(w), of degree 3.
pub trait Cardano: 'static {
    /// F_q(ω), for a primitive cube root ω of 1: F_q itself if q = 1 mod 3, else of degree 2.
    type Field: Element;

    /// The number of its elements.
    const SIZE: Integer<'static>;

    /// 1 / 3.
    const THIRD: <Self::Field as Flat>::Ground;

    /// ω.
    const OMEGA: Self::Field;

    /// The coefficients of 1, w and w^2 in θ and in 1 / θ, for a θ outside F_q(ω) whose cube is
    /// inside.
    const THETA: [[Self::Field; 3]; 2];

    /// θ^3 and its inverse.
    const CUBE: [Self::Field; 2];
}

/// Two coefficients of F_q and two bits, for r = 3.
#[derive(Clone, Copy, Debug)]
pub struct Line<K>(PhantomData<K>);

/// How many conjugates of `x` are smaller, as integers of their codes with that of w^2 highest.
fn rank<F: Element>(x: &F) -> u64 {
    let is_smaller = |other: F| {
        (0..F::LEN).fold(false, |borrow, i| {
            let (a, b) = (other.coefficient(i).to_code(), x.coefficient(i).to_code());
            a.as_ref()
                .iter()
                .zip(b.as_ref())
                .fold(borrow, |borrow, (a, b)| a.borrowing_sub(*b, borrow).1)
        })
    };
    u64::from(is_smaller(x.frobenius(1))).wrapping_add(is_smaller(x.frobenius(2)).into())
}

/// An abscissa on the line that is outside F_q, if there is one.
///
/// It is x0 + cθ + c'/θ. The trace gives x0, the next symmetric function n = cc', and the last the
/// sum of (cθ)^3 and (c'/θ)^3, whose product is n^3. The cubic character tells those two apart.
fn abscissa<C: Shape, K: Cardano<Field: Element<Ground = GroundOf<C>>>>(
    lambda: &GroundOf<C>,
    nu: &GroundOf<C>,
) -> C::Field {
    let [e1, e2, e3] = C::intersections(lambda, nu);
    let x0 = e1.mul(&K::THIRD);
    let n = x0.square().sub(&e2.mul(&K::THIRD));
    let sum = e3.sub(&x0.sub(&e1).mul(&x0).add(&e2).mul(&x0));
    // One of the terms may be 0; the other is then the sum.
    let term = C::resolve(&sum, &n.square().mul(&n), &K::OMEGA);
    let term = K::Field::select(n.is_zero(), &embed(&sum), &term);
    let [(first, is_first), (second, _)] =
        cube_roots(&term.mul(&K::CUBE[1]), &K::CUBE[0].square(), K::SIZE.magnitude);
    let known = K::Field::select(is_first, &first, &second);
    let other = known.invert().mul_ground(&n);
    let [c, c_prime] = Flat::select(is_first, &[known, other], &[other, known]);
    let coefficient = |i| *c.mul(&K::THETA[0][i]).add(&c_prime.mul(&K::THETA[1][i])).coefficient(0);
    C::Field::from_coefficients(coefficient).add(&embed(&x0))
}

impl<C: Shape, K: Cardano<Field: Element<Ground = GroundOf<C>>>> Compression<C> for Line<K> {
    const BITS: usize = {
        assert!(C::Field::LEN == 3, "a line holds three conjugates");
        2 * GroundOf::<C>::BITS + 2
    };

    fn compress(point: &Affine<C>, out: &mut BitWriter<'_>) {
        line::write(point, &C::level(), rank, out);
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Affine<C>, DecodeError> {
        line::read(input, &C::level(), rank, abscissa::<C, K>)
    }
}
