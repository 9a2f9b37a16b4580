//! The pairings that use the Frobenius σ of a trace-zero variety (Cesena 2010, 3.6).
//!
//! Theorem 3.14 gives tate as a power of the product of f_(q,P)(σ^(ij) X)^(q^(i(r + 1))) over
//! i < r. Both σ^j and σ^(r + 1) fix the constants of ψ, and j + r + 1 = -1 mod r. So factor i is
//! f_(q,σ^i P) at ψ(σ^-i Q), and every form below computes it so.

use alloc::vec::Vec;
use core::{array::from_fn, fmt, marker::PhantomData};

use arrayvec::ArrayVec;
use tracezero_curves::{Law, Selectable, parallel};
use tracezero_tower::counter::{Event, record};
use tracezero_tower::{Field, Flat, Ground, Integer, Linear, unpack};
use tracezero_tzv::{G, Subgroup};

use super::{Algorithm, unreduced};
use crate::families::{
    CubicVariety, SmallCharacteristic, StepsOf, Variety, degree, loop_digits, signed,
};
use crate::lanes::{self, Lines, Run};
use crate::loops::{Operands, product_of_runs};
use crate::miller::{self, Schedule, Step, Steps};
use crate::{Embedding, FirstAffine, Gt, Loop, Pairing, Torus};

const MAX_DEGREE: usize = 5;

/// The points of factor i.
fn conjugates<E: Variety>(
    p: &FirstAffine<E>,
    q: &FirstAffine<E>,
    i: usize,
) -> (FirstAffine<E>, FirstAffine<E>) {
    (E::frobenius(p, i as isize), E::frobenius(q, -(i as isize)))
}

/// The power (q^a - 1)(a/r) q^(a - 1), with a = k/2: lines 5 and 6 of Algorithm 3.2.
fn power<E: Variety, T: Field>(f: &T) -> T {
    let a = T::LEN / 2;
    let g = Torus::project(&f.frobenius(a as isize - 1));
    (1..a / degree::<E>()).fold(g, |power, _| power.mul(&g))
}

/// `t_tzv`: tate by r loops on q (Algorithm 3.2), side by side in the vector lanes of one thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct TTzv;

/// The product of the r factors.
fn factors<E: Variety>(p: &FirstAffine<E>, q: &FirstAffine<E>) -> E::Target {
    let run = |i| Operands::<E, E::LoopOnQ>::new(conjugates::<E>(p, q, i)).run(None);
    let runs: ArrayVec<_, MAX_DEGREE> = (0..degree::<E>()).map(run).collect();
    product_of_runs::<E, E::LoopOnQ>(&runs)
}

impl<E: Variety> Algorithm<E> for TTzv {
    fn evaluate(p: &FirstAffine<E>, q: &FirstAffine<E>) -> E::Target {
        power::<E, _>(&factors::<E>(p, q))
    }
}

/// The loops of all r factors as one, into one accumulator.
#[derive(Debug)]
pub struct Together<E, St>(PhantomData<(E, St)>);

impl<E: Variety, St: Steps> Steps for Together<E, St> {
    type Ground = St::Ground;
    type Walker = [St::Walker; MAX_DEGREE];
    type Line = [St::Line; MAX_DEGREE];
    type Argument = [St::Argument; MAX_DEGREE];
    type Target = St::Target;

    #[inline(always)]
    fn line(walkers: &mut Self::Walker, step: Step) -> Self::Line {
        let mut lines = Self::Line::ZERO;
        for i in 0..degree::<E>() {
            lines[i] = St::line(&mut walkers[i], step);
        }
        lines
    }

    #[inline(always)]
    fn absorb(
        f: &St::Target,
        lines: &Self::Line,
        at: &mut Self::Argument,
        step: Step,
    ) -> St::Target {
        let mut f = *f;
        for i in 0..degree::<E>() {
            f = St::absorb(&f, &lines[i], &mut at[i], step);
        }
        f
    }

    #[inline(always)]
    fn raise(f: &mut St::Target, step: Step) {
        St::raise(f, step);
    }

    const CUTS: bool = St::CUTS;

    fn skip_walker(walkers: &mut Self::Walker, steps: usize) {
        walkers[..degree::<E>()].iter_mut().for_each(|walker| St::skip_walker(walker, steps));
    }

    fn skip_argument(at: &mut Self::Argument, steps: usize) {
        at[..degree::<E>()].iter_mut().for_each(|at| St::skip_argument(at, steps));
    }
}

/// It needs no power by the cofactor, so it is `pair` on a variety where that is large.
impl<E: Variety + SmallCharacteristic> Loop<E> for TTzv {
    type Steps<G: Ground<Single = E::Base>> = Together<E, E::Halving<G>>;

    fn schedule() -> Schedule {
        Schedule::new(E::q())
    }

    fn walker(p: &FirstAffine<E>) -> <Self::Steps<E::Base> as Steps>::Walker {
        from_fn(|i| E::halving_walker(&E::frobenius(p, i as isize), E::Base::M))
    }

    fn argument(
        _: &FirstAffine<E>,
        q: &FirstAffine<E>,
    ) -> <Self::Steps<E::Base> as Steps>::Argument {
        from_fn(|i| E::halving_argument(&E::frobenius(q, -(i as isize))))
    }

    /// Whole factors fill most lanes, so fewer are cut.
    fn alone(p: &FirstAffine<E>, q: &FirstAffine<E>) -> Option<E::Target> {
        Some(factors::<E>(p, q))
    }

    fn power<T: Field>(f: &T) -> T {
        power::<E, T>(f)
    }
}

/// `t_tzv_par`: the value of [`TTzv`], with a thread for each loop (4.3.1). Handing work to the
/// pool costs tens of microseconds, so this pays only on the larger fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct TTzvPar;

impl<E: Variety> Algorithm<E> for TTzvPar {
    fn evaluate(p: &FirstAffine<E>, q: &FirstAffine<E>) -> E::Target {
        let factors = parallel::map(degree::<E>(), true, |i| {
            let (p, q) = conjugates::<E>(p, q, i);
            unreduced::<E, E::LoopOnQ>(&p, &q)
        });
        power::<E, _>(&factors[1..].iter().fold(factors[0], |f, factor| f.mul(factor)))
    }
}

/// One walk whose lines are evaluated at `N` points, into one accumulator. With `CONJUGATE`,
/// only the first r points are used, and point i gets the lines of σ^i(P).
struct Shared<E, const N: usize, const CONJUGATE: bool>(PhantomData<E>);

impl<E: Variety, const N: usize, const CONJUGATE: bool> Steps for Shared<E, N, CONJUGATE> {
    type Ground = E::Base;
    type Walker = <StepsOf<E> as Steps>::Walker;
    type Line = <StepsOf<E> as Steps>::Line;
    type Argument = [<StepsOf<E> as Steps>::Argument; N];
    type Target = <StepsOf<E> as Steps>::Target;

    fn line(walker: &mut Self::Walker, step: Step) -> Self::Line {
        StepsOf::<E>::line(walker, step)
    }

    fn absorb(
        f: &Self::Target,
        line: &Self::Line,
        at: &mut Self::Argument,
        step: Step,
    ) -> Self::Target {
        let (mut f, mut line) = (*f, *line);
        for (i, at) in at.iter_mut().take(if CONJUGATE { degree::<E>() } else { N }).enumerate() {
            if CONJUGATE && i > 0 {
                line = E::frobenius_line(&line);
            }
            f = StepsOf::<E>::absorb(&f, &line, at, step);
        }
        f
    }
}

type Sequential<E> = Shared<E, MAX_DEGREE, true>;

fn sequential<E: Variety>(lines: Lines<'_, Sequential<E>>, q: &FirstAffine<E>) -> E::Target {
    let argument = from_fn(|i| E::argument(&E::frobenius(q, -(i as isize))));
    let (schedule, runs) = (Schedule::new(E::q()), [Run { lines, argument, active: None }]);
    power::<E, _>(&unpack(
        &lanes::side_by_side::<_, Sequential<E>>(&mut schedule.steps(), &runs),
        0,
    ))
}

/// The value of [`TTzv`], by one walk from P to \[q\]P and one accumulator (Algorithm 4.4). It
/// uses neither lanes nor roots.
#[derive(Clone, Copy, Debug, Default)]
pub struct TTzvSequential;

impl<E: Variety> Algorithm<E> for TTzvSequential {
    fn evaluate(p: &FirstAffine<E>, q: &FirstAffine<E>) -> E::Target {
        sequential::<E>(Lines::Walk(E::walker(p, p)), q)
    }
}

/// [`TTzvSequential`] with the multiples of P stored, as their lines: only log(q) of them (4.3.2).
pub struct StoredMultiples<S: Pairing<Embedding: Variety>> {
    point: FirstAffine<S::Embedding>,
    lines: Vec<<StepsOf<S::Embedding> as Steps>::Line>,
}

impl<S: Pairing<Embedding: Variety>> StoredMultiples<S> {
    /// Stores the multiples of `p`.
    pub fn new(p: &G<S>) -> Self {
        let (point, schedule) = (p.as_point().to_affine(), Schedule::new(S::Embedding::q()));
        let walker = <S::Embedding as crate::families::Supersingular>::walker(&point, &point);
        Self { point, lines: miller::record::<StepsOf<S::Embedding>>(schedule.steps(), walker) }
    }

    /// `pair_with(TTzv, p, q)`.
    pub fn pair(&self, q: &G<S>) -> Gt<S> {
        record(Event::Pairing, 1);
        record(Event::FinalExponentiation, 1);
        let q = q.as_point().to_affine();
        let value = sequential::<S::Embedding>(Lines::Replay(&self.lines), &q);
        Gt::new(Flat::select(self.point.is_identity() | q.is_identity(), &Field::ONE, &value))
    }
}

impl<S: Pairing<Embedding: Variety>> Clone for StoredMultiples<S> {
    fn clone(&self) -> Self {
        Self { point: self.point, lines: self.lines.clone() }
    }
}

impl<S: Pairing<Embedding: Variety>> fmt::Debug for StoredMultiples<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StoredMultiples<{}>", S::ID)
    }
}

/// `t_sigma`: the reduced f_(s^2+s+1,P)(X), from one loop on the eigenvalue s of least absolute
/// value (Remark 3.15). It is tate^((s^2 + s + 1)/l).
///
/// The function is f_(s,P)^(s + 1) f_(s,σP) times the line through σ^2(P) and σ(P). On GT the power
/// s + 1 is -q^4, which turns the first factor into f_(s,σP) at ψ(-σQ).
#[derive(Clone, Copy, Debug, Default)]
pub struct TSigma;

impl<E: CubicVariety> Algorithm<E> for TSigma {
    fn evaluate(p: &FirstAffine<E>, q: &FirstAffine<E>) -> E::Target {
        let s: Integer<'_> = E::Set::SPLIT.eigenvalue;
        let (next, schedule) = (E::frobenius(p, 1), Schedule::new(loop_digits::<E>(s)));
        let start = signed::<E>(&next, s.negative);
        let at = [E::argument(q), E::argument(&signed::<E>(&E::frobenius(q, 1), true))];
        let (f, _) = miller::evaluate::<Shared<E, 2, false>>(
            schedule.steps(),
            E::walker(&start, &start),
            at,
        );
        <E as Embedding>::reduce(&E::chord(&E::frobenius(p, 2), &next, q).mul(&unpack(&f, 0)))
    }
}
