//! The weights of a BLS batch have 128 bits. Weaker ones would pass every other test.

use rand::{Rng, SeedableRng, rngs::StdRng};
use tracezero::prelude::*;
use tracezero::protocols::Error;
use tracezero::protocols::bls::{Message, SecretKey, Signature, verify_batch};
use tracezero::sets::broken::{EcB239, TzvB79};

/// Two errors cancel under the weights a + b `step`, for the generator's draws a and b of 64 bits,
/// and under no others.
fn weights_are<S: Pairing>(step: fn(G<S>) -> G<S>) {
    let mut rng = StdRng::seed_from_u64(1998);
    let mut weighted = || {
        let [a, b] = [(); 2].map(|()| G::<S>::mul_generator(&rng.next_u64().into()));
        a + step(b)
    };
    let (first, second) = (weighted(), weighted());
    let key = SecretKey::<S>::random(&mut rng);
    let batch = [("m", second), ("n", -first)].map(|(message, error)| {
        let wrong = G::from_bytes(key.sign(message).to_bytes().as_ref()).unwrap() + error;
        let wrong = Signature::from_bytes(wrong.to_bytes().as_ref()).unwrap();
        (key.public_key(), Message::from(message), wrong)
    });
    assert_eq!(verify_batch(&mut StdRng::seed_from_u64(1998), &batch), Ok(()));
    assert_eq!(verify_batch(&mut rng, &batch), Err(Error::InvalidSignature));
}

fn times_2_to_the_64<S: Pairing>(point: G<S>) -> G<S> {
    (0..64).fold(point, |point, _| point.double())
}

#[test]
fn the_halves_are_two_parts_of_a_split_scalar_if_those_are_long_enough() {
    weights_are::<crate::S>(|point| point.endomorphism());
}

#[test]
fn and_otherwise_two_limbs() {
    weights_are::<TzvB79>(times_2_to_the_64);
    weights_are::<EcB239>(times_2_to_the_64);
}
