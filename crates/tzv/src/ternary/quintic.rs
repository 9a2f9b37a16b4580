//! A trace-zero point over K = F_q(w), r = 5, as four elements of F_q and a few bits.
//!
//! The five conjugates of P = (x, y) sum to O, so they are the zeros of one function
//! Y(X + b0) - A(X) with A quadratic over F_q (Rubin and Silverberg 2002; Gorla and Massierer 2015).
//! Its four coefficients give f(X) = (X^3 - X + b)(X + b0)^2 - A(X)^2, whose roots are the
//! conjugates of x.
//!
//! The other bits say which root, in a way that finds it without a search, and so in constant
//! time. Both K and L = F_q\[X\]/(f) contain F_243. The trace τ of θX from L to that subfield is
//! computed in L, and the encoding states its value in K, for the first θ = x^i of F_q's basis
//! with τ outside F_3. That fixes the isomorphism from L to K.

use core::array::from_fn;

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, ConstantTimeLess};
use tracezero_tower::{
    BaseField, BitReader, BitWriter, Element, Field, Flat, Limbs, Linear, TernaryBase, TernaryField,
};

/// The compressed form, over the ground field `F`.
pub(super) struct Form<F> {
    /// The coefficients of A, lowest first, then b0.
    function: [F; 4],
    /// The five coefficients of τ, as the digits of an integer in radix 3.
    tau: u8,
    /// The exponent i of θ.
    theta: u16,
}

const fn theta_bits<F: BaseField>() -> usize {
    (F::M - 1).ilog2() as usize + 1
}

/// The length of the form.
pub(super) const fn bits<F: BaseField>() -> usize {
    4 * F::CODE_BITS + 8 + theta_bits::<F>()
}

/// The element of F_q whose trits spell `byte`, which is below 243.
fn small<F: BaseField>(byte: u8) -> F {
    let mut code = F::Code::ZERO;
    code.as_mut()[0] = byte.into();
    F::from_code(&code).0
}

/// 1, x, x^2, ...: the basis of F_q, with the exponents.
fn basis<F: BaseField>() -> impl Iterator<Item = (u16, F)> {
    let x = small::<F>(3);
    (0..F::M as u16).zip(core::iter::successors(Some(F::ONE), move |power| Some(power.mul(&x))))
}

/// The coefficients of the product of T - z', over the four other conjugates z' of `z`.
fn other_factors<K: Field>(z: &K) -> [K; 5] {
    (1..5).fold(from_fn(|k| if k == 0 { K::ONE } else { K::ZERO }), |product: [K; 5], j| {
        let root = z.frobenius(j);
        from_fn(|k| if k == 0 { K::ZERO } else { product[k - 1] }.sub(&root.mul(&product[k])))
    })
}

/// Polynomials of degree below 5 over `F`, modulo the monic quintic with these lower coefficients.
struct Residues<F>([F; 5]);

impl<F: Field> Residues<F> {
    /// The sum of `c[i] * rows[i]`.
    fn combine(rows: &[[F; 5]; 5], c: &[F; 5]) -> [F; 5] {
        from_fn(|k| {
            F::reduce(&(0..5).fold(F::Wide::ZERO, |sum, i| sum.add(&c[i].mul_wide(&rows[i][k]))))
        })
    }

    fn monomial(degree: usize) -> [F; 5] {
        from_fn(|k| if k == degree { F::ONE } else { F::ZERO })
    }

    /// z^0 to z^4.
    fn powers(&self, z: &[F; 5]) -> [[F; 5]; 5] {
        let (mut shifts, mut powers) = ([*z; 5], [Self::monomial(0); 5]);
        for i in 1..5 {
            let c = shifts[i - 1];
            shifts[i] =
                from_fn(|k| if k == 0 { F::ZERO } else { c[k - 1] }.sub(&c[4].mul(&self.0[k])));
        }
        for i in 1..5 {
            powers[i] = Self::combine(&shifts, &powers[i - 1]);
        }
        powers
    }

    /// The sum of (θX)^(243^j) for j below m.
    fn trace(&self, theta: &F, m: usize) -> [F; 5] {
        let raise =
            |rows: &[[F; 5]; 5], z: &[F; 5], n| Self::combine(rows, &z.map(|c| c.pth_power_n(n)));
        let cubes = self.powers(&Self::monomial(3));
        let rows = self.powers(&(0..5).fold(Self::monomial(1), |z, _| raise(&cubes, &z, 1)));
        let first = Self::monomial(1).map(|c| c.mul(theta));
        (1..m).fold(first, |sum, _| raise(&rows, &sum, 5).add(&first))
    }
}

impl<F: TernaryBase> Form<F> {
    /// The form of a trace-zero point whose x is outside F_q.
    pub(super) fn of<K: TernaryField<Ground = F>>(x: &K, y: &K) -> Self {
        // The coefficients of the other factors, over f'(x), are the basis dual to 1, x, ..., x^4.
        let factors = other_factors(x);
        let derivative = factors.iter().rfold(K::ZERO, |sum, c| sum.mul(x).add(c));
        let in_powers_of_x = |scaled: &K| {
            let trace = |z: K| *(1..5).fold(z, |sum, j| sum.add(&z.twist(j))).coefficient(0);
            factors.map(|c| trace(c.mul(scaled)))
        };
        let scaled = y.mul(&derivative.invert());
        let (ys, xys) = (in_powers_of_x(&scaled), in_powers_of_x(&scaled.mul(x)));
        // b0 clears the terms in x^3 and x^4. y has one of them, or Y - A(X) would have five zeros.
        let [xy, y] = Flat::select(ys[4].is_zero(), &[xys[3], ys[3]], &[xys[4], ys[4]]);
        let b0 = xy.mul(&y.invert()).neg();
        let function = from_fn(|k| if k < 3 { xys[k].add(&b0.mul(&ys[k])) } else { b0 });

        let mut form = Self { function, tau: 0, theta: 0 };
        for (i, theta) in basis::<F>() {
            let trit = |k| x.coefficient(k).mul(&theta).trace_trit().to_code().as_ref()[0] as u8;
            let tau = (0..5).rfold(0u8, |sum, k| sum.wrapping_mul(3).wrapping_add(trit(k)));
            let searching = form.tau.ct_lt(&3);
            form.tau.conditional_assign(&tau, searching);
            form.theta.conditional_assign(&i, searching);
        }
        form
    }

    /// The point on y^2 = x^3 - x + b that has this form. If none has, it is any pair.
    pub(super) fn point<K: TernaryField<Ground = F>>(&self, b: i32) -> [K; 2] {
        let ([a0, a1, a2, b0], b) = (self.function, F::ONE.times(b));
        let (bb, two_b0) = (b0.square(), b0.double());
        let f = Residues([
            b.mul(&bb).sub(&a0.square()),
            b.mul(&two_b0).sub(&bb).add(&a0.mul(&a1)),
            b.sub(&two_b0).sub(&a1.square()).add(&a0.mul(&a2)),
            bb.sub(&F::ONE).add(&a1.mul(&a2)),
            two_b0.sub(&a2.square()),
        ]);
        let mut theta = F::ZERO;
        basis::<F>().for_each(|(i, power)| theta.assign_if(i.ct_eq(&self.theta), &power));
        let mut rest = u16::from(self.tau);
        let tau = K::from_coefficients(|_| {
            // 171 / 512 divides a byte by 3.
            let quotient = rest.wrapping_mul(171) >> 9;
            let trit = rest.wrapping_sub(quotient.wrapping_mul(3));
            rest = quotient;
            small(trit as u8)
        });
        // At τ in L, the other factors of τ in K vanish at every root of f but x. So they give a
        // multiple of f / (X - x) = X^4 + (f_4 + x) X^3 + ...
        let (powers, factors) = (f.powers(&f.trace(&theta, F::M)), other_factors(&tau));
        let term = |k: usize| {
            (0..5).fold(K::ZERO, |sum, i| sum.add(&factors[i].mul_ground(&powers[i][k])))
        };
        let embed = |c: &F| K::ONE.mul_ground(c);
        let x = term(3).mul(&term(4).invert()).sub(&embed(&f.0[4]));
        let a = x.mul_ground(&a2).add(&embed(&a1)).mul(&x).add(&embed(&a0));
        [x, a.mul(&x.add(&embed(&b0)).invert())]
    }

    pub(super) fn equals(&self, other: &Self) -> Choice {
        let same_function = self.function.sub(&other.function).is_zero();
        same_function & self.tau.ct_eq(&other.tau) & self.theta.ct_eq(&other.theta)
    }

    pub(super) fn write(&self, out: &mut BitWriter<'_>) {
        self.function.iter().for_each(|coefficient| coefficient.write(out));
        out.put(&[self.tau.into()], 8);
        out.put(&[self.theta.into()], theta_bits::<F>());
    }

    /// The form, and whether its numbers are in range.
    pub(super) fn read(input: &mut BitReader<'_>) -> (Self, Choice) {
        let coefficients: [_; 4] = from_fn(|_| F::read(input));
        let (mut tau, mut theta) = ([0], [0]);
        input.take(&mut tau, 8);
        input.take(&mut theta, theta_bits::<F>());
        let in_range = tau[0].ct_lt(&243) & theta[0].ct_lt(&(F::M as u64));
        let form =
            Self { function: coefficients.map(|c| c.0), tau: tau[0] as u8, theta: theta[0] as u16 };
        (form, coefficients.iter().fold(in_range, |all, c| all & c.1))
    }
}
