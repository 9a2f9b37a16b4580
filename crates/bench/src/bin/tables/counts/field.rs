//! A ground field that counts its operations. Towers, curves and pairings are generic over their
//! ground field, so the library's own formulas run on it unchanged.

use std::cell::Cell;
use std::ops::Sub;

use tracezero::subtle::Choice;
use tracezero_tower::{BaseField, BinaryBase, Characteristic, Field, Ground, Linear};
use tracezero_tower::{PrimeField, TernaryBase, ground};

/// Operations in a ground field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// In characteristic 3, squarings too.
    pub products: u32,
    /// Sums and differences, reduced or not. A negation and a sum with 0 are not counted.
    pub sums: u32,
    /// Squarings, or cubes in characteristic 3, and the roots that undo them.
    pub powers: u32,
    /// Each as one, whatever it is made of.
    pub inversions: u32,
    /// Products in the field of degree 5 over it, by the formula that counts them.
    pub quintic_products: u32,
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self {
            products: self.products - part.products,
            sums: self.sums - part.sums,
            powers: self.powers - part.powers,
            inversions: self.inversions - part.inversions,
            quintic_products: self.quintic_products - part.quintic_products,
        }
    }
}

thread_local!(static TOTAL: Cell<Counts> = Cell::default());

/// Adds 1 to one of the counts.
pub fn record(which: fn(&mut Counts) -> &mut u32) {
    let mut total = TOTAL.get();
    *which(&mut total) += 1;
    TOTAL.set(total);
}

/// The result of `work`, and its operations.
pub fn count<R>(work: impl FnOnce() -> R) -> (R, Counts) {
    let before = TOTAL.get();
    (work(), TOTAL.get() - before)
}

/// An element of `F`, or an unreduced product: this field reduces at once. Its operations are
/// never inlined, so that the formulas over it compile quickly.
#[derive(Clone, Copy, Debug)]
pub struct Counted<F>(pub F);

impl<F: BaseField> Counted<F> {
    fn record_sum(&self, rhs: &Self) {
        if !bool::from(self.0.is_zero() | rhs.0.is_zero()) {
            record(|counts| &mut counts.sums);
        }
    }

    /// `value` is a p-th power or root, which costs nothing in F_p.
    fn power(value: F) -> Self {
        if F::CHARACTERISTIC != Characteristic::Large {
            record(|counts| &mut counts.powers);
        }
        Self(value)
    }
}

impl<F: BaseField> Linear for Counted<F> {
    const ZERO: Self = Self(F::ZERO);

    #[inline(never)]
    fn add(&self, rhs: &Self) -> Self {
        self.record_sum(rhs);
        Self(self.0.add(&rhs.0))
    }

    #[inline(never)]
    fn sub(&self, rhs: &Self) -> Self {
        self.record_sum(rhs);
        Self(self.0.sub(&rhs.0))
    }

    fn double(&self) -> Self {
        // In characteristic 2 and 3 this is 0 or a negation.
        if F::CHARACTERISTIC == Characteristic::Large {
            self.add(self)
        } else {
            Self(self.0.double())
        }
    }
}

ground!(impl[F: BaseField] Flat for Counted<F>);

impl<F: BaseField> Field for Counted<F> {
    type Wide = Self;
    const ONE: Self = Self(F::ONE);
    ground!(any);

    #[inline(never)]
    fn mul_wide(&self, rhs: &Self) -> Self {
        record(|counts| &mut counts.products);
        Self(self.0.mul(&rhs.0))
    }

    #[inline(never)]
    fn square_wide(&self) -> Self {
        if F::CHARACTERISTIC == Characteristic::Three {
            return self.mul_wide(self);
        }
        record(|counts| &mut counts.powers);
        Self(self.0.square())
    }

    fn reduce(wide: &Self) -> Self {
        *wide
    }

    #[inline(never)]
    fn invert(&self) -> Self {
        record(|counts| &mut counts.inversions);
        Self(self.0.invert())
    }

    #[inline(never)]
    fn pth_power(&self) -> Self {
        Self::power(self.0.pth_power())
    }

    #[inline(never)]
    fn pth_root(&self) -> Self {
        Self::power(self.0.pth_root())
    }
}

impl<F: BaseField> Ground for Counted<F> {
    type Mask = Choice;
    type Single = Self;
    const CHARACTERISTIC: Characteristic = F::CHARACTERISTIC;
    const M: usize = F::M;
    const LANES: usize = 1;
    const ROOT_COST: usize = F::ROOT_COST;
    const PREFERS_SCHOOLBOOK: bool = F::PREFERS_SCHOOLBOOK;

    fn from_lanes(lane: impl Fn(usize) -> Self) -> Self {
        lane(0)
    }

    fn lane(&self, _: usize) -> Self {
        *self
    }

    fn mask(lane: impl Fn(usize) -> Choice) -> Choice {
        lane(0)
    }

    #[inline(never)]
    fn zero_lanes(&self) -> Choice {
        self.0.zero_lanes()
    }

    #[inline(never)]
    fn blend(&mut self, mask: Choice, other: &Self) {
        self.0.blend(mask, &other.0);
    }
}

impl<F: BaseField> BaseField for Counted<F> {
    type Code = F::Code;
    const CODE_BITS: usize = F::CODE_BITS;
    const UNIFORM_BYTES: usize = F::UNIFORM_BYTES;

    fn to_code(&self) -> F::Code {
        self.0.to_code()
    }

    fn from_code(code: &F::Code) -> (Self, Choice) {
        let (value, found) = F::from_code(code);
        (Self(value), found)
    }

    fn from_uniform_bytes(bytes: &[u8]) -> Self {
        Self(F::from_uniform_bytes(bytes))
    }
}

impl<F: BinaryBase> BinaryBase for Counted<F> {
    fn trace_bit(&self) -> Choice {
        self.0.trace_bit()
    }
}

impl<F: TernaryBase> TernaryBase for Counted<F> {
    fn trace_trit(&self) -> Self {
        Self(self.0.trace_trit())
    }

    fn sign_bit(&self) -> Choice {
        self.0.sign_bit()
    }
}

impl<F: PrimeField> PrimeField for Counted<F> {
    const MODULUS: &'static [u64] = F::MODULUS;

    fn from_limbs(limbs: &[u64]) -> Self {
        Self(F::from_limbs(limbs))
    }

    fn halve(&self) -> Self {
        Self(self.0.halve())
    }

    fn is_square(&self) -> Choice {
        self.0.is_square()
    }

    fn sqrt(&self) -> (Self, Choice) {
        let (root, found) = self.0.sqrt();
        (Self(root), found)
    }
}
