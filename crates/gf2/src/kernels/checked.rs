//! Products that test for the multiplier at each call, so that they need no `target_feature`.

/// Defines the products of a one-lane kernel `K<const PRESENT: bool>` from its `clmul`, whose
/// parameter selects words as PCLMULQDQ's does. It is used if `PRESENT` or if the level allows it.
/// Otherwise the portable kernel does the work.
macro_rules! checked_products {
    () => {
        checked_products!(word_product(a, b) -> Self, |r| Self::from_words(r.lane(0)), {
            a.clmul::<0x00>(b)
        });
        checked_products!(square(a) -> [Self; 2], |r| r.map(|v| Self::from_words(v.lane(0))), {
            [a.clmul::<0x00>(a), a.clmul::<0x11>(a)]
        });
        checked_products!(product(a, b) -> [Self; 3], |r| r.map(|v| Self::from_words(v.lane(0))), {
            let sums = Self::lows(a, b).xor(Self::highs(a, b));
            [a.clmul::<0x00>(b), a.clmul::<0x11>(b), sums.clmul::<0x10>(sums)]
        });
    };
    ($name:ident($($arg:ident),+) -> $output:ty, |$r:ident| $convert:expr, $hardware:block) => {
        #[inline(always)]
        fn $name($($arg: Self),+) -> $output {
            use core::sync::atomic::Ordering::Relaxed;
            if PRESENT || super::LEVEL.load(Relaxed) >= 2 {
                // SAFETY: the CPU has the multiplier: `PRESENT` kernels are handed out, and
                // the level rises to 2, only after it is detected.
                return unsafe { $hardware };
            }
            let $r = super::checked::slowly(($(super::Portable::from_words($arg.lane(0)),)+), |($($arg,)+)| {
                super::Portable::$name($($arg),+)
            });
            $convert
        }
    };
}
pub(super) use checked_products;

/// A portable product in place of a hardware one. The first call also settles the level.
#[cold]
#[inline(never)]
pub(super) fn slowly<A, R>(operands: A, product: impl FnOnce(A) -> R) -> R {
    super::level();
    product(operands)
}
