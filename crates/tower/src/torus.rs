//! The torus T_2: elements of norm 1 in a quadratic extension B(t), as one element of B
//! (Rubin and Silverberg 2003; Cesena 2010, 3.6.3).
//!
//! Every such element but 1 is (c + t) / conjugate(c + t) for exactly one c in B.

use crate::{Extension, Field, Modulus};

/// The c of `g`: one inversion in B. Both 1 and -1 give 0, so the caller flags them.
pub fn compress<M: Modulus<2>, B: Field>(g: &Extension<M, B, 2>) -> B {
    // (1 + g) / conjugate(1 + g) = g, and a factor in B cancels.
    g.c[0].add(&B::ONE).mul(&g.c[1].invert())
}

/// The element of norm 1 whose compressed form is `c`: one inversion in B.
pub fn decompress<M: Modulus<2>, B: Field>(c: &B) -> Extension<M, B, 2> {
    Extension::new([*c, B::ONE]).conjugate().conjugate_quotient()
}
