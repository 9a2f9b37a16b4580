//! Groups on y^2 + y = x^3 + x + b in characteristic 2: the curve over F_q, or its trace-zero
//! variety over F_q(w) with w^3 = w + 1.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_curves::binary::{LopezDahab, Supersingular};
use tracezero_curves::{Affine, Curve, Law, Weighted};
use tracezero_tower::{
    BaseField, BinaryBase, BinaryField, BitReader, BitWriter, Element, Field, Limbs, Linear,
};

use crate::{DecodeError, Family};

/// The family of y^2 + y = x^3 + x + `B` over `K`, which is F_q or
/// [`Cubic`](tracezero_tower::moduli::binary::Cubic) over it.
#[derive(Clone, Copy, Debug)]
pub struct Binary<K, const B: u8>(PhantomData<K>);

impl<K: BinaryField, const B: u8> Binary<K, B> {
    /// The point with abscissa `x` whose ordinate has the given low bit. It is on the curve if
    /// any is.
    fn lift(x: &K, low_bit: Choice) -> Affine<Supersingular<K, B>> {
        Affine::new(*x, with_low_bit(&Supersingular::<K, B>::right_side(x).half_trace(), low_bit))
    }

    /// The map to the curve behind [`Family::sample`].
    ///
    /// The trace of x^3 + x + b is a quadratic function of x, with polar form
    /// Tr(u^2 v + u v^2). That form is 1 on the two `shifts`, so the traces at the four corners
    /// of x + span(shifts) sum to 1. So one of them is 0, and that corner is an abscissa.
    /// A point's weight depends only on additive characters of x, so the map is well distributed
    /// and the sum of two images is close to uniform (Farashahi et al. 2013).
    fn map([u, v]: &[K; 2], source: &mut dyn FnMut(&mut [u8])) -> Affine<Supersingular<K, B>> {
        let (start, mut sign) = (K::sample(source), [0]);
        source(&mut sign);
        let mut x = start.add(u).add(v);
        for corner in [start.add(v), start.add(u), start] {
            x.assign_if(!Supersingular::<K, B>::right_side(&corner).trace(), &corner);
        }
        Self::lift(&x, Choice::from(sign[0] & 1))
    }

    /// u, the generator of F_q, and v = 1 / (u^2 + sqrt(u)). Then
    /// Tr(u^2 v + u v^2) = Tr(v (u^2 + sqrt(u))) = Tr(1) = 1.
    fn shifts() -> [K; 2] {
        let mut code = <K::Ground as BaseField>::Code::ZERO;
        code.as_mut()[0] = 2;
        let (u, _) = K::Ground::from_code(&code);
        [u, u.square().add(&u.pth_root()).invert()].map(|shift| K::ONE.mul_ground(&shift))
    }
}

/// `value` or `value + 1`, whichever has the given constant coefficient.
pub(crate) fn with_low_bit<F: BinaryField>(value: &F, low_bit: Choice) -> F {
    F::select(value.coefficient(0).low_bit() ^ low_bit, &value.add(&F::ONE), value)
}

/// The coefficient s0 of a trace-zero point's abscissa s0 + s1 w + s2 w^2, and whether there is
/// one. It is a root of x^4 + x + C (Cesena 2010, equation 4.6): 2S + M and two half-traces.
fn first_coefficient<F: BinaryBase>(s1: &F, s2: &F, low_bit: Choice) -> (F, Choice) {
    let c = s1.add(s2).square().add(&s1.mul(s2)).add(&F::ONE).square();
    let y = c.half_trace();
    let y = F::select(y.trace_bit(), &y.add(&F::ONE), &y);
    (with_low_bit(&y.half_trace(), low_bit), !c.trace_bit())
}

impl<K: BinaryField, const B: u8> Family for Binary<K, B> {
    type Point = Weighted<Supersingular<K, B>, LopezDahab>;
    const R: usize = K::LEN;
    const COMPRESSED_BITS: usize = match K::LEN {
        1 => K::BITS + 1,
        3 => 2 * K::Ground::BITS + 2,
        _ => panic!("the supersingular binary varieties have r = 3"),
    };
    const SAMPLE_BYTES: usize = 2 * (K::LEN * K::Ground::UNIFORM_BYTES + 1);

    fn endomorphism(point: &Affine<Supersingular<K, B>>, i: usize) -> Affine<Supersingular<K, B>> {
        point.frobenius(i as isize)
    }

    fn compress(point: &Affine<Supersingular<K, B>>, out: &mut BitWriter<'_>) {
        if K::LEN == 1 {
            point.x.write(out);
        } else {
            point.x.coefficient(1).write(out);
            point.x.coefficient(2).write(out);
            out.put_bit(point.x.coefficient(0).low_bit());
        }
        out.put_bit(point.y.coefficient(0).low_bit());
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Affine<Supersingular<K, B>>, DecodeError> {
        // Every string of m bits is a field element.
        let (x, exists) = if K::LEN == 1 {
            (K::read(input).0, Choice::from(1))
        } else {
            let (s1, s2) = (K::Ground::read(input).0, K::Ground::read(input).0);
            let (s0, exists) = first_coefficient(&s1, &s2, input.take_bit());
            (K::from_coefficients(|i| [s0, s1, s2][i]), exists)
        };
        let point = Self::lift(&x, input.take_bit());
        let on_curve = Supersingular::<K, B>::residual(&point.x, &point.y).is_zero();
        DecodeError::NotOnCurve.unless(exists & on_curve)?;
        Ok(point)
    }

    fn sample(source: &mut dyn FnMut(&mut [u8])) -> Self::Point {
        let shifts = Self::shifts();
        let first = Self::Point::from_affine(&Self::map(&shifts, source));
        let sum = first.add_affine(&Self::map(&shifts, source));
        if K::LEN == 1 { sum } else { sum.add(&sum.frobenius(1).neg()) }
    }
}
