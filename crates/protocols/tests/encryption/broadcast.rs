//! Broadcast encryption, and lists of users.

use std::collections::BTreeSet;

use rand::RngExt;
use tracezero::protocols::broadcast::{MAX_USERS, MasterKey, PublicKey, Recipients};
use tracezero::protocols::{Error, Key};
use tracezero::{Encoding, prelude::*};

use crate::S;

pub const POINT: usize = <S as Subgroup>::UncompressedBytes::LEN;
const LABEL: usize = "TRACEZERO BROADCAST CIPHERTEXT v1 tzv-b103\n".len();
/// Where a header's length of the list starts.
pub const LIST: usize = LABEL + 16 + 2 * S::G_BYTES;

pub fn setup(users: u32) -> (MasterKey<S>, PublicKey<S>) {
    let master = MasterKey::random(&mut rand::rng(), users).unwrap();
    let mut done = 0;
    let public = master.public_key(|now| done = now).unwrap();
    assert_eq!(done, users);
    (master, PublicKey::from_bytes(public.as_bytes()).unwrap())
}

pub fn encrypt(public: &PublicKey<S>, to: &str) -> Result<Vec<u8>, Error> {
    public.encrypt(&mut rand::rng(), &to.parse()?, b"m")
}

fn only(users: impl Iterator<Item = u32>) -> Recipients {
    Recipients::from_ranges(users.map(|user| user..=user)).unwrap()
}

#[test]
fn every_subset_of_a_few_users_is_exact() {
    for users in [1, 2, 5] {
        let (master, public) = setup(users);
        for subset in 1..1 << users {
            let to = only((1..=users).filter(|user| subset >> (user - 1) & 1 == 1));
            let ciphertext = public.encrypt(&mut rand::rng(), &to, b"m").unwrap();
            for user in 1..=users {
                let expected = to.contains(user).then(|| b"m".to_vec());
                let found = public.decrypt(&master.issue(user).unwrap(), &ciphertext);
                assert_eq!(found, expected.ok_or(Error::NotRecipient(user)));
            }
        }
    }
}

#[test]
fn stored_sums_and_complements_give_the_header_and_key_of_the_paper() {
    let rng = &mut rand::rng();
    for n in [512, 1024, 4100] {
        let (master, public) = setup(n);
        let secrets = master.to_bytes();
        let mut secrets = secrets[4..].chunks(S::SCALAR_BYTES).map(Scalar::<S>::from_bytes);
        let [alpha, gamma] = [(); 2].map(|()| secrets.next().unwrap().unwrap());
        let power = |k: u32| alpha.pow_vartime(k.into());
        let readers = [1, n / 2, 1024.min(n), 1025.min(n), n];
        for share in [0.01, 0.5, 0.99, 1.0] {
            let to = only((1..=n).filter(|j| readers.contains(j) || rng.random_bool(share)));
            let ciphertext = public.encrypt(rng, &to, b"m").unwrap();
            let point = |i| &ciphertext[LABEL + 16 + i * S::G_BYTES..][..S::G_BYTES];
            let [c0, c1] = [0, 1].map(|i| G::<S>::from_bytes(point(i)).unwrap());
            let sum: Scalar<S> = to.ranges().flatten().map(|j| power(n + 1 - j)).sum();
            assert_eq!(c1, c0 * (gamma + sum));
            let k = pair(&c0, &G::generator()).pow(&power(n + 1));
            let (header, body) = ciphertext.split_at(ciphertext.len() - 69);
            let key = Key::from_gt(b"tracezero-broadcast-v1-key", &k, header);
            assert_eq!(key.open(body).unwrap(), b"m");
            for user in readers {
                assert_eq!(
                    public.decrypt(&master.issue(user).unwrap(), &ciphertext).unwrap(),
                    b"m"
                );
            }
        }
        let withheld = (G::<S>::generator() * power(n + 1)).to_uncompressed();
        assert!(!public.as_bytes().windows(POINT).any(|point| point == &*withheld));
    }
}

#[test]
fn every_change_to_a_ciphertext_is_refused() {
    let (master, public) = setup(80);
    let (key, outsider) = (master.issue(1).unwrap(), master.issue(2).unwrap());
    // One list of each form.
    for to in ["1,3,80", "1-80"] {
        let ciphertext = encrypt(&public, to).unwrap();
        for i in 0..ciphertext.len() {
            let mut changed = ciphertext.clone();
            changed[i] ^= 2;
            assert!(public.decrypt(&key, &changed).is_err(), "{i}");
            assert!(public.decrypt(&outsider, &changed).is_err(), "{i}");
            assert!(public.decrypt(&key, &ciphertext[..i]).is_err(), "{i}");
        }
        let mut changed = ciphertext.clone();
        changed[LIST..][..4].copy_from_slice(&(MAX_USERS / 8 + 2).to_be_bytes());
        assert!(matches!(public.decrypt(&key, &changed), Err(Error::TooLarge(_))));
        changed[LABEL + 16..][..S::G_BYTES].copy_from_slice(&G::<S>::identity().to_bytes());
        assert_eq!(public.decrypt(&key, &changed), Err(Error::Identity("a header point")));
    }
}

/// A sender who shifts C1 knows the value that each user would compute, and can seal to any of them.
#[test]
fn a_header_that_would_give_users_different_keys_is_refused_by_all() {
    let (master, public) = setup(3);
    let alpha = Scalar::<S>::from_bytes(&master.to_bytes()[4..][..S::SCALAR_BYTES]).unwrap();
    let (g, ciphertext) = (G::<S>::generator(), encrypt(&public, "1-3").unwrap());
    let at = |i| LABEL + 16 + i * S::G_BYTES..LABEL + 16 + (i + 1) * S::G_BYTES;
    let [c0, c1] = [0, 1].map(|i| G::<S>::from_bytes(&ciphertext[at(i)]).unwrap());
    for (shift, expected) in [(G::identity(), Ok(b"x".to_vec())), (g, Err(Error::Decryption))] {
        let mut header = ciphertext[..ciphertext.len() - 69].to_vec();
        header[at(1)].copy_from_slice(&(c1 + shift).to_bytes());
        for favoured in 1..=3 {
            let k = pair(&(c0 * alpha.pow_vartime(4) + shift * alpha.pow_vartime(favoured)), &g);
            let key = Key::from_gt(b"tracezero-broadcast-v1-key", &k, &header);
            let forged = [header.clone(), key.seal(&mut rand::rng(), b"x")].concat();
            for user in 1..=3 {
                assert_eq!(public.decrypt(&master.issue(user).unwrap(), &forged), expected);
            }
        }
    }
}

#[test]
fn overlapping_ranges_give_their_union() {
    let rng = &mut rand::rng();
    for (count, span) in [(1, 40), (3, 40), (20, 9), (9000, 3)].repeat(10) {
        let mut range = |_| {
            let first = rng.random_range(1..30 * count);
            first..=first + rng.random_range(0..span)
        };
        let ranges: Vec<_> = (0..count).map(&mut range).collect();
        let set = Recipients::from_ranges(ranges.clone()).unwrap();
        let (left, right) = ranges.split_at(ranges.len() / 2);
        let [left, right] = [left, right].map(|half| Recipients::from_ranges(half.to_vec()));
        assert_eq!(left.unwrap().with(&right.unwrap()), set);
        assert!(set.ranges().flatten().eq(BTreeSet::from_iter(ranges.into_iter().flatten())));
    }
}

#[test]
fn a_stream_reads_as_text_wherever_its_blocks_end() {
    for blanks in 8170..8195 {
        let text = " ".repeat(blanks) + "12\u{2013}14 # é\r\n100\r\n1 024";
        let error = Recipients::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 3: \"1 024\""), "{error}");
        let list = Recipients::read(&text.as_bytes()[..text.len() - 4]).unwrap();
        assert_eq!(list.to_string(), "1,12-14,100");
    }
    let error = |bytes: &[u8]| Recipients::read(bytes).unwrap_err().to_string();
    assert!(error(b"\xff\xfe1\0").contains("not ASCII or UTF-8"));
    assert!(error(b"1\xe2\x80").contains("not a user number"));
    assert_eq!(Recipients::read(&b"7 # Zo\xeb"[..]).unwrap().to_string(), "7");
}

#[test]
fn a_point_of_the_wrong_order_in_the_public_key_is_caught_in_the_sum() {
    let (master, public) = setup(4);
    let mut bytes = public.as_bytes().to_vec();
    let p3 = bytes.len() - 7 * POINT;
    bytes[p3..][..POINT].copy_from_slice(&crate::outside_the_group());
    let damaged = PublicKey::<S>::from_bytes(&bytes).unwrap();
    assert!(matches!(encrypt(&damaged, "1-2"), Err(Error::DamagedPublicKey(_))));
    let decrypted = damaged.decrypt(&master.issue(1).unwrap(), &encrypt(&public, "1,3").unwrap());
    assert!(matches!(decrypted, Err(Error::DamagedPublicKey(_))));
    assert!(encrypt(&damaged, "1,3").is_ok());
}

#[test]
fn lists_read_as_people_write_them() {
    for list in [
        "1-3,7,10",
        "10, 7, 3, 2, 1, 7, 2-3,",
        "\u{feff}1\r\n2\r\n\r\n3\r\n7\r\n10",
        "1\r2\r3\r7\r10\r",
        "# staff\n1 - 3 # team A\n7;10;;\n",
        "\"1\u{2013}3\",\"7\",\"\"\n\"10\"",
        "001,002,003\t007 010",
        "1,02,3,0007,10-10",
    ] {
        assert_eq!(list.parse::<Recipients>().unwrap().to_string(), "1-3,7,10", "{list:?}");
    }
    for (list, cause) in [
        ("user\n1", "line 1: \"user\" is not a user number"),
        ("1\r\n\r\n9-5", "line 3: \"9-5\" is a range that runs backwards"),
        ("0", "out of range"),
        ("1-16777217", "out of range"),
        ("99999999999999999999", "out of range"),
        ("-3", "not a user number"),
        ("1-2-3", "not a user number"),
        ("1,#N/A,3", "\"#N/A\" is not a user number"),
        ("#7", "not a user number"),
        ("1.5", "not a user number"),
        ("\"1,250\"", "not a user number"),
        ("7\n1,050", "line 2: \"1,050\" may be one user or two"),
        ("1 024", "line 1: \"1 024\" may be one user or two"),
        ("1-100,024\n7", "line 1: \"100,024\" may be one user or two"),
        ("1 100 024", "\"100 024\" may be one user or two"),
        ("\"1 250\"", "\"1 250\" may be one user or two"),
        ("1\u{a0}024", "not a user number"),
        ("1\u{202f}024", "not a user number"),
        ("1'024", "not a user number"),
        ("5, 12,001 # staff", "\"12,001\" may be one user or two"),
    ] {
        let error = list.parse::<Recipients>().unwrap_err().to_string();
        assert!(error.contains(cause), "{list:?}: {error}");
    }
    for (list, users) in [("099,100,024", "24,99-100"), ("1, 024", "1,24"), ("1,250 7", "1,7,250")]
    {
        assert_eq!(list.parse::<Recipients>().unwrap().to_string(), users);
    }
    let all = "1-16777216\n".repeat(1000).parse::<Recipients>().unwrap();
    let rest = all.without(&"9-16777216".parse().unwrap());
    assert_eq!((rest.count(), rest.last(), rest.contains(0)), (8, Some(8), false));
    assert_eq!(format!("{rest:?}"), "Recipients(1-8)");
}
