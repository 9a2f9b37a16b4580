//! The limits of the readers, each at its edge. Those of TLS are tested with it.

use std::fmt::Debug;
use std::io::{self, Cursor, Read};

use tracezero::sets::{BnP638, legacy::BnP256};
use tracezero_trusted::attestation::{Challenge, Pending, Response};
use tracezero_trusted::broadcast::{Chain, Group, Keyring, MAX_WINDOWS};
use tracezero_trusted::daa::{MemberKey, Pseudonym, QuotedSignature, Revocations};

use crate::stored::read;
use crate::*;

/// `parse` takes what `input` makes of `limit`, and refuses one more with a message that has `cause`.
#[track_caller]
fn check<I, T: Debug>(
    limit: usize,
    cause: &str,
    input: impl Fn(usize) -> I,
    parse: impl Fn(&I) -> Result<T, Error>,
) {
    parse(&input(limit)).unwrap();
    refused!(parse(&input(limit + 1)), Error::Limit(why) if why.contains(cause));
}

fn padded(text: &str) -> impl Fn(usize) -> String {
    move |len| text.to_owned() + &" ".repeat(len - text.len())
}

fn string(len: usize) -> Vec<u8> {
    [&(len as u16).to_be_bytes()[..], &vec![0; len]].concat()
}

#[test]
fn texts_have_limits() {
    let [state, roots] =
        ["state.txt", "roots.pem"].map(|name| String::from_utf8(read(name)).unwrap());
    let pseudonym = hex::encode(tracezero::G::<BnP256>::generator().to_bytes());
    check(1 << 16, "64 KiB", padded(&state), |text| text.parse::<State>());
    check(1 << 16, "64 KiB", padded("7"), |text| text.parse::<Pcrs>());
    check(1 << 16, "64 KiB", padded(&pseudonym), |text| text.parse::<Pseudonym<BnP256>>());
    check(16 << 20, "16 MiB", padded(&roots), |text| Roots::from_pem(text));
}

#[test]
fn the_parts_of_an_attestation_have_limits() {
    let response = |len| [string(len), vec![0; 64]].concat();
    check(512, "512 bytes", response, |bytes| Response::from_bytes(bytes));
    refused!(QuotedSignature::<BnP256>::from_bytes(&string(513)), Error::Limit(_));
    let challenge = |len| [vec![0, 0, 0, 1], vec![0; 32 + 256], string(len)].concat();
    check(256, "256 bytes", challenge, |bytes| Challenge::from_bytes(bytes));
}

#[test]
fn the_counts_of_a_broadcast_group_have_limits() {
    let (group, key) = (Group::from_pem(read("group.pem")).unwrap(), 169);
    let with = |windows: usize, states: usize| {
        let (start, windows) = (&group.to_bytes()[..key + 4], (windows as u32).to_be_bytes());
        [start, &windows, &[0, 0, 0, 1], &vec![0; 32 * states]].concat()
    };
    check(MAX_WINDOWS as usize, "512 windows", |n| with(n, 1), |bytes| Group::from_bytes(bytes));
    check(64, "64 states", |n| with(1, n), |bytes| Group::from_bytes(bytes));

    let keyring = Keyring::from_pem(read("keyring.pem")).unwrap().to_bytes();
    let (start, rest) = keyring.split_at(32 + 4 + 65 + key);
    let from =
        |first: u32| Keyring::from_bytes(&[start, &first.to_be_bytes(), &rest[4..]].concat());
    from(1).unwrap();
    for first in [0, MAX_WINDOWS + 1] {
        refused!(from(first), Error::Limit(why) if why.contains("512"));
    }

    let revoked = tracezero::protocols::broadcast::MAX_USERS + 1;
    refused!(Chain::from_bytes(&[&[0; 40][..], &revoked.to_be_bytes()].concat()), Error::Limit(_));
}

#[test]
fn lists_of_the_revoked_are_read_in_rising_order_only() {
    let group = Group::from_pem(read("group.pem")).unwrap().to_bytes();
    let chain = |[a, b]: [u32; 2]| {
        Chain::from_bytes(
            &[&[0; 40][..], &[2, a, b].map(u32::to_be_bytes).concat(), &group].concat(),
        )
    };
    assert!(chain([1, 2]).unwrap().revoked().eq([1, 2]));
    let mut points =
        ["a", "b"].map(|m| tracezero::G::<BnP256>::hash(b"t", m.as_bytes()).to_bytes());
    points.sort_by(|a, b| a[..].cmp(b));
    let list = |[a, b]: [u32; 2]| {
        let [a, b] = [a, b].map(|i| &points[i as usize - 1][..]);
        Revocations::<BnP256>::from_bytes(&[&[0; 4][..], a, b].concat())
    };
    list([1, 2]).unwrap();
    for order in [[2, 1], [1, 1]] {
        refused!(chain(order), Error::Malformed(why) if why.contains("out of order"));
        refused!(list(order), Error::Malformed(why) if why.contains("out of order"));
    }
}

#[test]
fn an_endorsement_key_of_1024_bits_is_refused() {
    let start = "30819f300d06092a864886f70d010101050003818d0030818902818100";
    let der = hex::decode(format!("{start}{}0203010001", "ff".repeat(128))).unwrap();
    let bytes = [&[0; 8 + 32 + 65][..], &(der.len() as u16).to_be_bytes(), &der].concat();
    refused!(Pending::from_bytes(&bytes), Error::Endorsement(why) if why.contains("RSA 2048"));
}

#[test]
fn a_full_revocation_list_can_be_read_again_and_takes_no_more() {
    let most = Revocations::<BnP638>::MAX_ENTRIES;
    let key = |n: usize| [&[0; 72][..], &(n as u64).to_be_bytes()].concat();
    let list = |len: usize| {
        Vec::from_iter((len as u32).to_be_bytes().into_iter().chain((1..=len).flat_map(key)))
    };
    check(most, "8,192", list, |bytes| Revocations::<BnP638>::from_bytes(bytes));
    let mut full = Revocations::<BnP638>::from_bytes(&list(most)).unwrap();
    assert!(full.to_pem().len() <= 1 << 20, "the program reads no more");
    full.add_key(&MemberKey::from_bytes(&key(1)).unwrap()).unwrap();
    refused!(full.add_key(&MemberKey::random(&mut rng())), Error::Limit(_));
    let point = tracezero::G::<BnP638>::generator().to_bytes();
    refused!(full.add_pseudonym(hex::encode(point).parse().unwrap()), Error::Limit(_));
    assert_eq!(full.to_bytes(), list(most));
    let longer = [&list(most)[..], point.as_ref()].concat();
    refused!(Revocations::<BnP638>::from_bytes(&longer), Error::Limit(_));
}

#[test]
fn an_answer_of_the_tpm_has_a_limit() {
    let is_too_long = |len: u32| {
        let header = [&[0x80, 1][..], &len.to_be_bytes(), &[0; 4]].concat();
        let tpm = Tpm::over(parsers::Replay(Cursor::new(header).chain(io::repeat(0))));
        tpm.measure(PCR, b"").is_err_and(|error| format!("{error:?}").contains("wrong size"))
    };
    assert_eq!([4096, 4097].map(is_too_long), [false, true]);
}

#[test]
fn a_read_of_the_answer_that_a_signal_interrupts_is_repeated() {
    struct Interrupted(bool);
    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }
    // An answer that holds nothing but the code TPM_RC_FAILURE.
    let answer = Cursor::new([0x80, 1, 0, 0, 0, 10, 0, 0, 1, 1]);
    let tpm = Tpm::over(parsers::Replay(Interrupted(true).chain(answer)));
    refused!(tpm.measure(PCR, b""), Error::Tpm { .. });
}
