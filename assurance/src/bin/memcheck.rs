//! Runs operations on secrets that Valgrind takes for undefined memory. It then reports every
//! branch and every address that depends on one, and this program counts those reports.

use std::convert::Infallible;
use std::hint::black_box;
use std::process::ExitCode;

use crabgrind::memcheck::{MemState, mark_mem};
use tracezero::protocols::{Key, abe, bls, broadcast, ibe};
use tracezero::rand_core::{TryCryptoRng, TryRng};
use tracezero::sets::{OrdTzv3P127, Sym128, broken, legacy};
use tracezero::{G2, GMultiTable, Hasher, Uncleared, pair_uncleared_pow, prelude::*};
use tracezero_curves::{AffinePoint, Law};
use tracezero_tower::{Element, Flat};

fn mark(bytes: &mut [u8], state: MemState) {
    // Whether it worked shows in the results, which must depend on the secrets.
    let _ = mark_mem(bytes.as_mut_ptr().cast(), bytes.len(), state);
}

/// What a protocol sends is public.
fn published(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    mark(&mut bytes, MemState::Defined);
    bytes
}

/// A source of secret bytes, the same in every run.
struct Secrets(u64);

impl TryRng for Secrets {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        tracezero::rand_core::utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        tracezero::rand_core::utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(64) {
            self.0 += 1;
            let block = Hasher::new().chain(&self.0.to_le_bytes()).finish::<64>(b"secrets");
            chunk.copy_from_slice(&block[..chunk.len()]);
        }
        mark(bytes, MemState::Undefined);
        Ok(())
    }
}

impl TryCryptoRng for Secrets {}

fn secret_bytes(rng: &mut Secrets) -> [u8; 32] {
    let mut bytes = [0; 32];
    let Ok(()) = rng.try_fill_bytes(&mut bytes);
    bytes
}

#[derive(Default)]
struct Tally {
    set: &'static str,
    operations: usize,
    failures: usize,
}

impl Tally {
    /// Runs `work`, which may branch on a secret `verdicts` times: to accept or refuse an input.
    fn allow<T: AsRef<[u8]>>(&mut self, verdicts: usize, name: &str, work: impl FnOnce() -> T) {
        let before = crabgrind::count_errors();
        let result = black_box(work());
        let found = crabgrind::count_errors() - before;
        // This branch must be reported, or the work never saw a secret.
        if black_box(result.as_ref().iter().fold(0, |sum, byte| sum ^ byte)) == 0 {
            black_box(&result);
        }
        let is_secret = crabgrind::count_errors() > before + found;
        self.operations += 1;
        if found > verdicts || !is_secret {
            self.failures += 1;
            let set = self.set;
            match is_secret {
                true => println!("{set}, {name}: {found} uses of a secret, and {verdicts} allowed"),
                false => println!("{set}, {name}: no secret reached the result"),
            }
        }
    }

    fn check<T: AsRef<[u8]>>(&mut self, name: &str, work: impl FnOnce() -> T) {
        self.allow(0, name, work);
    }
}

fn field<F: Element>(tally: &mut Tally, name: &str, a: &F, b: &F) {
    tally.check(name, || {
        let sum = a.mul(b).add(&a.square()).sub(&b.invert()).neg().pth_root().frobenius(1);
        let mut bytes = vec![0; F::BITS.div_ceil(8)];
        F::select(a.equals(b), a, &sum).write(&mut tracezero_tower::BitWriter::new(&mut bytes));
        bytes
    });
}

fn group<S: Subgroup>(tally: &mut Tally) {
    let (rng, id) = (&mut Secrets(0), <S::Set as Set>::ID);
    tally.set = id;
    let (k, j) = (Scalar::<S::Set>::random(rng), Scalar::random(rng));
    let (message, p) = (secret_bytes(rng), G::<S>::random(rng));
    let coordinates = p.as_point().to_affine().coordinates();
    field(tally, "the ground field", coordinates.coefficient(0), coordinates.coefficient(1));
    tally.check("scalars", || (k * j - k.invert().unwrap_or(j) + j).to_bytes());
    tally.check("hashing to a scalar", || Scalar::<S::Set>::hash(b"t", &message).to_bytes());
    tally.check("hashing to the group", || G::<S>::hash(b"t", &message).to_bytes());
    tally.check("sums", || (p + p.double() - p + -p).to_uncompressed());
    tally.check("*", || (p * k).to_bytes());
    tally.check("* on the generator", || (G::<S>::generator() * k).to_bytes());
}

fn pairing<S: Pairing>(tally: &mut Tally) {
    group::<S>(tally);
    let rng = &mut Secrets(1);
    let (k, p, q) = (Scalar::<S>::random(rng), G::<S>::random(rng), G2::<S>::random(rng));
    let value = pair(&p, &q);
    field(tally, "the target field", value.as_field(), value.square().as_field());
    tally.check("pair", || pair(&p, &q).to_bytes());
    tally.check("pow", || value.pow(&k).to_bytes());
    tally.check("pair_product", || pair_product(&[(p, q), (p, q)]).to_bytes());

    let signer = bls::SecretKey::<S>::random(rng);
    tally.check("signing", || signer.sign(b"a message").to_bytes());

    let authority = ibe::MasterKey::<S>::random(rng);
    let public =
        ibe::PublicKey::<S>::from_bytes(&published(authority.public_key().to_bytes().as_ref()));
    let (public, message) = (public.expect("a key"), secret_bytes(rng));
    tally.check("encrypting to an identity", || public.encrypt(rng, "bob", &message));
    let (ciphertext, key) =
        (published(&public.encrypt(rng, "bob", &message)), authority.issue("bob"));
    tally.allow(1, "decrypting for an identity", || key.decrypt(&ciphertext).expect("a message"));
}

/// What is written once for all sets.
fn the_rest<S: SymmetricPairing>(tally: &mut Tally) {
    pairing::<S>(tally);
    let rng = &mut Secrets(2);
    let (k, p) = (Scalar::<S>::random(rng), G::<S>::random(rng));
    tally.check("multi_mul", || G::multi_mul(&[p, -p], &[k, k * k]).expect("two").to_bytes());
    let (points, scalars) = ([p; 7], [k; 7]);
    tally.check("multi_mul by columns", || G::multi_mul(&points, &scalars).expect("7").to_bytes());
    let table = GMultiTable::new(points);
    tally.check("GMultiTable", || table.multi_mul(scalars).expect("7").to_bytes());
    let value = pair(&p, &p);
    tally.check("multi_pow", || Gt::multi_pow([value; 2], [k; 2]).expect("two").to_bytes());
    let hashes = Uncleared::<S>::hash_each(b"t", [secret_bytes(rng); 6]);
    tally
        .check("Uncleared", || pair_uncleared_pow(&(hashes[0] * k + hashes[5]), &p, &k).to_bytes());
    tally.check("pair_batch", || pair_batch(&[(p, p), (p, -p)])[1].to_bytes());
    tally.check("Prepared", || Prepared::new(&p).pair(&p).to_bytes());
    tally.check("pow on the generator", || Gt::<S>::generator().pow(&k).to_bytes());

    let (key, message) = (Key::from(secret_bytes(rng)), secret_bytes(rng));
    tally.check("sealing", || key.seal(rng, &message));
    let authority = broadcast::MasterKey::<S>::random(rng, 4).expect("four users");
    let public = published(authority.public_key(|_| ()).expect("memory").as_bytes());
    let public = broadcast::PublicKey::<S>::from_bytes(&public).expect("a key");
    let to = "1-3".parse().expect("a list");
    // One branch asks whether the random exponent is 0.
    tally.allow(1, "encrypting to a set", || public.encrypt(rng, &to, &message).expect("users"));
    let ciphertext = published(&public.encrypt(rng, &to, &message).expect("users"));
    // The key starts with the name of its setup and the number of its user, which are public.
    let mut key = authority.issue(2).expect("a user").to_bytes();
    mark(&mut key[..20], MemState::Defined);
    let key = broadcast::UserKey::<S>::from_bytes(&key).expect("a key");
    // The verdicts are on the commitment and on the one chunk.
    tally
        .allow(2, "decrypting for a set", || public.decrypt(&key, &ciphertext).expect("a message"));
    attributes::<S>(tally, rng, &message);
}

fn attributes<S: SymmetricPairing>(tally: &mut Tally, rng: &mut Secrets, message: &[u8]) {
    let authority = abe::MasterKey::<S>::random(rng);
    let public = published(&authority.public_key().to_bytes());
    let public = abe::PublicKey::<S>::from_bytes(&public).expect("a key");
    let (held, policy) = ("a, b".parse().expect("a list"), "a and b or c".parse().expect("text"));
    let issue = |rng: &mut Secrets| authority.issue(rng, &public, &held).expect("a key").to_bytes();
    // The branches ask whether the two keys belong together, and whether t is 0.
    tally.allow(2, "issuing for attributes", || issue(rng));
    tally.check("encrypting to a policy", || public.encrypt(rng, &policy, message));
    let ciphertext = published(&public.encrypt(rng, &policy, message));
    let key = abe::UserKey::<S>::from_bytes(&issue(rng)).expect("a key");
    // The verdicts are on the order of the key's sum, the header, the commitment and the chunk.
    let decrypt = || public.decrypt(&key, &ciphertext).expect("a message");
    tally.allow(4, "decrypting for a policy", decrypt);
}

/// A group from a parameter file, in which points may have any order.
fn at_run_time(tally: &mut Tally, set: &'static str, file: &str) {
    use tracezero::dynamic::{
        G, GTable, Group, Prepared, Scalar, Uncleared, pair, pair_product, pair_uncleared,
    };

    tally.set = set;
    let (group, rng) = (&Group::from_text(file).expect("a group"), &mut Secrets(3));
    let (k, j) = (&Scalar::random(group, rng), &Scalar::random(group, rng));
    let (message, p) = (secret_bytes(rng), &G::random(group, rng));
    tally.check("scalars", || (k * j - k.pow(&message) + j).to_pbc_bytes());
    tally.allow(1, "dividing scalars", || (k / j).to_bytes());
    tally.check("hashing to the group", || G::hash(group, "t", message).to_bytes());
    tally.check("sums", || (p + p.double() - p + -p).to_uncompressed());
    tally.check("*", || (p * k).to_bytes());
    tally.check("multi_mul", || G::multi_mul(group, [p, p], [k, j]).expect("two").to_bytes());
    tally.check("a table", || GTable::new(p).mul(k).expect("one group").to_bytes());
    tally
        .check("pair and pow", || pair(p, p).and_then(|e| e.pow(k)).expect("one group").to_bytes());
    tally.check("pair_product", || {
        pair_product(group, &[(p, p); 2]).expect("one group").to_pbc_bytes()
    });
    tally.check("Prepared", || Prepared::new(p).pair(p).expect("one group").to_bytes());
    let hash = || Uncleared::hash(group, "t", message);
    tally.check("uncleared hashes", || (hash() * k + hash()).clear().to_bytes());
    tally.check("pair_uncleared", || pair_uncleared(&hash(), p).expect("one group").to_bytes());
}

fn main() -> ExitCode {
    let mut tally = Tally::default();
    the_rest::<Sym128>(&mut tally);
    at_run_time(
        &mut tally,
        "a1-2x128",
        include_str!("../../../data/vectors/pbc-params/a1-2x128.param"),
    );
    // This field is long enough for residues. Without them it takes the same path as the last.
    if cfg!(feature = "thorough") || tracezero::backend() != Ok(tracezero::Backend::Portable) {
        at_run_time(
            &mut tally,
            "a-224-1024",
            include_str!("../../../data/vectors/pbc-params/a-224-1024.param"),
        );
    }
    group::<OrdTzv3P127>(&mut tally);
    if cfg!(feature = "thorough") {
        pairing::<broken::TzvB103>(&mut tally);
        pairing::<broken::TzvT19>(&mut tally);
        pairing::<broken::TzvP160>(&mut tally);
        pairing::<legacy::PbcA512>(&mut tally);
        pairing::<legacy::Bn256>(&mut tally);
        group::<<legacy::Bn256 as Pairing>::Second>(&mut tally);
        group::<legacy::OrdTzv3B83>(&mut tally);
    }
    let (backend, Tally { operations, failures, .. }) = (tracezero::backend(), tally);
    println!("{failures} of {operations} operations failed on {}", backend.expect("a backend"));
    ExitCode::from(u8::from(failures > 0))
}
