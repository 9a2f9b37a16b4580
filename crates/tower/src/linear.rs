//! Values that add, and values that are a list of ground-field coefficients.

use crate::{Ground, MaskOf};

/// An additive group: a field, its unreduced products, or an array of either.
///
/// Operands are taken by reference throughout the arithmetic crates, because the copies that
/// by-value operators leave behind cost as much as the additions themselves in large fields.
pub trait Linear: Copy + Send + Sync + 'static {
    /// The neutral element.
    const ZERO: Self;

    /// `self + rhs`.
    fn add(&self, rhs: &Self) -> Self;

    /// `self - rhs`.
    fn sub(&self, rhs: &Self) -> Self;

    /// `-self`.
    #[inline(always)]
    fn neg(&self) -> Self {
        Self::ZERO.sub(self)
    }

    /// `2 * self`.
    #[inline(always)]
    fn double(&self) -> Self {
        self.add(self)
    }

    /// The sum of `plus`, which is not empty, less the sum of `minus`. Where no carry has to be
    /// corrected, this is one pass over memory.
    #[doc(hidden)]
    #[inline(always)]
    fn sum<const P: usize, const M: usize>(plus: [&Self; P], minus: [&Self; M]) -> Self {
        sum_by_pairs(plus, minus)
    }

    /// The product with the generator of the top level of a tower. Below any extension the
    /// generator is 1.
    #[inline(always)]
    fn mul_generator(&self) -> Self {
        *self
    }

    /// The product with n + g, for a small public integer n and the generator g.
    #[doc(hidden)]
    #[inline(always)]
    fn mul_add_generator(&self, n: i32) -> Self {
        self.times(n).add(&self.mul_generator())
    }

    /// The product with a small public integer, by doublings and additions.
    #[inline(always)]
    fn times(&self, n: i32) -> Self {
        let Some(top) = n.unsigned_abs().checked_ilog2() else {
            return Self::ZERO;
        };
        let mut sum = *self;
        for bit in (0..top).rev() {
            sum = sum.double();
            if n.unsigned_abs() >> bit & 1 == 1 {
                sum = sum.add(self);
            }
        }
        if n < 0 { sum.neg() } else { sum }
    }
}

/// [`Linear::sum`] by one addition or subtraction per term.
#[inline(always)]
pub fn sum_by_pairs<V: Linear, const P: usize, const M: usize>(plus: [&V; P], minus: [&V; M]) -> V {
    match (P, M) {
        (2, 0) => return plus[0].add(plus[1]),
        (1, 1) => return plus[0].sub(minus[0]),
        (3, 0) => return plus[0].add(plus[1]).add(plus[2]),
        (2, 1) => return plus[0].add(plus[1]).sub(minus[0]),
        (1, 2) => return plus[0].sub(minus[0]).sub(minus[1]),
        (4, 0) => return plus[0].add(plus[1]).add(plus[2]).add(plus[3]),
        (3, 1) => return plus[0].add(plus[1]).add(plus[2]).sub(minus[0]),
        (2, 2) => return plus[0].add(plus[1]).sub(minus[0]).sub(minus[1]),
        _ => {}
    }
    let mut sum = *plus[0];
    for i in 1..P {
        sum = sum.add(plus[i]);
    }
    for i in 0..M {
        sum = sum.sub(minus[i]);
    }
    sum
}

/// A list of coefficients over a ground field: an element of a tower, a point, a line.
///
/// The bottom level of a tower varies fastest. Values move in and out of vector lanes between two
/// `Flat` types of one length, coefficient by coefficient.
pub trait Flat: Linear {
    /// The field at the bottom of the tower.
    type Ground: Ground;

    /// The number of coefficients. For a field, this is its degree over [`Self::Ground`].
    const LEN: usize;

    /// Coefficient `i`, for `i` below [`Self::LEN`].
    fn coefficient(&self, i: usize) -> &Self::Ground;

    /// Coefficient `i`, for `i` below [`Self::LEN`].
    fn coefficient_mut(&mut self, i: usize) -> &mut Self::Ground;

    /// The value whose coefficient `i` is `coefficient(i)`, called in rising order.
    #[inline(always)]
    fn from_coefficients(mut coefficient: impl FnMut(usize) -> Self::Ground) -> Self {
        let mut out = Self::ZERO;
        for i in 0..Self::LEN {
            *out.coefficient_mut(i) = coefficient(i);
        }
        out
    }

    /// The lanes in which every coefficient is zero.
    #[inline(always)]
    fn is_zero(&self) -> MaskOf<Self> {
        Self::Ground::all_zero(self)
    }

    /// Replaces `self` by `other` in the lanes of `mask`, in constant time.
    #[inline(always)]
    fn assign_if(&mut self, mask: MaskOf<Self>, other: &Self) {
        for i in 0..Self::LEN {
            self.coefficient_mut(i).blend(mask, other.coefficient(i));
        }
    }

    /// `yes` in the lanes of `mask` and `no` in the others, in constant time.
    #[inline(always)]
    fn select(mask: MaskOf<Self>, yes: &Self, no: &Self) -> Self {
        let mut out = *no;
        out.assign_if(mask, yes);
        out
    }
}

/// Gathers `lane(0)`, `lane(1)`, ... into the lanes of one value of the same shape.
#[inline]
pub fn pack<'a, L, S>(lane: impl Fn(usize) -> &'a S) -> L
where
    L: Flat,
    S: Flat<Ground = <L::Ground as Ground>::Single>,
{
    const { assert!(L::LEN == S::LEN) };
    L::Ground::enter(
        #[inline(always)]
        || {
            let mut out = L::ZERO;
            for i in 0..L::LEN {
                *out.coefficient_mut(i) = Ground::from_lanes(|j| *lane(j).coefficient(i));
            }
            out
        },
    )
}

/// The value in one lane of `lanes`.
#[inline]
pub fn unpack<S, L>(lanes: &L, lane: usize) -> S
where
    L: Flat,
    S: Flat<Ground = <L::Ground as Ground>::Single>,
{
    const { assert!(L::LEN == S::LEN) };
    S::from_coefficients(|i| lanes.coefficient(i).lane(lane))
}

/// The array of `$value` for each index `$i`. The closure of `array::from_fn` need not inline
/// into a kernel's `target_feature` function. Short arrays are written out, because in a loop the
/// result of a call is copied several times instead of being built in place.
macro_rules! each {
    ($len:expr, $i:ident => $value:expr) => {
        $crate::linear::each!($len, $i => $value; 0 1 2)
    };
    ($len:expr, $i:ident => $value:expr; $($index:literal)*) => {{
        let mut out = [$crate::Linear::ZERO; $len];
        if const { $len <= [$($index),*].len() } {
            $(if const { $index < $len } {
                let $i: usize = $index;
                out[$i] = $value;
            })*
        } else {
            for $i in 0..$len {
                out[$i] = $value;
            }
        }
        out
    }};
}
pub(crate) use each;

impl<T: Linear, const N: usize> Linear for [T; N] {
    const ZERO: Self = [T::ZERO; N];

    #[inline(always)]
    fn add(&self, rhs: &Self) -> Self {
        each!(N, i => self[i].add(&rhs[i]))
    }

    #[inline(always)]
    fn sub(&self, rhs: &Self) -> Self {
        each!(N, i => self[i].sub(&rhs[i]))
    }

    #[inline(always)]
    fn neg(&self) -> Self {
        each!(N, i => self[i].neg())
    }

    #[inline(always)]
    fn double(&self) -> Self {
        each!(N, i => self[i].double())
    }
}

impl<T: Flat, const N: usize> Flat for [T; N] {
    type Ground = T::Ground;
    const LEN: usize = N * T::LEN;

    #[inline(always)]
    fn coefficient(&self, i: usize) -> &T::Ground {
        self[i / T::LEN].coefficient(i % T::LEN)
    }

    #[inline(always)]
    fn coefficient_mut(&mut self, i: usize) -> &mut T::Ground {
        self[i / T::LEN].coefficient_mut(i % T::LEN)
    }

    #[inline(always)]
    fn assign_if(&mut self, mask: MaskOf<Self>, other: &Self) {
        for i in 0..N {
            self[i].assign_if(mask, &other[i]);
        }
    }
}
