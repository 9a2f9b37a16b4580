//! A Miller loop without vertical lines, for an odd embedding degree.
//!
//! Vertical lines do not lie in a subfield here, so the loop never divides by one. It keeps
//! R = \[-n\]P and the function f with zeros n(P) + (R), and moves R to the third point of each
//! line. The next f is then the line divided by f or by f^2, and up to the subfield F_(p^3) that
//! division is a conjugation.

use core::marker::PhantomData;

use tracezero_tower::moduli::prime::{Cyclotomic9, Eisenstein, Product, Square, round};
use tracezero_tower::{Field, Ground, Linear};

use crate::miller::{Step, Steps};

/// The steps R -> -2R, R -> -(R + P) and R -> -(R - P), from R = P.
///
/// A doubling step takes 43 products and 30 reductions in F_p, or 28 and 16 from a stored line.
/// An addition fails if R = ±P.
#[derive(Debug)]
pub struct K3Steps<G>(PhantomData<G>);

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
        let (yy, dd) = (Square::of(&y.c), Square::of(&d.c));
        let [yy0, yy1, dd0, dd1] = &round([yy.at(0), yy.at(1), dd.at(0), dd.at(1)]);
        let yy = &G::reduce_each([yy0, yy1]);
        let (c0, c1) = (&Linear::sum([yy0, yy0, yy0], [dd0]), &Linear::sum([yy1, yy1, yy1], [dd1]));
        let c = G::reduce_each([c0, c1]);

        let (sum, twelve) = (&y.add_loose(d).c, &v.times_loose::<12>().c);
        let gap = |a: &G, b: &G| G::sum_loose::<1, 2, 1>([a, a], [b]);
        let n = &[gap(&yy[0], &c[0]), gap(&yy[1], &c[1])];
        let (s, n, u) = (Square::of(sum), Square::of(n), Product::of(twelve, yy));
        let [s0, s1, n0, n1, u0, u1, u2] =
            &round([s.at(0), s.at(1), n.at(0), n.at(1), u.at(0), u.at(1), u.at(2)]);
        let h = G::reduce_each([&Linear::sum([s0], [yy0, dd0]), &Linear::sum([s1], [yy1, dd1])]);
        let [n, u] = &G::reduce_rows([[n0, n1], [&u0.sub(u1), &u0.add(u2)]]);

        let total = |a: &G, b: &G| G::sum_loose::<0, 3, 0>([a, a, b], []);
        let a = &[total(&yy[0], &h[0]), total(&yy[1], &h[1])];
        let b = &[gap(&yy[0], &h[0]), gap(&yy[1], &h[1])];
        let twelve = &[u[0].times_loose::<12>(), u[1].times_loose::<12>()];
        let (a, b, u) = (Square::of(a), Square::of(b), Product::of(twelve, n));
        let [a0, a1, b0, b1, u0, u1, u2] =
            &round([a.at(0), a.at(1), b.at(0), b.at(1), u.at(0), u.at(1), u.at(2)]);
        let [a0, a1, b0, b1] = &G::reduce_each([a0, a1, b0, b1]);

        let line = [Eisenstein::new(c), Eisenstein::new(h), *v];
        v.c = G::reduce_each([&u0.sub(u1), &u0.add(u2)]);
        for (i, (a, b)) in [(a0, b0), (a1, b1)].into_iter().enumerate() {
            y.c[i] = G::sum_loose::<2, 2, 2>([&n[i], &n[i]], [a, b]);
            d.c[i] = G::sum_loose::<1, 1, 1>([a], [b]).times_loose::<3>();
        }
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
