//! What a set's type states about it, as values.

use std::any::{TypeId, type_name};

use tracezero::{GroupSet, Pairing, Security};
use tracezero_pairings::TargetOf;
use tracezero_tower::Element;
use tracezero_tzv::Family;

/// A set's constants.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// Its id.
    pub id: &'static str,
    /// How strong it is today.
    pub security: Security,
    /// Whether its operators run in constant time.
    pub constant_time: bool,
    /// Whether an endomorphism splits its scalars.
    pub splits: bool,
    /// Its pairing, if it has one.
    pub pairing: Option<PairingFacts>,
}

/// A pairing's constants.
#[derive(Clone, Copy, Debug)]
pub struct PairingFacts {
    /// Whether the two source groups are one.
    pub symmetric: bool,
    /// The length of an encoded element of the target field, in bits.
    pub target_bits: usize,
    /// The name of the algorithm that `pair` runs.
    pub algorithm: &'static str,
}

pub(crate) fn group<S: GroupSet>() -> Facts {
    let (constant_time, splits) = (S::CONSTANT_TIME, S::Family::R > 1);
    Facts { id: S::ID, security: S::SECURITY, constant_time, splits, pairing: None }
}

pub(crate) fn paired<S: Pairing>() -> Facts {
    let pairing = PairingFacts {
        symmetric: TypeId::of::<S::Second>() == TypeId::of::<S>(),
        target_bits: TargetOf::<S>::BITS,
        algorithm: type_name::<S::Fastest>().rsplit("::").next().unwrap_or_default(),
    };
    Facts { pairing: Some(pairing), ..group::<S>() }
}
