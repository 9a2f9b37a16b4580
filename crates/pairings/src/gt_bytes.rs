//! The byte form of a pairing value, and the test of membership.

use subtle::Choice;
use tracezero_tower::{Element, Field};
use tracezero_tzv::codec::{decode, encode, last_bit};
use tracezero_tzv::{DecodeError, Encoding, Family};

use crate::gt::{Inner, phi};
use crate::{Embedding, Gt, Pairing, TargetOf, Torus};

/// Whether `g` has norm 1 to the subfields of index 2 and, if there is one, 3. Inversion by
/// conjugation and cyclotomic squaring are right exactly on such elements.
fn is_cyclotomic<T: Element>(g: &T) -> Choice {
    let unitary = g.mul(&g.conjugate()).equals(&T::ONE);
    if T::LEN % 3 != 0 {
        return unitary;
    }
    let sixth = T::LEN as isize / 6;
    unitary & g.frobenius(2 * sixth).mul(g).equals(&g.frobenius(sixth))
}

#[cfg(feature = "serde")]
tracezero_tzv::serde_as_bytes!([S: Pairing] Gt<S>, to_bytes, from_bytes);

impl<S: Pairing> Gt<S> {
    fn identity_bytes() -> S::GtBytes {
        const { assert!(S::GtBytes::LEN == S::Embedding::COMPRESSED_BITS.div_ceil(8)) };
        last_bit(S::Embedding::COMPRESSED_BITS)
    }

    /// The value's one byte form, compressed on a torus.
    pub fn to_bytes(&self) -> S::GtBytes {
        encode(self.is_identity(), &Self::identity_bytes(), |out| {
            S::Embedding::compress(self.as_field(), out);
        })
    }

    /// Reads what [`Self::to_bytes`] wrote, and checks form and order.
    ///
    /// # Errors
    /// The first check that fails.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let value = decode(bytes, &Self::identity_bytes(), S::Embedding::decompress)?;
        value.map_or(Ok(Self::identity()), |value| Self::from_field(&value))
    }

    /// The pairing value that is this element of the target field.
    ///
    /// # Errors
    /// [`DecodeError::WrongOrder`], unless its order divides l.
    pub fn from_field(element: &TargetOf<S>) -> Result<Self, DecodeError> {
        DecodeError::WrongOrder.unless(is_cyclotomic(element))?;
        let g = Torus(*element);
        if S::Family::R > 1 {
            // The short test below is for elements of trace zero.
            let norm = (1..S::Family::R).fold(g.0, |norm, i| norm.mul(&phi::<S>(&g, i).0));
            DecodeError::WrongOrder.unless(norm.equals(&Field::ONE))?;
        }
        DecodeError::WrongOrder.unless(S::SPLIT.has_order_l::<Inner<S>>(&g, phi::<S>))?;
        Ok(Self::new(*element))
    }
}

#[cfg(test)]
mod tests {
    use tracezero_tower::{Linear, moduli::ternary::Sextic};

    use super::*;

    #[derive(Clone, Copy, Debug)]
    struct Modulus;

    impl tracezero_gf3::Config for Modulus {
        const M: usize = 19;
        const K: usize = 2;
        const MIDDLE: u8 = 1;
        const CONSTANT: u8 = 2;
    }

    /// The test of the order comes next and refuses these too, but only by formulas that do not
    /// hold for them.
    #[test]
    fn both_norms_of_a_cyclotomic_element_are_1() {
        let mut byte = 1u8;
        let mut next = || {
            byte = byte.wrapping_mul(5).wrapping_add(7);
            byte
        };
        let any: Sextic<tracezero_gf3::Gf3<Modulus, 1>, 1> =
            Element::sample(&mut |bytes: &mut [u8]| bytes.fill_with(&mut next));
        let unitary = Torus::project(&any);
        let cyclotomic = unitary.frobenius(1).mul(&unitary);
        let found = [Linear::ZERO, any, unitary, cyclotomic].map(|g| bool::from(is_cyclotomic(&g)));
        assert_eq!(found, [false, false, false, true]);
    }
}
