//! The field of 2^127 - 1 elements, in which reducing is shifting and adding.

use core::fmt;

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use tracezero_tower::counter::{Event, record};
use tracezero_tower::{
    BaseField, Characteristic, Element, Field, Flat, Ground, Linear, PrimeField, hex_limbs,
};

use crate::kernels::mersenne::{self as kernel, Columns, P, join, product};

/// An element of F_p for p = 2^127 - 1.
#[derive(Clone, Copy)]
pub struct Mersenne127 {
    /// At most p, so zero has two forms.
    limbs: [u64; 2],
}

/// A sum of unreduced products of [`Mersenne127`].
#[derive(Clone, Copy)]
pub struct MersenneWide(Columns);

impl Mersenne127 {
    /// The constant with this residue, such as `"0x1f"`.
    ///
    /// # Panics
    /// If the text is not of that form or not below p. In a constant, that is a compile error.
    pub const fn from_hex(text: &str) -> Self {
        let residue = join(hex_limbs(text));
        assert!(residue < P, "a residue is below p");
        Self::new(if text.as_bytes()[0] == b'-' { P - residue } else { residue })
    }

    #[inline(always)]
    const fn new(value: u128) -> Self {
        Self { limbs: kernel::limbs(value) }
    }

    #[inline(always)]
    fn value(&self) -> u128 {
        join(self.limbs)
    }

    /// The residue of an integer from 0 to 2p.
    #[inline(always)]
    fn fold(n: u128) -> Self {
        Self { limbs: kernel::fold(n) }
    }

    /// `self^(2^n)`.
    fn squared(&self, n: usize) -> Self {
        (0..n).fold(*self, |power, _| power.square())
    }

    /// `2^64 self + limb`.
    fn shift_in(self, limb: u64) -> Self {
        self.mul(&Self::new(1 << 64)).add(&Self::new(limb.into()))
    }
}

impl Linear for Mersenne127 {
    const ZERO: Self = Self::new(0);

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        Self::fold(self.value().wrapping_add(rhs.value()))
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        Self { limbs: kernel::fold_signed(self.value().wrapping_sub(rhs.value())) }
    }

    #[inline(always)]
    fn neg(&self) -> Self {
        Self::new(self.value() ^ P)
    }

    /// A rotation of the 127 bits.
    #[inline(always)]
    fn double(&self) -> Self {
        let [low, high] = self.limbs;
        Self { limbs: [low << 1 | high >> 62, (high << 1 | low >> 63) & u64::MAX >> 1] }
    }

    #[inline(always)]
    fn times(&self, n: i32) -> Self {
        let ([low, high], factor) = (self.limbs, u64::from(n.unsigned_abs()));
        // Doubling the high limb brings bit 127 of the product to the edge of a word.
        let (low, high) = (product(low, factor), product(high << 1, factor));
        let rotated = join([(high >> 64) as u64, high as u64 >> 1]);
        let multiple = Self::fold(rotated.wrapping_add(low));
        if n < 0 { multiple.neg() } else { multiple }
    }
}

impl Linear for MersenneWide {
    const ZERO: Self = Self([[0; 3]; 2]);

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        Self(kernel::sum::<false>(&self.0, &rhs.0))
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        Self(kernel::sum::<true>(&self.0, &rhs.0))
    }
}

tracezero_tower::ground!(impl[] Flat for Mersenne127);

impl Field for Mersenne127 {
    tracezero_tower::ground!(prime);

    type Wide = MersenneWide;
    const ONE: Self = Self::new(1);

    #[inline(always)]
    fn mul_wide(&self, rhs: &Self) -> MersenneWide {
        record(Event::Product, 1);
        MersenneWide(kernel::mul(self.limbs, rhs.limbs))
    }

    #[inline(always)]
    fn mul_add_wide(&self, rhs: &Self, sum: &MersenneWide) -> MersenneWide {
        record(Event::Product, 1);
        MersenneWide(kernel::mul_add(&sum.0, self.limbs, rhs.limbs))
    }

    #[inline(always)]
    fn square_wide(&self) -> MersenneWide {
        record(Event::Squaring, 1);
        MersenneWide(kernel::square(self.limbs))
    }

    #[inline(always)]
    fn reduce(wide: &MersenneWide) -> Self {
        Self { limbs: kernel::reduce(&wide.0) }
    }

    /// The power p - 2 = 4 (2^125 - 1) + 1: 126 squarings and 10 products.
    fn invert(&self) -> Self {
        record(Event::Inversion, 1);
        // From x^(2^n - 1) to x^(2^5n - 1).
        let quintuple = |x: Self, n: usize| {
            let twice = x.squared(n).mul(&x);
            twice.squared(2 * n).mul(&twice).squared(n).mul(&x)
        };
        [1, 5, 25].into_iter().fold(*self, quintuple).squared(2).mul(self)
    }
}

impl Ground for Mersenne127 {
    type Mask = Choice;
    type Single = Self;
    const CHARACTERISTIC: Characteristic = Characteristic::Large;
    const M: usize = 1;
    const LANES: usize = 1;
    const PREFERS_SCHOOLBOOK: bool = true;

    #[inline(always)]
    fn from_lanes(lane: impl Fn(usize) -> Self) -> Self {
        lane(0)
    }

    #[inline(always)]
    fn lane(&self, _: usize) -> Self {
        *self
    }

    #[inline]
    fn mask(lane: impl Fn(usize) -> Choice) -> Choice {
        lane(0)
    }

    #[inline]
    fn zero_lanes(&self) -> Choice {
        Self::all_zero(self)
    }

    #[inline]
    fn all_zero<T: Flat<Ground = Self>>(value: &T) -> Choice {
        let codes = (0..T::LEN).map(|i| value.coefficient(i).to_code());
        codes.fold(0, |seen, [low, high]| seen | low | high).ct_eq(&0)
    }

    #[inline(always)]
    fn blend(&mut self, mask: Choice, other: &Self) {
        self.limbs[0].conditional_assign(&other.limbs[0], mask);
        self.limbs[1].conditional_assign(&other.limbs[1], mask);
    }
}

impl BaseField for Mersenne127 {
    type Code = [u64; 2];
    const CODE_BITS: usize = 127;
    const UNIFORM_BYTES: usize = 32;

    #[inline]
    fn to_code(&self) -> [u64; 2] {
        Self::new(Self::fold(self.value().wrapping_add(1)).value().wrapping_sub(1)).limbs
    }

    #[inline(always)]
    fn from_code(code: &[u64; 2]) -> (Self, Choice) {
        let below_p = Choice::from(u8::from(join(*code).overflowing_sub(P).1));
        (Self::select(below_p, &Self { limbs: *code }, &Self::ZERO), below_p)
    }

    /// The bytes are a big-endian integer, as in RFC 9380, section 5.2.
    fn from_uniform_bytes(bytes: &[u8]) -> Self {
        let limb = |chunk: &[u8]| chunk.iter().fold(0, |limb, &byte| limb << 8 | u64::from(byte));
        bytes.rchunks(8).rev().map(limb).fold(Self::ZERO, Self::shift_in)
    }
}

impl PrimeField for Mersenne127 {
    const MODULUS: &'static [u64] = &Self::new(P).limbs;

    fn from_limbs(limbs: &[u64]) -> Self {
        limbs.iter().copied().rfold(Self::ZERO, Self::shift_in)
    }

    fn halve(&self) -> Self {
        Self::new(self.value() >> 1 | (self.value() & 1) << 126)
    }

    fn is_square(&self) -> Choice {
        self.sqrt().1
    }

    fn sqrt(&self) -> (Self, Choice) {
        let root = self.squared(125);
        (root, root.square().equals(self))
    }
}

impl fmt::Debug for Mersenne127 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", join(self.to_code()))
    }
}
