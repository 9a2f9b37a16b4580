//! `ff` for scalars.

use rand_core::TryRng;
use subtle::{Choice, ConditionallySelectable, CtOption};
use tracezero_tower::{BaseField, BitReader, Element, PrimeField};

use super::Factored;
use crate::Scalar;

impl<S: Factored> ff::Field for Scalar<S> {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        let mut filled = Ok(());
        let value = Element::sample(&mut |bytes| filled = rng.try_fill_bytes(bytes));
        filled.map(|()| Self::from_field(value))
    }

    fn square(&self) -> Self {
        Self::square(self)
    }

    fn double(&self) -> Self {
        self + self
    }

    fn invert(&self) -> CtOption<Self> {
        Self::invert(self)
    }

    /// The fixed non-square is the root of unity.
    fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        let ratio = numerator * denominator.invert().unwrap_or(Self::ZERO);
        let is_square = ratio.as_field().is_square();
        let twisted = ratio * Self::from_field(S::UNITS.root);
        let root = Self::conditional_select(&twisted, &ratio, is_square).as_field().sqrt().0;
        (is_square & (numerator.is_zero() | !denominator.is_zero()), Self::from_field(root))
    }

    fn sqrt(&self) -> CtOption<Self> {
        let (root, exists) = self.as_field().sqrt();
        CtOption::new(Self::from_field(root), exists)
    }
}

impl<S: Factored> ff::PrimeField for Scalar<S> {
    /// The little-endian bytes of [`Scalar::to_bytes`].
    type Repr = S::ScalarBytes;

    const MODULUS: &'static str = S::UNITS.modulus;
    const NUM_BITS: u32 = S::ORDER_BITS as u32;
    const CAPACITY: u32 = Self::NUM_BITS - 1;
    const TWO_INV: Self = Self::from_field(S::UNITS.half);
    const MULTIPLICATIVE_GENERATOR: Self = Self::from_field(S::UNITS.generator);
    const S: u32 = S::UNITS.two_adicity;
    const ROOT_OF_UNITY: Self = Self::from_field(S::UNITS.root);
    const ROOT_OF_UNITY_INV: Self = Self::from_field(S::UNITS.inverse_root);
    const DELTA: Self = Self::from_field(S::UNITS.delta);

    fn from_repr(repr: S::ScalarBytes) -> CtOption<Self> {
        let mut input = BitReader::new(repr.as_ref());
        let (value, canonical) = Element::read(&mut input);
        CtOption::new(Self::from_field(value), canonical & input.rest_is_zero())
    }

    fn to_repr(&self) -> S::ScalarBytes {
        self.to_bytes()
    }

    fn is_odd(&self) -> Choice {
        Choice::from((self.as_field().to_code().as_ref()[0] & 1) as u8)
    }
}
