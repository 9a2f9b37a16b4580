//! The Jacobian formulas over F_p(w), in rounds of four or eight products of F_p.

use subtle::Choice;
use tracezero_tower::moduli::prime::{Eisenstein, Product, Square, round};
use tracezero_tower::{Flat, Linear, PrimeField};

type Triple<F> = [Eisenstein<F>; 3];

/// 2M + 5S: 16 products and 12 reductions.
#[inline(always)]
pub(super) fn double<F: PrimeField>([x, y, z]: &Triple<F>) -> Triple<F> {
    F::enter(
        #[inline(always)]
        || {
            let (xx, yy) = (Square::of(&x.c), Square::of(&y.c));
            let [xx0, xx1, yy0, yy1] = &round([xx.at(0), xx.at(1), yy.at(0), yy.at(1)]);
            let [a0, a1, b0, b1] = &F::reduce_each([xx0, xx1, yy0, yy1]);

            // With B = 2Y^2, twice XB is (X + B)^2 - X^2 - B^2.
            let m = &[a0.times_loose::<3>(), a1.times_loose::<3>()];
            let b = &[b0.add_loose(b0), b1.add_loose(b1)];
            let sum = &[x.c[0].add_loose(&b[0]), x.c[1].add_loose(&b[1])];
            let twice = &[y.c[0].add_loose(&y.c[0]), y.c[1].add_loose(&y.c[1])];
            let (mm, bb, ss, yz) =
                (Square::of(m), Square::of(b), Square::of(sum), Product::of(twice, &z.c));
            let [mm0, mm1, bb0, bb1, ss0, ss1, yz0, yz1] = &round([
                mm.at(0),
                mm.at(1),
                bb.at(0),
                bb.at(1),
                ss.at(0),
                ss.at(1),
                yz.at(0),
                yz.at(1),
            ]);
            let (s0, s1) = (&Linear::sum([ss0], [xx0, bb0]), &Linear::sum([ss1], [xx1, bb1]));
            let [s0, s1, x0, x1] = &F::reduce_each([
                s0,
                s1,
                &Linear::sum([mm0], [s0, s0]),
                &Linear::sum([mm1], [s1, s1]),
            ]);

            let gap = &[F::sum_loose::<1, 1, 1>([s0], [x0]), F::sum_loose::<1, 1, 1>([s1], [x1])];
            let chord = Product::of(m, gap);
            let [low, high, crossed, yz2] =
                &round([chord.at(0), chord.at(1), chord.at(2), yz.at(2)]);
            let [y0, y1, z0, z1] = F::reduce_each([
                &Linear::sum([low], [high, bb0, bb0]),
                &Linear::sum([low, crossed], [bb1, bb1]),
                &yz0.sub(yz1),
                &yz0.add(yz2),
            ]);
            [Eisenstein::new([*x0, *x1]), Eisenstein::new([y0, y1]), Eisenstein::new([z0, z1])]
        },
    )
}

/// 8M + 3S: 30 products and 20 reductions.
#[inline(always)]
pub(super) fn add_affine<F: PrimeField>(
    [x1, y1, z1]: &Triple<F>,
    x2: &Eisenstein<F>,
    y2: &Eisenstein<F>,
) -> (Triple<F>, Choice) {
    F::enter(
        #[inline(always)]
        || {
            let (zz, yz) = (Square::of(&z1.c), Product::of(&y2.c, &z1.c));
            let [zz0, zz1, yz0, yz1] = &round([zz.at(0), zz.at(1), yz.at(0), yz.at(1)]);
            let zz = &F::reduce_each([zz0, zz1]);

            let u = Product::of(&x2.c, zz);
            let [u0, u1, u2, yz2] = &round([u.at(0), u.at(1), u.at(2), yz.at(2)]);
            let [u0, u1, yz0, yz1] =
                &F::reduce_each([&u0.sub(u1), &u0.add(u2), &yz0.sub(yz1), &yz0.add(yz2)]);
            let (h, yz) = (&[u0.sub(&x1.c[0]), u1.sub(&x1.c[1])], &[*yz0, *yz1]);

            let (s, hh, z) = (Product::of(yz, zz), Square::of(h), Product::of(&z1.c, h));
            let [s0, s1, s2, hh0, hh1, z0, z1, z2] =
                &round([s.at(0), s.at(1), s.at(2), hh.at(0), hh.at(1), z.at(0), z.at(1), z.at(2)]);
            let [s0, s1, z0, z1] =
                &F::reduce_each([&s0.sub(s1), &s0.add(s2), &z0.sub(z1), &z0.add(z2)]);
            let (r, hh) = (&[s0.sub(&y1.c[0]), s1.sub(&y1.c[1])], &F::reduce_each([hh0, hh1]));

            let (c, v, rr) = (Product::of(h, hh), Product::of(&x1.c, hh), Square::of(r));
            let [c0, c1, c2, v0, v1, v2, rr0, rr1] =
                &round([c.at(0), c.at(1), c.at(2), v.at(0), v.at(1), v.at(2), rr.at(0), rr.at(1)]);
            let (c0, c1, v0, v1) = (&c0.sub(c1), &c0.add(c2), &v0.sub(v1), &v0.add(v2));
            let cube = &F::reduce_each([c0, c1]);
            let (x0, x1) = (&Linear::sum([rr0], [c0, v0, v0]), &Linear::sum([rr1], [c1, v1, v1]));
            let [x0, x1, v0, v1] = &F::reduce_each([x0, x1, v0, v1]);

            let gap = &[F::sum_loose::<1, 1, 1>([v0], [x0]), F::sum_loose::<1, 1, 1>([v1], [x1])];
            let (a, b) = (Product::of(r, gap), Product::of(&y1.c, cube));
            let [a0, a1, a2, b0, b1, b2] =
                &round([a.at(0), a.at(1), a.at(2), b.at(0), b.at(1), b.at(2)]);
            let y = F::reduce_each([
                &Linear::sum([a0, b1], [a1, b0]),
                &Linear::sum([a0, a2], [b0, b2]),
            ]);
            let sum =
                [Eisenstein::new([*x0, *x1]), Eisenstein::new(y), Eisenstein::new([*z0, *z1])];
            (sum, h.is_zero() & r.is_zero())
        },
    )
}
