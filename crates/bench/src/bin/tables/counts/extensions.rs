//! The extensions of degree 3 to 5 of Cesena 2010, Table 4.1.

use tracezero::Set;
use tracezero::sets::broken::{K3P160, TzvB103, TzvP160};
use tracezero_bench::{BaseOf, CoordinateOf};
use tracezero_tower::moduli::binary::{self, Quartic};
use tracezero_tower::moduli::prime::{Polynomial, Small};
use tracezero_tower::{Element, Extension, Field, integer};

use super::{Counted, Counts, cost};

type Binary = Counted<BaseOf<TzvB103>>;

/// No set has r = 5 over F_p. The scalars of `k3-p160` are a field in which w^5 - 2 is irreducible.
type Prime = Counted<<K3P160 as Set>::Scalars>;

#[derive(Clone, Copy)]
struct FifthRootOfTwo;

impl FifthRootOfTwo {
    /// The powers of w^(p - 1).
    const UNITS: [&[u64]; 5] = [
        &[1],
        integer!("0xb821bf7cb87192a4924228cce61e85a92a7587c3").magnitude,
        integer!("0xb64f793636bd43ccecd900d985ed07c67e76cd6c").magnitude,
        integer!("0x63866d500f02e65588a17d19a8bdab24a2c25710").magnitude,
        integer!("0x2e0859fd01ce4338fb61593feb36c76bb4528ab2").magnitude,
    ];

    const fn frobenius(j: usize) -> [[&'static [u64]; 5]; 5] {
        let (mut matrix, mut i): ([[&[u64]; 5]; 5], _) = ([[&[]; 5]; 5], 0);
        while i < 5 {
            matrix[i][i] = Self::UNITS[i * j % 5];
            i += 1;
        }
        matrix
    }
}

impl Polynomial<5> for FifthRootOfTwo {
    const TAIL: [i32; 5] = [2, 0, 0, 0, 0];
    const FROBENIUS: &[[[&[u64]; 5]; 5]] =
        &[Self::frobenius(1), Self::frobenius(2), Self::frobenius(3), Self::frobenius(4)];
}

fn costs<F: Element>() -> [Counts; 4] {
    let a: F = super::sample();
    assert!(bool::from(a.mul(&a.invert()).equals(&F::ONE)), "not a field");
    [
        cost::<F>(|a, _| a.square()),
        cost(F::mul),
        cost::<F>(|a, _| a.invert()),
        cost::<F>(|a, _| a.frobenius(1)),
    ]
}

/// S, M, I and σ in each extension, in the table's order.
pub fn all() -> [[Counts; 4]; 5] {
    [
        costs::<binary::Cubic<Binary>>(),
        costs::<<CoordinateOf<TzvP160> as Field>::Over<Counted<BaseOf<TzvP160>>>>(),
        costs::<Quartic<Binary>>(),
        costs::<Extension<binary::W5, Binary, 5>>(),
        costs::<Extension<Small<FifthRootOfTwo>, Prime, 5>>(),
    ]
}
