//! The Miller engine (Miller 1986; Cesena 2010, Algorithm 3.1).
//!
//! The function f_(n,P), with divisor n(P) - (\[n\]P) - (n - 1)(O), is a product of powers of the
//! lines met on the way from P to \[n\]P. The engine computes it only up to factors in a proper
//! subfield, which every final power removes: so vertical lines are left out, and a line may be
//! scaled.

use tracezero_curves::Digits;
use tracezero_tower::{Characteristic, Field, Flat, Ground, MaskOf, pack};

/// The most lanes that a kernel may have.
pub(crate) const MAX_LANES: usize = 8;

/// One step from P towards \[n\]P.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// T becomes 2T, or 3T in characteristic 3.
    Multiply,
    /// T becomes T + P.
    Add,
    /// T becomes T - P.
    Subtract,
}

/// The steps of a loop.
#[derive(Clone, Debug)]
pub struct Schedule {
    digits: Digits,
    ends_at_infinity: bool,
}

impl Schedule {
    /// The loop on an integer whose digits are 0 and ±1, the top one 1.
    pub fn new(digits: Digits) -> Self {
        Self { digits, ends_at_infinity: false }
    }

    /// The loop on a multiple of the point's order. It stops before its last addition, whose line
    /// is vertical. Each zero digit below that would only raise f to the radix, and is left to
    /// the caller.
    pub fn to_infinity(digits: Digits) -> Self {
        Self { digits, ends_at_infinity: true }
    }

    /// The steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        let digits = self.digits.as_slice();
        let last = digits.iter().position(|&digit| digit != 0).filter(|_| self.ends_at_infinity);
        let places = last.unwrap_or(0)..digits.len().saturating_sub(1);
        places.rev().flat_map(move |place| {
            let addition = match digits[place] {
                _ if Some(place) == last => None,
                0 => None,
                1.. => Some(Step::Add),
                _ => Some(Step::Subtract),
            };
            [Some(Step::Multiply), addition].into_iter().flatten()
        })
    }
}

/// The formulas of one family's Miller loop, over one representation of its ground field.
///
/// The engine calls them inside [`Ground::enter`], so they must be `#[inline(always)]`.
pub trait Steps: 'static {
    /// The representation.
    type Ground: Ground;

    /// The multiple T of P, and whatever of P the additions need.
    type Walker: Flat<Ground = Self::Ground>;

    /// The coefficients of a line. They depend on P alone, so a prepared pairing stores them.
    type Line: Flat<Ground = Self::Ground>;

    /// The point at which the lines are evaluated.
    type Argument: Flat<Ground = Self::Ground>;

    /// The field of the values.
    type Target: Field<Ground = Self::Ground>;

    /// Whether a loop can be cut into pieces that run side by side. It can if its steps are all
    /// alike, [`Self::raise`] does nothing, and the two `skip` functions are cheap.
    const CUTS: bool = false;

    /// Moves the walker, and returns the line of that step.
    fn line(walker: &mut Self::Walker, step: Step) -> Self::Line;

    /// `f` times the value of `line` at the argument, which may move too.
    fn absorb(
        f: &Self::Target,
        line: &Self::Line,
        at: &mut Self::Argument,
        step: Step,
    ) -> Self::Target;

    /// Turns a stored line into the one that a [bound](crate::Loop::bound_walker) walker gives.
    #[inline(always)]
    fn bind(_line: &mut Self::Line, _at: &Self::Argument) {}

    /// Prepares `f` for the lines of a step, once for all the terms of a product.
    #[inline(always)]
    fn raise(f: &mut Self::Target, step: Step) {
        if step == Step::Multiply {
            *f = if const { matches!(Self::Ground::CHARACTERISTIC, Characteristic::Three) } {
                f.pth_power()
            } else {
                f.square()
            };
        }
    }

    /// Moves the walker as `steps` calls of [`Self::line`] would. Used only if [`Self::CUTS`].
    fn skip_walker(_walker: &mut Self::Walker, _steps: usize) {}

    /// Moves the argument as `steps` calls of [`Self::absorb`] would. Used only if [`Self::CUTS`].
    fn skip_argument(_at: &mut Self::Argument, _steps: usize) {}
}

/// Where the lines of one term come from. `Stored` is a line of one lane.
pub(crate) enum Source<'a, St: Steps, Stored> {
    Walk(St::Walker),
    /// The lines of each lane, and the number already used.
    Replay([&'a [Stored]; MAX_LANES], usize),
}

/// One factor f_(n,P)(X) of a product, in each lane.
pub(crate) struct Term<'a, St: Steps, Stored> {
    pub(crate) source: Source<'a, St, Stored>,
    pub(crate) argument: St::Argument,
    /// The lanes that count, if not all do.
    pub(crate) active: Option<MaskOf<St::Target>>,
}

/// Advances every term by `steps`, and gathers their lines in `f`.
pub(crate) fn run<St, Stored>(
    steps: &mut dyn Iterator<Item = Step>,
    f: &mut St::Target,
    terms: &mut [Term<'_, St, Stored>],
) where
    St: Steps,
    Stored: Flat<Ground = <St::Ground as Ground>::Single>,
{
    St::Ground::enter(
        #[inline(always)]
        || {
            for step in steps {
                St::raise(f, step);
                for term in &mut *terms {
                    let line = match &mut term.source {
                        Source::Walk(walker) => St::line(walker, step),
                        Source::Replay(lanes, used) => {
                            *used += 1;
                            // A lane that has run out is no longer active.
                            let stored = |lane: usize| (*used).min(lanes[lane].len()) - 1;
                            let mut line = pack(|lane| &lanes[lane][stored(lane)]);
                            St::bind(&mut line, &term.argument);
                            line
                        }
                    };
                    let product = St::absorb(f, &line, &mut term.argument, step);
                    match term.active {
                        None => *f = product,
                        Some(active) => f.assign_if(active, &product),
                    }
                }
            }
        },
    );
}

/// Steps on single values.
pub trait SingleSteps: Steps<Ground: tracezero_tower::BaseField> {}

impl<St: Steps<Ground: tracezero_tower::BaseField>> SingleSteps for St {}

/// The product of the lines of `steps` at `argument`, and where the walker ends.
pub fn evaluate<St: SingleSteps>(
    mut steps: impl Iterator<Item = Step>,
    walker: St::Walker,
    argument: St::Argument,
) -> (St::Target, St::Walker) {
    let mut f = St::Target::ONE;
    let mut terms = [Term::<St, St::Line> { source: Source::Walk(walker), argument, active: None }];
    run(&mut steps, &mut f, &mut terms);
    (f, if let Source::Walk(moved) = terms[0].source { moved } else { walker })
}

/// The lines of `steps`, for a later replay.
pub(crate) fn record<St: SingleSteps>(
    steps: impl Iterator<Item = Step>,
    mut walker: St::Walker,
) -> alloc::vec::Vec<St::Line> {
    steps.map(|step| St::line(&mut walker, step)).collect()
}
