//! Miller loops side by side in vector lanes: several loops, or the pieces of one.

use core::iter::repeat_n;

use arrayvec::ArrayVec;
use subtle::Choice;
use tracezero_tower::{Field, Flat, Ground, pack, unpack};

use crate::miller::{self, MAX_LANES, Schedule, SingleSteps, Source, Step, Steps, Term};

/// One Miller loop, before it has a lane.
pub(crate) struct Run<'a, One: Steps> {
    pub(crate) lines: Lines<'a, One>,
    pub(crate) argument: One::Argument,
    /// Whether the loop counts, if that is a secret: it does not when an argument is O.
    pub(crate) active: Option<Choice>,
}

/// The start of a walk, or the lines that it gave. The runs of one call are all of one kind.
pub(crate) enum Lines<'a, One: Steps> {
    Walk(One::Walker),
    Replay(&'a [One::Line]),
}

impl<'a, One: SingleSteps> Run<'a, One> {
    /// The same loop, `steps` further on.
    fn skipped(&self, steps: usize) -> Self {
        let mut argument = self.argument;
        One::skip_argument(&mut argument, steps);
        let lines = match self.lines {
            Lines::Walk(mut walker) => {
                One::skip_walker(&mut walker, steps);
                Lines::Walk(walker)
            }
            Lines::Replay(lines) => Lines::Replay(&lines[steps..]),
        };
        Self { lines, argument, active: self.active }
    }

    /// Up to a lane count of runs as one term. Spare lanes repeat the last run, and are inactive.
    fn gather<Many>(runs: &[Self]) -> Term<'a, Many, One::Line>
    where
        Many: Steps<Ground: Ground<Single = One::Ground>>,
    {
        const { assert!(Many::Ground::LANES <= MAX_LANES) };
        let run = |lane: usize| &runs[lane.min(runs.len() - 1)];
        let source = match &runs[0].lines {
            Lines::Walk(first) => Source::Walk(pack(|lane| match &run(lane).lines {
                Lines::Walk(walker) => walker,
                Lines::Replay(_) => first,
            })),
            Lines::Replay(first) => {
                let lines = |lane| match run(lane).lines {
                    Lines::Replay(lines) => lines,
                    Lines::Walk(_) => first,
                };
                Source::Replay(core::array::from_fn(lines), 0)
            }
        };
        let all_count = runs.len() == Many::Ground::LANES && runs[0].active.is_none();
        let active = (!all_count).then(|| Self::mask::<Many>(runs, |_| true));
        Term { source, argument: pack(|lane| &run(lane).argument), active }
    }

    /// The lanes whose run counts and is `wanted`.
    fn mask<Many: Steps>(
        runs: &[Self],
        wanted: impl Fn(usize) -> bool,
    ) -> <Many::Ground as Ground>::Mask {
        Many::Ground::mask(|lane| match runs.get(lane) {
            Some(run) if wanted(lane) => run.active.unwrap_or(Choice::from(1)),
            _ => Choice::from(0),
        })
    }
}

/// The value of run j in lane j, for at most a lane count of runs; 1 in the other lanes.
pub(crate) fn side_by_side<One, Many>(
    steps: &mut dyn Iterator<Item = Step>,
    runs: &[Run<'_, One>],
) -> Many::Target
where
    One: SingleSteps,
    Many: Steps<Ground: Ground<Single = One::Ground>>,
{
    // With the accumulator to itself, a term needs its mask only at the end.
    let mut terms = [Run::gather::<Many>(runs)];
    let (mut f, active) = (Many::Target::ONE, terms[0].active.take());
    miller::run(steps, &mut f, &mut terms);
    if let Some(active) = active {
        Many::Ground::enter(
            #[inline(always)]
            || f.assign_if(!active, &Many::Target::ONE),
        );
    }
    f
}

/// Multiplies `f` by fewer runs than there are lanes, each cut into as many pieces as fit.
fn in_pieces<One, Many>(steps: usize, f: &mut Many::Target, runs: &[Run<'_, One>])
where
    One: SingleSteps,
    Many: Steps<Ground: Ground<Single = One::Ground>>,
{
    let pieces = (Many::Ground::LANES / runs.len()).min(steps);
    // The first `longer` pieces take one more step.
    let (length, longer) = (steps / pieces, steps % pieces);
    let mut cut = ArrayVec::<_, MAX_LANES>::new();
    for run in runs {
        cut.push(run.skipped(0));
        for piece in 1..pieces {
            cut.push(cut[cut.len() - 1].skipped(length + usize::from(piece <= longer)));
        }
    }
    let mut terms = [Run::gather::<Many>(&cut)];
    miller::run(&mut repeat_n(Step::Multiply, length), f, &mut terms);
    if longer > 0 {
        terms[0].active = Some(Run::mask::<Many>(&cut, |lane| lane % pieces < longer));
        miller::run(&mut repeat_n(Step::Multiply, 1), f, &mut terms);
    }
}

/// The most runs that [`product`] takes.
pub(crate) const MAX_RUNS: usize = 16;

/// The product of the values of one to [`MAX_RUNS`] runs. They share their squarings.
pub(crate) fn product<One, Many>(schedule: &Schedule, runs: &[Run<'_, One>]) -> One::Target
where
    One: SingleSteps,
    Many: Steps<Ground: Ground<Single = One::Ground>>,
{
    let lanes = Many::Ground::LANES;
    let (whole, rest) = runs.split_at(runs.len() - if One::CUTS { runs.len() % lanes } else { 0 });
    let mut f = Many::Target::ONE;
    if whole.len() > lanes {
        let terms = whole.chunks(lanes).map(Run::gather::<Many>);
        // Few lanes make many small terms, and many lanes few large ones.
        if const { Many::Ground::LANES < 4 } {
            miller::run(
                &mut schedule.steps(),
                &mut f,
                &mut ArrayVec::<_, MAX_RUNS>::from_iter(terms),
            );
        } else {
            let mut terms = ArrayVec::<_, { MAX_RUNS / 4 }>::from_iter(terms);
            miller::run(&mut schedule.steps(), &mut f, &mut terms);
        }
    } else if !whole.is_empty() {
        f = side_by_side::<One, Many>(&mut schedule.steps(), whole);
    }
    if !rest.is_empty() {
        in_pieces::<One, Many>(schedule.steps().count(), &mut f, rest);
    }
    let used = if One::CUTS { lanes } else { lanes.min(runs.len()) };
    (1..used).fold(unpack(&f, 0), |product: One::Target, lane| product.mul(&unpack(&f, lane)))
}
