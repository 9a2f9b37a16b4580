//! The whole curve, on the reference's points, which need not be in G.

use tracezero::{CurvePoint, DecodeError, Method};
use tracezero_curves::{Law, Point as _};
use tracezero_reference::Point;
use tracezero_tower::{BitReader, BitWriter};
use tracezero_tzv::{AffineOf, Family, PointOf};

use super::{G, Of, Scalar, Typed, gather};
use crate::Subject;
use crate::bridge::{self, Bridged, affine, point};

/// What a `CurvePoint` gives.
pub struct Unchecked {
    /// Its `to_uncompressed`.
    pub bytes: Vec<u8>,
    /// Its `to_group`.
    pub to_group: Result<G, DecodeError>,
    /// `G::try_from` of it.
    pub try_into: Result<G, DecodeError>,
}

/// A group's curve, in the coordinates that G computes in.
pub trait Curve: Sync {
    /// The uncompressed form of any coordinates, if the library's type can hold them.
    fn uncompressed(&self, p: &Point) -> Option<Vec<u8>>;
    /// `CurvePoint::from_uncompressed`.
    ///
    /// # Errors
    /// Those of that function.
    fn decode(&self, bytes: &[u8]) -> Result<Unchecked, DecodeError>;
    /// [`Family::compress`].
    fn compress(&self, p: &Point) -> Vec<u8>;
    /// [`Family::decompress`].
    ///
    /// # Errors
    /// Those of that function.
    fn decompress(&self, bytes: &[u8]) -> Result<Point, DecodeError>;
    /// [`Family::clear_cofactor`].
    fn clear_cofactor(&self, p: &Point) -> Point;
    /// 2P.
    fn double(&self, p: &Point) -> Point;
    /// [`Law::shift`].
    fn shift(&self, p: &Point, n: usize) -> Point;
    /// P + Q, by the mixed addition.
    fn add_affine(&self, p: &Point, q: &Point) -> Point;
    /// P + Q for each Q, with one inversion.
    fn add_affine_each(&self, p: &Point, others: &[Point]) -> Vec<Point>;
}

impl<S: Subject> Curve for Of<S> {
    fn uncompressed(&self, p: &Point) -> Option<Vec<u8>> {
        AffineOf::<S::Family>::from_reference(p)?;
        Some(bridge::uncompressed::<S>(p).as_ref().to_vec())
    }

    fn decode(&self, bytes: &[u8]) -> Result<Unchecked, DecodeError> {
        let p = CurvePoint::<S>::from_uncompressed(bytes)?;
        Ok(Unchecked {
            bytes: p.to_uncompressed().as_ref().to_vec(),
            to_group: p.to_group().map(G::new),
            try_into: tracezero::G::try_from(p).map(G::new),
        })
    }

    fn compress(&self, p: &Point) -> Vec<u8> {
        let mut bytes = vec![0; S::G_BYTES];
        S::Family::compress(&affine::<S>(p), &mut BitWriter::new(&mut bytes));
        bytes
    }

    fn decompress(&self, bytes: &[u8]) -> Result<Point, DecodeError> {
        Ok(point(&S::Family::decompress(&mut BitReader::new(bytes))?))
    }

    fn clear_cofactor(&self, p: &Point) -> Point {
        let start = PointOf::<S::Family>::from_affine(&affine::<S>(p));
        point(&S::Family::clear_cofactor(&start, S::COFACTOR).to_affine())
    }

    fn double(&self, p: &Point) -> Point {
        point(&rescaled::<S, PointOf<S::Family>>(p).double().to_affine())
    }

    fn shift(&self, p: &Point, n: usize) -> Point {
        point(&rescaled::<S, PointOf<S::Family>>(p).shift(n).to_affine())
    }

    fn add_affine(&self, p: &Point, q: &Point) -> Point {
        point(&rescaled::<S, PointOf<S::Family>>(p).add_affine(&affine::<S>(q)).to_affine())
    }

    fn add_affine_each(&self, p: &Point, others: &[Point]) -> Vec<Point> {
        let mut sums = gather(others.len(), &|_| affine::<S>(p));
        let terms = gather(others.len(), &|i| affine::<S>(&others[i]));
        PointOf::<S::Family>::add_affine_each(&mut sums, &terms, false);
        gather(sums.len(), &|i| point(&sums[i]))
    }
}

/// `p` with Z far from 1, where adding and subtracting another point leaves it.
#[inline(never)]
fn rescaled<S: Subject, P: Law<Affine = AffineOf<S::Family>>>(p: &Point) -> P {
    let shift = P::from_affine(&S::GENERATOR).double().double();
    shift.add_affine(&affine::<S>(p)).add(&shift.neg())
}

/// An affine point of the library. A benchmark leaves out its conversion.
pub trait AffineMethods {
    /// The reference's point.
    fn to_point(&self) -> Point;
}

impl<A: Bridged> AffineMethods for Typed<A> {
    fn to_point(&self) -> Point {
        point(&self.0)
    }
}

/// Whether the set `id` is tested in the systems of coordinates that G does not compute in. They are a
/// quarter of the code to compile, so a plain `cargo test` tests each system on a set or two.
pub(super) const fn has_every_system(id: &str) -> bool {
    cfg!(every_system)
        || matches!(
            id.as_bytes(),
            b"k3-p672"
                | b"tzv-p160"
                | b"tzv-b103"
                | b"tzv-t19"
                | b"ord-tzv3-b83"
                | b"ord-tzv3-p127"
        )
}

/// A group's arithmetic in one system of coordinates.
#[derive(Clone, Copy)]
pub struct Coordinates {
    /// The name of the system.
    pub name: &'static str,
    /// `[k]P`: in constant time, or by a given method.
    pub multiply: fn(&G, &Scalar, Option<Method>) -> Box<dyn AffineMethods>,
    /// P + Q, by the general and by the mixed addition, for any points of the curve.
    pub add: fn(&Point, &Point) -> [Point; 2],
}

impl Coordinates {
    /// The system `P` on the group `S`.
    pub fn of<S: Subject, P>(name: &'static str) -> Self
    where
        P: tracezero_curves::Point<Affine = AffineOf<S::Family>>,
    {
        Self {
            name,
            multiply: |p, k, method| {
                let p = P::from_affine(&p.typed::<tracezero::G<S>>().as_point().to_affine());
                let k = S::SPLIT.split(k.typed::<tracezero::Scalar<S::Set>>().as_field());
                let phi = S::Family::endomorphism;
                let product = match method {
                    None => tracezero_curves::mul(&p, &k, phi),
                    Some(method) => tracezero_curves::mul_split_vartime(&p, &k, phi, method),
                };
                Box::new(Typed(product.to_affine()))
            },
            add: |p, q| {
                let a = rescaled::<S, P>(p);
                let (general, mixed) = (a.add(&rescaled::<S, P>(q)), a.add_affine(&affine::<S>(q)));
                [point(&general.to_affine()), point(&mixed.to_affine())]
            },
        }
    }
}
