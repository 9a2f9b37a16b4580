//! The supersingular curves y^2 + y = x^5 + x^3 + d in characteristic 2 (Aranha et al. 2010, 3.3).

use core::marker::PhantomData;

use tracezero_tower::BinaryBase;

use super::{Hyperelliptic, Mumford};
use crate::Law;

/// The curve y^2 + y = x^5 + x^3 + `D` over `F`, with `D` 0 or 1.
///
/// Multiplying by 8 maps points to points: it is six Frobenius steps, then the automorphism
/// σ(x, y) = (x + 1, y + x^2 + 1), whose square is -1.
#[derive(Clone, Copy, Debug)]
pub struct Supersingular<F, const D: u8>(PhantomData<F>);

impl<F: BinaryBase, const D: u8> Hyperelliptic for Supersingular<F, D> {
    type Field = F;
    const H: [i32; 2] = [1, 0];
    const F: [F; 4] = [if D == 1 { F::ONE } else { F::ZERO }, F::ZERO, F::ZERO, F::ONE];
    const WINDOW: usize = 3;

    /// 24S for each three doublings, and less where the Frobenius steps wrap around.
    fn shift(class: &Mumford<Self>, n: usize) -> Mumford<Self> {
        let (octuplings, [u0, u1], [v0, v1]) = (n / 3, class.u, class.v);
        let [u0, u1, v0, v1] = F::pth_power_n_each([u0, u1, v0, v1], 6 * octuplings as isize);
        let mut class = match (octuplings & 1, class.weight) {
            (1, 1) => Mumford::degenerate(u0.add(&F::ONE), v0.add(&u0.square()).add(&F::ONE)),
            (1, 2) => {
                let (u0, v1) = (u0.add(&u1).add(&F::ONE), v1.add(&u1));
                Mumford::new([u0, u1], [v0.add(&v1).add(&u0).add(&u1), v1])
            }
            (_, weight) => Mumford { u: [u0, u1], v: [v0, v1], weight },
        };
        if octuplings & 2 != 0 {
            class = class.neg();
        }
        (0..n % 3).fold(class, |class, _| class.double())
    }
}
