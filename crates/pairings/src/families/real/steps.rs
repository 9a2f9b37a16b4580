//! Miller's loop on balanced classes, without denominators.

use core::marker::PhantomData;

use arrayvec::ArrayVec;
use tracezero_curves::genus2::Balanced;
use tracezero_curves::{AffinePoint, Law};
use tracezero_tower::moduli::prime::Cyclotomic9;
use tracezero_tower::{Field, Ground, Linear, pack, unpack};

use super::RealSeeds;
use super::distortion::{self, Argument, Line};
use crate::miller::{MAX_LANES, Step, Steps};

/// The steps of the curve `S`, which are right on all classes.
///
/// A step takes an inversion and 92 products in F_p, or 52 products from a stored line.
#[derive(Debug)]
pub struct RealSteps<S, G>(PhantomData<(S, G)>);

/// One step of one walk. A sum whose function has only factors in x gives the line y = 0, whose
/// value the final power removes too.
fn advance<S: RealSeeds>([t, p]: &mut [[S::Field; 5]; 2], step: Step) -> Line<S::Field> {
    let class = Balanced::<S>::from_valid_coordinates;
    let term = match step {
        Step::Multiply => class(t),
        Step::Add => class(p),
        Step::Subtract => class(p).neg(),
    };
    let (sum, function) = class(t).add_with_function(&term);
    *t = sum.coordinates();
    function.map_or(Linear::ZERO, distortion::line::<S>)
}

impl<S: RealSeeds, G: Ground<Single = S::Field>> Steps for RealSteps<S, G> {
    type Ground = G;
    /// The coordinates of T and of P.
    type Walker = [[G; 5]; 2];
    type Line = Line<G>;
    type Argument = Argument<G>;
    type Target = Cyclotomic9<G>;

    /// The group law branches on its operands, so each lane moves by itself.
    #[inline(always)]
    fn line(walker: &mut Self::Walker, step: Step) -> Line<G> {
        let mut lanes = ArrayVec::<_, MAX_LANES>::new();
        for lane in 0..G::LANES {
            let mut single = unpack(walker, lane);
            let line = advance::<S>(&mut single, step);
            lanes.push((single[0], line));
        }
        walker[0] = pack(|lane| &lanes[lane].0);
        pack(|lane| &lanes[lane].1)
    }

    #[inline(always)]
    fn absorb(f: &Cyclotomic9<G>, line: &Line<G>, at: &mut Argument<G>, _: Step) -> Cyclotomic9<G> {
        f.mul_tripled(&distortion::value(line, at))
    }

    #[inline(always)]
    fn raise(f: &mut Cyclotomic9<G>, step: Step) {
        if step == Step::Multiply {
            *f = f.conjugate_square_tripled().conjugate();
        }
    }
}
