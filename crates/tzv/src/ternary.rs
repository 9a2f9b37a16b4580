//! Groups on y^2 = x^3 - x + b in characteristic 3: the curve over F_q, or its trace-zero variety
//! over F_q(w) with w^5 = w - 1.

use core::marker::PhantomData;

use tracezero_curves::ternary::{Projective, Supersingular};
use tracezero_curves::{Affine, Curve, Law, Weighted};
use tracezero_tower::{BaseField, BitReader, BitWriter, TernaryField};

use crate::{DecodeError, Family};

mod quintic;

/// The family of y^2 = x^3 - x + `B` over `K`, which is F_q or
/// [`Quintic`](tracezero_tower::moduli::ternary::Quintic) over it.
#[derive(Clone, Copy, Debug)]
pub struct Ternary<K, const B: i32>(PhantomData<K>);

type Point<K, const B: i32> = Affine<Supersingular<K, B>>;

impl<K: TernaryField, const B: i32> Ternary<K, B> {
    /// The simplified map of Shallue, van de Woestijne and Ulas, with the non-square -1 (Brier et
    /// al. 2010). With g the right side, g(-u^2 x1) = -u^6 g(x1), so one root serves both.
    /// The three u in F_3 go to infinity.
    fn map(u: &K) -> Point<K, B> {
        let uu = u.square();
        let inverse = uu.square().sub(&uu).invert();
        let x1 = inverse.add(&K::ONE).times(B);
        let (root, is_square) = Supersingular::<K, B>::right_side(&x1).sqrt();
        let x = K::select(is_square, &x1, &uu.mul(&x1).neg());
        let y = K::select(is_square, &root, &u.pth_power().mul(&root));
        Affine::or_infinity(x, K::select(y.sign() ^ u.sign(), &y.neg(), &y), inverse.is_zero())
    }
}

impl<K: TernaryField, const B: i32> Family for Ternary<K, B> {
    type Point = Weighted<Supersingular<K, B>, Projective>;
    const R: usize = K::LEN;
    const COMPRESSED_BITS: usize = match K::LEN {
        1 => K::BITS + 1,
        5 => quintic::bits::<K::Ground>(),
        _ => panic!("the supersingular ternary varieties have r = 5"),
    };
    const SAMPLE_BYTES: usize = 2 * K::LEN * K::Ground::UNIFORM_BYTES;

    fn endomorphism(point: &Point<K, B>, i: usize) -> Point<K, B> {
        point.frobenius(i as isize)
    }

    fn compress(point: &Point<K, B>, out: &mut BitWriter<'_>) {
        if const { K::LEN == 5 } {
            return quintic::Form::of(&point.x, &point.y).write(out);
        }
        point.x.write(out);
        out.put_bit(point.y.sign());
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Point<K, B>, DecodeError> {
        if const { K::LEN == 5 } {
            let (form, canonical) = quintic::Form::read(input);
            DecodeError::NotCanonical.unless(canonical)?;
            let [x, y]: [K; 2] = form.point(B);
            DecodeError::NotOnCurve.unless(Supersingular::<K, B>::residual(&x, &y).is_zero())?;
            DecodeError::NotCanonical.unless(quintic::Form::of(&x, &y).equals(&form))?;
            return Ok(Affine::new(x, y));
        }
        let (x, canonical) = K::read(input);
        DecodeError::NotCanonical.unless(canonical)?;
        let (y, on_curve) = Supersingular::<K, B>::right_side(&x).sqrt();
        DecodeError::NotOnCurve.unless(on_curve)?;
        Ok(Affine::new(x, K::select(y.sign() ^ input.take_bit(), &y.neg(), &y)))
    }

    fn sample(source: &mut dyn FnMut(&mut [u8])) -> Self::Point {
        let first = Self::Point::from_affine(&Self::map(&K::sample(source)));
        let sum = first.add_affine(&Self::map(&K::sample(source)));
        if K::LEN == 1 { sum } else { sum.add(&sum.frobenius(1).neg()) }
    }
}
