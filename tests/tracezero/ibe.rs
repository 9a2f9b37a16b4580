//! Boneh-Franklin encryption.

use tracezero::protocols::{Error, ibe};
use tracezero::{G2, prelude::*};

use super::S;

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
    let identity = G2::<S>::identity().to_bytes();
    let mut changed = ciphertext.clone();
    changed[ciphertext.len() - 5 - 32 - identity.len()..][..identity.len()]
        .copy_from_slice(&identity);
    assert!(matches!(key.decrypt(&changed), Err(Error::Identity(_))));
    assert!(matches!(ibe::PublicKey::<S>::from_bytes(&identity), Err(Error::Identity(_))));
    let identity = G::<S>::identity().to_bytes();
    assert!(matches!(ibe::UserKey::<S>::from_bytes(&identity), Err(Error::Identity(_))));
}
