//! Algorithms that are one Miller loop, in all their forms: single, prepared, product and batch.

use alloc::vec::Vec;
use core::marker::PhantomData;

use arrayvec::ArrayVec;
use subtle::Choice;
use tracezero_curves::parallel;
use tracezero_tower::{BaseField, Field, Flat, Ground, Job, pack, unpack};

use crate::lanes::{self, Lines, MAX_RUNS, Run};
use crate::miller::{MAX_LANES, Schedule, Steps};
use crate::{Embedding, FirstAffine, SecondAffine};

/// An algorithm of the form (f_(n,P)(X) * correction)^power, on the embedding `E`.
pub trait Loop<E: Embedding>: 'static {
    /// The loop's formulas, over the representation `G`.
    type Steps<G: Ground<Single = E::Base>>: Steps<Ground = G>;

    /// Whether the walk is on the second argument. If so, [`Self::bound_walker`] depends on that
    /// argument alone, and [`Self::walker`] is not called.
    const WALKS_ON_SECOND: bool = false;

    /// Whether the loop is two walks on one schedule and one argument, which run side by side.
    /// The second starts at [`Self::second_walker`], and [`Self::join`] combines their values.
    const FORKS: bool = false;

    /// The loop scalar n.
    fn schedule() -> Schedule;

    /// The start of the walk.
    fn walker(p: &FirstAffine<E>) -> <Self::Steps<E::Base> as Steps>::Walker;

    /// The start of a walk whose lines are evaluated for `q` only, so that part of that work can
    /// ride along with it. [`Steps::bind`] does that part for a stored line.
    fn bound_walker(
        p: &FirstAffine<E>,
        _q: &SecondAffine<E>,
    ) -> <Self::Steps<E::Base> as Steps>::Walker {
        Self::walker(p)
    }

    /// The start of the second walk. Used only if [`Self::FORKS`].
    fn second_walker(p: &FirstAffine<E>) -> <Self::Steps<E::Base> as Steps>::Walker {
        Self::walker(p)
    }

    /// The value of the loop from those of its two walks. It is multiplicative, so a product
    /// joins once. Used only if [`Self::FORKS`].
    fn join(first: &E::Target, second: &E::Target) -> E::Target {
        first.mul(second)
    }

    /// The point X.
    fn argument(
        p: &FirstAffine<E>,
        q: &SecondAffine<E>,
    ) -> <Self::Steps<E::Base> as Steps>::Argument;

    /// The value of one whole loop, if the algorithm has a better way to it than the engine.
    fn alone(_p: &FirstAffine<E>, _q: &SecondAffine<E>) -> Option<E::Target> {
        None
    }

    /// A factor from outside the loop, if the algorithm has one.
    fn correction(_p: &FirstAffine<E>, _q: &SecondAffine<E>) -> Option<E::Target> {
        None
    }

    /// The final power, in any representation of the target field.
    fn power<T: Field>(f: &T) -> T {
        E::reduce(f)
    }
}

/// The steps of `L` on single values.
pub(crate) type One<E, L> = <L as Loop<E>>::Steps<<E as Embedding>::Base>;

/// The stored lines of `L`.
pub(crate) type LineOf<E, L> = <One<E, L> as Steps>::Line;

/// The arguments of one pairing.
pub(crate) struct Operands<'a, E: Embedding, L: Loop<E>> {
    pub(crate) p: FirstAffine<E>,
    pub(crate) q: SecondAffine<E>,
    /// The lines of the argument that walks, if it is prepared.
    pub(crate) lines: Option<&'a [LineOf<E, L>]>,
    /// Whether the value counts. It does not if a point stands in for O.
    pub(crate) counts: Choice,
}

impl<'a, E: Embedding, L: Loop<E>> Operands<'a, E, L> {
    pub(crate) fn new((p, q): (FirstAffine<E>, SecondAffine<E>)) -> Self {
        Self { p, q, lines: None, counts: Choice::from(1) }
    }

    /// `value`, or 1 if it does not count.
    pub(crate) fn counted(&self, value: &E::Target) -> E::Target {
        Flat::select(self.counts, value, &Field::ONE)
    }

    pub(crate) fn run(&self, active: Option<Choice>) -> Run<'a, One<E, L>> {
        let walk = || Lines::Walk(L::bound_walker(&self.p, &self.q));
        let lines = self.lines.map_or_else(walk, Lines::Replay);
        Run { lines, argument: L::argument(&self.p, &self.q), active }
    }

    /// The run of the second walk. Its stored lines follow those of the first.
    fn second_run(&self, first: &Run<'a, One<E, L>>) -> Run<'a, One<E, L>> {
        let walk = || Lines::Walk(L::second_walker(&self.p));
        let lines = self.lines.map_or_else(walk, |all| Lines::Replay(&all[all.len() / 2..]));
        Run { lines, argument: first.argument, active: first.active }
    }

    fn correction(&self) -> Option<E::Target> {
        L::correction(&self.p, &self.q)
    }
}

/// The product of the values of some runs, on the representation `G`.
pub(crate) fn product_on<E: Embedding, L: Loop<E>, G: Ground<Single = E::Base>>(
    runs: &[Run<'_, One<E, L>>],
) -> E::Target {
    unpack(&lanes::product::<_, L::Steps<G>>(&L::schedule(), runs), 0)
}

/// The product of the values of some runs, in lanes where that helps.
pub(crate) fn product_of_runs<E: Embedding, L: Loop<E>>(runs: &[Run<'_, One<E, L>>]) -> E::Target {
    struct Product<'a, E: Embedding, L: Loop<E>>(&'a [Run<'a, One<E, L>>]);
    impl<E: Embedding, L: Loop<E>> Job<E::Base> for Product<'_, E, L> {
        type Output = E::Target;
        fn run<G: Ground<Single = E::Base>>(self) -> E::Target {
            product_on::<E, L, G>(self.0)
        }
    }
    let job = Product::<E, L>(runs);
    if One::<E, L>::CUTS || runs.len() > 1 { E::Base::dispatch(job) } else { job.run::<E::Base>() }
}

/// The joined value of the two walks of a loop that forks, each in a lane if there are two.
pub(crate) fn forked<E: Embedding, L: Loop<E>>(operands: &Operands<'_, E, L>) -> E::Target {
    struct Fork<'a, E: Embedding, L: Loop<E>>(&'a [Run<'a, One<E, L>>; 2]);
    impl<E: Embedding, L: Loop<E>> Job<E::Base> for Fork<'_, E, L> {
        type Output = [E::Target; 2];
        fn run<G: Ground<Single = E::Base>>(self) -> [E::Target; 2] {
            let mut values = [Field::ONE; 2];
            for (runs, values) in self.0.chunks(G::LANES).zip(values.chunks_mut(G::LANES)) {
                let f = lanes::side_by_side::<_, L::Steps<G>>(&mut L::schedule().steps(), runs);
                values.iter_mut().enumerate().for_each(|(lane, value)| *value = unpack(&f, lane));
            }
            values
        }
    }
    let first = operands.run(None);
    let second = operands.second_run(&first);
    let [f, g] = E::Base::dispatch(Fork::<E, L>(&[first, second]));
    L::join(&f, &g)
}

/// The unreduced value of one pairing, whether or not it counts.
pub(crate) fn unreduced<E: Embedding, L: Loop<E>>(operands: &Operands<'_, E, L>) -> E::Target {
    let runs = || [operands.run(None)];
    // Lanes are compiled only for the loops that can use them.
    let alone = operands.lines.is_none().then(|| L::alone(&operands.p, &operands.q));
    let f: E::Target = if let Some(f) = alone.flatten() {
        f
    } else if const { L::FORKS } {
        forked(operands)
    } else if const { One::<E, L>::CUTS } {
        product_of_runs::<E, L>(&runs())
    } else {
        unpack(&lanes::side_by_side::<_, One<E, L>>(&mut L::schedule().steps(), &runs()), 0)
    };
    operands.correction().map_or(f, |correction| f.mul(&correction))
}

/// The unreduced product of the pairings of `operands(0)` to `operands(count - 1)`.
pub(crate) fn unreduced_product<'a, E: Embedding, L: Loop<E>>(
    count: usize,
    operands: impl Fn(usize) -> Operands<'a, E, L> + Sync,
    product_of_runs: impl Fn(&[Run<'_, One<E, L>>]) -> E::Target + Sync,
) -> E::Target {
    let chunk = |chunk: usize| {
        let (mut runs, mut corrections) = (ArrayVec::<_, MAX_RUNS>::new(), None::<E::Target>);
        for operands in (chunk * MAX_RUNS..count).take(MAX_RUNS).map(&operands) {
            runs.push(operands.run(Some(operands.counts)));
            let correction = operands.correction().map(|c| operands.counted(&c));
            corrections = correction.map(|c| corrections.map_or(c, |all| all.mul(&c)));
        }
        let mut f = product_of_runs(&runs);
        if const { L::FORKS } {
            for (run, i) in runs.iter_mut().zip(chunk * MAX_RUNS..) {
                *run = operands(i).second_run(run);
            }
            f = L::join(&f, &product_of_runs(&runs));
        }
        corrections.map_or(f, |corrections| f.mul(&corrections))
    };
    match count.div_ceil(MAX_RUNS) {
        1 => chunk(0),
        chunks => parallel::map(chunks, true, chunk).iter().fold(Field::ONE, |f, g| g.mul(&f)),
    }
}

/// The pairings of `operands(0)` to `operands(count - 1)`, across lanes and threads.
pub(crate) fn batch<'a, E: Embedding, L: Loop<E>>(
    count: usize,
    operands: impl Fn(usize) -> Operands<'a, E, L> + Sync,
) -> Vec<E::Target> {
    struct Batch<E, L, F>(usize, F, PhantomData<(E, L)>);
    impl<'a, E, L, F> Job<E::Base> for Batch<E, L, F>
    where
        E: Embedding,
        L: Loop<E>,
        F: Fn(usize) -> Operands<'a, E, L> + Sync,
    {
        type Output = Vec<E::Target>;
        fn run<G: Ground<Single = E::Base>>(self) -> Vec<E::Target> {
            // Below this, the smallest sets finish before a second thread has woken.
            const LEAST_FOR_THREADS: usize = 8;
            let Self(count, operands, _) = self;
            let groups = parallel::map(count.div_ceil(G::LANES), count >= LEAST_FOR_THREADS, |i| {
                in_lanes::<E, L, G>((i * G::LANES..count).take(G::LANES).map(&operands))
            });
            groups.concat()
        }
    }
    E::Base::dispatch(Batch::<E, L, _>(count, operands, PhantomData))
}

/// Up to a lane count of whole pairings, one to a lane.
pub(crate) fn in_lanes<'a, E: Embedding, L: Loop<E>, G: Ground<Single = E::Base>>(
    operands: impl Iterator<Item = Operands<'a, E, L>>,
) -> Vec<E::Target> {
    let (mut runs, mut corrections) = (ArrayVec::<_, MAX_LANES>::new(), Vec::new());
    let (mut counts, mut second_runs) = (ArrayVec::<_, MAX_LANES>::new(), Vec::new());
    for operands in operands {
        runs.push(operands.run(None));
        counts.push(operands.counts);
        if const { L::FORKS } {
            second_runs.push(operands.second_run(&runs[runs.len() - 1]));
        }
        corrections.extend(operands.correction());
    }
    let mut f = lanes::side_by_side::<_, L::Steps<G>>(&mut L::schedule().steps(), &runs);
    if const { L::FORKS } {
        let g = lanes::side_by_side::<_, L::Steps<G>>(&mut L::schedule().steps(), &second_runs);
        let join = |lane| L::join(&unpack(&f, lane), &unpack(&g, lane));
        let joined: Vec<_> = (0..runs.len()).map(join).collect();
        f = pack(|lane| &joined[lane.min(joined.len() - 1)]);
    }
    if let Some(last) = corrections.last() {
        f = f.mul(&pack(|lane| corrections.get(lane).unwrap_or(last)));
    }
    let values = G::enter(
        #[inline(always)]
        || L::power(&f),
    );
    let counted = |lane| Flat::select(counts[lane], &unpack(&values, lane), &Field::ONE);
    (0..runs.len()).map(counted).collect()
}
