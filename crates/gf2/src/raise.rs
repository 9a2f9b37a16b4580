//! Repeated squarings or square roots of several single values, side by side in the lanes.

use tracezero_tower::{BaseField, Ground, Job};

/// The most values in one job: a pairing value of a trace-zero variety.
pub(crate) const CHUNK: usize = 12;

/// Squares each value so many times; a negative count takes square roots.
pub(crate) struct Raise<'a, B>(pub(crate) &'a mut [B], pub(crate) isize);

impl<B: BaseField> Job<B> for Raise<'_, B> {
    type Output = ();

    fn run<L: Ground<Single = B>>(self) {
        let Self(values, k) = self;
        L::enter(
            #[inline(always)]
            || {
                let mut registers = [L::ZERO; CHUNK];
                let registers = &mut registers[..values.len().div_ceil(L::LANES)];
                for (register, group) in registers.iter_mut().zip(values.chunks(L::LANES)) {
                    *register = L::from_lanes(|lane| group[lane.min(group.len() - 1)]);
                }
                for _ in 0..k.unsigned_abs() {
                    for register in &mut *registers {
                        *register = if k > 0 { register.pth_power() } else { register.pth_root() };
                    }
                }
                for (i, value) in values.iter_mut().enumerate() {
                    *value = registers[i / L::LANES].lane(i % L::LANES);
                }
            },
        );
    }
}
