//! Five trits to a byte, in constant time.

use subtle::{Choice, ConstantTimeEq};
use tracezero_tower::{Flat, Limbs, Linear};

use crate::trits::{Trits, get, set};
use crate::{Config, Gf3};

/// Byte j is the sum of 3^i times trit 5j + i, for i below 5.
#[derive(Clone, Copy, Debug)]
pub struct Code<const N: usize>([[u64; N]; 2]);

impl<const N: usize> AsRef<[u64]> for Code<N> {
    fn as_ref(&self) -> &[u64] {
        self.0.as_flattened()
    }
}

impl<const N: usize> AsMut<[u64]> for Code<N> {
    fn as_mut(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }
}

impl<const N: usize> Limbs for Code<N> {
    const ZERO: Self = Self([[0; N]; 2]);
}

/// The length of the code of `m` trits: the last byte has only the bits that its trits need.
pub(crate) const fn bits(m: usize) -> usize {
    8 * (m / 5) + [0, 2, 4, 5, 7][m % 5]
}

pub(crate) fn encode<C: Config, const N: usize>(value: &Gf3<C, N>) -> Code<N> {
    let mut code = Code::ZERO;
    for j in 0..C::M.div_ceil(5) {
        let trits = (5 * j..C::M.min(5 * j + 5)).map(|i| u64::from(get(&value.words, i)));
        let byte = trits.rfold(0u64, |sum, trit| sum.wrapping_mul(3).wrapping_add(trit));
        code.as_mut()[j / 8] |= byte << (8 * (j % 8));
    }
    code
}

/// The element whose trits are the five lowest base-3 digits of `byte(0)`, `byte(1)`, ...
fn from_digits<C: Config, const N: usize>(mut byte: impl FnMut(usize) -> u8) -> Gf3<C, N> {
    let mut words = [Trits::ZERO; N];
    for j in 0..C::M.div_ceil(5) {
        let mut rest = u32::from(byte(j));
        for i in 5 * j..C::M.min(5 * j + 5) {
            // The quotient by 3 without a division, whose time may vary; exact below 512.
            let quotient = rest.wrapping_mul(171) >> 9;
            set(&mut words, i, rest.wrapping_sub(quotient.wrapping_mul(3)) as u8);
            rest = quotient;
        }
    }
    Gf3::new(words)
}

pub(crate) fn decode<C: Config, const N: usize>(code: &Code<N>) -> (Gf3<C, N>, Choice) {
    let value = from_digits(|j| (code.as_ref()[j / 8] >> (8 * (j % 8))) as u8);
    let canonical = encode(&value).as_ref().ct_eq(code.as_ref());
    (Gf3::select(canonical, &value, &Gf3::ZERO), canonical)
}

/// Reads at most 256 `bytes` as a little-endian fraction in [0, 1), whose leading digits in base
/// 243 become the bytes of a code.
pub(crate) fn from_fraction<C: Config, const N: usize>(bytes: &[u8]) -> Gf3<C, N> {
    let mut fraction = [0; 256];
    let fraction = &mut fraction[..bytes.len().min(256)];
    fraction.copy_from_slice(&bytes[..fraction.len()]);
    from_digits(|_| {
        let mut carry = 0;
        for byte in fraction.iter_mut() {
            let product = u16::from(*byte).wrapping_mul(243).wrapping_add(u16::from(carry));
            [*byte, carry] = product.to_le_bytes();
        }
        carry
    })
}
