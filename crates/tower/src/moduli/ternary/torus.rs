//! The torus T_6: the subgroup of order Q^2 - Q + 1 of F_(Q^6), as two elements of F_Q
//! (Granger, Page and Stam 2006; Cesena 2010, 3.6.3). Both directions run in constant time.
//!
//! On [T_2](crate::torus), every g but 1 is (c + i) / (c - i) for one c = c_0 + c_1 ρ + c_2 ρ^2.
//! It lies in T_6 when the norm of c + i to F_Q(i) is real, that is when
//! c_0 c_2 = 1 + c_1^2 - c_2^2. As -1 is not a square in F_Q, c_2 is never 0, so the pair
//! (c_1, c_2) determines g and no element of T_6 is exceptional.
//!
//! | Pair | Element |
//! |---|---|
//! | c_2 ≠ 0 | each of the Q^2 - Q elements other than 1, once |
//! | (0, 0) | 1 |
//! | c_1 ≠ 0 and c_2 = 0 | none |

use super::{Cubic, Sextic};
use crate::{Field, MaskOf};

/// The pair (c_1, c_2) of `g`: one inversion in F_Q. Membership of T_6 is not checked, and any
/// other `g` is lost.
pub fn compress<F: Field, const B: i32>(g: &Sextic<F, B>) -> [F; 2] {
    let [_, c1, c2] = crate::torus::compress(g).c;
    [c1, c2]
}

/// The element of T_6 with this pair and whether there is one; if not, the value is 1.
/// One inversion in F_Q. The order of the element is not checked.
pub fn decompress<F: Field, const B: i32>([c1, c2]: &[F; 2]) -> (Sextic<F, B>, MaskOf<F>) {
    // h = c_2 (c + i) needs no division. For c_2 = 0 it is real and not 0, which gives 1.
    let square = c2.square();
    let real = Cubic::new([F::ONE.add(&c1.square()).sub(&square), c1.mul(c2), square]);
    let h = Sextic::new([real, Cubic::embed(*c2)]);
    (h.conjugate().conjugate_quotient(), !c2.is_zero() | c1.is_zero())
}
