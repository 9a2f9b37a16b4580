//! The sets of genus 2 with one point at infinity.

use std::hint::black_box;

use tracezero::genus2::{hash_degenerate, pair_classes, tate_classes};
use tracezero::{CurvePoint, G, Gt, Pairing};
use tracezero_curves::Law;
use tracezero_curves::genus2::{Hyperelliptic, Mumford, Supersingular};
use tracezero_pairings::Torus;
use tracezero_pairings::families::genus2::Genus2Pairing;
use tracezero_reference::{DegenerateCase, Params, Point, Polynomial, Vectors};
use tracezero_tower::{BinaryBase, Field, Flat, Linear};
use tracezero_tzv::genus2::Genus2;

use crate::Mismatch;
use crate::bridge::{Bridged, coefficients, element, scalar};
use crate::check::{Verdict, expect, section};
use crate::operations::Operation;

impl<C: Hyperelliptic> Bridged for Mumford<C> {
    type Coordinate = C::Field;

    fn from_reference(point: &Point) -> Option<Self> {
        let Point::Class { u, v, excess: 0 } = point else {
            return point.is_infinity().then_some(Self::IDENTITY);
        };
        let (top, u) = u.split_last()?;
        let at = |p: &[Vec<_>], i: usize| p.get(i).map_or(Linear::ZERO, |c| element(c));
        match u.len() {
            _ if *top != coefficients(&C::Field::ONE) || v.len() > u.len() => None,
            1 => Some(Self::degenerate(at(u, 0), at(v, 0))),
            2 => Some(Self::new([at(u, 0), at(u, 1)], [at(v, 0), at(v, 1)])),
            _ => None,
        }
    }

    fn to_reference(&self) -> Point {
        let len = self.v().iter().rposition(|c| !bool::from(c.is_zero())).map_or(0, |top| top + 1);
        let u: Polynomial = self.u().iter().chain([&Field::ONE]).map(coefficients).collect();
        Point::class(u, self.v()[..len].iter().map(coefficients).collect(), 0)
    }
}

pub(super) fn check_degenerate<S, F: BinaryBase, const D: u8>(
    params: &Params,
    vectors: &Vectors,
    uncompressed: fn(&Point) -> S::UncompressedBytes,
) -> Result<usize, Mismatch>
where
    S: Pairing<Family = Genus2<Supersingular<F, D>>, Embedding = Genus2Pairing<S, F, D>>,
{
    let check = |case: &DegenerateCase| -> Verdict {
        let read = |point| CurvePoint::<S>::from_uncompressed(uncompressed(point).as_ref());
        let (Ok(p), Ok(q)) = (read(&case.p), read(&case.q)) else {
            return Err("P or Q, which does not decode".into());
        };
        expect(coefficients(&tate_classes(&p, &q)) == case.tate_n, "tate_n")?;
        // The power by the cofactor keeps the component of order l, and this undoes it there.
        let power = Torus::pow_vartime(&element(&case.tate_n), S::COFACTOR);
        let power = Gt::<S>::from_field(&power).map_err(|error| format!("tate_n: {error}"))?;
        let [exponent, cofactor] = [&params.pairing_exponents()["optimal_eta"], params.cofactor()]
            .map(|n| scalar::<S>(&n.clone().into()));
        let found = [pair_classes(&p, &q), pair_classes(&q, &p)].map(|value| value.pow(&cofactor));
        expect(found == [power.pow(&exponent); 2], "the optimal Eta pairing")
    };
    section("degenerate_pairing", &vectors.degenerate_pairing, &check)
}

pub(super) fn degenerate_operations<S, F: BinaryBase, const D: u8>() -> Vec<Operation>
where
    S: Pairing<Family = Genus2<Supersingular<F, D>>, Embedding = Genus2Pairing<S, F, D>>,
{
    let class = CurvePoint::from(G::<S>::hash(b"bench", b"class"));
    let [p, q] = [b"p", b"q"].map(|name| hash_degenerate(b"bench", name));
    vec![
        Operation::new(S::ID, "pair-mixed", move || pair_classes(black_box(&class), &q)),
        Operation::new(S::ID, "pair-degenerate", move || pair_classes(black_box(&p), &q)),
    ]
}

macro_rules! genus2 {
    ($set:ty, $($more:tt)*) => {
        impl Subject for $set {
            #[inline]
            fn coordinates() -> Vec<Coordinates<Self>> {
                vec![Coordinates::of::<AffineOf<Self::Family>>("affine")]
            }

            $($more)*
        }
    };
}

macro_rules! ordinary_genus2 {
    ($set:ty) => {
        genus2!($set,);
    };
}

macro_rules! eta_genus2 {
    ($set:ty) => {
        genus2! { $set,
            #[inline]
            fn check_more(params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
                genus2::check_degenerate::<Self, _, _>(params, vectors, crate::bridge::uncompressed::<Self>)
            }

            #[inline]
            fn more_operations() -> Vec<Operation> {
                genus2::degenerate_operations::<Self, _, _>()
            }
        }

        impl Paired for $set {
            const PAIR: &'static str = "optimal_eta";
            algorithms!("tate" "" TN, "eta" "" Eta, "optimal_eta" "" OptimalEta,);
        }
    };
}
