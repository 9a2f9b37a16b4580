//! The client: against scripted answers, and against swtpm.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};

use tracezero::sets::legacy::BnP256;
use tracezero_trusted::daa::{Admission, Basename, MemberKey, TpmKey};
use tracezero_trusted::tpm::ResponseCode;

use crate::*;

/// Answers from a list, a byte at a time, and keeps the commands.
struct Script(VecDeque<u8>, Arc<Mutex<Vec<Vec<u8>>>>);

impl Read for Script {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

impl Write for Script {
    fn write(&mut self, command: &[u8]) -> io::Result<usize> {
        self.1.lock().unwrap().push(command.to_vec());
        Ok(command.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn answer(code: u32, body: &[u8]) -> Vec<u8> {
    [&[0x80, 1][..], &(10 + body.len() as u32).to_be_bytes(), &code.to_be_bytes(), body].concat()
}

/// The outcome of one measurement, and the commands that it took.
fn measure(answers: &[Vec<u8>]) -> (Result<(), Error>, Vec<Vec<u8>>) {
    let sent = Arc::default();
    let outcome = Tpm::over(Script(answers.concat().into(), Arc::clone(&sent))).measure(PCR, b"");
    (outcome, sent.lock().unwrap().clone())
}

#[test]
fn a_command_is_resent_when_the_tpm_asks_but_not_for_ever() {
    let again = [0x922, 0x908, 0x90a].map(|code| answer(code, &[]));
    let (outcome, sent) = measure(&[&again[..], &[answer(0, &[0; 4])]].concat());
    outcome.unwrap();
    assert_eq!(sent, vec![sent[0].clone(); 4]);
    let (outcome, sent) = measure(&vec![answer(0x922, &[]); 100]);
    refused!(outcome, Error::Tpm { code: ResponseCode(0x922), .. });
    assert_eq!(sent.len(), 12);
}

#[test]
fn errors_have_their_names() {
    let (outcome, sent) = measure(&[answer(0x921, &[])]);
    let text = "the TPM refused TPM_CC_PCR_Extend: TPM_RC_LOCKOUT (0x921)";
    assert_eq!((outcome.unwrap_err().to_string(), sent.len()), (text.into(), 1));
    assert_eq!(ResponseCode(0xdead0).to_string(), "the unknown code 0xdead0");
    let swtpm = Swtpm::start().unwrap();
    let tpm = swtpm.connect().unwrap();
    assert!(tpm.measure(99, b"").unwrap_err().to_string().contains("TPM_RC_VALUE, handle[1]"));
    refused!(tpm.endorsement_certificate(), Error::Endorsement(why) if why.contains("holds none"));
}

#[test]
fn a_broken_answer_ends_the_connection() {
    for size in [0u32, 9, 4097, u32::MAX] {
        let broken = [&[0x80, 1][..], &size.to_be_bytes(), &[0; 4]].concat();
        let tpm = Tpm::over(Script([broken, answer(0, &[0; 4])].concat().into(), Arc::default()));
        refused!(tpm.measure(PCR, b""), Error::Io { source, .. } if source.to_string().contains("size"));
        refused!(tpm.measure(PCR, b""), Error::Io { source, .. } if source.kind() == io::ErrorKind::NotConnected);
    }
    refused!(measure(&[answer(0, &[0; 4])[..12].to_vec()]).0, Error::Io { .. });
    refused!(measure(&[answer(0, &[])]).0, Error::TpmFormat(_));
}

#[test]
fn a_regular_file_is_not_written_to() {
    let file = tempfile::NamedTempFile::new().unwrap();
    refused!(Tpm::open(file.path()), Error::Io { source, .. } if source.to_string().contains("neither"));
}

/// The numbers of loaded objects and sessions, by `GetCapability`.
fn loaded(swtpm: &Swtpm) -> [u8; 2] {
    let mut socket = UnixStream::connect(swtpm.socket()).unwrap();
    ["80", "02"].map(|kind| {
        let command = format!("8001000000160000017a00000001{kind}00000000000010");
        socket.write_all(&hex::decode(command).unwrap()).unwrap();
        let mut answer = [0; 256];
        assert!(socket.read(&mut answer).unwrap() >= 19 && answer[6..10] == [0; 4]);
        answer[18]
    })
}

#[test]
fn every_handle_is_flushed_after_success_and_failure() {
    let machine = Machine::new();
    let (state, key) = (machine.state(), [7; 32].into());
    let sealed =
        machine.attest(state.clone().into()).unwrap().seal(&mut rng(), &state, &key).unwrap();
    sealed.unseal(&machine.tpm).unwrap();
    machine.tpm.measure(PCR, b"bad").unwrap();
    refused!(sealed.unseal(&machine.tpm), Error::StateChanged);
    for changed in each_change(&sealed.to_bytes(), 37) {
        let changed = tracezero_trusted::attestation::SealedKey::from_bytes(&changed);
        assert!(changed.and_then(|sealed| sealed.unseal(&machine.tpm)).is_err());
    }
    let issuer = IssuerKey::<BnP256>::random(&mut rng(), Admission::Anyone);
    let key = TpmKey::new(&machine.tpm, &issuer.public_key(&mut rng())).unwrap();
    let other = JoinRequest::new(&mut rng(), &MemberKey::random(&mut rng()), b"").unwrap();
    let offer = issuer.issue(&mut rng(), &other, b"", None).unwrap();
    refused!(offer.accept(&issuer.public_key(&mut rng()), &key), Error::Invalid(_));
    join(&issuer, key).sign(&mut rng(), &[0; 3000], Basename::new("name").ok().as_ref()).unwrap();

    let Machine { tpm, swtpm } = machine;
    drop(tpm);
    assert_eq!(loaded(&swtpm), [0, 0]);
    // The count does see a key that is left behind.
    let socket = UnixStream::connect(swtpm.socket()).unwrap();
    let platform = Platform::new(&Tpm::over(socket.try_clone().unwrap())).unwrap();
    socket.shutdown(std::net::Shutdown::Both).unwrap();
    drop(platform);
    assert_eq!(loaded(&swtpm), [1, 0]);
}

#[test]
fn a_dropped_swtpm_leaves_nothing() {
    let swtpm = Swtpm::start().unwrap();
    let (socket, tpm) = (swtpm.socket(), swtpm.connect().unwrap());
    tpm.measure(PCR, b"").unwrap();
    drop(swtpm);
    refused!(tpm.measure(PCR, b""), Error::Io { .. });
    assert!(!socket.parent().unwrap().exists());
}

#[test]
fn a_state_is_predicted_and_read_as_people_write_it() {
    let machine = Machine::new();
    let predicted = machine.state().after_measuring(PCR, b"more");
    assert_ne!(predicted, machine.state());
    machine.tpm.measure(PCR, b"more").unwrap();
    assert_eq!(predicted, machine.state());
    assert_eq!(
        machine.tpm.state(Pcrs::new(0..24).unwrap()).unwrap().to_string().lines().count(),
        25
    );

    let text = predicted.to_string();
    let reversed: Vec<_> =
        text.lines().rev().map(|line| format!("{line} # note\r\n\r\n")).collect();
    let typed = format!("\u{feff}{}", reversed.concat().to_uppercase().replace(": 0X", " = "));
    for text in [&text, &typed, &text.replace('\n', "\r")] {
        assert_eq!(text.parse::<State>().unwrap(), predicted);
    }
    let zeros = "0".repeat(64);
    for (text, cause) in [
        (format!("7: {zeros}\n7: {zeros}"), "line 2: this PCR is listed twice"),
        (format!("24: {zeros}"), "line 1: a PCR is a number"),
        ("\n7: 00".into(), "line 2: a value has 64"),
        ("7:".into(), "line 1: a value has 64"),
        ("sha1:".into(), "only the bank sha256"),
        ("# nothing".into(), "at least one PCR"),
    ] {
        assert!(text.parse::<State>().unwrap_err().to_string().contains(cause), "{text}");
    }
    assert_eq!("7, 0,7".parse::<Pcrs>().unwrap(), Pcrs::new([0, 7]).unwrap());
    assert!(["", "24", "255", "x", "-1"].iter().all(|text| text.parse::<Pcrs>().is_err()));
    refused!(States::new(vec![predicted, format!("7: {zeros}").parse().unwrap()]), Error::Limit(_));
    refused!(States::new(Vec::new()), Error::Limit(_));
}
