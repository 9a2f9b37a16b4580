//! Broadcast keys and ciphertexts: each fault gets its own error.

use tracezero::protocols::broadcast::{MAX_USERS, MasterKey, PublicKey, Recipients, UserKey};
use tracezero::protocols::{Error, StreamError};
use tracezero::{DecodeError, prelude::*};

use crate::S;
use crate::broadcast::{LIST, POINT, encrypt, setup};

/// `bytes`, with `part` written at `start`.
fn patched(bytes: &[u8], start: usize, part: &[u8]) -> Vec<u8> {
    [&bytes[..start], part, &bytes[start + part.len()..]].concat()
}

#[test]
fn counts_and_users_out_of_range_are_refused() {
    let new = |users| MasterKey::<S>::random(&mut rand::rng(), users).map(|key| key.users());
    assert_eq!(new(1 << 24), Ok(MAX_USERS));
    let (master, public) = setup(3);
    for users in [0, MAX_USERS + 1] {
        assert_eq!(new(users), Err(Error::UserCount(users)));
        let error = Error::UserOutOfRange { user: users, users: MAX_USERS };
        assert_eq!(Recipients::from_ranges([users.min(1)..=users.max(1)]), Err(error));
    }
    for user in [0, 4] {
        assert_eq!(master.issue(user).err(), Some(Error::UserOutOfRange { user, users: 3 }));
    }
    assert_eq!(encrypt(&public, "1,4"), Err(Error::UserOutOfRange { user: 4, users: 3 }));
    assert_eq!(encrypt(&public, ""), Err(Error::Empty("recipients")));
}

#[test]
fn keys_and_ciphertexts_of_another_setup_are_named() {
    let [(master, public), (other_master, other)] = [2, 2].map(setup);
    let decrypt = |master: &MasterKey<S>, sender| {
        public.decrypt(&master.issue(1).unwrap(), &encrypt(sender, "1").unwrap())
    };
    assert_eq!(decrypt(&other_master, &public), Err(Error::OtherSetup("the user key")));
    assert_eq!(decrypt(&master, &other), Err(Error::OtherSetup("the ciphertext")));
}

#[test]
fn each_field_of_a_secret_key_is_checked() {
    let (master, public) = setup(3);
    let length = |expected, found| Some(DecodeError::Length { expected, found }.into());
    let (bytes, read) = (master.to_bytes(), |bytes: &[u8]| MasterKey::<S>::from_bytes(bytes).err());
    assert_eq!(MasterKey::<S>::from_bytes(&bytes).unwrap().to_bytes(), bytes);
    assert_eq!(read(&bytes[1..]), length(54, 53));
    assert_eq!(read(&patched(&bytes, 0, &[0; 4])), Some(Error::UserCount(0)));
    for start in [4, 4 + S::SCALAR_BYTES] {
        assert_eq!(read(&patched(&bytes, start, &[0; S::SCALAR_BYTES])), Some(Error::ZeroSecret));
    }

    let bytes = master.issue(2).unwrap().to_bytes();
    let read = |start, part: &[u8]| UserKey::<S>::from_bytes(&patched(&bytes, start, part));
    assert_eq!(UserKey::<S>::from_bytes(&[0; 47]).err(), length(46, 47));
    assert_eq!(read(16, &[0; 4]).err(), Some(Error::UserOutOfRange { user: 0, users: MAX_USERS }));
    let identity = G::<S>::identity().to_bytes();
    assert_eq!(read(20, &identity).err(), Some(Error::Identity("the user key")));
    let decrypted = public.decrypt(&read(19, &[4]).unwrap(), &encrypt(&public, "1-3").unwrap());
    assert_eq!(decrypted, Err(Error::UserOutOfRange { user: 4, users: 3 }));
}

#[test]
fn each_field_of_a_public_key_is_checked() {
    let (_, public) = setup(2);
    assert_eq!(format!("{public:?}"), "PublicKey<tzv-b103>(2 users)");
    let bytes = public.as_bytes();
    let p1 = bytes.len() - 5 * POINT;
    let (z, v) = (p1 - S::GT_BYTES, p1 - S::GT_BYTES - S::G_BYTES);
    let read = |start, part: &[u8]| PublicKey::<S>::from_bytes(&patched(bytes, start, part));
    let fault = |start, part: &[u8]| read(start, part).unwrap_err();
    assert_eq!(fault(v - 4, &[0xff; 4]), Error::UserCount(u32::MAX));
    assert_eq!(fault(v - 1, &[3]), Error::Truncated);
    assert_eq!(fault(v - 1, &[1]), Error::Malformed("there are bytes after the last point"));
    let (zero, one) = (G::<S>::identity(), Gt::<S>::identity());
    assert_eq!(fault(v, &zero.to_bytes()), Error::Identity("the public key's point V"));
    assert_eq!(fault(z, &one.to_bytes()), Error::Identity("the public key's pairing value"));
    assert_eq!(fault(p1, &zero.to_uncompressed()), Error::Identity("a point of the public key"));
    for (start, len) in [(v, S::G_BYTES), (z, S::GT_BYTES), (p1, POINT)] {
        assert!(matches!(fault(start, &vec![0; len]), Error::DamagedPublicKey(_)), "{start}");
    }

    // With V = -P_1, the header for user 2 would have C1 = O.
    let p1 = G::<S>::from_uncompressed(&bytes[p1..][..POINT]).unwrap();
    let cancelled = encrypt(&read(v, &(-p1).to_bytes()).unwrap(), "2");
    assert_eq!(cancelled, Err(Error::Identity("the sum of the recipients' points")));
}

#[test]
fn a_list_of_recipients_has_one_form_and_a_limit() {
    let (master, public) = setup(80);
    let list = |to| {
        let ciphertext = encrypt(&public, to).unwrap();
        ciphertext[LIST + 4..ciphertext.len() - 69].to_vec()
    };
    // A range takes eight bytes, and is used only if that is shorter.
    assert_eq!(list("1-64"), [0, 255, 255, 255, 255, 255, 255, 255, 255]);
    assert_eq!(list("1-65"), [1, 0, 0, 0, 1, 0, 0, 0, 65]);
    assert_eq!(list("1,3-80"), [0, 253, 255, 255, 255, 255, 255, 255, 255, 255, 255]);

    let (key, ciphertext) = (master.issue(1).unwrap(), encrypt(&public, "1").unwrap());
    let decrypt = |len: u32, list: &[u8]| {
        public.decrypt(&key, &[&ciphertext[..LIST], &len.to_be_bytes(), list].concat()).unwrap_err()
    };
    let all = [0, 255, 255, 255, 255, 255, 255, 255, 255, 255];
    for list in [&[][..], &[2, 1], &[0, 1, 0], &all, &[1, 0, 0, 0, 1, 0, 0, 0, 1], &[1, 0]] {
        assert!(matches!(decrypt(list.len() as u32, list), Error::Malformed(_)), "{list:?}");
    }
    let beyond = decrypt(9, &[1, 0, 0, 0, 1, 0, 0, 0, 81]);
    assert_eq!(beyond, Error::UserOutOfRange { user: 81, users: 80 });
    let longest = 1 + (2 << 20);
    assert_eq!(decrypt(longest, &[]), Error::Truncated);
    for len in [longest + 1, u32::MAX] {
        assert!(matches!(decrypt(len, &[]), Error::TooLarge(_)), "{len}");
    }
}

#[test]
fn streams_hold_the_same_bytes_and_report_a_failed_write() {
    let (master, public) = setup(2);
    let public = PublicKey::<S>::read(public.as_bytes()).unwrap();
    let (key, to, rng) = (master.issue(2).unwrap(), "2".parse().unwrap(), &mut rand::rng());
    let (mut ciphertext, mut plaintext) = (Vec::new(), Vec::new());
    public.encrypt_stream(rng, &to, &b"m"[..], &mut ciphertext).unwrap();
    assert_eq!(public.decrypt(&key, &ciphertext).unwrap(), b"m");
    public.decrypt_stream(&key, &encrypt(&public, "2").unwrap()[..], &mut plaintext).unwrap();
    assert_eq!(plaintext, b"m");
    for room in [0, ciphertext.len() - 1] {
        let full = public.encrypt_stream(rng, &to, &b"m"[..], &mut ciphertext.clone()[..room]);
        assert!(matches!(full, Err(StreamError::Write(_))), "{room}");
    }
    let cut = public.decrypt_stream(&key, &ciphertext[..LIST], Vec::new());
    assert!(matches!(cut, Err(StreamError::Invalid(Error::Truncated))));
}
