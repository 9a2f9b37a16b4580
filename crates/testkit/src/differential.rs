//! The library against the reference crate, on inputs that bytes choose.
//!
//! The fuzz targets call `Target::run`, and the tests replay their seeds through it. The laws
//! draw their inputs from the same [`Input`], and call the same comparisons. All of them panic on
//! a difference.

use crate::view::Set;

mod decoders;
pub mod fields;
#[cfg(all(feature = "sets", tzv_b103))]
mod files;
pub mod groups;
mod input;
mod pairings;
pub mod parameters;
#[cfg(all(feature = "sets", tzv_b103))]
mod policies;

pub use input::Input;

/// None of the compiled sets has the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSet;

/// What is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Ground fields, alone and in lanes, towers and scalars.
    Fields,
    /// Sums in every system of coordinates, and every way to multiply.
    Groups,
    /// Every pairing algorithm and form.
    Pairings,
    /// The decoders of scalars, points and pairing values.
    Decoders,
    /// Keys, signatures and ciphertexts on `tzv-b103`, and lists of users.
    Files,
    /// Policies and lists of attributes.
    Policies,
    /// Parameter files, and the bytes and text of the values of run-time groups.
    Parameters,
}

impl Target {
    /// Every target, with the name of its program and of its folder of seeds.
    pub const ALL: [(Self, &'static str); 7] = [
        (Self::Fields, "fields"),
        (Self::Groups, "groups"),
        (Self::Pairings, "pairings"),
        (Self::Decoders, "decoders"),
        (Self::Files, "files"),
        (Self::Policies, "policies"),
        (Self::Parameters, "parameters"),
    ];

    /// Compares on one input. Its first byte picks a set, unless `id` names one. For
    /// [`Self::Files`], [`Self::Policies`] and [`Self::Parameters`] all of it is a file.
    ///
    /// # Errors
    /// If the target needs a set, and `TRACEZERO_SETS` chose none that fits.
    #[cfg(feature = "sets")]
    pub fn run(self, id: Option<&str>, bytes: &[u8]) -> Result<(), NoSet> {
        match self {
            Self::Parameters => _ = parameters::read(bytes),
            #[cfg(tzv_b103)]
            Self::Files => files::read(bytes),
            #[cfg(tzv_b103)]
            Self::Policies => policies::read(bytes),
            #[cfg(not(tzv_b103))]
            Self::Files | Self::Policies => return Err(NoSet),
            _ => {
                let mut sets = crate::sets();
                sets.retain(|set| self != Self::Pairings || set.pairing.is_some());
                let mut input = Input::new(bytes);
                let picked = sets.get(input.pick(sets.len()));
                let set = id.map_or(picked, |id| sets.iter().find(|set| set.id == id));
                self.compare(set.ok_or(NoSet)?, &mut input);
            }
        }
        Ok(())
    }

    /// Compares on one input and one set.
    ///
    /// # Panics
    /// Also for the targets that read a file, and for [`Self::Pairings`] on a set without one.
    pub fn compare(self, set: &Set, input: &mut Input<'_>) {
        let group = match set.pairing.map(|pairing| (self, input.pick(4), pairing)) {
            Some((Self::Pairings, _, pairing)) => return pairings::compare(pairing, input),
            Some((Self::Fields, 0, pairing)) => return fields::of_target(pairing, input),
            Some((Self::Decoders, 0, pairing)) => return decoders::of_target(pairing, input),
            Some((_, 1, pairing)) => pairing.second(),
            _ => set.group,
        };
        match self {
            Self::Fields => fields::of_group(group, input),
            Self::Groups => groups::compare(group, input),
            Self::Decoders => decoders::of_group(group, input),
            Self::Pairings | Self::Files | Self::Policies | Self::Parameters => {
                panic!("{} has no target {self:?}", set.id)
            }
        }
    }
}
