//! The library against the reference crate, on inputs that bytes choose.
//!
//! The fuzz targets call [`Target::run`], and the tests replay their seeds through it. The laws
//! draw their inputs from the same [`Input`], and call the same comparisons. All of them panic on
//! a difference.

use tracezero::Set;

use crate::{Paired, Subject};

mod decoders;
pub mod fields;
mod files;
pub mod groups;
mod input;
mod pairings;

pub use input::Input;

/// What is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Ground fields on every kernel, towers and scalars.
    Fields,
    /// Sums in every system of coordinates, and every way to multiply.
    Groups,
    /// Every pairing algorithm and form.
    Pairings,
    /// The decoders of scalars, points and pairing values.
    Decoders,
    /// Keys, signatures and ciphertexts on `tzv-b103`, and lists of users.
    Files,
}

type Comparison = fn(Target, &mut Input<'_>);

impl Target {
    /// Every target, with the name of its program and of its folder of seeds.
    pub const ALL: [(Self, &'static str); 5] = [
        (Self::Fields, "fields"),
        (Self::Groups, "groups"),
        (Self::Pairings, "pairings"),
        (Self::Decoders, "decoders"),
        (Self::Files, "files"),
    ];

    /// Compares on one input. Its first byte picks a set, unless `id` names one. For
    /// [`Self::Files`] all of it is a file. Returns the id of the set, or none if it is not built.
    // Inline, so that only a program that calls this compiles the comparisons.
    #[inline]
    pub fn run(self, id: Option<&str>, bytes: &[u8]) -> Option<&'static str> {
        if self == Self::Files {
            files::read(bytes);
            return Some(files::S::ID);
        }
        let mut sets: Vec<(&str, Comparison)> = Vec::new();
        macro_rules! add {
            ($kind:ident, $module:ident, $set:ty) => {
                #[cfg($module = "in depth")]
                {
                    tracezero::sets::if_pairing! { $kind {
                        sets.push((<$set>::ID, paired::<$set>));
                    } {
                        sets.extend((self != Self::Pairings).then_some((<$set>::ID, group::<$set> as _)));
                    } }
                }
            };
        }
        tracezero::sets::for_each_set!(add);
        let mut input = Input::new(bytes);
        let picked = sets.get(input.pick(sets.len()));
        let (id, compare) = id.map_or(picked, |id| sets.iter().find(|set| set.0 == id))?;
        compare(self, &mut input);
        Some(id)
    }
}

fn group<S: Subject>(target: Target, input: &mut Input<'_>) {
    match target {
        Target::Fields => fields::of_group::<S>(input),
        Target::Groups => groups::compare::<S>(input),
        _ => decoders::of_group::<S>(input),
    }
}

fn paired<S: Paired>(target: Target, input: &mut Input<'_>) {
    match (target, input.pick(4)) {
        (Target::Pairings, _) => pairings::compare::<S>(input),
        (Target::Fields, 0) => fields::of_target::<S>(input),
        (Target::Decoders, 0) => decoders::of_target::<S>(input),
        (_, 1) => group::<S::Second>(target, input),
        _ => group::<S>(target, input),
    }
}
