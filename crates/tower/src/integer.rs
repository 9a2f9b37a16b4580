//! Integer constants, parsed at compile time.

/// The limbs of a hexadecimal integer such as `"0x1f"`, lowest first. A leading `-` is ignored.
///
/// # Panics
/// If the text is not of that form or does not fit. In a constant, that is a compile error.
pub const fn hex_limbs<const N: usize>(text: &str) -> [u64; N] {
    let ([b'-', b'0', b'x', digits @ ..] | [b'0', b'x', digits @ ..]) = text.as_bytes() else {
        panic!("a constant starts with 0x");
    };
    let mut limbs = [0; N];
    let mut i = 0;
    while i < digits.len() {
        let Some(digit) = (digits[digits.len() - 1 - i] as char).to_digit(16) else {
            panic!("a constant has hexadecimal digits only");
        };
        limbs[i / 16] |= (digit as u64) << (4 * (i % 16));
        i += 1;
    }
    limbs
}

/// `sum += a * b`, modulo the length of `sum`, in constant time.
pub fn mul_add_limbs(sum: &mut [u64], a: &[u64], b: &[u64]) {
    for (i, &a) in a.iter().enumerate() {
        let mut carry = 0;
        for (j, limb) in sum.iter_mut().skip(i).enumerate() {
            (*limb, carry) = a.carrying_mul_add(b.get(j).copied().unwrap_or(0), *limb, carry);
        }
    }
}

/// A public signed integer of any size: a group order, a cofactor, a loop scalar.
#[derive(Clone, Copy, Debug)]
pub struct Integer<'a> {
    /// The sign.
    pub negative: bool,
    /// The absolute value, lowest limb first.
    pub magnitude: &'a [u64],
}

impl<'a> Integer<'a> {
    /// The integer with these limbs, lowest first.
    pub const fn positive(magnitude: &'a [u64]) -> Self {
        Self { negative: false, magnitude }
    }

    /// The length of the absolute value in bits.
    pub const fn bits(&self) -> usize {
        let mut len = self.magnitude.len();
        while len > 0 && self.magnitude[len - 1] == 0 {
            len -= 1;
        }
        if len == 0 { 0 } else { 64 * len - self.magnitude[len - 1].leading_zeros() as usize }
    }
}

/// The [`Integer`] of a hexadecimal literal such as `"-0x1f"`.
#[macro_export]
macro_rules! integer {
    ($text:literal) => {
        $crate::Integer {
            negative: $text.as_bytes()[0] == b'-',
            magnitude: &const { $crate::hex_limbs::<{ ($text.len() - 2).div_ceil(16) }>($text) },
        }
    };
}

#[cfg(test)]
mod tests {
    #[test]
    fn literals_keep_sign_and_limbs() {
        let n = integer!("-0x3F0000000000000002");
        assert_eq!((n.negative, n.magnitude, n.bits()), (true, &[2, 0x3f][..], 70));
        assert_eq!(integer!("0x0").bits(), 0);
    }
}
