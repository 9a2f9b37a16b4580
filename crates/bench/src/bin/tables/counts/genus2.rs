//! The optimal Eta pairing of `hec-b367` and its parts: Aranha et al. 2010, Table 1.

use tracezero::genus2::{hash_degenerate, pair_classes};
use tracezero::{CurvePoint, Pairing, Security, Set, Subgroup, sets::broken::HecB367};
use tracezero_bench::BaseOf;
use tracezero_curves::Law;
use tracezero_curves::genus2::Supersingular;
use tracezero_pairings::families::genus2::{Genus2Pairing, Octupling};
use tracezero_pairings::miller::{Step, Steps};
use tracezero_pairings::{TargetOf, Torus};
use tracezero_tower::moduli::binary::Dodecic;
use tracezero_tower::{Field, Integer, Linear};
use tracezero_tzv::{AffineOf, PointOf, Split, TableCell, genus2::Genus2};

use super::{Counted, Counts, assert_bilinear, cost, count, sample};

type Base = Counted<BaseOf<HecB367>>;
type Target = Dodecic<Base>;

/// The whole Jacobian of `hec-b367` over the field that counts. With a cofactor of 1, the final
/// power stops where the paper's does. It has no generator, and serves only `pair_classes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Jacobian;

impl Set for Jacobian {
    const ID: &'static str = HecB367::ID;
    const SECURITY: Security = HecB367::SECURITY;
    type Scalars = <HecB367 as Set>::Scalars;
    type ScalarBytes = <HecB367 as Set>::ScalarBytes;
}

impl Subgroup for Jacobian {
    type Set = Self;
    type Family = Genus2<Supersingular<Base, 0>>;
    type Bytes = <HecB367 as Subgroup>::Bytes;
    type UncompressedBytes = <HecB367 as Subgroup>::UncompressedBytes;
    const GENERATOR: AffineOf<Self::Family> = Law::IDENTITY;
    const COFACTOR: Integer<'static> = Integer::positive(&[1]);
    const SPLIT: Split = HecB367::SPLIT;

    fn generator_table() -> &'static TableCell<PointOf<Self::Family>> {
        static CELL: TableCell<PointOf<<Jacobian as Subgroup>::Family>> = TableCell::new();
        &CELL
    }
}

impl Pairing for Jacobian {
    type Second = Self;
    type Embedding = Genus2Pairing<Self, Base, 0>;
    type Fastest = <HecB367 as Pairing>::Fastest;
    type GtBytes = <HecB367 as Pairing>::GtBytes;

    fn gt_table() -> &'static TableCell<Torus<TargetOf<Self>>> {
        static CELL: TableCell<Torus<TargetOf<Jacobian>>> = TableCell::new();
        &CELL
    }
}

/// Arrays of three are for degenerate, mixed and general arguments.
pub struct Costs {
    /// A sum, a squaring and a product in F_2^(12m).
    pub tower: [Counts; 3],
    /// Multiplying the first argument by 8.
    pub octupling: [Counts; 3],
    /// Evaluating the function of an octupling, and multiplying it in.
    pub function: [Counts; 3],
    pub pairing: [Counts; 3],
    /// The further power that `pair` takes, to reach order l.
    pub cofactor: Counts,
}

/// The octupling and its function.
fn step<St: Steps<Ground = Base>>() -> [Counts; 2] {
    let (mut walker, f, mut at) = (sample(), sample(), sample::<[St::Argument; 2]>()[1]);
    let (line, octupling) = count(|| St::line(&mut walker, Step::Multiply));
    [octupling, count(|| St::absorb(&f, &line, &mut at, Step::Multiply)).1]
}

pub fn all() -> Costs {
    let [a, b, c, d] = [b"a", b"b", b"c", b"d"].map(|name| hash_degenerate(b"tables", name));
    let pair = |p: CurvePoint<Jacobian>, q| count(|| *pair_classes(&p, &q).as_field());
    let [degenerate, mixed, general] = [pair(a, c), pair(a + b, c), pair(a + b, c + d)];
    assert_bilinear(&mixed.0, [&degenerate.0, &pair(b, c).0]);
    assert_bilinear(&general.0, [&mixed.0, &pair(a + b, d).0]);
    let steps = [
        step::<Octupling<Base, 1, 1>>(),
        step::<Octupling<Base, 2, 1>>(),
        step::<Octupling<Base, 2, 2>>(),
    ];
    Costs {
        tower: [cost(Target::add), cost::<Target>(|a, _| a.square()), cost(Target::mul)],
        octupling: steps.map(|step| step[0]),
        function: steps.map(|step| step[1]),
        pairing: [degenerate.1, mixed.1, general.1],
        cofactor: count(|| Torus::pow_vartime(&general.0, HecB367::COFACTOR)).1,
    }
}
