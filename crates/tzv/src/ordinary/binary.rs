//! Encoding and hashing on y^2 + xy = x^3 + a2 x^2 + a6.

use subtle::Choice;
use tracezero_curves::binary::{Coefficients, Ordinary};
use tracezero_curves::{Affine, Curve};
use tracezero_tower::{
    BaseField, BinaryBase, BinaryField, BitReader, BitWriter, Element, Field, Flat, Limbs, Linear,
};

use super::{GroundOf, Shape, embed};
use crate::DecodeError;
use crate::binary::with_low_bit;

fn a2<K: Coefficients, F: Field>() -> F {
    F::ONE.times(K::A2_IS_ONE.into())
}

/// z^2 + z for z = y / x, given x and 1 / x. Its trace is 0 exactly if x is an abscissa.
fn right_side<K: Coefficients<Field = F>, F: Field>(x: &F, inverse: &F) -> F {
    inverse.square().mul_ground(&K::A6).add(x).add(&a2::<K, F>())
}

/// The point with abscissa `x` whose y / x has the given low bit. It is on the curve if any is.
fn lift<K: Coefficients<Field = F>, F: BinaryField>(
    x: &F,
    inverse: &F,
    low_bit: Choice,
) -> Affine<Ordinary<K>> {
    let y = with_low_bit(&right_side::<K, F>(x, inverse).half_trace(), low_bit).mul(x);
    Affine::new(*x, F::select(x.is_zero(), &embed(&K::A6.pth_root()), &y))
}

impl<F: BinaryField, K: Coefficients<Field = F>> Shape for Ordinary<K> {
    const MAP_BYTES: usize = F::LEN * F::Ground::UNIFORM_BYTES + 1;

    /// The map of Shallue and van de Woestijne 2006, in characteristic 2.
    ///
    /// With t the generator of F_q, the three of t, 1 + t and t(1 + t), each over 1 + t + t^2,
    /// have the sum 1, and their inverses have the sum 0. So at their multiples by u^2 + u + a2
    /// the right sides add up to u^2 + u, and at least one has trace 0.
    fn map(source: &mut dyn FnMut(&mut [u8])) -> Affine<Self> {
        let (u, mut sign) = (F::sample(source), [0]);
        source(&mut sign);
        let mut code = <F::Ground as BaseField>::Code::ZERO;
        code.as_mut()[0] = 2;
        let (t, _) = F::Ground::from_code(&code);
        let next = t.add(&Field::ONE);
        let both = t.mul(&next);
        let sum = both.add(&Field::ONE);

        // Candidate i is c n_i / sum. The n_i are t, next and both, whose cofactors in `both` are
        // next, t and 1, so one inversion serves them all.
        let c = u.square().add(&u).add(&a2::<K, F>());
        let shared = c.mul_ground(&both.mul(&sum)).invert();
        let over_sum = shared.mul(&c.square()).mul_ground(&both);
        let over_both = shared.mul_ground(&sum.square());
        let mut chosen = [over_sum.mul_ground(&both), over_both];
        for (n, cofactor) in [(&next, &t), (&t, &next)] {
            let [x, inverse] = [over_sum.mul_ground(n), over_both.mul_ground(cofactor)];
            chosen.assign_if(!right_side::<K, F>(&x, &inverse).trace(), &[x, inverse]);
        }
        lift(&chosen[0], &chosen[1], Choice::from(sign[0] & 1))
    }

    /// The point with x = 0 has order 2.
    fn write(point: &Affine<Self>, out: &mut BitWriter<'_>) {
        point.x.write(out);
        out.put_bit(point.y.mul(&point.x.invert()).coefficient(0).low_bit());
    }

    fn read(input: &mut BitReader<'_>) -> Result<Affine<Self>, DecodeError> {
        // Every string of m bits is a field element.
        let (x, _) = F::read(input);
        let point = lift(&x, &x.invert(), input.take_bit());
        DecodeError::NotOnCurve.unless(Self::residual(&point.x, &point.y).is_zero())?;
        Ok(point)
    }

    fn level() -> GroundOf<Self> {
        K::A6.pth_root()
    }

    fn intersections(lambda: &F::Ground, nu: &F::Ground) -> [F::Ground; 3] {
        [lambda.square().add(lambda).add(&a2::<K, _>()), *nu, nu.square().add(&K::A6)]
    }

    /// The degree m is odd, so ω is outside F_q, and so is the root: `product / sum^2` has trace 1.
    fn resolve<R: Element<Ground = F::Ground>>(
        sum: &F::Ground,
        product: &F::Ground,
        omega: &R,
    ) -> R {
        let root = product.mul(&sum.invert().square()).half_trace();
        omega.add(&embed(&root)).mul_ground(sum)
    }
}
