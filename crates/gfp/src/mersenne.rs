//! The field of 2^127 - 1 elements, in which reducing is shifting and adding.
//!
//! A product is four word products that every 64-bit CPU has, so nothing is dispatched.

use core::fmt;

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use tracezero_tower::counter::{Event, record};
use tracezero_tower::{
    BaseField, Characteristic, Element, Field, Flat, Ground, Job, KernelVisitor, Linear,
    PrimeField, hex_limbs,
};

const P: u128 = u128::MAX >> 1;

/// An element of F_p for p = 2^127 - 1.
#[derive(Clone, Copy)]
pub struct Mersenne127 {
    /// At most p, so zero has two forms.
    limbs: [u64; 2],
}

/// A sum of unreduced products of [`Mersenne127`]: `low + 2^64 middle`.
#[derive(Clone, Copy)]
pub struct MersenneWide {
    low: Column,
    middle: Column,
}

/// A sum of word products: an integer of 192 bits, in two's complement.
#[derive(Clone, Copy)]
struct Column(u128, u64);

impl Column {
    #[inline(always)]
    fn add(self, rhs: Self) -> Self {
        let (sum, carry) = self.0.overflowing_add(rhs.0);
        Self(sum, self.1.wrapping_add(rhs.1).wrapping_add(carry.into()))
    }

    #[inline(always)]
    fn sub(self, rhs: Self) -> Self {
        let (difference, borrow) = self.0.overflowing_sub(rhs.0);
        Self(difference, self.1.wrapping_sub(rhs.1).wrapping_sub(borrow.into()))
    }
}

#[inline(always)]
const fn join([low, high]: [u64; 2]) -> u128 {
    (high as u128) << 64 | low as u128
}

#[inline(always)]
fn product(a: u64, b: u64) -> u128 {
    u128::from(a).wrapping_mul(b.into())
}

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
        Self { limbs: [value as u64, (value >> 64) as u64] }
    }

    #[inline(always)]
    fn value(&self) -> u128 {
        join(self.limbs)
    }

    /// The residue of an integer from 0 to 2p.
    #[inline(always)]
    fn fold(n: u128) -> Self {
        Self::new((n & P).wrapping_add(n >> 127))
    }

    /// The residue of an integer from -p to p, in two's complement.
    #[inline(always)]
    fn fold_signed(n: u128) -> Self {
        Self::new((n & P).wrapping_sub(n >> 127))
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
        Self::fold_signed(self.value().wrapping_sub(rhs.value()))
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
    const ZERO: Self = Self { low: Column(0, 0), middle: Column(0, 0) };

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        Self { low: self.low.add(rhs.low), middle: self.middle.add(rhs.middle) }
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        Self { low: self.low.sub(rhs.low), middle: self.middle.sub(rhs.middle) }
    }
}

impl Flat for Mersenne127 {
    type Ground = Self;
    const LEN: usize = 1;

    #[inline(always)]
    fn coefficient(&self, _: usize) -> &Self {
        self
    }

    #[inline(always)]
    fn coefficient_mut(&mut self, _: usize) -> &mut Self {
        self
    }
}

impl Field for Mersenne127 {
    type Wide = MersenneWide;
    type Over<G: Ground> = G;
    const ONE: Self = Self::new(1);

    /// 2^128 is 2, so the high limbs' product joins the low ones'. A high limb has 63 bits.
    #[inline(always)]
    fn mul_wide(&self, rhs: &Self) -> MersenneWide {
        record(Event::Product, 1);
        let ([a0, a1], [b0, b1]) = (self.limbs, rhs.limbs);
        MersenneWide {
            low: Column(product(a0, b0), 0).add(Column(product(a1, b1 << 1), 0)),
            middle: Column(product(a0, b1).wrapping_add(product(a1, b0)), 0),
        }
    }

    #[inline(always)]
    fn square_wide(&self) -> MersenneWide {
        record(Event::Squaring, 1);
        let [a0, a1] = self.limbs;
        MersenneWide {
            low: Column(product(a0, a0), 0).add(Column(product(a1, a1 << 1), 0)),
            middle: Column(product(a0, a1 << 1), 0),
        }
    }

    #[inline(always)]
    fn reduce(MersenneWide { low, middle }: &MersenneWide) -> Self {
        // The sum is `bottom + 2^128 top`, with a top far below 2^126 in absolute value.
        let (high, carry) = ((low.0 >> 64) as u64).overflowing_add(middle.0 as u64);
        let bottom = join([low.0 as u64, high]);
        let carries = i128::from(low.1.wrapping_add(carry.into()) as i64);
        let top = join([(middle.0 >> 64) as u64, middle.1]).wrapping_add_signed(carries);
        // Where no product was subtracted, the compiler sees that this fold does nothing.
        let excess = Self::fold_signed(top << 1 | bottom >> 127);
        Self::fold((bottom & P).wrapping_add(excess.value()))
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

    #[inline(always)]
    fn pseudo_invert(&self) -> (Self, Self) {
        (Self::ONE, *self)
    }

    #[inline(always)]
    fn pth_power(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn pth_root(&self) -> Self {
        *self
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

    fn dispatch<J: Job<Self>>(job: J) -> J::Output {
        job.run::<Self>()
    }

    fn each_kernel(visitor: &mut impl KernelVisitor<Self>) {
        visitor.visit::<Self>("portable");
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
