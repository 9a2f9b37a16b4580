//! F_3^(5·97), and the pairing of `ec-t97x5`: Estibals 2010, Tables 2 to 4.

use tracezero::algorithms::{Algorithm, EtaT};
use tracezero::{Subgroup, sets::broken::EcT97x5};
use tracezero_bench::BaseOf;
use tracezero_curves::{Affine, Law};
use tracezero_pairings::{Torus, families::TernaryPairing};
use tracezero_tower::moduli::ternary::Quintic;
use tracezero_tower::product::quintic::{CenkOzbudak, Formula, Karatsuba, Montgomery, Schoolbook};
use tracezero_tower::{Field, Linear};

use super::{Counted, Counts, assert_bilinear, cost, count, counted, field::record, sample};

type Base = Counted<BaseOf<EcT97x5>>;

/// The library's formula, with a count of its uses.
#[derive(Clone, Copy)]
struct Counting;

impl Formula for Counting {
    fn product<B: Field>(a: &[B; 5], b: &[B; 5]) -> [B::Wide; 5] {
        record(|counts| &mut counts.quintic_products);
        CenkOzbudak::product(a, b)
    }
}

type Coordinate = Quintic<Base, Counting>;

pub struct Costs {
    /// A product by each formula, with its name.
    pub formulas: [(&'static str, Counts); 4],
    /// A sum, a product and an inverse.
    pub arithmetic: [Counts; 3],
    /// The power 3^i, for i from 1 to 5.
    pub frobenius: [Counts; 5],
    /// eta_T without cube roots, to the order of the whole group.
    pub pairing: Counts,
    /// The further power that reaches order l.
    pub cofactor: Counts,
}

pub fn all() -> Costs {
    let p = Affine::new(counted(&EcT97x5::GENERATOR.x), counted(&EcT97x5::GENERATOR.y));
    let pair = |q| <EtaT as Algorithm<TernaryPairing<EcT97x5, Coordinate, -1>>>::evaluate(&p, q);
    let twice = p.double();
    let (once, (value, whole)) = (pair(&p), count(|| pair(&twice)));
    assert_bilinear(&value, [&once; 2]);
    let cofactor = count(|| Torus::pow_vartime(&value, EcT97x5::COFACTOR)).1;
    let a: Coordinate = sample();
    Costs {
        formulas: [
            ("Schoolbook", cost(Quintic::<Base, Schoolbook>::mul)),
            ("Karatsuba", cost(Quintic::<Base, Karatsuba>::mul)),
            ("Montgomery", cost(Quintic::<Base, Montgomery>::mul)),
            ("CenkOzbudak", cost(Quintic::<Base, CenkOzbudak>::mul)),
        ],
        arithmetic: [
            cost(Coordinate::add),
            cost(Coordinate::mul),
            cost::<Coordinate>(|a, _| a.invert()),
        ],
        frobenius: [1, 2, 3, 4, 5].map(|i| count(|| a.pth_power_n(i)).1),
        pairing: whole - cofactor,
        cofactor,
    }
}
