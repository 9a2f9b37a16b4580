//! The group G.
#![allow(missing_docs)]

use std::marker::PhantomData;

use tracezero::rand_core::CryptoRng;
use tracezero::{CurvePoint, DecodeError, Encoding, GTable, Hasher, LengthMismatch, Method, Set};
use tracezero_curves::Law;
use tracezero_reference::{BigInt, Params, Point, Vectors};
use tracezero_tower::BaseField;
use tracezero_tzv::{Family, PointOf, Split};

use super::curve::has_every_system;
use super::{Coordinates, Curve, Field, Of, Scalar, Scalars, Typed, Value, field, gather};
use crate::{BaseOf, CoordinateOf, Subject, bridge, check::Mismatch};

handle! {
    /// An element of any group.
    G: GMethods
}

pub trait GMethods: Value {
    fn add(&self, rhs: &G) -> G;
    fn sub(&self, rhs: &G) -> G;
    fn neg(&self) -> G;
    fn double(&self) -> G;
    fn endomorphism(&self) -> G;
    fn mul(&self, k: &Scalar) -> G;
    fn mul_vartime(&self, k: &Scalar) -> G;
    fn mul_with_vartime(&self, k: &Scalar, method: Method) -> G;
    /// `GTable::new`.
    fn table(&self) -> Box<dyn Table>;
    fn to_bytes(&self) -> Vec<u8>;
    fn to_uncompressed(&self) -> Vec<u8>;
    /// The reference's point.
    fn to_point(&self) -> Point;
}

impl<S: Subject> GMethods for Typed<tracezero::G<S>> {
    fn add(&self, rhs: &G) -> G {
        G::new(self.0 + rhs.typed::<tracezero::G<S>>())
    }

    fn sub(&self, rhs: &G) -> G {
        G::new(self.0 - rhs.typed::<tracezero::G<S>>())
    }

    fn neg(&self) -> G {
        G::new(-self.0)
    }

    fn double(&self) -> G {
        G::new(self.0.double())
    }

    fn endomorphism(&self) -> G {
        G::new(self.0.endomorphism())
    }

    fn mul(&self, k: &Scalar) -> G {
        G::new(self.0 * k.typed::<tracezero::Scalar<S::Set>>())
    }

    fn mul_vartime(&self, k: &Scalar) -> G {
        G::new(self.0.mul_vartime(k.typed()))
    }

    fn mul_with_vartime(&self, k: &Scalar, method: Method) -> G {
        G::new(self.0.mul_with_vartime(k.typed(), method))
    }

    fn table(&self) -> Box<dyn Table> {
        Box::new(Typed(GTable::new(&self.0)))
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes().as_ref().to_vec()
    }

    fn to_uncompressed(&self) -> Vec<u8> {
        self.0.to_uncompressed().as_ref().to_vec()
    }

    fn to_point(&self) -> Point {
        bridge::point_of(&self.0)
    }
}

/// A `GTable`.
pub trait Table {
    fn mul(&self, k: &Scalar) -> G;
    fn mul_each(&self, scalars: &[Scalar]) -> Vec<G>;
}

impl<S: Subject> Table for Typed<GTable<S>> {
    fn mul(&self, k: &Scalar) -> G {
        G::new(self.0.mul(k.typed()))
    }

    fn mul_each(&self, scalars: &[Scalar]) -> Vec<G> {
        let multiples = self.0.mul_each(&typed_scalars(scalars));
        gather(multiples.len(), &|i| G::new(multiples[i]))
    }
}

fn typed_scalars<S: Set>(scalars: &[Scalar]) -> Vec<tracezero::Scalar<S>> {
    gather(scalars.len(), &|i| *scalars[i].typed())
}

pub(super) fn typed_points<S: Subject>(points: &[G]) -> Vec<tracezero::G<S>> {
    gather(points.len(), &|i| *points[i].typed())
}

/// What a group's types state.
#[derive(Clone, Copy)]
pub struct GroupConstants {
    /// The length of an encoded scalar.
    pub scalar_bytes: usize,
    /// The length of a compressed point, in whole bytes.
    pub bytes: usize,
    /// The same, in bits.
    pub compressed_bits: usize,
    /// The length of an uncompressed point.
    pub uncompressed_bytes: usize,
    /// The length of an element of the ground field.
    pub coefficient_bits: usize,
    /// The order of the endomorphism.
    pub r: usize,
    /// The multiplier that [`Curve::shift`] repeats.
    pub radix: u32,
    /// How scalars split.
    pub split: Split,
}

/// A group of prime order, with its scalars, its fields and its curve.
pub trait Group: Sync {
    /// Its parameters, for the reference crate.
    fn params(&self) -> &'static Params;
    fn constants(&self) -> GroupConstants;
    fn scalars(&self) -> &'static dyn Scalars;
    fn curve(&self) -> &'static dyn Curve;
    fn ground_field(&self) -> Box<dyn Field>;
    fn coordinate_field(&self) -> Box<dyn Field>;
    /// Every system of coordinates that applies.
    fn coordinates(&self) -> Vec<Coordinates>;
    /// [`Subject::check_more`].
    fn check_more(&self, params: &Params, vectors: &Vectors) -> Result<usize, Mismatch>;

    fn identity(&self) -> G;
    fn generator(&self) -> G;
    fn mul_generator(&self, k: &Scalar) -> G;
    fn random(&self, rng: &mut dyn CryptoRng) -> G;
    fn hash(&self, tag: &[u8], message: &[u8]) -> G;
    /// `G::from_hasher`.
    fn hash_stream(&self, tag: &[u8], message: Hasher) -> G;
    /// `G::from_bytes`.
    fn decode(&self, bytes: &[u8]) -> Result<G, DecodeError>;
    /// `G::from_uncompressed`.
    fn decode_uncompressed(&self, bytes: &[u8]) -> Result<G, DecodeError>;
    fn multi_mul(&self, points: &[G], scalars: &[Scalar]) -> Result<G, LengthMismatch>;
    fn multi_mul_vartime(&self, points: &[G], scalars: &[Scalar]) -> Result<G, LengthMismatch>;
    fn sum(&self, points: &[G]) -> G;
    /// The sum of `points` as `CurvePoint`s, brought back to G.
    fn sum_on_curve(&self, points: &[G]) -> Result<G, DecodeError>;
    /// Whether a + b - c as `CurvePoint`s is `expected`.
    fn add_sub_on_curve(&self, abc: &[G; 3], expected: &G) -> bool;
    /// The parts into which `k` is split.
    fn split(&self, k: &Scalar) -> Vec<BigInt>;
}

impl dyn Group + '_ {
    /// `k` modulo l.
    pub fn scalar(&self, k: impl Into<BigInt>) -> Scalar {
        self.scalars().of_integer(&k.into())
    }

    /// The element with the reference's coordinates.
    ///
    /// # Errors
    /// If the library's decoder refuses it, or has no form for it.
    pub fn element(&self, point: &Point) -> Result<G, DecodeError> {
        let bytes = self.curve().uncompressed(point).ok_or(DecodeError::NotCanonical)?;
        self.decode_uncompressed(&bytes)
    }
}

impl<S: Subject> Group for Of<S> {
    fn params(&self) -> &'static Params {
        S::params()
    }

    fn constants(&self) -> GroupConstants {
        GroupConstants {
            scalar_bytes: S::Set::SCALAR_BYTES,
            bytes: S::G_BYTES,
            compressed_bits: S::Family::COMPRESSED_BITS,
            uncompressed_bytes: S::UncompressedBytes::LEN,
            coefficient_bits: BaseOf::<S>::CODE_BITS,
            r: S::Family::R,
            radix: PointOf::<S::Family>::RADIX,
            split: S::SPLIT,
        }
    }

    fn scalars(&self) -> &'static dyn Scalars {
        &Of::<S::Set>(PhantomData)
    }

    fn curve(&self) -> &'static dyn Curve {
        &Self(PhantomData)
    }

    fn ground_field(&self) -> Box<dyn Field> {
        field::<BaseOf<S>>(S::square_roots().map(|roots| roots.0))
    }

    fn coordinate_field(&self) -> Box<dyn Field> {
        field::<CoordinateOf<S>>(S::square_roots().map(|roots| roots.1))
    }

    fn coordinates(&self) -> Vec<Coordinates> {
        if const { has_every_system(S::Set::ID) } {
            S::coordinates()
        } else {
            vec![Coordinates::of::<S, PointOf<S::Family>>("G's own")]
        }
    }

    fn check_more(&self, params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
        S::check_more(params, vectors)
    }

    fn identity(&self) -> G {
        G::new(tracezero::G::<S>::identity())
    }

    fn generator(&self) -> G {
        G::new(tracezero::G::<S>::generator())
    }

    fn mul_generator(&self, k: &Scalar) -> G {
        G::new(tracezero::G::<S>::mul_generator(k.typed()))
    }

    fn random(&self, rng: &mut dyn CryptoRng) -> G {
        G::new(tracezero::G::<S>::random(rng))
    }

    fn hash(&self, tag: &[u8], message: &[u8]) -> G {
        G::new(tracezero::G::<S>::hash(tag, message))
    }

    fn hash_stream(&self, tag: &[u8], message: Hasher) -> G {
        G::new(tracezero::G::<S>::from_hasher(tag, message))
    }

    fn decode(&self, bytes: &[u8]) -> Result<G, DecodeError> {
        Ok(G::new(tracezero::G::<S>::from_bytes(bytes)?))
    }

    fn decode_uncompressed(&self, bytes: &[u8]) -> Result<G, DecodeError> {
        Ok(G::new(tracezero::G::<S>::from_uncompressed(bytes)?))
    }

    fn multi_mul(&self, points: &[G], scalars: &[Scalar]) -> Result<G, LengthMismatch> {
        let (points, scalars) = (typed_points::<S>(points), typed_scalars(scalars));
        Ok(G::new(tracezero::G::multi_mul(&points, &scalars)?))
    }

    fn multi_mul_vartime(&self, points: &[G], scalars: &[Scalar]) -> Result<G, LengthMismatch> {
        let (points, scalars) = (typed_points::<S>(points), typed_scalars(scalars));
        Ok(G::new(tracezero::G::multi_mul_vartime(&points, &scalars)?))
    }

    fn sum(&self, points: &[G]) -> G {
        G::new(typed_points::<S>(points).iter().sum::<tracezero::G<S>>())
    }

    fn sum_on_curve(&self, points: &[G]) -> Result<G, DecodeError> {
        let sum: CurvePoint<S> = CurvePoint::from_slice(&typed_points::<S>(points)).iter().sum();
        Ok(G::new(sum.to_group()?))
    }

    fn add_sub_on_curve(&self, abc: &[G; 3], expected: &G) -> bool {
        let abc = CurvePoint::from_slice(&typed_points::<S>(abc));
        abc[0] + abc[1] - abc[2] == (*expected.typed::<tracezero::G<S>>()).into()
    }

    fn split(&self, k: &Scalar) -> Vec<BigInt> {
        let k: &tracezero::Scalar<S::Set> = k.typed();
        bridge::parts(&S::SPLIT.split(k.as_field()))
    }
}
