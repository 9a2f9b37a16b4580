//! The final exponentiation, by (p^3 - 1)(p + 1) and then by 1 + k(p + b - 1).

use tracezero_tower::moduli::prime::{Cyclotomic9, Eisenstein};
use tracezero_tower::{Field, Flat, Ground, Integer, Linear};

use crate::Torus;

/// From this length of k on, the ladder makes up for the cost of recovering its result.
const LEAST_BITS_FOR_TRACES: usize = 64;

/// The traces c_(n-1), c_n and c_(n+1) to F_p(w) of three successive powers, for an odd n.
///
/// This is the ladder of Lenstra and Verheul 2000, Algorithm 2.3.7, on c_(2n) = c_n^2 - 2 c_n^p
/// and c_(2n+1) = c_(n+1) c_n - c_1 c_n^p + c_(n-1)^p: a round of eight products and one of six
/// reductions for each bit. The middle trace is a loose sum of weight 3.
#[inline(always)]
fn ladder<G: Ground>(c: &Eisenstein<G>, n: Integer<'_>) -> [Eisenstein<G>; 3] {
    let (two, conjugate) = (&G::ONE.double(), c.conjugate());
    // The parts of the factors below that depend only on c_1, or on its conjugate.
    let fixed = [&conjugate, c].map(|y| {
        let [y0, y1] = &y.c;
        [y0.neg(), y0.sub(y1), y1.neg(), *y0]
    });
    // Going down is going up on 1/g, so `near` is the end that a step moves towards.
    let (mut far, mut middle) = ([two.add(&G::ONE), G::ZERO], c.c);
    let (mut near, mut rising) = (c.square().sub(&conjugate.double()).c, true);
    for i in (1..n.bits()).rev() {
        let bit = n.magnitude[i / 64] >> (i % 64) & 1 == 1;
        let (x, other) = if bit == rising { (&near, &far) } else { (&far, &near) };
        let ([x0, x1], [u0, u1], [k0, k1, k2, k3]) = (x, &middle, &fixed[usize::from(bit)]);
        let (dx, du) = (&G::sum_loose::<1, 1, 1>([x0], [x1]), &G::sum_loose::<3, 1, 1>([u0], [u1]));
        let [a, b, c, d, e, f, g, h] = &G::mul_wide_each(
            [dx, x1, du, u1, u0, u1, u0, u1],
            [
                &G::sum_loose::<1, 2, 1>([x0, x1], [two]),
                &G::sum_loose::<0, 3, 0>([dx, x0, two], []),
                &G::sum_loose::<1, 2, 1>([u0, u1], [two]),
                &G::sum_loose::<0, 3, 0>([du, u0, two], []),
                &x0.add_loose(k0),
                &G::sum_loose::<1, 1, 1>([k1], [x1]),
                &x1.add_loose(k2),
                &dx.add_loose(k3),
            ],
        );
        let [a, b, c, d, e, f] = G::reduce_each([a, b, c, d, &e.add(f), &g.add(h)]);
        middle = [
            G::sum_loose::<1, 2, 1>([&e, &other[0]], [&other[1]]),
            G::sum_loose::<1, 1, 1>([&f], [&other[1]]),
        ];
        (near, far, rising) = ([a, b], [c, d], bit);
    }
    if rising { [far, middle, near] } else { [near, middle, far] }.map(Eisenstein::new)
}

/// g^n for g in the cyclotomic subgroup, and 0 if g is a cube root of 1.
///
/// The traces are the coordinates of g^n in the basis dual to 1/g, 1 and g, which the derivative
/// of the minimal polynomial of g gives: one inversion.
fn power_by_traces<G: Ground>(g: &Cyclotomic9<G>, n: Integer<'_>) -> Cyclotomic9<G> {
    G::enter(
        #[inline(always)]
        || {
            let (c, inverse) = (g.c[0].times(3), g.conjugate());
            let [low, middle, high] = ladder(&c, n);
            let constant = Cyclotomic9::embed(high.sub(&c.mul(&middle)));
            let numerator = g.scale(&middle).add(&inverse.scale(&low)).add(&constant);
            let slope = g.times(3).add(&inverse.scale(&c.conjugate()));
            let odd = numerator.mul(&slope.sub(&Cyclotomic9::embed(c.double())).invert());
            if n.magnitude[0] & 1 == 1 { odd } else { odd.mul(&inverse) }
        },
    )
}

/// f^((p^6 - 1) / l), for f ≠ 0.
pub(super) fn final_power<G: Ground>(
    f: &Cyclotomic9<G>,
    b: Integer<'_>,
    k: Integer<'_>,
) -> Cyclotomic9<G> {
    G::enter(
        #[inline(always)]
        || {
            let unitary = Torus::project(f);
            let g = unitary.frobenius(1).mul(&unitary);
            let h = if k.bits() < LEAST_BITS_FOR_TRACES {
                Torus::pow_vartime(&g, k)
            } else {
                power_by_traces(&g, k)
            };
            // In the cyclotomic subgroup, the power p - 1 is the power p^2.
            let value = Torus::pow_vartime(&h, b).mul(&h.frobenius(2)).mul(&g);
            // The cofactor is a multiple of 3, so the cube roots of 1 go to 1.
            Flat::select(h.is_zero(), &Field::ONE, &value)
        },
    )
}
