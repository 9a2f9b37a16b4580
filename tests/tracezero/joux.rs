//! Joux's key agreement.

use tracezero::prelude::*;
use tracezero::protocols::{Error, Key, joux};

use crate::S;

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

    // The repeated key sorts before the other about as often as after it.
    for _ in 0..20 {
        let dave = joux::SecretKey::<S>::random(rng);
        let (own, other) = (dave.public_key(), joux::SecretKey::random(rng).public_key());
        assert_eq!(dave.agree(&other, &own).err(), Some(Error::Repeated("public keys")));
    }
    let identity = joux::PublicKey::<S>::from_bytes(&G::<S>::identity().to_bytes());
    assert_eq!(identity, Err(Error::Identity("the public key")));
}
