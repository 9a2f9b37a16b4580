use std::cell::Cell;

use serde_json::Value;
use tracezero_construct::generate::{Status, source};
use tracezero_construct::search::{Error, Search, binary_field, prime_field};
use tracezero_construct::{count, validate};
use tracezero_reference::{BigInt, Params};

use crate::{file, params};

fn search(id: &str) -> Search<'_> {
    Search::new(id).unwrap()
}

/// The files of `data/params` come from PARI/GP, which evaluated each pairing for its exponent.
#[test]
fn sets_of_the_list_come_back_from_their_sizes() {
    let numbers = |text: &str| {
        let mut value: Value = serde_json::from_str(text).unwrap();
        for prose in ["/source", "/derivation", "/curve/equation"] {
            value.pointer_mut(prose).unwrap().take();
        }
        value
    };
    for (id, found) in [
        ("tzv-b103", search("tzv-b103").binary(3, 102, 192)),
        ("tzv-t19", search("tzv-t19").ternary(5, 19, 112)),
        ("ec-t97", search("ec-t97").ternary(1, 97, 151)),
        ("tzv-p160", search("tzv-p160").prime(3, 160, 140)),
        ("ec-p480", search("ec-p480").prime(1, 480, 140)),
    ] {
        assert_eq!(numbers(&found.unwrap()), numbers(&file(id)), "{id}");
    }
}

#[test]
fn ordinary_varieties_have_prime_order_and_follow_the_seed() {
    // 2^34 - 41 is 2 mod 3, so that its cubic is no binomial.
    let fields = [(binary_field(37), 3), (binary_field(19), 5), (prime_field(20, 5), 5)];
    for (field, r) in fields.into_iter().chain([(prime_field(34, 1), 3)]) {
        let (field, candidates) = (field.unwrap(), Cell::new(0));
        let progress = |_| candidates.set(candidates.get() + 1);
        let run = |seed| search("new").seed(seed).progress(&progress).ordinary(&field, r).unwrap();
        let text = run("one");
        let [set, other] = [&text, &run("two")].map(|text| Params::from_json(text).unwrap());
        assert!(text == run("one") && set.l() != other.l() && candidates.get() > 6);
        assert_eq!((set.r(), set.group_order()), (r, set.l()));
        source(&set, Status::Broken).unwrap();
    }
}

#[test]
fn a_k3_set_has_a_full_multiplier_and_the_exponents_of_its_loops() {
    let set = Params::from_json(&search("new").k3(130, 64).unwrap()).unwrap();
    let (p, g, target) = (set.characteristic(), set.generator(), set.target_field());
    assert_eq!([p.bits(), set.l().bits(), set.k().unwrap().bits()], [130, 64, 66]);
    let tate = set.tate(g, g).unwrap();
    assert_ne!(tate, target.one());
    for (name, n) in [("r_ate", set.b().unwrap() - 1u8), ("twisted_ate", p - 1u8)] {
        let value = set.miller(&n.into(), g, &set.distort(g)).unwrap();
        let power = target.pow(&tate, &set.pairing_exponents()[name]);
        assert_eq!(set.final_exponentiation(&value), Some(power), "{name}");
    }
}

#[test]
fn a_given_polynomial_is_verified() {
    for id in ["ord-hec-tzv3-b41", "ord-tzv3-p127"] {
        let set = params(id);
        let [h, f]: [Vec<_>; 2] =
            set.curve().equation().map(|a| a.iter().map(|c| c[..1].to_vec()).collect());
        let run = |middle: &[BigInt]| search(id).curve(set.base_field(), [&h, &f], set.r(), middle);
        let charpoly = set.frobenius_charpoly().iter().rev();
        let mut middle: Vec<_> = charpoly.skip(1).take(set.curve().genus()).cloned().collect();
        let found = Params::from_json(&run(&middle).unwrap()).unwrap();
        assert_eq!((found.l(), found.cofactor(), found.s()), (set.l(), set.cofactor(), set.s()));
        source(&found, Status::Broken).unwrap();

        middle[0] += 2;
        assert_eq!(run(&middle), Err(Error::Invalid(validate::Error::Charpoly)), "{id}");
        assert!(run(&[]).unwrap_err().to_string().contains("characteristic polynomial instead"));
    }
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let (new, large) = (search("new"), prime_field(127, 3).unwrap());
    assert_eq!(new.ordinary(&large, 3), Err(Error::Count(count::Error::TooLarge)));
    for id in ["My set", "k3", "order", "self"] {
        assert!(matches!(Search::new(id), Err(Error::Id(_))), "{id}");
    }
    let cubic = |c: [i8; 4]| c.map(|c| large.integer(c));
    for (result, cause) in [
        (new.ordinary(&prime_field(20, 3).unwrap(), 3), "65 to 1,000 bits"),
        (new.ordinary(&large, 4), "r must be"),
        (new.curve(&large, [&[], &cubic([1, 1, 0, 2])], 3, &[]), "monic"),
        (new.curve(&large, [&[], &cubic([2, -3, 0, 1])], 3, &[1.into()]), "singular"),
        (new.curve(&large, [&[], &cubic([1, 1, 0, 1])], 3, &[1.into(), 1.into()]), "give a1"),
        (new.binary(5, 100, 100), "r must be"),
        (new.binary(1, 2000, 100), "below 1,024"),
        (new.ternary(1, 510, 100), "nothing found"),
        (new.ternary(5, 19, 10), "64 to 1,000"),
        (new.prime(1, 100, 90), "20 bits more"),
        (new.prime(3, u64::MAX, 256), "1,536"),
        (new.k3(200, 101), "even"),
        (binary_field(45).map(|_| String::new()), "a prime"),
    ] {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} should say {cause:?}");
    }
}
