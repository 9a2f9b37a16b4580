//! The R-ate pairings of Galbraith, Lin and Mireles Morales 2008, Table 1.

use tracezero::Subgroup;
use tracezero::algorithms::{Algorithm, RAte};
use tracezero::sets::broken::{K3P160, RealHecP160};
use tracezero_bench::BaseOf;
use tracezero_curves::genus2::{Balanced, RealModel};
use tracezero_curves::{Affine, AffinePoint, Law};
use tracezero_pairings::families::{K3Pairing, RealPairing, RealSeeds};
use tracezero_pairings::{Embedding, FirstAffine};
use tracezero_tower::{Integer, moduli::prime::Eisenstein};
use tracezero_tzv::{k3::Seeds, real::RealCurve};

use super::{Counted, Counts, assert_bilinear, count, counted};

impl<S: Seeds> Seeds for Counted<S> {
    type Base = Counted<S::Base>;
    const B: Integer<'static> = S::B;
    const K: Integer<'static> = S::K;
}

/// `real-hec-p160`, over the field that counts.
type Real = Counted<RealHecP160>;

impl RealModel for Real {
    type Field = Counted<BaseOf<RealHecP160>>;
    const F: [Self::Field; 5] = {
        let [f0, f1, f2, f3, f4] = RealHecP160::F;
        [Counted(f0), Counted(f1), Counted(f2), Counted(f3), Counted(f4)]
    };
}

impl RealCurve for Real {
    const SHIFT: Self::Field = Counted(RealHecP160::SHIFT);
}

impl RealSeeds for Real {
    const NU: Eisenstein<Self::Field> =
        Eisenstein::new([Counted(RealHecP160::NU.c[0]), Counted(RealHecP160::NU.c[1])]);
}

fn pairing<E: Embedding<Second = <E as Embedding>::First>>(p: FirstAffine<E>) -> Counts
where
    RAte: Algorithm<E>,
    FirstAffine<E>: Law,
{
    let twice = p.double();
    let (value, counts) = count(|| RAte::evaluate(&p, &twice));
    assert_bilinear(&value, [&RAte::evaluate(&p, &p); 2]);
    counts
}

/// A pairing of affine arguments on `real-hec-p160`, and on `k3-p160`.
pub fn all() -> [Counts; 2] {
    let class = Balanced::from_coordinates(&counted(&RealHecP160::GENERATOR.coordinates())).0;
    let point = Affine::new(counted(&K3P160::GENERATOR.x), counted(&K3P160::GENERATOR.y));
    [pairing::<RealPairing<Real>>(class), pairing::<K3Pairing<Counted<K3P160>>>(point)]
}
