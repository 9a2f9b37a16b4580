//! The steps of each protocol. A step that fails panics, so that no error path is timed.

use std::hint::black_box;

use rand::rng;
use tracezero::SymmetricPairing;
use tracezero::protocols::{bls, broadcast, ibe, joux};
use tracezero_bench::operations::{Operation, lazy};

const MESSAGE: &[u8] = b"a short message";

pub fn operations<S: SymmetricPairing>() -> impl Iterator<Item = Operation> {
    [signatures::<S>(), broadcasts::<S>(), identities::<S>(), agreement::<S>()]
        .into_iter()
        .flatten()
}

fn signatures<S: SymmetricPairing>() -> Vec<Operation> {
    const BATCH: usize = 16;
    let key = lazy(bls::SecretKey::<S>::random);
    let signed = lazy(move |_| (key.public_key(), key.sign(MESSAGE)));
    let batch = lazy(|rng| {
        let entry = |i: usize| {
            let key = bls::SecretKey::<S>::random(rng);
            let message = bls::Message::from(&i.to_be_bytes());
            (key.public_key(), message, key.sign(message))
        };
        (0..BATCH).map(entry).collect::<Vec<_>>()
    });
    let verify = move || signed.0.verify(black_box(MESSAGE), &signed.1).unwrap();
    let verify_batch = move || bls::verify_batch(&mut rng(), black_box(batch)).unwrap();
    vec![
        Operation::new(S::ID, "bls/key", || bls::SecretKey::<S>::random(&mut rng()).public_key()),
        Operation::new(S::ID, "bls/sign", move || key.sign(black_box(MESSAGE))),
        Operation::new(S::ID, "bls/verify", verify),
        Operation::new(S::ID, &format!("bls/verify-batch/{BATCH}"), verify_batch).times(BATCH),
    ]
}

/// To every other user, which no stored sum helps.
fn broadcasts<S: SymmetricPairing>() -> Vec<Operation> {
    const USERS: u32 = 1000;
    let master = lazy(|rng| broadcast::MasterKey::<S>::random(rng, USERS).unwrap());
    let setup = move || master.public_key(drop).unwrap();
    let (public, key) = (lazy(move |_| setup()), lazy(move |_| master.issue(1).unwrap()));
    let odd = (1..=USERS).step_by(2).map(|user| user..=user);
    let to = lazy(|_| broadcast::Recipients::from_ranges(odd).unwrap());
    let encrypt = move || public.encrypt(&mut rng(), to, MESSAGE).unwrap();
    let ciphertext = lazy(move |_| encrypt());
    let decrypt = move || public.decrypt(key, black_box(ciphertext)).unwrap();
    vec![
        Operation::new(S::ID, &format!("broadcast/setup/{USERS}"), setup),
        Operation::new(S::ID, "broadcast/issue", move || master.issue(black_box(USERS)).unwrap()),
        Operation::new(S::ID, &format!("broadcast/encrypt/{USERS}"), encrypt),
        Operation::new(S::ID, &format!("broadcast/decrypt/{USERS}"), decrypt),
    ]
}

fn identities<S: SymmetricPairing>() -> Vec<Operation> {
    const NAME: &str = "alice@example.com";
    let master = lazy(ibe::MasterKey::<S>::random);
    let (public, key) = (lazy(move |_| master.public_key()), lazy(move |_| master.issue(NAME)));
    let encrypt = move || public.encrypt(&mut rng(), NAME, MESSAGE);
    let ciphertext = lazy(move |_| encrypt());
    vec![
        Operation::new(S::ID, "ibe/issue", move || master.issue(black_box(NAME))),
        Operation::new(S::ID, "ibe/encrypt", encrypt),
        Operation::new(S::ID, "ibe/decrypt", move || key.decrypt(black_box(ciphertext)).unwrap()),
    ]
}

/// All the work of one party: a secret serves only one agreement.
fn agreement<S: SymmetricPairing>() -> Vec<Operation> {
    let others = lazy(|rng| [(); 2].map(|()| joux::SecretKey::<S>::random(rng).public_key()));
    let agree = move || joux::SecretKey::random(&mut rng()).agree(&others[0], &others[1]).unwrap();
    vec![Operation::new(S::ID, "joux/agree", agree)]
}
