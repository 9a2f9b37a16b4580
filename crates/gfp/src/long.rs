//! Elements of long primes in signed digits, and their ring operations.

use core::{array, marker::PhantomData, ops};

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use tracezero_tower::counter::{Event, record};
use tracezero_tower::{Characteristic, Field, Ground, Linear};

use crate::kernels::doubles::radix::{Pairs, Quads, Radix, Weight};
use crate::kernels::doubles::{fma::Fma, lanes, portable};
use crate::kernels::x86_64::Terms;
use crate::kernels::{Kernel, Native};
use crate::prime::{Config, Prime, Residue};
use crate::{Fp, euclid};

mod single;
#[cfg(test)]
mod tests;

/// Keeps portable code out of the function that chooses a kernel.
#[inline(never)]
fn apart<T>(portable: impl FnOnce() -> T) -> T {
    portable()
}

/// x R, as any integer of its class that its [`Weight`] allows. `K` is the kernel, as in [`Fp`].
#[repr(C, align(32))]
pub struct Long<C, const N: usize, const H: usize, K = Native> {
    digits: Pairs<H>,
    weight: Weight,
    marker: PhantomData<fn() -> (C, K)>,
}

/// A sum of unreduced products of [`Long`].
#[repr(C, align(32))]
pub struct Columns<C, const N: usize, const H: usize, K = Native> {
    columns: Quads<H>,
    weight: Weight,
    marker: PhantomData<fn() -> (C, K)>,
}

impl<C, const N: usize, const H: usize, K> Copy for Long<C, N, H, K> {}

impl<C, const N: usize, const H: usize, K> Clone for Long<C, N, H, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C, const N: usize, const H: usize, K> Copy for Columns<C, N, H, K> {}

impl<C, const N: usize, const H: usize, K> Clone for Columns<C, N, H, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Config<N>, const N: usize, const H: usize> Long<C, N, H> {
    /// See [`Fp::from_hex`].
    ///
    /// # Panics
    /// As that does.
    pub const fn from_hex(text: &str) -> Self {
        let radix = &const { Prime::<C, N>::power_of_two(Radix::<C, N, H>::BITS) };
        Self::split(&Prime::<C, N>::product(&Fp::<C, N>::from_hex(text).limbs, radix))
    }
}

impl<C: Config<N>, const N: usize, const H: usize, K: Kernel> Long<C, N, H, K> {
    #[inline(always)]
    const fn new(digits: Pairs<H>, weight: Weight) -> Self {
        Self { digits, weight, marker: PhantomData }
    }

    const fn split(limbs: &[u64; N]) -> Self {
        Self::new(Radix::<C, N, H>::split(limbs), Weight::ONE)
    }

    /// The value whose product with x R is x 2^`bits`.
    const fn scale(bits: usize) -> Self {
        Self::split(&Prime::<C, N>::power_of_two(bits))
    }

    /// A sum, with nothing reduced.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn loose<const P: usize, const M: usize>(plus: [&Self; P], minus: [&Self; M]) -> Self {
        let weights = || plus.iter().chain(&minus).map(|term| term.weight);
        let weight = Weight::of(weights, ops::Add::add, Weight::ELEMENT);
        Self::new(portable::sum(plus.map(|x| &x.digits), minus.map(|x| &x.digits)), weight)
    }

    /// A sum of weight 1.
    #[inline(never)]
    fn tight<const P: usize, const M: usize>(plus: &[&Self; P], minus: &[&Self; M]) -> Self {
        Self::new(Radix::<C, N, H>::tighten(&Self::loose(*plus, *minus).digits), Weight::ONE)
    }

    /// The products `a[i] b[i]`. With `SQUARE`, the two lists are the same.
    #[inline(always)]
    fn products<const SQUARE: bool, const LEN: usize>(
        a: [&Self; LEN],
        b: [&Self; LEN],
    ) -> [Columns<C, N, H, K>; LEN] {
        let in_lanes = LEN >= lanes::SHORTEST && K::prefers_rounds::<N>();
        let mut products = match Fma::of::<K>() {
            Some(kernel) if !in_lanes => kernel.mul::<C, N, H, K, SQUARE, LEN>(&a, &b),
            _ => Self::other_products(&a, &b),
        };
        if cfg!(debug_assertions) {
            for i in 0..LEN {
                products[i].weight =
                    Weight::of(|| [a[i].weight, b[i].weight], ops::Mul::mul, Weight::COLUMNS);
            }
        }
        products
    }

    #[inline(never)]
    fn other_products<const LEN: usize>(
        a: &[&Self; LEN],
        b: &[&Self; LEN],
    ) -> [Columns<C, N, H, K>; LEN] {
        let mut out = [Columns::ZERO; LEN];
        Self::fill_products(a, b, &mut out);
        out
    }

    /// Products in lanes while enough are left, and then one by one.
    #[inline(never)]
    fn fill_products(a: &[&Self], b: &[&Self], out: &mut [Columns<C, N, H, K>]) {
        for ((a, b), out) in a.chunks(8).zip(b.chunks(8)).zip(out.chunks_mut(8)) {
            if out.len() >= lanes::SHORTEST && K::prefers_rounds::<N>() {
                let [a, b] = [a, b].map(|x| array::from_fn(|i| &x[i.min(x.len() - 1)].digits));
                lanes::mul::<K::Isa, C, N, H>(a, b, &mut out.iter_mut().map(|x| &mut x.columns));
                continue;
            }
            for i in 0..out.len() {
                out[i] = match Fma::of::<K>() {
                    Some(kernel) => kernel.mul::<C, N, H, K, false, 1>(&[a[i]], &[b[i]])[0],
                    None => Columns::new(
                        Radix::<C, N, H>::mul(&a[i].digits, &b[i].digits),
                        Weight::ZERO,
                    ),
                };
            }
        }
    }

    #[inline(never)]
    fn portable_residues<const LEN: usize>(wide: &[&Columns<C, N, H, K>; LEN]) -> [Self; LEN] {
        wide.map(|wide| Self::new(Radix::<C, N, H>::reduce(&wide.columns), Weight::ONE))
    }
}

impl<C: Config<N>, const N: usize, const H: usize, K: Kernel> Columns<C, N, H, K> {
    #[inline(never)]
    fn sum_terms<const P: usize, const M: usize>(terms: &Terms<'_, Self, P, 0, M>) -> Self {
        let Terms(plus, _, minus) = terms;
        let weights = || plus.iter().chain(minus).map(|term| term.weight);
        let weight = Weight::of(weights, ops::Add::add, Weight::COLUMNS);
        let Some(kernel) = Fma::of::<K>() else {
            return apart(|| {
                Self::new(
                    portable::sum(plus.map(|x| &x.columns), minus.map(|x| &x.columns)),
                    weight,
                )
            });
        };
        let mut sum = kernel.sum(terms);
        sum.weight = weight;
        sum
    }

    #[inline(always)]
    const fn new(columns: Quads<H>, weight: Weight) -> Self {
        Self { columns, weight, marker: PhantomData }
    }
}

impl<C: Config<N>, const N: usize, const H: usize, K: Kernel> Linear for Long<C, N, H, K> {
    const ZERO: Self = Self::new([[0; 2]; H], Weight::ONE);

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        Self::sum([self, rhs], [])
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        Self::sum([self], [rhs])
    }

    #[inline(always)]
    fn neg(&self) -> Self {
        Self::loose([], [self])
    }

    #[inline(always)]
    fn sum<const P: usize, const M: usize>(plus: [&Self; P], minus: [&Self; M]) -> Self {
        Self::tight(&plus, &minus)
    }
}

impl<C: Config<N>, const N: usize, const H: usize, K: Kernel> Linear for Columns<C, N, H, K> {
    const ZERO: Self = Self::new([[0; 4]; H], Weight::ZERO);

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        Self::sum([self, rhs], [])
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        Self::sum([self], [rhs])
    }

    #[inline(always)]
    fn sum<const P: usize, const M: usize>(plus: [&Self; P], minus: [&Self; M]) -> Self {
        Self::sum_terms(&Terms(plus, [], minus))
    }
}

tracezero_tower::ground!(
    impl[C: Config<N>, const N: usize, const H: usize, K: Kernel] Flat for Long<C, N, H, K>
);

impl<C: Config<N>, const N: usize, const H: usize, K: Kernel> Field for Long<C, N, H, K> {
    tracezero_tower::ground!(prime);

    type Wide = Columns<C, N, H, K>;
    const ONE: Self = Self::scale(Radix::<C, N, H>::BITS);

    #[inline(always)]
    fn mul_wide(&self, rhs: &Self) -> Self::Wide {
        let [product] = Self::mul_wide_each([self], [rhs]);
        product
    }

    #[inline(always)]
    fn square_wide(&self) -> Self::Wide {
        record(Event::Squaring, 1);
        let [square] = Self::products::<true, 1>([self], [self]);
        square
    }

    #[inline(always)]
    fn reduce(wide: &Self::Wide) -> Self {
        let [residue] = Self::reduce_each([wide]);
        residue
    }

    #[inline(always)]
    fn add_loose(&self, rhs: &Self) -> Self {
        Self::loose([self, rhs], [])
    }

    /// Digits are signed, so no bias is added.
    #[inline(always)]
    fn sum_loose<const BIAS: u64, const P: usize, const M: usize>(
        plus: [&Self; P],
        minus: [&Self; M],
    ) -> Self {
        Self::loose(plus, minus)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn times_loose<const TIMES: u16>(&self) -> Self {
        let copies = || core::iter::repeat_n(self.weight, TIMES.into());
        let mut digits = self.digits;
        digits.as_flattened_mut().iter_mut().for_each(|x| *x = x.wrapping_mul(TIMES.into()));
        Self::new(digits, Weight::of(copies, ops::Add::add, Weight::ELEMENT))
    }

    #[inline(always)]
    fn mul_wide_each<const LEN: usize>(a: [&Self; LEN], b: [&Self; LEN]) -> [Self::Wide; LEN] {
        record(Event::Product, LEN);
        Self::products::<false, LEN>(a, b)
    }

    #[inline(always)]
    fn reduce_each<const LEN: usize>(wide: [&Self::Wide; LEN]) -> [Self; LEN] {
        let mut residues = match Fma::of::<K>() {
            Some(kernel) => kernel.reduce(&wide),
            None => Self::portable_residues(&wide),
        };
        if cfg!(debug_assertions) {
            residues.iter_mut().for_each(|residue| residue.weight = Weight::ONE);
        }
        residues
    }

    fn invert(&self) -> Self {
        record(Event::Inversion, 1);
        // The GCD works in the radix of `Fp`.
        let inverse = Self::split(&euclid::invert::<C, N>(&self.lane(0).limbs()));
        let scale = const { &Self::scale(3 * Radix::<C, N, H>::BITS - 128 * N) };
        Self::reduce(&Self::products::<false, 1>([&inverse], [scale])[0])
    }
}

impl<C: Config<N>, const N: usize, const H: usize, K: Kernel> Ground for Long<C, N, H, K> {
    type Mask = Choice;
    type Single = Long<C, N, H>;
    const CHARACTERISTIC: Characteristic = Characteristic::Large;
    const M: usize = 1;
    const LANES: usize = 1;

    #[inline(always)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        match Fma::of::<K>() {
            // A debug build would gain nothing by compiling the body twice.
            #[cfg(not(debug_assertions))]
            Some(kernel) => kernel.enter(body),
            _ => apart(body),
        }
    }

    #[inline]
    fn from_lanes(lane: impl Fn(usize) -> Long<C, N, H>) -> Self {
        let value = lane(0);
        Self::new(value.digits, value.weight)
    }

    #[inline]
    fn lane(&self, _: usize) -> Long<C, N, H> {
        Long::new(self.digits, self.weight)
    }

    #[inline]
    fn mask(lane: impl Fn(usize) -> Choice) -> Choice {
        lane(0)
    }

    #[inline]
    fn zero_lanes(&self) -> Choice {
        Radix::<C, N, H>::any_bits(&self.digits).ct_eq(&0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn blend(&mut self, mask: Choice, other: &Self) {
        self.weight = Weight::of(|| [self.weight, other.weight], Ord::max, Weight::ELEMENT);
        for (digit, other) in
            self.digits.as_flattened_mut().iter_mut().zip(other.digits.as_flattened())
        {
            digit.conditional_assign(other, mask);
        }
    }
}
