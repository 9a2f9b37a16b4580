//! Encoding and hashing on y^2 = x^3 + a4 x + a6.

use tracezero_curves::Affine;
use tracezero_curves::prime::{Coefficients, Ordinary};
use tracezero_tower::{BaseField, BitReader, BitWriter, Element, Field, Flat, Linear, PrimeField};

use super::{Shape, embed};
use crate::DecodeError;
use crate::abscissa::{self, sign};
use crate::prime::roots::is_square;
use crate::prime::square_root;

/// The constants that encoding and hashing need on a curve y^2 = g(x) in characteristic p.
pub trait PrimeConstants: Coefficients {
    /// An element of F_p at which g is not a square. An abscissa is written less this, so that it
    /// is never all zeros.
    const GAP: <Self::Field as Flat>::Ground;

    /// Z, c3 and c4 of RFC 9380, F.1, for the curve over F_p. They serve in any odd degree.
    const MAP: [<Self::Field as Flat>::Ground; 3];
}

impl<F: Element<Ground: PrimeField>, K: PrimeConstants<Field = F>> Shape for Ordinary<K> {
    const MAP_BYTES: usize = F::LEN * F::Ground::UNIFORM_BYTES;

    /// The map of Shallue and van de Woestijne (RFC 9380, 6.6.1), which suits every curve.
    fn map(source: &mut dyn FnMut(&mut [u8])) -> Affine<Self> {
        let (u, [z, c3, c4]) = (F::sample(source), &K::MAP);
        let scaled = u.square().mul(&Self::right_side(&embed(z)));
        let (plus, minus) = (F::ONE.add(&scaled), F::ONE.sub(&scaled));
        let inverse = plus.mul(&minus).invert();
        let (centre, offset) =
            (embed::<F>(&z.halve().neg()), u.mul(&minus).mul(&inverse).mul_ground(c3));
        let mut x = plus.square().mul(&inverse).square().mul_ground(c4).add(&embed(z));
        for candidate in [centre.add(&offset), centre.sub(&offset)] {
            x.assign_if(is_square(&Self::right_side(&candidate)), &candidate);
        }
        abscissa::lift(&x, &square_root(&Self::right_side(&x)).0, sign(&u))
    }

    fn write(point: &Affine<Self>, out: &mut BitWriter<'_>) {
        abscissa::write(&point.x.sub(&embed(&K::GAP)), &point.y, out);
    }

    fn read(input: &mut BitReader<'_>) -> Result<Affine<Self>, DecodeError> {
        let restore = |shifted: &F| shifted.add(&embed(&K::GAP));
        let shifted =
            abscissa::read::<Self>(input, |x| square_root(&Self::right_side(&restore(x))))?;
        Ok(Affine::new(restore(&shifted.x), shifted.y))
    }

    fn level() -> F::Ground {
        Linear::ZERO
    }

    fn intersections(lambda: &F::Ground, nu: &F::Ground) -> [F::Ground; 3] {
        [lambda.square(), K::A4.sub(&lambda.mul(nu).double()), nu.square().sub(&K::A6)]
    }

    /// The discriminant is -3 times a square, and 2ω + 1 is a root of -3.
    fn resolve<R: Element<Ground = F::Ground>>(
        sum: &F::Ground,
        product: &F::Ground,
        omega: &R,
    ) -> R {
        let discriminant = sum.square().sub(&product.times(4));
        let (root, _) = discriminant.mul(&F::Ground::ONE.times(-3).invert()).sqrt();
        omega.mul_ground(&root).add(&embed(&sum.add(&root).halve()))
    }
}
