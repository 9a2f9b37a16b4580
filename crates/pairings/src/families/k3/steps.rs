//! A Miller loop without vertical lines, for an odd embedding degree.
//!
//! Vertical lines do not lie in a subfield here, so the loop never divides by one. It keeps
//! R = \[-n\]P and the function f with zeros n(P) + (R), and moves R to the third point of each
//! line. The next f is then the line divided by f or by f^2, and up to the subfield F_(p^3) that
//! division is a conjugation.

use core::marker::PhantomData;

use tracezero_tower::moduli::prime::{Cyclotomic9, Eisenstein};
use tracezero_tower::{Field, Ground, Linear};

use crate::miller::{Step, Steps};

/// The steps R -> -2R, R -> -(R + P) and R -> -(R - P), from R = P.
///
/// A doubling step takes 43 products and 30 reductions in F_p, or 28 and 16 from a stored line.
/// An addition fails if R = ±P.
#[derive(Debug)]
pub struct K3Steps<G>(PhantomData<G>);

/// `a - b` as a factor, where `b` weighs at most `BIAS`.
#[inline(always)]
fn minus<const BIAS: u64, G: Field>(a: &G, b: &G) -> G {
    G::sum_loose::<BIAS, 1, 1>([a], [b])
}

impl<G: Ground> K3Steps<G> {
    /// V, Y and D for the point (X : Y : Z).
    fn coordinates([x, y, z]: &[Eisenstein<G>; 3], scale: &Eisenstein<G>) -> [Eisenstein<G>; 3] {
        G::enter(
            #[inline(always)]
            || [x.times_loose::<3>().square().mul(scale).neg(), *y, z.mul_generator().times(3)],
        )
    }

    /// The walker at P = (x, y). Its lines come with their last coefficient times `scale`.
    pub(crate) fn walker(
        x: &Eisenstein<G>,
        y: &Eisenstein<G>,
        scale: &Eisenstein<G>,
    ) -> [[Eisenstein<G>; 3]; 2] {
        [Self::coordinates(&[*x, *y, Field::ONE], scale), [*x, *y, *scale]]
    }

    /// 6S + 2M in F_p(w), in three rounds. With H = 2YD, the line is (3Y^2 - D^2, H, V), and the
    /// new point comes from the squares a, b and n of 2Y^2 + H, 2Y^2 - H and Y^2 - D^2.
    #[inline(always)]
    fn tangent([v, y, d]: &mut [Eisenstein<G>; 3]) -> [Eisenstein<G>; 3] {
        let ([y0, y1], [d0, d1], [v0, v1]) = (&y.c, &d.c, &v.c);
        let (s0, s1) = (&y0.add_loose(d0), &y1.add_loose(d1));
        let (dy, dd, ds) =
            (&minus::<4, G>(y0, y1), &minus::<6, G>(d0, d1), &minus::<10, G>(s0, s1));
        let [yy0, yy1, dd0, dd1, ss0, ss1] = &G::mul_wide_each(
            [&y0.add_loose(y1), y1, &d0.add_loose(d1), d1, &s0.add_loose(s1), s1],
            [dy, &dy.add_loose(y0), dd, &dd.add_loose(d0), ds, &ds.add_loose(s0)],
        );
        let [yy0, yy1, c0, c1, h0, h1] = &G::reduce_each([
            yy0,
            yy1,
            &Linear::sum([yy0, yy0, yy0], [dd0]),
            &Linear::sum([yy1, yy1, yy1], [dd1]),
            &Linear::sum([ss0], [yy0, dd0]),
            &Linear::sum([ss1], [yy1, dd1]),
        ]);

        let (t0, t1) = (&yy0.add_loose(yy0), &yy1.add_loose(yy1));
        let (a0, a1) = (&t0.add_loose(h0), &t1.add_loose(h1));
        let (b0, b1) = (&minus::<1, G>(t0, h0), &minus::<1, G>(t1, h1));
        let (n0, n1) = (&minus::<1, G>(t0, c0), &minus::<1, G>(t1, c1));
        let (da, db, dn) = (&minus::<3, G>(a0, a1), &minus::<3, G>(b0, b1), &minus::<3, G>(n0, n1));
        let (u0, u1) = (&v0.times_loose::<12>(), &v1.times_loose::<12>());
        #[rustfmt::skip]
        let [a0, a1, b0, b1, n0, n1, low, high, crossed] = &G::mul_wide_each(
            [
                &a0.add_loose(a1), a1, &b0.add_loose(b1), b1, &n0.add_loose(n1), n1,
                u0, u1, &minus::<12, G>(u0, u1),
            ],
            [
                da, &da.add_loose(a0), db, &db.add_loose(b0), dn, &dn.add_loose(n0),
                yy0, yy1, &minus::<1, G>(yy1, yy0),
            ],
        );
        let [a0, a1, b0, b1, n0, n1, u0, u1] =
            &G::reduce_each([a0, a1, b0, b1, n0, n1, &low.sub(high), &low.add(crossed)]);

        let line = [Eisenstein::new([*c0, *c1]), Eisenstein::new([*h0, *h1]), *v];
        y.c[0] = G::sum_loose::<2, 2, 2>([n0, n0], [a0, b0]);
        y.c[1] = G::sum_loose::<2, 2, 2>([n1, n1], [a1, b1]);
        d.c[0] = minus::<1, G>(a0, b0).times_loose::<3>();
        d.c[1] = minus::<1, G>(a1, b1).times_loose::<3>();
        let (u0, u1) = (u0.times_loose::<12>(), u1.times_loose::<12>());
        *v = Eisenstein::new([u0, u1]).mul(&Eisenstein::new([*n0, *n1]));
        line
    }

    /// The textbook step in homogeneous coordinates, to which the curve's equation leads back.
    fn chord([r, [xp, yp, scale]]: &mut [[Eisenstein<G>; 3]; 2], step: Step) -> [Eisenstein<G>; 3] {
        G::enter(
            #[inline(always)]
            || {
                let [v, y, d] = &*r;
                let rotated = d.mul(&Eisenstein::new([G::ONE; 2]).neg());
                let x = rotated.mul(scale).mul(&d.square().sub(&y.times_loose::<3>().square()));
                let (y, z) = (y.times_loose::<3>().mul(v), rotated.mul(v));

                let yp = if step == Step::Add { *yp } else { yp.neg() };
                let (rise, run) = (y.sub(&yp.mul(&z)), x.sub(&xp.mul(&z)));
                let square = run.square();
                let (cube, g) = (square.mul(&run), square.mul(&x));
                let h = cube.add(&z.mul(&rise.square())).sub(&g.double());
                let y = y.mul(&cube).sub(&rise.mul(&g.sub(&h)));
                *r = Self::coordinates(&[run.mul(&h), y, z.mul(&cube)], scale);
                [rise.mul(xp).sub(&run.mul(&yp)), run.mul_generator(), rise.mul(scale).neg()]
            },
        )
    }
}

impl<G: Ground> Steps for K3Steps<G> {
    type Ground = G;
    /// R = (X : Y : Z) as V = -9sX^2, Y and D = 3wZ; then P, and the scale s. Doubling needs X
    /// only through its square, and carries s along for nothing. Y and D are loose sums, of
    /// weights 4 and 6.
    type Walker = [[Eisenstein<G>; 3]; 2];
    /// c, h and su, for the line with the value c + h w y^p + u x^p z at ψ(x, y).
    type Line = [Eisenstein<G>; 3];
    /// x^p and w y^p, then the abscissa of P.
    type Argument = [Eisenstein<G>; 3];
    type Target = Cyclotomic9<G>;

    #[inline(always)]
    fn line(walker: &mut Self::Walker, step: Step) -> Self::Line {
        match step {
            Step::Multiply => Self::tangent(&mut walker[0]),
            _ => Self::chord(walker, step),
        }
    }

    /// A stored line has s = 1, and [`Self::absorb`] wants s = x^p.
    #[inline(always)]
    fn bind(line: &mut Self::Line, at: &Self::Argument) {
        line[2] = line[2].mul(&at[0]);
    }

    #[inline(always)]
    fn absorb(
        f: &Cyclotomic9<G>,
        [c, h, u]: &Self::Line,
        [x, y, xp]: &mut Self::Argument,
        step: Step,
    ) -> Cyclotomic9<G> {
        let constant = h.mul(y).add(c);
        if step != Step::Subtract {
            return f.mul_sparse_tripled(&constant, u);
        }
        // The chord through -P leaves a zero there, which the vertical line at P removes.
        f.conjugate().mul_sparse_tripled(&xp.neg(), x).conjugate().mul_sparse_tripled(&constant, u)
    }

    #[inline(always)]
    fn raise(f: &mut Cyclotomic9<G>, step: Step) {
        *f = if step == Step::Multiply { f.conjugate_square_tripled() } else { f.conjugate() };
    }
}
