//! The instruction layer, and the ways in which a field uses it.

use core::marker::PhantomData;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use subtle::Choice;
use tracezero_tower::Mask;
#[cfg(target_arch = "x86_64")]
use tracezero_tower::backend::Feature;

use crate::Config;
use crate::product::product;
use crate::trits::Trits;

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::Model;

/// One or four lanes of 64 bits. Every operation runs in constant time.
pub trait Word:
    Copy
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const LANES: usize;
    const ZERO: Self;
    const ONE: Self;

    /// Runs `body` out of line, with this word's CPU features enabled.
    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    /// The word with the first [`Self::LANES`] of these lanes.
    fn from_lanes(lanes: [u64; 4]) -> Self;

    fn lane(self, i: usize) -> u64;

    #[inline(always)]
    fn splat(value: u64) -> Self {
        Self::from_lanes([value; 4])
    }

    /// The left shift, by less than 64.
    fn up(self, bits: usize) -> Self;

    /// The right shift, by less than 64.
    fn down(self, bits: usize) -> Self;

    fn plus(self, rhs: Self) -> Self;

    fn minus(self, rhs: Self) -> Self;

    /// The product of the low 32 bits of each.
    fn mul32(self, rhs: Self) -> Self;

    /// Each byte, which is at most 128, modulo 3 and then shifted left by at most 6 `bits`.
    fn bytes_mod_3(self, bits: usize) -> Self;

    /// [`crate::product::block`], out of line: one copy serves every field.
    fn block(factors: &mut Trits<Self>);
}

/// How a field lays its values and their block products on words.
pub trait Kernel: Copy + Send + Sync + 'static {
    /// One lane per value.
    type Word: Word;
    type Mask: Mask;

    /// How many blocks [`Self::multiply_blocks`] takes at once.
    const BLOCKS: usize = 1;

    /// The mask of the lanes that are all ones; the others are zero.
    fn to_mask(word: Self::Word) -> Self::Mask;

    fn from_mask(mask: Self::Mask) -> Self::Word;

    /// Applies [`crate::product::block`] to the first [`Self::BLOCKS`] words.
    #[inline(always)]
    fn multiply_blocks(batch: &mut [Trits<Self::Word>; 4]) {
        Self::Word::block(&mut batch[0]);
    }

    /// [`product`], out of line.
    fn product<C: Config, const N: usize>(
        a: &[Trits<Self::Word>; N],
        b: &[Trits<Self::Word>; N],
    ) -> [[Trits<Self::Word>; N]; 2];
}

/// Single values, on the best kernel that the backend allows.
#[derive(Clone, Copy)]
pub struct Best;

/// Single values, whose block products fill the lanes of `W`.
#[derive(Clone, Copy)]
pub(crate) struct Single<W>(PhantomData<W>);

/// One value in each lane of `W`.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<W>(PhantomData<W>);

impl Kernel for Best {
    type Word = u64;
    type Mask = Choice;

    #[inline(always)]
    fn to_mask(word: u64) -> Choice {
        Choice::from(word as u8 & 1)
    }

    #[inline(always)]
    fn from_mask(mask: Choice) -> u64 {
        u64::from(mask.unwrap_u8()).wrapping_neg()
    }

    #[inline(never)]
    fn product<C: Config, const N: usize>(
        a: &[Trits<u64>; N],
        b: &[Trits<u64>; N],
    ) -> [[Trits<u64>; N]; 2] {
        #[cfg(target_arch = "x86_64")]
        if Feature::Avx2.is_enabled() {
            return Single::<Avx2>::product::<C, N>(a, b);
        }
        Single::<u64>::product::<C, N>(a, b)
    }
}

impl<W: Word> Kernel for Single<W> {
    type Word = u64;
    type Mask = Choice;
    const BLOCKS: usize = W::LANES;

    #[inline(always)]
    fn to_mask(word: u64) -> Choice {
        Best::to_mask(word)
    }

    #[inline(always)]
    fn from_mask(mask: Choice) -> u64 {
        Best::from_mask(mask)
    }

    #[inline(always)]
    fn multiply_blocks(batch: &mut [Trits<u64>; 4]) {
        let mut lanes = Trits::<W>::from_lanes(batch);
        W::block(&mut lanes);
        for i in 0..W::LANES {
            batch[i] = lanes.lane(i);
        }
    }

    #[inline(always)]
    fn product<C: Config, const N: usize>(
        a: &[Trits<u64>; N],
        b: &[Trits<u64>; N],
    ) -> [[Trits<u64>; N]; 2] {
        W::enter(
            #[inline(always)]
            || product::<C, Self, N>(a, b),
        )
    }
}

impl<W: Word> Kernel for Lanes<W> {
    type Word = W;
    type Mask = W;

    #[inline(always)]
    fn to_mask(word: W) -> W {
        word
    }

    #[inline(always)]
    fn from_mask(mask: W) -> W {
        mask
    }

    #[inline(always)]
    fn product<C: Config, const N: usize>(
        a: &[Trits<W>; N],
        b: &[Trits<W>; N],
    ) -> [[Trits<W>; N]; 2] {
        W::enter(
            #[inline(always)]
            || product::<C, Self, N>(a, b),
        )
    }
}
