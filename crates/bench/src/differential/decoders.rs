//! Whatever decodes is valid, and encodes to the same bytes.

use tracezero::{CurvePoint, Encoding, G, Gt, Scalar};
use tracezero_pairings::{Embedding, TargetOf, Torus};
use tracezero_reference::{BigUint, Params};
use tracezero_tower::{BaseField, BitWriter, Field, Flat};

use super::Input;
use crate::bridge::{coefficients, element, point_of, scalar, uncompressed};
use crate::{BaseOf, Paired, Subject};

/// `valid`, after some changes: of a bit, of a coefficient of `width` bits, or of the length.
fn changed(valid: &[u8], width: usize, params: &Params, input: &mut Input<'_>) -> Vec<u8> {
    let (mut value, mut len) = (BigUint::from_bytes_le(valid), valid.len());
    let one = BigUint::from(1u8);
    for _ in 0..input.pick(3) {
        let at = input.pick(8 * valid.len() / width) * width;
        match input.pick(8) {
            0 | 1 => value ^= &one << input.pick(8 * valid.len()),
            2 => value ^= &one << (8 * valid.len() - 1 - input.pick(8)),
            3 => value += params.characteristic() << at,
            4 | 5 => {
                value ^= &value & (((&one << width) - 1u8) << at);
                value |= input.below(&(&one << width)) << at;
            }
            6 => value = BigUint::from_bytes_le(&input.bytes(valid.len())),
            _ => len = input.pick(valid.len() + 3),
        }
    }
    let mut bytes = value.to_bytes_le();
    bytes.resize(len, 0);
    bytes
}

pub(super) fn of_group<S: Subject>(input: &mut Input<'_>) {
    let (params, choice) = (S::params(), input.pick(8));
    let k = scalar::<S::Set>(&input.scalar::<S>());
    let (valid, width) = (G::<S>::mul_generator(&k), BaseOf::<S>::CODE_BITS);
    let is_in_group = |p: G<S>| p == valid || params.why_rejected(&point_of(&p)).is_none();
    match choice {
        0 => {
            let bytes = changed(k.to_bytes().as_ref(), params.l().bits() as usize, params, input);
            let is_valid = bytes.len() == k.to_bytes().as_ref().len()
                && BigUint::from_bytes_le(&bytes) < *params.l();
            let again =
                Scalar::<S::Set>::from_bytes(&bytes).map(|k| k.to_bytes().as_ref().to_vec());
            assert_eq!(again.ok(), is_valid.then_some(bytes));
        }
        1 => {
            let point = input.point(params);
            let decoded = G::<S>::from_uncompressed(uncompressed::<S>(&point).as_ref());
            let expected = params.why_rejected(&point).is_none().then_some(point);
            assert_eq!(decoded.ok().map(|p| point_of(&p)), expected);
        }
        2 | 3 => {
            let start = match choice {
                2 => valid.to_uncompressed(),
                _ => uncompressed::<S>(&input.point(params)),
            };
            let bytes = changed(start.as_ref(), width, params, input);
            let unchecked = CurvePoint::<S>::from_uncompressed(&bytes);
            assert!(unchecked.iter().all(|p| p.to_uncompressed().as_ref() == bytes));
            let checked = G::<S>::from_uncompressed(&bytes);
            assert_eq!(checked, unchecked.and_then(|p| p.to_group()));
            assert!(checked.into_iter().all(is_in_group));
        }
        _ => {
            let bytes = changed(valid.to_bytes().as_ref(), width, params, input);
            let decoded = G::<S>::from_bytes(&bytes);
            assert_eq!(decoded == Ok(valid), bytes == valid.to_bytes().as_ref());
            assert!(decoded.into_iter().all(|p| p.to_bytes().as_ref() == bytes && is_in_group(p)));
        }
    }
}

pub(super) fn of_target<S: Paired>(input: &mut Input<'_>) {
    let (params, choice) = (S::params(), input.pick(4));
    let field = params.target_field();
    let valid = Gt::<S>::generator().pow(&scalar(&input.scalar::<S>()));
    let has_order_l = |g: &TargetOf<S>| field.pow(&coefficients(g), params.l()) == field.one();
    let mut start = valid.to_bytes();
    if choice == 0 {
        // An element that passes more and more of the tests.
        let any: TargetOf<S> = element(&input.element(field));
        let unitary = Torus::project(&any);
        let cyclotomic = unitary.frobenius(TargetOf::<S>::LEN as isize / 6).mul(&unitary);
        let g = [any, unitary, cyclotomic][input.pick(3)].mul(valid.as_field());
        assert_eq!(Gt::<S>::from_field(&g).is_ok(), has_order_l(&g));
        start = S::GtBytes::default();
        S::Embedding::compress(&g, &mut BitWriter::new(start.as_mut()));
    }
    let bytes = changed(start.as_ref(), BaseOf::<S>::CODE_BITS, params, input);
    let decoded = Gt::<S>::from_bytes(&bytes);
    assert_eq!(decoded == Ok(valid), bytes == valid.to_bytes().as_ref());
    if let Ok(value) = decoded {
        assert_eq!((value.to_bytes().as_ref(), bytes.len()), (&bytes[..], S::GtBytes::LEN));
        assert!(value == valid || has_order_l(value.as_field()));
    }
}
