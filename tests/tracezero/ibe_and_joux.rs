//! Boneh-Franklin encryption and Joux's key agreement.

use tracezero::prelude::*;
use tracezero::protocols::{Error, Key, ibe, joux};

use crate::S;

#[test]
fn only_the_named_identity_of_the_same_authority_decrypts() {
    let rng = &mut rand::rng();
    let [master, other] = [(); 2].map(|()| ibe::MasterKey::<S>::random(rng));
    for len in [0, 1, 1024, 2049] {
        let ciphertext = master.public_key().encrypt(rng, "bob", &vec![0; len]);
        assert_eq!(master.issue("bob").decrypt(&ciphertext), Ok(vec![0; len]));
        assert_eq!(master.issue("Bob").decrypt(&ciphertext), Err(Error::Decryption));
        assert_eq!(other.issue("bob").decrypt(&ciphertext), Err(Error::Decryption));
        let blocks: Vec<_> = ciphertext[ciphertext.len() - len..].chunks(1024).collect();
        assert!(len < 2048 || blocks[0] != blocks[1], "the mask repeats");
    }
}

#[test]
fn every_change_to_an_ibe_ciphertext_is_refused() {
    let rng = &mut rand::rng();
    let master = ibe::MasterKey::<S>::random(rng);
    let (key, ciphertext) =
        (master.issue("bob"), master.public_key().encrypt(rng, "bob", b"hello"));
    for i in 0..ciphertext.len() {
        let mut changed = ciphertext.clone();
        changed[i] ^= 1;
        assert!(key.decrypt(&changed).is_err() && key.decrypt(&ciphertext[..i]).is_err(), "{i}");
    }
    let identity = G::<S>::identity().to_bytes();
    let mut changed = ciphertext.clone();
    changed[ciphertext.len() - 5 - 32 - 26..][..26].copy_from_slice(&identity);
    assert!(matches!(key.decrypt(&changed), Err(Error::Identity(_))));
    assert!(matches!(ibe::PublicKey::<S>::from_bytes(&identity), Err(Error::Identity(_))));
    assert!(matches!(ibe::UserKey::<S>::from_bytes(&identity), Err(Error::Identity(_))));
}

#[test]
fn three_parties_agree_on_the_documented_key() {
    let rng = &mut rand::rng();
    let [alice, bob] = [(); 2].map(|()| joux::SecretKey::<S>::random(rng));
    let (a, b) = (alice.public_key(), bob.public_key());
    // The third party follows the documentation instead of the library.
    let c = Scalar::<S>::random(rng);
    let mut sent = [a.to_bytes(), b.to_bytes(), (G::<S>::generator() * c).to_bytes()];
    let shared = pair::<S>(&G::from_bytes(&sent[0]).unwrap(), &G::from_bytes(&sent[1]).unwrap());
    let third = joux::PublicKey::from_bytes(&sent[2]).unwrap();
    sent.sort();
    let expected = Key::from_gt(b"tracezero-joux-v1-key", &shared.pow(&c), &sent);
    assert_eq!(alice.agree(&b, &third).unwrap().as_bytes(), expected.as_bytes());
    assert_eq!(bob.agree(&third, &a).unwrap().as_bytes(), expected.as_bytes());

    let dave = joux::SecretKey::<S>::random(rng);
    let own = dave.public_key();
    assert_eq!(dave.agree(&a, &own).err(), Some(Error::Repeated("public keys")));
    let identity = joux::PublicKey::<S>::from_bytes(&G::<S>::identity().to_bytes());
    assert_eq!(identity, Err(Error::Identity("the public key")));
}
