//! Eight elements of F_p as one value of a field.

use core::{array, marker::PhantomData, slice};

use subtle::Choice;
use tracezero_tower::counter::{Event, record};
use tracezero_tower::{Characteristic, Field, Ground, Linear, batch_invert};

use super::digits::{self, MAX, Radix, split};
use super::isa::Isa;
use crate::Fp;
use crate::prime::{Config, Prime, Residue};

/// Room for L vectors. L cannot be named as a length, but it is at most 1.25 N + 2.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Vectors<const N: usize>([[u64; 10]; N], [u64; 16]);

impl<const N: usize> Vectors<N> {
    const CAPACITY: usize = (10 * N + 16) / 8;
    const ZERO: Self = Self([[0; 10]; N], [0; 16]);

    #[inline(always)]
    const fn get(&self) -> &[[u64; 8]] {
        // SAFETY: the two fields are 10 N + 16 adjacent limbs.
        unsafe { slice::from_raw_parts((&raw const *self).cast(), Self::CAPACITY) }
    }

    #[inline(always)]
    const fn get_mut(&mut self) -> &mut [[u64; 8]] {
        // SAFETY: the two fields are 10 N + 16 adjacent limbs.
        unsafe { slice::from_raw_parts_mut((&raw mut *self).cast(), Self::CAPACITY) }
    }

    /// The digits of one integer in every lane.
    const fn splat(limbs: &[u64; N]) -> Self {
        let (digits, mut out, mut j) = (split(limbs), Self::ZERO, 0);
        while j < Self::CAPACITY {
            out.get_mut()[j] = [digits[j]; 8];
            j += 1;
        }
        out
    }

    #[inline(always)]
    fn from_digits<V: Isa>(digits: &[V]) -> Self {
        let mut out = Self::ZERO;
        for j in 0..digits.len() {
            digits[j].store(&mut out.get_mut()[j]);
        }
        out
    }

    #[inline(always)]
    fn digit<V: Isa>(&self, j: usize) -> V {
        V::load(&self.get()[j])
    }
}

/// In each lane, x R' mod p in carried digits. `S` is the single element, whose radix is R.
pub struct Lanes<C, const N: usize, V, S = Fp<C, N>>(Vectors<N>, PhantomData<fn(C, V) -> S>);

/// In each lane, a signed sum of products in 2L digits, each below 2^58 in absolute value.
pub struct WideLanes<C, const N: usize, V>([Vectors<N>; 2], PhantomData<fn() -> (C, V)>);

impl<C, const N: usize, V, S> Copy for Lanes<C, N, V, S> {}

impl<C, const N: usize, V, S> Clone for Lanes<C, N, V, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C, const N: usize, V> Copy for WideLanes<C, N, V> {}

impl<C, const N: usize, V> Clone for WideLanes<C, N, V> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Runs `$body` with the instructions of `V` enabled. Each operation does so itself, so generic
/// code above it needs no CPU feature.
macro_rules! vectorised {
    ($body:expr) => {
        V::enter(
            #[inline(always)]
            || $body,
        )
    };
}

impl<C: Config<N>, const N: usize, V: Isa, S: Residue<N>> Lanes<C, N, V, S> {
    const DIGITS: usize = Radix::<C, N>::LEN;

    /// R'^2 / R, whose product with x R is x R'.
    const INTO_LANES: &'static Self = &Self(
        Vectors::splat(&Prime::<C, N>::power_of_two(104 * Self::DIGITS - S::RADIX_BITS)),
        PhantomData,
    );

    /// R^2 / R', whose single product with x R' is x R.
    const OUT_OF_LANES: &'static [u64; N] =
        &Prime::<C, N>::power_of_two(2 * S::RADIX_BITS - 52 * Self::DIGITS);

    #[inline(always)]
    fn load(&self) -> [V; MAX] {
        let mut digits = [V::splat(0); MAX];
        for j in 0..Self::DIGITS {
            digits[j] = self.0.digit(j);
        }
        digits
    }

    #[inline(always)]
    fn store(digits: &[V; MAX]) -> Self {
        Self(Vectors::from_digits(&digits[..Self::DIGITS]), PhantomData)
    }
}

impl<C: Config<N>, const N: usize, V: Isa> WideLanes<C, N, V> {
    const HALF: usize = Radix::<C, N>::LEN;

    #[inline(always)]
    fn load(&self) -> [V; 2 * MAX] {
        let mut digits = [V::splat(0); 2 * MAX];
        for j in 0..Self::HALF {
            (digits[j], digits[Self::HALF + j]) = (self.0[0].digit(j), self.0[1].digit(j));
        }
        digits
    }

    #[inline(always)]
    fn store(digits: &[V; 2 * MAX]) -> Self {
        let (low, high) = digits[..2 * Self::HALF].split_at(Self::HALF);
        Self([Vectors::from_digits(low), Vectors::from_digits(high)], PhantomData)
    }

    /// [`Linear::sum`], for fewer than 32 terms.
    #[inline(always)]
    fn signed_sum(plus: &[&Self], minus: &[&Self]) -> Self {
        vectorised!({
            let mut sum = plus[0].load();
            for term in &plus[1..] {
                for j in 0..2 * Self::HALF {
                    sum[j] = sum[j].add(term.0[j / Self::HALF].digit(j % Self::HALF));
                }
            }
            for term in minus {
                for j in 0..2 * Self::HALF {
                    sum[j] = sum[j].sub(term.0[j / Self::HALF].digit(j % Self::HALF));
                }
            }
            digits::carry(&mut sum[..2 * Self::HALF], 52);
            Self::store(&sum)
        })
    }
}

impl<C: Config<N>, const N: usize, V: Isa, S: Residue<N>> Linear for Lanes<C, N, V, S> {
    const ZERO: Self = Self(Vectors::ZERO, PhantomData);

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        vectorised!({
            let mut sum = self.load();
            for j in 0..Self::DIGITS {
                sum[j] = sum[j].add(rhs.0.digit(j));
            }
            Self::store(&Radix::<C, N>::settle(sum))
        })
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        vectorised!({
            let mut sum = self.load();
            for j in 0..Self::DIGITS {
                sum[j] = sum[j].add(V::splat(Radix::<C, N>::P[j])).sub(rhs.0.digit(j));
            }
            Self::store(&Radix::<C, N>::settle(sum))
        })
    }
}

impl<C: Config<N>, const N: usize, V: Isa> Linear for WideLanes<C, N, V> {
    const ZERO: Self = Self([Vectors::ZERO; 2], PhantomData);

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        Self::signed_sum(&[self, rhs], &[])
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        Self::signed_sum(&[self], &[rhs])
    }

    #[inline(always)]
    fn sum<const P: usize, const M: usize>(plus: [&Self; P], minus: [&Self; M]) -> Self {
        const { assert!(P > 0 && P + M < 32) };
        Self::signed_sum(&plus, &minus)
    }
}

tracezero_tower::ground!(impl[C: Config<N>, const N: usize, V: Isa, S: Residue<N>] Flat for Lanes<C, N, V, S>);

impl<C: Config<N>, const N: usize, V: Isa, S: Residue<N>> Field for Lanes<C, N, V, S> {
    tracezero_tower::ground!(prime);

    type Wide = WideLanes<C, N, V>;
    const ONE: Self = Self(
        Vectors::splat(&Prime::<C, N>::doubled(Prime::<C, N>::R, Radix::<C, N>::SHIFT)),
        PhantomData,
    );

    #[inline(always)]
    fn mul_wide(&self, rhs: &Self) -> Self::Wide {
        record(Event::Product, Self::LANES);
        vectorised!(WideLanes::store(&digits::mul(&self.load(), &rhs.load(), Radix::<C, N>::USED)))
    }

    #[inline(always)]
    fn square_wide(&self) -> Self::Wide {
        record(Event::Squaring, Self::LANES);
        vectorised!(WideLanes::store(&digits::square(&self.load(), Radix::<C, N>::USED)))
    }

    #[inline(always)]
    fn reduce(wide: &Self::Wide) -> Self {
        vectorised!(Self::store(&Radix::<C, N>::reduce(&wide.load(), true)))
    }

    /// One single inversion serves all lanes.
    fn invert(&self) -> Self {
        let mut values: [_; 8] = array::from_fn(|i| self.lane(i));
        batch_invert(&mut values, &mut [S::ZERO; 8]);
        Self::from_lanes(|i| values[i])
    }
}

impl<C: Config<N>, const N: usize, V: Isa, S: Residue<N>> Ground for Lanes<C, N, V, S> {
    type Mask = u8;
    type Single = S;
    const CHARACTERISTIC: Characteristic = Characteristic::Large;
    const M: usize = 1;
    const LANES: usize = 8;

    fn from_lanes(lane: impl Fn(usize) -> S) -> Self {
        let mut out = Self::ZERO;
        for i in 0..8 {
            for (vector, digit) in out.0.get_mut().iter_mut().zip(split(&lane(i).limbs())) {
                vector[i] = digit;
            }
        }
        out.mul(Self::INTO_LANES)
    }

    fn lane(&self, i: usize) -> S {
        let mut limbs = [0; N];
        for j in 0..Radix::<C, N>::USED {
            let (at, bits) = (52 * j / 64, u128::from(self.0.get()[j][i]) << (52 * j % 64));
            limbs[at] |= bits as u64;
            if at + 1 < N {
                limbs[at + 1] |= (bits >> 64) as u64;
            }
        }
        S::with_limbs(&limbs).mul(&S::with_limbs(Self::OUT_OF_LANES))
    }

    fn mask(lane: impl Fn(usize) -> Choice) -> u8 {
        (0..8).fold(0, |mask, i| mask | lane(i).unwrap_u8() << i)
    }

    #[inline(always)]
    fn zero_lanes(&self) -> u8 {
        vectorised!({
            let mut seen = V::splat(0);
            for j in 0..Self::DIGITS {
                seen = seen.or(self.0.digit(j));
            }
            !seen.test(seen)
        })
    }

    #[inline(always)]
    fn blend(&mut self, mask: u8, other: &Self) {
        vectorised!(for j in 0..Self::DIGITS {
            self.0.digit::<V>(j).blend(mask, other.0.digit(j)).store(&mut self.0.get_mut()[j]);
        });
    }
}
