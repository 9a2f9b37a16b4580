//! The protocols at scale on `Sym128`, in CPU time and in units of one pairing of the same run.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::Duration;

use clap::Parser;
use cpu_time::ProcessTime;
use rand::RngExt;
use tracezero::protocols::bls::{self, Message, ProvenKey, SecretKey, Signature};
use tracezero::protocols::broadcast::{MasterKey, PublicKey, Recipients};
use tracezero::{G, pair, sets::Sym128};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SIGNERS: usize = 1000;

/// Times BLS on 1,000 signatures, and broadcast encryption, against one pairing.
#[derive(Parser)]
struct Arguments {
    /// The sizes of the broadcast setups
    #[arg(default_values_t = [10_000, 100_000])]
    users: Vec<u32>,
}

/// The last result of `work`, and its least CPU time, over all threads, in `runs` runs.
fn least<T>(runs: usize, mut work: impl FnMut() -> Outcome<T>) -> Outcome<(T, Duration)> {
    let mut run = || -> Outcome<_> {
        let start = ProcessTime::now();
        Ok((black_box(work()?), start.elapsed()))
    };
    let first = run()?;
    (1..runs).try_fold(first, |(_, best), _| run().map(|(result, time)| (result, time.min(best))))
}

/// Prints the cost of `work` in pairings.
///
/// A machine is slower over a second than in its best millisecond. So the pairings are timed as the
/// work was: as many runs, each about as long, up to two seconds.
fn row<T>(name: &str, runs: usize, work: impl FnMut() -> Outcome<T>) -> Outcome<T> {
    let [p, q] = [b"p", b"q"].map(|name| G::<Sym128>::hash(b"scale", name));
    let pairings = |runs, count: u32| {
        let block = || Ok((0..count).map(|_| pair(black_box(&p), &q)).collect::<Vec<_>>());
        least(runs, block).map(|(_, time)| time / count)
    };
    let (result, time) = least(runs, work)?;
    let count = time.min(Duration::from_secs(2)).div_duration_f64(pairings(10, 1)?).ceil();
    let unit = pairings(runs, (count as u32).max(1))?;
    writeln!(
        io::stdout(),
        "{name:<64} {time:>9.1?} {:>10.1} pairings of {unit:.2?}",
        time.div_duration_f64(unit)
    )?;
    Ok(result)
}

fn signatures() -> Outcome {
    let rng = &mut rand::rng();
    let secrets: Vec<_> = (0..SIGNERS).map(|_| SecretKey::<Sym128>::random(rng)).collect();
    let proven = |key: &SecretKey<_>| ProvenKey::new(&key.public_key(), &key.prove_possession());
    let keys = secrets.iter().map(proven).collect::<Result<Vec<_>, _>>()?;
    let message = Message::from("one message");
    let signatures: Vec<_> = secrets.iter().map(|key| key.sign(message)).collect();
    row("aggregate 1,000 keys and signatures on one message, and verify", 30, || {
        let signature = Signature::aggregate(&signatures)?;
        Ok(bls::PublicKey::aggregate(&keys)?.verify("one message", &signature)?)
    })?;

    let entry = |key: &SecretKey<_>, i: usize| {
        let message = Message::from(&i.to_be_bytes());
        (key.public_key(), message, key.sign(message))
    };
    for (name, signers) in [("1,000 keys", SIGNERS), ("one key", 1)] {
        let batch: Vec<_> = (0..SIGNERS).map(|i| entry(&secrets[i % signers], i)).collect();
        let name = format!("batch-verify 1,000 hashed messages by {name}");
        row(&name, 5, || Ok(bls::verify_batch(rng, &batch)?))?;
    }
    Ok(())
}

fn broadcast(users: u32) -> Outcome {
    let rng = &mut rand::rng();
    let master = MasterKey::<Sym128>::random(rng, users)?;
    let public = row(&format!("{users} users: setup"), 1, || Ok(master.public_key(|_| ())?))?;
    let user = users.div_ceil(2);
    let key = master.issue(user)?;
    // A random half is the worst case: no stored sum helps.
    for (name, share) in [("a random half", 0.5), ("all but 1%", 0.99), ("everyone", 1.0)] {
        let chosen = (1..=users).filter(|&i| i == user || rng.random_bool(share));
        let to = Recipients::from_ranges(chosen.map(|i| i..=i))?;
        let cold = || PublicKey::<Sym128>::from_bytes(public.as_bytes());
        let ciphertext =
            row(&format!("{users} users: read the key, encrypt to {name}"), 3, || {
                Ok(cold()?.encrypt(rng, &to, b"message")?)
            })?;
        row(&format!("{users} users: read the key, decrypt among {name}"), 3, || {
            Ok(cold()?.decrypt(&key, &ciphertext)?)
        })?;
    }
    Ok(())
}

fn main() -> Outcome {
    let Arguments { users } = Arguments::parse();
    writeln!(io::stdout(), "backend {}", tracezero::backend()?)?;
    signatures()?;
    users.into_iter().try_for_each(broadcast)
}
