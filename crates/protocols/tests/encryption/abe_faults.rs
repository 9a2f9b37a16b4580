//! Attribute-based keys and ciphertexts that are altered, forged or mixed up.

use tracezero::prelude::*;
use tracezero::protocols::abe::{MasterKey, PublicKey, UserKey};
use tracezero::protocols::policy::MAX_TEXT_BYTES;
use tracezero::protocols::{Error, StreamError};

use crate::abe::{LABEL, POINT, Setup, body_key, by_the_documents, points_of, with_points};
use crate::{S, list, policy};

#[test]
fn every_altered_byte_is_refused() {
    let setup = Setup::new();
    // The key uses neither the last leaf nor its slot.
    let (key, ciphertext) = (setup.key("a, b"), setup.encrypt("a and (b or a)"));
    assert!(setup.public.decrypt(&key, &ciphertext).is_ok());
    for i in 0..ciphertext.len() {
        let mut changed = ciphertext.clone();
        changed[i] ^= 1 << (i % 8);
        assert!(setup.public.decrypt(&key, &changed).is_err(), "{i}");
    }
    for len in 0..ciphertext.len() - 1 {
        assert_eq!(setup.public.decrypt(&key, &ciphertext[..len]), Err(Error::Truncated), "{len}");
    }
}

/// The sender knows the seed and seals the body anew, so only the check of the header can refuse.
#[test]
fn a_header_that_only_some_could_use_is_refused_by_all() {
    let (setup, seed) = (Setup::new(), [7; 32]);
    let outcomes = [(G::identity(), Ok(b"x".to_vec())), (G::generator(), Err(Error::Decryption))];
    for (shift, expected) in outcomes {
        let header = by_the_documents(&setup, seed, shift);
        let body = body_key(seed, &header).seal(&mut rand::rng(), b"x");
        let mut ciphertext = [&header[..], &body].concat();
        for held in ["a, b", "c"] {
            assert_eq!(setup.public.decrypt(&setup.key(held), &ciphertext), expected, "{held}");
        }
        ciphertext[header.len()] = 1;
        let error = expected.err().unwrap_or(Error::Uncommitted);
        assert_eq!(setup.public.decrypt(&setup.key("c"), &ciphertext), Err(error));
    }
}

#[test]
fn a_point_outside_the_group_is_caught_before_a_pairing() {
    let setup = Setup::new();
    let (key, ciphertext) = (setup.key("a"), setup.encrypt("a"));
    for point in 0..2 {
        let mut changed = ciphertext.clone();
        changed[LABEL.len() + 21 + point * POINT..][..POINT]
            .copy_from_slice(&crate::outside_the_group());
        assert_eq!(setup.public.decrypt(&key, &changed), Err(Error::Decryption));
    }
    for point in 0..3 {
        let mut bytes = key.to_bytes();
        bytes[21 + point * POINT..][..POINT].copy_from_slice(&crate::outside_the_group());
        match UserKey::<S>::from_bytes(&bytes)
            .and_then(|key| setup.public.decrypt(&key, &ciphertext))
        {
            Err(Error::Decode(_)) if point < 2 => {}
            Err(Error::DamagedUserKey(_)) if point == 2 => {}
            other => panic!("{point}: {other:?}"),
        }
    }
}

#[test]
fn values_of_another_setup_are_named() {
    let (ours, other) = (Setup::new(), Setup::new());
    let decrypt = |reader: &Setup, sender: &Setup| {
        ours.public.decrypt(&reader.key("a"), &sender.encrypt("a"))
    };
    assert_eq!(decrypt(&other, &ours), Err(Error::OtherSetup("the user key")));
    assert_eq!(decrypt(&ours, &other), Err(Error::OtherSetup("the ciphertext")));
    let issue = |held| ours.master.issue(&mut rand::rng(), &other.public, &list(held)).err();
    assert_eq!(issue("a"), Some(Error::OtherSetup("the master key")));
    let empty = ours.master.issue(&mut rand::rng(), &ours.public, &list("")).err();
    assert_eq!(empty, Some(Error::Empty("attributes")));
}

#[test]
fn each_field_of_a_key_is_checked() {
    let setup = Setup::new();
    for field in 0..2 {
        let mut bytes = setup.master.to_bytes();
        bytes[field * S::SCALAR_BYTES..][..S::SCALAR_BYTES].fill(0);
        assert_eq!(MasterKey::<S>::from_bytes(&bytes).err(), Some(Error::ZeroSecret));
    }
    let bytes = setup.public.to_bytes();
    let (zero, one) = (G::<S>::identity().to_bytes(), Gt::<S>::identity().to_bytes());
    for fields in [[&zero, &bytes[S::G_BYTES..]], [&bytes[..S::G_BYTES], &one]] {
        assert!(matches!(PublicKey::<S>::from_bytes(&fields.concat()), Err(Error::Identity(_))));
    }

    let key = setup.key("a, b");
    assert_eq!(
        format!("{key:?} {:?}", setup.master),
        "UserKey<tzv-b103>(..) MasterKey<tzv-b103>(..)"
    );
    let (bytes, read) = (key.to_bytes(), |bytes: &[u8]| UserKey::<S>::from_bytes(bytes).err());
    assert!((0..bytes.len()).all(|len| read(&bytes[..len]).is_some()));
    assert!(matches!(read(&[&bytes[..], &[0]].concat()), Some(Error::Decode(_))));
    for text in [b"b, a", b"a ,b", b"a, \xff", b"    "] {
        let changed = [&bytes[..20], text, &bytes[24..]].concat();
        assert!(matches!(read(&changed), Some(Error::Malformed(_))), "{text:?}");
    }
    for i in 0..4 {
        let mut points = points_of(&key);
        points[i] = G::identity();
        assert!(matches!(read(&with_points(&key, &points)), Some(Error::Identity(_))), "{i}");
    }
}

#[test]
fn a_policy_in_a_header_has_one_form_and_a_limit() {
    let setup = Setup::new();
    let (key, ciphertext) = (setup.key("a"), setup.encrypt("a"));
    let decrypt = |len: usize, text: &[u8]| {
        let changed = [&ciphertext[..LABEL.len() + 16], &(len as u32).to_be_bytes(), text];
        setup.public.decrypt(&key, &changed.concat()).unwrap_err()
    };
    for text in [&b""[..], b" a", b"\"a\"", b"a OR b", b"\xff", b"\"\x1b[2J\""] {
        assert!(matches!(decrypt(text.len(), text), Error::Malformed(_)), "{text:?}");
    }
    assert_eq!(decrypt(MAX_TEXT_BYTES, b""), Error::Truncated);
    assert!(matches!(decrypt(MAX_TEXT_BYTES + 1, b""), Error::TooLarge(_)));
    let long = setup.public.decrypt(&key, &setup.encrypt(&"é".repeat(500)));
    assert_eq!(long, Err(Error::NotSatisfied(format!("\"{}...", "é".repeat(99)))));
}

#[test]
fn streams_hold_the_same_bytes_and_report_a_failed_write() {
    let (setup, rng) = (Setup::new(), &mut rand::rng());
    let (Setup { public, .. }, key, policy) = (&setup, setup.key("a"), policy("a"));
    let (message, mut ciphertext, mut plaintext) = (vec![7; 70_000], Vec::new(), Vec::new());
    public.encrypt_stream(rng, &policy, &message[..], &mut ciphertext).unwrap();
    assert!(public.decrypt(&key, &ciphertext).unwrap() == message);
    public.decrypt_stream(&key, &setup.encrypt("a")[..], &mut plaintext).unwrap();
    assert_eq!(plaintext, b"m");
    for room in [0, ciphertext.len() - 1] {
        let full = public.encrypt_stream(rng, &policy, &message[..], &mut ciphertext[..room]);
        assert!(matches!(full, Err(StreamError::Write(_))), "{room}");
    }
}
