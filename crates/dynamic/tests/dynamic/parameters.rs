//! Reading parameter files.

use std::fs;

use tracezero::Security::{Broken, Current, Legacy};
use tracezero::dynamic::{Error, Factors, G, Group, Gt, Scalar};
use tracezero::sets::Sym128;
use tracezero_testkit::{differential::parameters, in_checkout};

use crate::{load, text};

const FACTORS: &str =
    "n0=303138141838852906535947526287643010083\nn1:329167479202064077551122285977837093027\n";

#[test]
fn files_are_written_as_pbc_wrote_them_and_state_their_strength() {
    for (name, security) in [
        ("a-80-256", Broken),
        ("a-224-1024", Legacy { bits: 99 }),
        ("a-256-1792", Current { bits: 128 }),
        ("a1-2x128", Broken),
        ("a1-stock", Legacy { bits: 75 }),
        ("a1-3x512", Legacy { bits: 92 }),
        ("a1-3x1024", Current { bits: 127 }),
    ] {
        let group = load(name);
        assert_eq!((group.security(), group.to_text()), (security, text(name).replace('\r', "")));
    }
}

#[test]
fn edited_files_read_like_clean_ones() {
    let (clean, group) = (text("a-80-256").replace('\r', ""), load("a-80-256"));
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edits = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace('\n', "\r"),
        clean.replace('\n', " ") + "\0",
        clean.replace(' ', "\n"),
        clean.replace(' ', " = ").to_uppercase(),
        clean.replace(' ', ":\t").replace('\n', " # q 5\n"),
        clean.lines().rev().collect::<Vec<_>>().join("\n"),
        clean.replace("1208925819333154197995521", "0xFFFFFFFF000000000001"),
        clean.replace("exp2 80", "exp2 0120").replace("sign0 1", "sign0 +0b1"),
        clean.replace("q 733316", "q 7333\n  16").replace("h 606", "h 606\\\n "),
        format!(
            "! Java\nname my old curve\n{clean}genNoCofac q/r+h\\=\\=\nexp1 0x30\nversion\n2\n"
        ),
        clean[..clean.find("exp2").unwrap()].into(),
        clean
            .replace("\nr ", &format!("\nr 0x{}", "0".repeat(5000)))
            .replace("1208925819333154197995521", "FFFFFFFF000000000001"),
        clean.clone() + &" ".repeat(Group::MAX_TEXT_BYTES - clean.len()),
    ];
    let latin = [b"# Z\xfcrich\n", clean.as_bytes()].concat();
    for edit in edits.map(String::into_bytes).into_iter().chain([utf16, latin]) {
        assert_eq!(
            Group::from_text(&edit).as_ref(),
            Ok(&group),
            "{}",
            String::from_utf8_lossy(&edit)
        );
    }
}

#[test]
fn each_fault_is_named() {
    let (a, a1) = (text("a-80-256"), text("a1-2x128"));
    for (file, cause) in [
        (String::new(), "no `type`"),
        ("{\"id\": 1}".into(), "no `type`"),
        ("type f\nq 1\nq 2".into(), "type \"f\" are not supported"),
        ("type tracezero\nset k3-p672".into(), "type \"tracezero\""),
        (a.replace("\nh ", "\nhh "), "no `h`"),
        (a.replace("sign0 1", ""), "no `sign0`"),
        (a.replace("\nr 1", "\nr x1"), "line 4: the value of `r` is not a number"),
        (a.replace("\nr 1", "\nr -1"), "`r` is negative"),
        (a.clone() + "r 7", "lines 4 and 9 give `r` different values"),
        (a.clone() + "type a1", "give `type` different"),
        (a.replace("q 7", "q 8"), "q + 1 is not h * r"),
        (a.replace("exp1 48", "exp1 47"), "r is not 2^exp2"),
        (a.replace("exp2 80", "exp2 99999999999"), "r is not 2^exp2"),
        ("type a q 35 h 12 r 3".into(), "share a factor"),
        ("type a q 27 h 4 r 7".into(), "`q` is not prime"),
        ("type a q 139 h 4 r 35".into(), "`r` is not prime"),
        ("type a q 13 h 2 r 7".into(), "not 3 modulo 4"),
        ("type a1 p 23 l 4 n 6".into(), "n is not an odd number"),
        ("type a1 p 3 l 4 n 1".into(), "n is not an odd number"),
        (format!("type a1 n 3 l 4 p 0x1{}", "0".repeat(1040)), "`p` has more than 4160 bits"),
        (format!("type a1 n 3 l 4 p {}", "9".repeat(60_000)), "`p` has more than 4160 bits"),
        (format!("type a1 n 3 l 4 p 0b{}", "1".repeat(4160)), "p + 1 is not"),
        (a.clone() + &" ".repeat(1 << 16), "at most 65536 bytes"),
        (a1.clone() + &FACTORS.replace("n1", "n2"), "no `n1`"),
        (a1.clone() + "n0 3 n1 5", "do not multiply to the order"),
        ("type a1 p 179 l 4 n 45 n0 9 n1 5".into(), "`n0` is not prime"),
        ("type a1 p 179 l 4 n 45 n0 3 n1 3 n2 5".into(), "not distinct"),
    ] {
        let error = Group::from_text(&file).expect_err(cause).to_string();
        assert!(error.contains(cause), "{error:?} should say {cause:?}");
    }
}

#[test]
fn a_file_of_jpbc_gives_away_its_factors() {
    let file = text("a1-2x128") + FACTORS;
    let group = Group::from_text(&file).unwrap();
    assert!(group.text_has_factors() && !load("a1-2x128").text_has_factors());
    assert_eq!(group.to_text(), load("a1-2x128").to_text());
    assert_eq!(
        *Factors::from_text(&group, &file).unwrap().to_text(),
        FACTORS.replace(['=', ':'], " ")
    );
    assert!(Factors::from_text(&group, group.to_text()).is_err());
    // A number that is too long is refused before any test of primality.
    let refused = Factors::from_primes_vartime(&group, [[0xff; 100]]).unwrap_err();
    assert!(refused.to_string().contains("do not multiply to the order"), "{refused}");
}

#[test]
fn the_seeds_of_the_fuzz_target_pass() {
    let seeds = fs::read_dir(in_checkout("fuzz/seeds/parameters")).unwrap();
    let seeds = Vec::from_iter(seeds.map(|entry| fs::read(entry.unwrap().path()).unwrap()));
    assert!(!seeds.is_empty());
    for seed in seeds {
        assert!(parameters::read(&seed));
        // Each tail changes one byte of the valid values, or none.
        for zeros in 0..6 {
            for last in [0, 1, 2, 0x80, 0xff] {
                assert!(parameters::read(&[&seed[..], b"\n#@", &vec![0; zeros], &[last]].concat()));
            }
        }
    }
}

#[test]
fn a_number_in_text_has_a_limit() {
    let group = load("a-80-256");
    let read = |digits: usize| Scalar::from_pbc_text(&group, &("0".repeat(digits - 1) + "7"), 10);
    assert_eq!(read(65_536), Ok((Scalar::from_u64(&group, 7), 65_536)));
    assert!(read(65_537).unwrap_err().to_string().contains("at most 65,536 digits"));
    let point = G::from_pbc_text(&group, &format!("[{}", "9".repeat(1 << 20)), 10);
    assert!(matches!(point, Err(Error::Syntax { read: 65_537, .. })));
}

/// What `pbc.h` and the stand-in for Charm write on `Sym128`, where PBC has no conventions.
#[test]
fn the_forms_for_pbc_on_sym128_do_not_drift() {
    let group = Group::of::<Sym128>();
    let k = Scalar::from_pbc_hash_vartime(&group, b"sample").unwrap();
    let h = G::from_pbc_hash_vartime(&group, b"sample").unwrap();
    let value = Gt::from_pbc_hash_vartime(&group, b"sample").unwrap();
    let frozen = fs::read_to_string(in_checkout("tests/samples/pbc-sym128.txt")).unwrap();
    let [scalar, decimal, point, compressed, x_only, power] = Vec::from_iter(frozen.lines())[..]
    else {
        panic!("the sample has six lines")
    };
    let bytes = |line| hex::decode(line).unwrap();
    assert_eq!(Scalar::from_pbc_bytes(&group, &bytes(scalar)).unwrap(), k);
    assert_eq!(Scalar::from_pbc_text(&group, decimal, 10).unwrap().0, k);
    assert_eq!(G::from_pbc_bytes(&group, &bytes(point)).unwrap(), h);
    assert_eq!(G::from_pbc_text(&group, point, 10).unwrap().0, h);
    assert_eq!(G::from_pbc_compressed(&group, &bytes(compressed)).unwrap(), h);
    assert!([-&h, h].contains(&G::from_pbc_x_only(&group, &bytes(x_only)).unwrap()));
    assert_eq!(Gt::from_pbc_bytes(&group, &bytes(power)).unwrap(), value);
    assert_eq!(Gt::from_pbc_text(&group, power, 10).unwrap().0, value);
}

/// The name, generators, hashes and bytes of a file's group are stored data.
#[test]
fn values_do_not_drift() {
    let lines = ["a-80-256", "a1-2x128"].map(load).map(|group| {
        let (k, h) = (Scalar::hash(&group, "tag", "message"), G::hash(&group, "tag", "message"));
        let (g, value) = (G::generator(&group), Gt::generator(&group));
        let all = [
            k.to_bytes(),
            h.to_bytes(),
            g.to_uncompressed(),
            value.to_bytes(),
            value.to_uncompressed(),
        ];
        format!("{group}\n{}\n", all.map(hex::encode).join("\n"))
    });
    let frozen = fs::read_to_string(in_checkout("tests/samples/pbc-params.txt")).unwrap();
    assert_eq!(lines.concat(), frozen.replace('\r', ""));
}
