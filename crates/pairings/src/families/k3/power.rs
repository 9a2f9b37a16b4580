//! The final exponentiation, by (p^3 - 1)(p + 1) and then by 1 + k(p + b - 1).

use tracezero_curves::{Digits, Law};
use tracezero_tower::moduli::prime::{Cyclotomic9, Eisenstein};
use tracezero_tower::{Field, Flat, Ground, Integer, Linear};

use crate::Torus;

/// From this length of k on, the ladder makes up for the cost of recovering its result.
const LEAST_BITS_FOR_TRACES: usize = 64;

/// From this many squarings in a row on, compressing them makes up for an inversion.
const LEAST_TO_COMPRESS: usize = 48;

/// The traces c_(n-1), c_n and c_(n+1) to F_p(w) of three successive powers, for an odd n.
///
/// This is the ladder of Lenstra and Verheul 2000, on c_(2n) = c_n^2 - 2 c_n^p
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

/// g^(4^n) for g = g0 + g1 z + g2 z^2 in the cyclotomic subgroup. The square's g1 and g2 do not
/// depend on g0 (Karabina 2013), so each squaring is one round of four products.
fn compressed_squarings<G: Ground>(g: &Cyclotomic9<G>, n: usize) -> Cyclotomic9<G> {
    G::enter(
        #[inline(always)]
        || {
            let ([mut c, mut d], [mut e, mut f]) = (g.c[1].c, g.c[2].c);
            let thrice = |x: &G, y: &G| x.add_loose(y).times_loose::<3>();
            for _ in 0..2 * n {
                let difference = |x: &G, y: &G| G::sum_loose::<1, 1, 1>([x], [y]);
                let (cd, ef) = (&difference(&c, &d), &difference(&e, &f));
                let [r1, s1, r2, s2] = &G::mul_wide_each(
                    [cd, &d, ef, &f],
                    [&thrice(&c, &d), &thrice(cd, &c), &thrice(&e, &f), &thrice(ef, &e)],
                );
                let [r1, s1, r2, s2] = &G::reduce_each([r1, s1, &r2.sub(s2), s2]);
                [c, d, e, f] = [
                    G::sum([&e, &e], [s2]),
                    G::sum([&e, &e, r2], [&f, &f]),
                    G::sum([&c, &c, r1], []),
                    G::sum([&c, &c, s1], [&d, &d]),
                ];
            }
            // g0 g2 = g1^2 - w^2 g1^p. If g2 is 0, so is g0, unless g is a cube root of 1.
            let mut power =
                Cyclotomic9::new([g.c[0], Eisenstein::new([c, d]), Eisenstein::new([e, f])]);
            let first = power.c[1].square().sub(&power.conjugate().c[2]).mul(&power.c[2].invert());
            let in_subfield = power.c[1].is_zero() & power.c[2].is_zero();
            power.c[0].assign_if(!in_subfield, &first);
            power
        },
    )
}

/// g^n for g in the cyclotomic subgroup, from the lowest digit up: best for a sparse n.
fn sparse_power<G: Ground>(g: &Cyclotomic9<G>, n: Integer<'_>) -> Cyclotomic9<G> {
    let digits = Digits::naf_vartime(n, 2);
    let (mut square, mut reached, mut product) = (Torus(*g), 0, None::<Torus<_>>);
    for (place, &digit) in digits.as_slice().iter().enumerate().filter(|(_, digit)| **digit != 0) {
        let mut gap = place - core::mem::replace(&mut reached, place);
        if gap >= LEAST_TO_COMPRESS {
            (square, gap) = (Torus(compressed_squarings(&square.0, gap / 2)), gap % 2);
        }
        square = square.shift(gap);
        let term = if digit < 0 { square.neg() } else { square };
        product = Some(product.map_or(term, |product| product.add(&term)));
    }
    product.map_or(Field::ONE, |product| product.0)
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
            let value = sparse_power(&h, b).mul(&h.frobenius(2)).mul(&g);
            // The cofactor is a multiple of 3, so the cube roots of 1 go to 1.
            Flat::select(h.is_zero(), &Field::ONE, &value)
        },
    )
}
