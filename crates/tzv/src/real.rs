//! Groups on the curves of genus 2 and embedding degree 6 of Galbraith, Lin and Mireles Morales
//! 2008, 2.2, in a real model. **They run in variable time.**
//!
//! With t = x + [`RealCurve::SHIFT`], such a curve is y^2 = A (t + w^2)^6 + A^p (t + w)^6 for some
//! A in F_p(w). Its Jacobian has p^2 - p + 1 classes, as many as a [`k3`](crate::k3) curve has
//! points. The automorphism φ(t, y) = (1/(1 - t), y/(t - 1)^3) has order 3, and is \[-b\] on G.

use core::marker::PhantomData;

use subtle::Choice;
use tracezero_curves::genus2::{Balanced, RealModel};
use tracezero_tower::{BitReader, BitWriter, Element, Field, Linear};

use crate::genus2::{SEED_BYTES, first_valid};
use crate::{DecodeError, Family};

mod compress;

use compress::Compressed;

/// A curve of this family.
pub trait RealCurve: RealModel {
    /// The paper's abscissa t, less the x of the model.
    const SHIFT: Self::Field;
}

/// The family of the curve `C`.
#[derive(Clone, Copy, Debug)]
pub struct Real<C>(PhantomData<C>);

impl<C: RealCurve> Family for Real<C> {
    type Point = Balanced<C>;
    const R: usize = 3;
    const COMPRESSED_BITS: usize = 2 * C::Field::BITS + 3;
    const SAMPLE_BYTES: usize = SEED_BYTES;

    fn endomorphism(point: &Balanced<C>, i: usize) -> Balanced<C> {
        let (one, t) = ([C::Field::ONE, C::Field::ZERO], [C::SHIFT, C::Field::ONE]);
        // φ^-i takes t to this quotient.
        let (numerator, denominator) = match i % 3 {
            0 => return *point,
            1 => (one.sub(&t), t.neg()),
            _ => (one.neg(), t.sub(&one)),
        };
        point.pull_back(&numerator.sub(&denominator.map(|c| c.mul(&C::SHIFT))), &denominator)
    }

    /// The quotient of the curve by φ has genus 0.
    fn has_trace_zero(_: &Balanced<C>) -> Choice {
        Choice::from(1)
    }

    fn compress(point: &Balanced<C>, out: &mut BitWriter<'_>) {
        let Compressed { u, bits, at_infinity } = Compressed::new(point);
        u.iter().for_each(|coefficient| coefficient.write(out));
        for bit in [bits[0], bits[1], at_infinity] {
            out.put_bit(Choice::from(u8::from(bit)));
        }
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Balanced<C>, DecodeError> {
        let [(u0, first), (u1, second)] = [(); 2].map(|()| C::Field::read(input));
        DecodeError::NotCanonical.unless(first & second)?;
        let [first, second, at_infinity] = [(); 3].map(|()| input.take_bit().into());
        Compressed { u: [u0, u1], bits: [first, second], at_infinity }.class()
    }

    /// Uniform among the classes of weight 2, which leaves out about 2 in p.
    fn sample(source: &mut dyn FnMut(&mut [u8])) -> Balanced<C> {
        first_valid(source, |u, bits| Compressed { u, bits, at_infinity: false }.class())
    }
}
