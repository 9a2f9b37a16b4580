//! What applies to each kind of set.

use tracezero::algorithms::*;
use tracezero::{G, Gt, Method, Pairing, Scalar, SymmetricPairing, pair_with};
use tracezero_curves::{Affine, Law, Point, Weighted};
use tracezero_pairings::Embedding;
use tracezero_tower::Element;
use tracezero_tzv::{AffineOf, Family};

/// The ground field of a set.
pub type BaseOf<S> = <<S as Pairing>::Embedding as Embedding>::Base;

/// A named pairing algorithm on one set.
pub struct Algorithm<S: Pairing> {
    /// The key of its exponent in the parameter file.
    pub key: &'static str,
    /// What follows the key in its name: nothing, `_hlv`, `_par`, or another form.
    pub form: &'static str,
    /// The algorithm.
    pub pair: fn(&G<S>, &G<S::Second>) -> Gt<S>,
}

/// `[k]P` in one system of coordinates: in constant time, or by a given method.
pub type Multiplier<S> =
    fn(&G<S>, &Scalar<S>, Option<Method>) -> AffineOf<<S as tracezero::Subgroup>::Family>;

/// A square root of an element that has one.
pub type Root<F> = fn(&F) -> F;

/// The square roots in the ground field and in the field of the coordinates.
pub type Roots<S> = (Root<BaseOf<S>>, Root<<S as Subject>::Coordinate>);

/// A set, with the lists that tests and benchmarks run over.
pub trait Subject: SymmetricPairing {
    /// The field of a point's coordinates.
    type Coordinate: Element<Ground = BaseOf<Self>>;

    /// The key of the exponent of `pair`.
    const PAIR: &'static str;

    /// Every algorithm that applies.
    fn algorithms() -> Vec<Algorithm<Self>>;

    /// Multiplication in each system of coordinates, by name.
    fn coordinates() -> Vec<(&'static str, Multiplier<Self>)>;

    /// The square root in odd characteristic of an element of the ground field, and of a
    /// coordinate, where the library has one.
    fn square_roots() -> Option<Roots<Self>> {
        None
    }

    /// The multiplier instructions that `pair` needs, run bare, where they have been counted.
    fn floor() -> Option<fn()> {
        None
    }
}

fn multiply<S: SymmetricPairing, P: Point<Affine = AffineOf<S::Family>>>(
    point: &G<S>,
    k: &Scalar<S>,
    method: Option<Method>,
) -> P::Affine {
    let (point, k) = (P::from_affine(&point.as_point().to_affine()), S::SPLIT.split(k.as_field()));
    let phi = S::Family::endomorphism;
    match method {
        None => tracezero_curves::mul(&point, &k, phi),
        Some(method) => tracezero_curves::mul_split_vartime(&point, &k, phi, method),
    }
    .to_affine()
}

/// An affine point of an elliptic curve.
pub trait Elliptic {
    /// That curve.
    type Curve: tracezero_curves::Curve;
}

impl<C: tracezero_curves::Curve> Elliptic for Affine<C> {
    type Curve = C;
}

type CurveOf<S> = <AffineOf<<S as tracezero::Subgroup>::Family> as Elliptic>::Curve;

macro_rules! algorithms {
    ($($key:literal $form:literal $algorithm:ident,)* $(; $stored:ident)?) => {
        #[inline]
        fn algorithms() -> Vec<Algorithm<Self>> {
            vec![
                $(Algorithm { key: $key, form: $form, pair: |p, q| pair_with($algorithm, p, q) },)*
                $(Algorithm { key: "t_tzv", form: "_stored", pair: |p, q| $stored::new(p).pair(q) },)?
            ]
        }
    };
}

/// The algorithms of every supersingular set, and some more.
macro_rules! supersingular {
    ($($more:tt)*) => {
        algorithms!("weil" "" Weil, "t_l" "" TL, "t_n" "" TN, $($more)*);
    };
}

/// The algorithms of characteristic 2 and 3, and some more.
macro_rules! small_characteristic {
    ($($more:tt)*) => {
        supersingular!("ate" "" Ate, "eta" "" Eta, "eta" "_hlv" EtaHlv, "eta_t" "" EtaT,
            "eta_t" "_hlv" EtaTHlv, "a_opt" "" AOpt, $($more)*);
    };
}

/// Calls the list `$common` with the forms of t_TZV and some more algorithms.
macro_rules! variety {
    ($common:ident; $($more:tt)*) => {
        $common!("t_tzv" "" TTzv, "t_tzv" "_par" TTzvPar, "t_tzv" "_sequential" TTzvSequential,
            $($more)* ; StoredMultiples);
    };
}

macro_rules! coordinates {
    ($($name:literal $system:ty),*) => {
        #[inline]
        fn coordinates() -> Vec<(&'static str, Multiplier<Self>)> {
            vec![
                ("affine", multiply::<Self, Affine<CurveOf<Self>>>),
                $(($name, multiply::<Self, Weighted<CurveOf<Self>, $system>>),)*
            ]
        }
    };
}

// Each module defines, for its kinds in the list of sets, a macro of the items of `impl Subject`.
#[macro_use]
mod binary;
#[macro_use]
mod ternary;
#[macro_use]
mod prime;
#[macro_use]
mod k3;

macro_rules! subject {
    ($kind:ident, $module:ident, $set:ty) => {
        impl Subject for $set {
            type Coordinate = <CurveOf<Self> as tracezero_curves::Curve>::Field;
            $kind!();
        }
    };
}

tracezero::sets::for_each_set!(subject);
