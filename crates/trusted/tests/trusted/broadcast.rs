//! Trusted broadcast encryption.

use std::io::Cursor;

use tracezero::protocols;
use tracezero_trusted::broadcast::*;

use crate::*;

const TEXT: &[u8] = b"the evening news";

struct User {
    keys: Keyring,
    chain: Chain,
    machine: Machine,
}

/// An issuer of four users, of which the first `N` are enrolled.
fn setup<const N: usize>(windows: u32) -> (Issuer, [User; N]) {
    let machines = [(); N].map(|()| Machine::new());
    let issuer = Issuer::random(&mut rng(), 4, windows, machines[0].state().into()).unwrap();
    let mut numbers = 1..;
    let users = machines.map(|machine| {
        let platform = machine.attest(issuer.group().states().clone()).unwrap();
        let keys = issuer.grant(&mut rng(), &platform, numbers.next().unwrap(), platform.state());
        User { keys: keys.unwrap(), chain: Chain::new(issuer.group()), machine }
    });
    (issuer, users)
}

fn encrypt(window: &Window, to: &str) -> Vec<u8> {
    window.public_key().encrypt(&mut rng(), &to.parse().unwrap(), TEXT).unwrap()
}

fn decrypt(keys: &Keyring, tpm: &Tpm, window: &Window, ciphertext: &[u8]) -> Result<(), Error> {
    let mut plaintext = Vec::new();
    let outcome = keys.decrypt(tpm, window, ciphertext, &mut plaintext);
    assert_eq!(plaintext, if outcome.is_ok() { TEXT } else { b"" });
    outcome
}

impl User {
    fn send(&mut self, window: &Window, to: &str) -> Vec<u8> {
        let (sender, mut message) = ((&self.machine.platform(), &self.keys), Vec::new());
        self.chain
            .send(&mut rng(), sender, window, to.parse().unwrap(), TEXT, &mut message)
            .unwrap();
        message
    }

    /// The sender, and whether the message was for this user.
    fn hear(&mut self, window: &Window, gaps: Gaps, message: &[u8]) -> Result<(u32, bool), Error> {
        let (user, mut plaintext) = ((&self.machine.tpm, &self.keys), Vec::new());
        let heard = self.chain.receive(user, window, gaps, Cursor::new(message), &mut plaintext)?;
        assert_eq!(plaintext, if heard.is_recipient { TEXT } else { b"" });
        Ok((heard.sender, heard.is_recipient))
    }
}

#[test]
fn decryption_stops_after_a_pcr_changes_survives_a_restart_and_fails_on_another_tpm() {
    let (issuer, [User { keys, machine, .. }, other]) = setup(1);
    let (Machine { tpm, mut swtpm }, window) = (machine, issuer.announce(1).unwrap());
    let ciphertext = encrypt(&window, "1,3");
    decrypt(&keys, &tpm, &window, &ciphertext).unwrap();
    refused!(decrypt(&keys, &other.machine.tpm, &window, &ciphertext), Error::OtherTpm);
    let unlisted = decrypt(&other.keys, &other.machine.tpm, &window, &ciphertext);
    refused!(unlisted, Error::Protocol(protocols::Error::NotRecipient(2)));

    tpm.measure(14, b"a PCR that the state does not cover").unwrap();
    decrypt(&keys, &tpm, &window, &ciphertext).unwrap();
    tpm.measure(PCR, b"bad").unwrap();
    refused!(decrypt(&keys, &tpm, &window, &ciphertext), Error::StateChanged);

    let (tpm, keys) = (swtpm.restart(tpm).unwrap(), Keyring::from_pem(keys.to_pem()).unwrap());
    refused!(decrypt(&keys, &tpm, &window, &ciphertext), Error::StateChanged);
    tpm.measure(PCR, b"good").unwrap();
    decrypt(&keys, &tpm, &window, &ciphertext).unwrap();
}

#[test]
fn keys_can_be_sealed_to_a_later_state() {
    let (issuer, [User { machine, .. }]) = setup(1);
    let (platform, window) =
        (machine.attest(machine.state().into()).unwrap(), issuer.announce(1).unwrap());
    let later = machine.state().after_measuring(7, b"installed");
    let keys = issuer.grant(&mut rng(), &platform, 4, &later).unwrap();
    refused!(decrypt(&keys, &machine.tpm, &window, &encrypt(&window, "4")), Error::StateChanged);
    machine.tpm.measure(7, b"installed").unwrap();
    decrypt(&keys, &machine.tpm, &window, &encrypt(&window, "4")).unwrap();
    for user in [0, 5] {
        refused!(issuer.grant(&mut rng(), &platform, user, &later), Error::Protocol(_));
    }
    for (users, windows) in [(0, 1), (u32::MAX, 1), (1, 0), (1, MAX_WINDOWS + 1)] {
        assert!(Issuer::random(&mut rng(), users, windows, later.clone().into()).is_err());
    }
    refused!(issuer.announce(2), Error::Limit(_));
}

#[test]
fn a_windows_key_is_shut_before_its_secret_and_gone_after_it() {
    let (issuer, [User { mut keys, machine, .. }]) = setup(4);
    let windows = [1, 2, 3, 4].map(|number| issuer.announce(number).unwrap());
    let ciphertexts = windows.each_ref().map(|window| encrypt(window, "1"));
    let open = |keys: &Keyring, i: usize| decrypt(keys, &machine.tpm, &windows[i], &ciphertexts[i]);
    open(&keys, 0).unwrap();
    refused!(open(&keys, 1), Error::WindowShut(2));
    assert!(decrypt(&keys, &machine.tpm, &windows[0], &ciphertexts[1]).is_err());

    // The TPM holds the second key shut, if it is offered with the only secret known so far.
    let (bytes, start) = (keys.to_bytes(), 32 + 4 + 65 + 169 + 4);
    let entry = (bytes.len() - start) / 4;
    let early = Keyring::from_bytes(&[&bytes[..start], &bytes[start + entry..]].concat()).unwrap();
    for _ in 0..5 {
        let outcome = decrypt(&early, &machine.tpm, &windows[0], &ciphertexts[1]);
        refused!(outcome, Error::Tpm { code, .. } if code.to_string().contains("TPM_RC_BAD_AUTH"));
    }

    keys.advance(&windows[1]).unwrap();
    open(&keys, 1).unwrap();
    refused!(open(&keys, 0), Error::WindowGone(1));
    refused!(keys.advance(&windows[0]), Error::WindowGone(1));
    assert_eq!(keys.to_bytes()[start..], bytes[start + entry..]);
    keys.advance(&windows[3]).unwrap();
    open(&keys, 3).unwrap();
    refused!(open(&keys, 2), Error::WindowGone(3));
}

#[test]
fn only_the_issuers_announcement_moves_a_keyring() {
    let (issuer, [mut user]) = setup(2);
    let mut file = Vec::new();
    issuer.announce(2).unwrap().write(&mut file).unwrap();
    assert_eq!(Window::read(issuer.group(), &file[..]).unwrap().number(), 2);
    assert!(
        each_change(&file, 29).all(|changed| Window::read(issuer.group(), &changed[..]).is_err())
    );
    let other = Issuer::random(&mut rng(), 4, 2, user.machine.state().into()).unwrap();
    refused!(Window::read(other.group(), &file[..]), Error::Invalid(_));
    refused!(user.keys.advance(&other.announce(2).unwrap()), Error::Protocol(_));
    assert_eq!(user.keys.window(), 1);
}

#[test]
fn each_quote_answers_the_last_one_and_a_stale_one_is_refused() {
    let (issuer, [mut alice, mut bob, mut carol]) = setup(1);
    let window = &issuer.announce(1).unwrap();
    let early = bob.send(window, "1-3");
    bob.chain = Chain::new(issuer.group());
    let first = alice.send(window, "2");
    assert_eq!(bob.hear(window, Gaps::Refuse, &first).unwrap(), (1, true));
    let second = bob.send(window, "1,3");
    refused!(carol.hear(window, Gaps::Refuse, &second), Error::StaleQuote);
    assert_eq!(carol.hear(window, Gaps::Refuse, &first).unwrap(), (1, false));
    for (stale, gaps) in [(&first, Gaps::Refuse), (&early, Gaps::Refuse), (&first, Gaps::Allow)] {
        refused!(carol.hear(window, gaps, stale), Error::StaleQuote);
    }
    let before = carol.chain.clone();
    for changed in
        each_change(&second, 23).chain([0, 20, 40, 700].map(|len| second[..len].to_vec()))
    {
        let user = (&carol.machine.tpm, &carol.keys);
        let outcome =
            carol.chain.receive(user, window, Gaps::Allow, Cursor::new(changed), Vec::new());
        assert!(outcome.is_err() && carol.chain == before);
    }
    // A ciphertext that decrypts well, under the attestation of another.
    let (other, label) =
        (encrypt(window, "1,3"), second.iter().position(|&b| b == b'\n').unwrap() + 1);
    let swapped = [&second[..label], &other, &second[label + other.len()..]].concat();
    refused!(carol.hear(window, Gaps::Refuse, &swapped), Error::Invalid(why) if why.contains("another ciphertext"));
    assert_eq!(carol.hear(window, Gaps::Refuse, &second).unwrap(), (2, true));
    assert_eq!(carol.chain, bob.chain);
    assert_eq!(alice.hear(window, Gaps::Allow, &carol.send(window, "1")).unwrap(), (3, true));
    assert_eq!(alice.chain, carol.chain);
}

#[test]
fn a_sender_in_a_bad_state_is_revoked_by_all() {
    let (issuer, [mut alice, mut bob, mut carol]) = setup(1);
    let window = &issuer.announce(1).unwrap();
    carol.machine.tpm.measure(PCR, b"bad").unwrap();
    let message = carol.send(window, "1-3");
    for user in [&mut alice, &mut bob] {
        refused!(user.hear(window, Gaps::Refuse, &message), Error::RogueSender(3));
        user.chain = Chain::from_pem(user.chain.to_pem()).unwrap();
        assert!(user.chain.revoked().eq([3]));
    }
    let Machine { tpm, mut swtpm } = carol.machine;
    carol.machine = Machine { tpm: swtpm.restart(tpm).unwrap(), swtpm };
    carol.machine.tpm.measure(PCR, b"good").unwrap();
    let message = alice.send(window, "1-3");
    assert_eq!(bob.hear(window, Gaps::Refuse, &message).unwrap(), (1, true));
    assert_eq!(carol.hear(window, Gaps::Refuse, &message).unwrap(), (1, false));
    refused!(bob.hear(window, Gaps::Refuse, &carol.send(window, "2")), Error::Revoked);

    let borrowed = (&carol.machine.platform(), &alice.keys);
    let outcome =
        carol.chain.send(&mut rng(), borrowed, window, "2".parse().unwrap(), TEXT, Vec::new());
    refused!(outcome, Error::OtherTpm);
    let (other, [mut stranger]) = setup(1);
    let message = stranger.send(&other.announce(1).unwrap(), "2");
    refused!(bob.hear(window, Gaps::Allow, &message), Error::Invalid(why) if why.contains("certificate"));
    let outcome = bob.hear(&other.announce(1).unwrap(), Gaps::Allow, &message);
    refused!(outcome, Error::Protocol(protocols::Error::OtherSetup(_)));
}
