//! Attribute-based encryption: who can read, and the values of `docs/formats.md`.

use std::{fs, slice};

use rand::{Rng, SeedableRng, rngs::StdRng};
use tracezero::protocols::abe::{MasterKey, PublicKey, UserKey, policy_of};
use tracezero::protocols::{Error, Key, hash};
use tracezero::{Encoding, prelude::*};

use crate::{S, list, policy};

pub const POINT: usize = <S as Subgroup>::UncompressedBytes::LEN;
pub const LABEL: &str = "TRACEZERO ABE CIPHERTEXT v1 tzv-b103\n";

pub struct Setup {
    pub master: MasterKey<S>,
    pub public: PublicKey<S>,
}

impl Setup {
    pub fn new() -> Self {
        let master = MasterKey::<S>::random(&mut rand::rng());
        let public = PublicKey::from_pem(master.public_key().to_pem()).unwrap();
        Self { master: MasterKey::from_pem(master.to_pem()).unwrap(), public }
    }

    pub fn key(&self, held: &str) -> UserKey<S> {
        let key = self.master.issue(&mut rand::rng(), &self.public, &list(held)).unwrap();
        UserKey::from_pem(key.to_pem()).unwrap()
    }

    pub fn encrypt(&self, text: &str) -> Vec<u8> {
        self.public.encrypt(&mut rand::rng(), &policy(text), b"m")
    }
}

/// The points at the end of a key: K, L and each K_x.
pub fn points_of(key: &UserKey<S>) -> Vec<G<S>> {
    let bytes = key.to_bytes();
    let points = &bytes[bytes.len() - (2 + key.attributes().len()) * POINT..];
    points.chunks(POINT).map(|point| G::from_uncompressed(point).unwrap()).collect()
}

/// The bytes of `key` with other points.
pub fn with_points(key: &UserKey<S>, points: &[G<S>]) -> Vec<u8> {
    let bytes = key.to_bytes();
    let start = bytes[..bytes.len() - points.len() * POINT].iter().copied();
    start.chain(points.iter().flat_map(|point| point.to_uncompressed().0)).collect()
}

#[test]
fn a_key_decrypts_exactly_when_the_policy_holds() {
    type Meaning = fn([bool; 4]) -> bool;
    let policies: [(&str, Meaning); 5] = [
        ("a", |[a, ..]| a),
        ("a and b and c and d", |held| held == [true; 4]),
        ("2 of (a, b, c and d)", |[a, b, c, d]| a && b || (a || b) && c && d),
        ("a and b or a and c or b and a and d", |[a, b, c, _]| a && (b || c)),
        ("3 of (a, a, b, 2 of (b, c, d))", |[a, b, c, d]| a && (b || c && d)),
    ];
    let setup = Setup::new();
    let ciphertexts = policies.map(|(text, _)| setup.encrypt(text));
    for subset in 1..16 {
        let held = [0, 1, 2, 3].map(|i| subset >> i & 1 == 1);
        let names: Vec<_> = (0..4).filter(|&i| held[i]).map(|i| &"abcd"[i..=i]).collect();
        let key = setup.key(&names.join(","));
        for ((text, holds), ciphertext) in policies.iter().zip(&ciphertexts) {
            let expected = holds(held).then(|| b"m".to_vec());
            let expected = expected.ok_or(Error::NotSatisfied((*text).into()));
            assert_eq!(setup.public.decrypt(&key, ciphertext), expected, "{names:?}");
            assert_eq!(policy_of::<S>(ciphertext), Ok(policy(text)));
        }
    }
}

#[test]
fn numbers_and_any_names_are_attributes() {
    let setup = Setup::new();
    let ciphertext = setup.encrypt(r#"level >= 5 and level < 8 and level != 6 and "Zoë, \"Z\"""#);
    for level in 4..=8 {
        let key = setup.key(&format!(r#""Zoë, \"Z\"", level = {level}"#));
        assert_eq!(setup.public.decrypt(&key, &ciphertext).is_ok(), level == 5 || level == 7);
    }
}

#[test]
fn two_users_cannot_pool_their_keys() {
    let setup = Setup::new();
    let ciphertext = setup.encrypt("a and b");
    let [ann, bob] = ["a", "b"].map(|held| points_of(&setup.key(held)));
    let both = setup.key("a, b");
    let decrypt = |points: &[G<S>]| {
        let key = UserKey::from_bytes(&with_points(&both, points)).unwrap();
        setup.public.decrypt(&key, &ciphertext)
    };
    assert_eq!(decrypt(&points_of(&both)), Ok(b"m".to_vec()));
    let mean = |i: usize| (ann[i] + bob[i]) * (Scalar::ONE / Scalar::from(2));
    for k in [ann[0], bob[0], mean(0)] {
        for l in [ann[1], bob[1], mean(1)] {
            assert_eq!(decrypt(&[k, l, ann[2], bob[2]]), Err(Error::Decryption));
        }
    }
    // Nor does a new name on the part for another attribute help.
    assert_eq!(decrypt(&[ann[0], ann[1], ann[2], ann[2]]), Err(Error::Decryption));
}

/// The header for this seed and the policy below, with `shift` added to the leaf `c`.
pub fn by_the_documents(setup: &Setup, seed: [u8; 32], shift: G<S>) -> Vec<u8> {
    let secrets = setup.master.to_bytes();
    let [alpha, a] = [0, 1].map(|i| &secrets[i * S::SCALAR_BYTES..][..S::SCALAR_BYTES]);
    let [alpha, a] = [alpha, a].map(|bytes| Scalar::<S>::from_bytes(bytes).unwrap());
    let (g, text) = (G::<S>::generator(), "a and 2 of (b, n = 7, a) or c");
    let z = pair(&g, &g).pow(&alpha);
    let id: [u8; 16] = hash::to_bytes(b"tracezero-abe-v1-setup", &(g * a, z));
    let coins: [u8; 32] = hash::to_bytes(b"tracezero-abe-v1-coins", &(seed, id, text));
    let [s, r1, r2, u, v] =
        [0, 1, 2, 3, 4].map(|i| hash::to_scalar::<S>(b"tracezero-abe-v1-scalar", &(coins, i)));
    let tag = b"tracezero-abe-v1-attribute";
    let [h_a, h_b, h_c] = ["a", "b", "c"].map(|name| hash::to_group::<S>(tag, name));
    let h_7 = hash::to_group::<S>(tag, &("n", 7, 7));
    let q = |x: u64| s - u + v * Scalar::from(x);
    let rows = [(u, h_a, r1), (q(1), h_b, s), (q(2), h_7, s), (q(3), h_a, r2), (s, h_c, s)];
    let mut points = vec![g * s, g * r1, g * r2];
    points.extend(rows.map(|(share, h, r)| g * (a * share) - h * r));
    points[7] += shift;

    let len = (text.len() as u32).to_be_bytes();
    let mut header = [LABEL.as_bytes(), &id, &len, text.as_bytes()].concat();
    header.extend(points.iter().flat_map(|point| point.to_uncompressed().0));
    let mask: [u8; 32] = hash::to_bytes(b"tracezero-abe-v1-mask", &z.pow(&s));
    header.extend(seed.iter().zip(mask).map(|(byte, mask)| byte ^ mask));
    header
}

pub fn body_key(seed: [u8; 32], header: &[u8]) -> Key {
    Key::from(hash::to_bytes(b"tracezero-abe-v1-key", &(seed, header)))
}

#[test]
fn a_ciphertext_is_as_documented_with_or_without_the_cache() {
    let (mut setup, mut seed) = (Setup::new(), [0; 32]);
    StdRng::seed_from_u64(2011).fill_bytes(&mut seed);
    let header = by_the_documents(&setup, seed, G::identity());
    let policy = policy_of::<S>(&header).unwrap();
    for (more, cached) in
        [(&[][..], 0), (slice::from_ref(&policy.leaves()[1]), 1), (policy.leaves(), 4)]
    {
        setup.public.cache(more);
        assert_eq!(setup.public.cached(), cached);
        let ciphertext = setup.public.encrypt(&mut StdRng::seed_from_u64(2011), &policy, b"m");
        let body = ciphertext.strip_prefix(&header[..]).expect("the header");
        assert_eq!(body_key(seed, &header).open(body).unwrap(), b"m");
        assert_eq!(setup.public.decrypt(&setup.key("a, b, d"), &ciphertext).unwrap(), b"m");
        assert_eq!(setup.public.cached(), cached);
    }
    assert_eq!(setup.public, setup.master.public_key());
    setup.public.clear_cache();
    assert_eq!(setup.public.cached(), 0);
}

/// These files are never regenerated.
#[test]
fn version_1_opens() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/abe-v1-tzv-b103");
    let [master, public, key, ciphertext] =
        ["master.pem", "public.pem", "user.pem", "ciphertext.bin"]
            .map(|name| fs::read(format!("{folder}/{name}")).unwrap());
    let derived = MasterKey::<S>::from_pem(master).unwrap().public_key();
    assert_eq!(derived.to_pem().as_bytes(), public);
    let user = UserKey::from_pem(&key).unwrap();
    assert_eq!(user.to_pem().as_bytes(), key);
    assert_eq!(*user.attributes(), list(r#"doctor, level = 7, "new york""#));
    let message = b"A sample that every release must open.\n".repeat(30);
    assert_eq!(derived.decrypt(&user, &ciphertext), Ok(message));
}
