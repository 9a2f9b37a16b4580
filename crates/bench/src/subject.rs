//! What applies to each kind of set.

use tracezero::algorithms::*;
use tracezero::{G, Gt, Method, Pairing, Scalar, Set, Subgroup, pair_with};
use tracezero_curves::{Affine, Law, Point, Weighted};
use tracezero_reference::{Params, Vectors};
use tracezero_tower::Flat;
use tracezero_tzv::{AffineOf, Family};

use crate::bridge::Bridged;
use crate::{Mismatch, operations::Operation};

/// The field of a group's coordinates.
pub type CoordinateOf<S> = <AffineOf<<S as Subgroup>::Family> as Bridged>::Coordinate;

/// The ground field of a group.
pub type BaseOf<S> = <CoordinateOf<S> as Flat>::Ground;

/// The scalars of a group.
pub type ScalarOf<S> = Scalar<<S as Subgroup>::Set>;

/// A named pairing algorithm on one set.
pub struct Algorithm<S: Pairing> {
    /// The key of its exponent in the parameter file.
    pub key: &'static str,
    /// What follows the key in its name: nothing, `_hlv`, `_par`, or another form.
    pub form: &'static str,
    /// The algorithm.
    pub pair: fn(&G<S>, &G<S::Second>) -> Gt<S>,
}

type Multiplier<S, A> = fn(&G<S>, &ScalarOf<S>, Option<Method>) -> A;
type Adder<A> = fn([&A; 2]) -> [A; 2];

/// A group's arithmetic in one system of coordinates.
pub struct Coordinates<S: Subgroup> {
    /// The name of the system.
    pub name: &'static str,
    /// `[k]P`: in constant time, or by a given method.
    pub multiply: Multiplier<S, AffineOf<S::Family>>,
    /// P + Q, by the general and by the mixed addition, for any points of the curve.
    pub add: Adder<AffineOf<S::Family>>,
}

impl<S: Subgroup> Coordinates<S> {
    /// The system of `P`.
    pub fn of<P: Point<Affine = AffineOf<S::Family>>>(name: &'static str) -> Self {
        Self { name, multiply: multiply::<S, P>, add: add::<S, P> }
    }
}

/// A square root of an element that has one.
pub type Root<F> = fn(&F) -> F;

/// The square roots in the ground field and in the field of the coordinates.
pub type Roots<S> = (Root<BaseOf<S>>, Root<CoordinateOf<S>>);

/// A group, with the lists that tests and benchmarks run over.
pub trait Subject: Subgroup<Family: Family<Point: Law<Affine: Bridged>>> + Sized {
    /// The group's parameters, for the reference crate.
    #[inline]
    fn params() -> &'static Params {
        crate::params(Self::Set::ID)
    }

    /// Every system of coordinates that applies.
    fn coordinates() -> Vec<Coordinates<Self>>;

    /// The square root in odd characteristic of an element of the ground field, and of a
    /// coordinate, where the library has one.
    fn square_roots() -> Option<Roots<Self>> {
        None
    }

    /// Checks the cases that only this kind of set has, and returns their number.
    ///
    /// # Errors
    /// The first case that the library gets wrong.
    fn check_more(_params: &Params, _vectors: &Vectors) -> Result<usize, Mismatch> {
        Ok(0)
    }

    /// The work that is timed only on this kind of set.
    fn more_operations() -> Vec<Operation> {
        Vec::new()
    }
}

/// A set with a pairing, and the algorithms that compute it.
pub trait Paired: Subject + Pairing<Second: Subject> {
    /// The key of the exponent of `pair`.
    const PAIR: &'static str;

    /// Every algorithm that applies. The key `t_l` or `tate` stands for the Tate pairing itself.
    fn algorithms() -> Vec<Algorithm<Self>>;

    /// The multiplier instructions that `pair` needs, run bare, where they have been counted.
    fn floor() -> Option<fn()> {
        None
    }
}

/// The power of the Tate pairing that the algorithms with this `key` give.
pub(crate) fn exponent<S: Set>(params: &Params, key: &str) -> Result<Scalar<S>, String> {
    match params.pairing_exponents().get(key) {
        Some(exponent) => Ok(crate::bridge::scalar(&exponent.clone().into())),
        None if matches!(key, "t_l" | "tate") => Ok(Scalar::ONE),
        None => Err(format!("{key}, which has no exponent")),
    }
}

/// `point` with Z far from 1, where adding and subtracting another point leaves it.
pub(crate) fn rescaled<S: Subgroup, P: Law<Affine = AffineOf<S::Family>>>(point: &P::Affine) -> P {
    let shift = P::from_affine(&S::GENERATOR).double().double();
    shift.add_affine(point).add(&shift.neg())
}

fn add<S: Subgroup, P: Point<Affine = AffineOf<S::Family>>>(
    [p, q]: [&P::Affine; 2],
) -> [P::Affine; 2] {
    let [a, b] = [p, q].map(rescaled::<S, P>);
    [a.add(&b), a.add_affine(q)].map(|sum| sum.to_affine())
}

fn multiply<S: Subgroup, P: Point<Affine = AffineOf<S::Family>>>(
    point: &G<S>,
    k: &ScalarOf<S>,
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

type CurveOf<S> = <AffineOf<<S as Subgroup>::Family> as Elliptic>::Curve;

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

/// Affine coordinates, and some weighted systems, on an elliptic curve.
macro_rules! coordinates {
    ($($name:literal $system:ty),*) => {
        #[inline]
        fn coordinates() -> Vec<Coordinates<Self>> {
            vec![
                Coordinates::of::<Affine<CurveOf<Self>>>("affine"),
                $(Coordinates::of::<Weighted<CurveOf<Self>, $system>>($name),)*
            ]
        }
    };
}

// Each module defines, for its kinds in the list of sets, a macro that implements `Subject` and
// `Paired` for one set. Their methods are `#[inline]`, so that a set left out costs nothing.
#[macro_use]
mod binary;
#[macro_use]
mod ternary;
#[macro_use]
mod prime;
#[macro_use]
mod genus2;
#[macro_use]
mod k3;
#[macro_use]
mod real;
#[macro_use]
mod bn;
#[macro_use]
mod ordinary;

macro_rules! subject {
    ($kind:ident, $module:ident, $set:ty) => {
        $kind!($set);
    };
}

tracezero::sets::for_each_set!(subject);
