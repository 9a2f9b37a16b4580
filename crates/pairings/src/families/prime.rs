//! Pairings on y^2 = x^3 + x in characteristic p (Cesena 2010, Lemma 3.11).
//!
//! The target field is K(i), where K is the group's field, and the distortion map is
//! ψ(x, y) = (-x, iy). So the line cY = aX - b has the value (ax + b) + cy i at ψ(x, y). Costs are
//! in products M and squarings S in K.

use core::marker::PhantomData;

use tracezero_curves::{Affine, prime};
use tracezero_tower::{Element, Extension, Field, Linear, Modulus};
use tracezero_tzv::prime::formulas;

use crate::miller::{Step, Steps};

mod curve;
mod variety;

pub use curve::PrimeCurvePairing;
pub use variety::PrimeVarietyPairing;

type Point<K> = Affine<prime::Supersingular<K>>;

/// a, b and c of the line through (x, y) with the slope a / c: 2M.
#[inline(always)]
fn line_through<K: Field>(x: &K, y: &K, [a, c]: [K; 2]) -> [K; 3] {
    [a, K::reduce(&a.mul_wide(x).sub(&c.mul_wide(y))), c]
}

/// ax and cy for a line at ψ(x, y): 2M.
#[inline(always)]
fn terms<K: Field>([a, _, c]: &[K; 3], [x, y]: &[K; 2]) -> [K; 2] {
    let [ax, cy] = &K::mul_wide_each([a, c], [x, y]);
    K::reduce_each([ax, cy])
}

/// The value of a line at ψ(x, y).
#[inline(always)]
fn value<M: Modulus<2>, K: Field>(line: &[K; 3], at: &[K; 2]) -> Extension<M, K, 2> {
    let [ax, cy] = terms(line, at);
    Extension::new([ax.add(&line[1]), cy])
}

/// Miller's loop in the coordinates [`WeightOneTwo`](tracezero_tzv::prime::WeightOneTwo), with `M`
/// the modulus i^2 + 1. A doubling step costs 12M + 5S in all, and an addition 16M + 4S.
#[derive(Debug)]
pub struct PrimeSteps<M, K>(PhantomData<(M, K)>);

impl<M: Modulus<2>, K: Field> Steps for PrimeSteps<M, K> {
    type Ground = K::Ground;
    /// T, then P with Z = 1.
    type Walker = [[K; 3]; 2];
    /// a, b and c.
    type Line = [K; 3];
    type Argument = [K; 2];
    type Target = Extension<M, K, 2>;

    #[inline(always)]
    fn line([t, p]: &mut [[K; 3]; 2], step: Step) -> [K; 3] {
        if step == Step::Multiply {
            return formulas::double::<K, true>(t);
        }
        let y = if step == Step::Add { p[1] } else { p[1].neg() };
        let slope;
        (*t, slope) = formulas::add_affine(t, &p[0], &y);
        line_through(&p[0], &y, slope)
    }

    #[inline(always)]
    fn absorb(f: &Self::Target, line: &[K; 3], at: &mut [K; 2], _: Step) -> Self::Target {
        let [ax, cy] = terms(line, at);
        f.mul(&Extension::new([ax.add_loose(&line[1]), cy]))
    }
}

fn walker<K: Element>(t: &Point<K>, p: &Point<K>) -> [[K; 3]; 2] {
    [t, p].map(|point| [point.x, point.y, K::ONE])
}
