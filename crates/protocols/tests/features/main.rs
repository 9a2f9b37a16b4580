//! The optional features. Run with `cargo test --features counter,serde --test features`.
//! Counts are process-wide, so these tests take turns.

use std::sync::Mutex;

use serde_json::{from_value, json, to_value};
use tracezero::protocols::{bls, broadcast};
use tracezero::{count, prelude::*, sets::broken::TzvB103 as S};

mod parsers;
#[path = "../../../bench/src/operations/sym128_cost.rs"]
mod sym128_cost;

static TURN: Mutex<()> = Mutex::new(());

#[test]
fn serde_writes_hex_or_bytes_and_checks_what_it_reads() {
    let _turn = TURN.lock();
    let rng = &mut rand::rng();
    let key = bls::SecretKey::<S>::random(rng);
    let values =
        (Scalar::<S>::random(rng), G::<S>::random(rng), Gt::<S>::random(rng), key.sign("m"));
    let text = to_value(values).unwrap();
    assert_eq!(text[1], format!("{:?}", values.1.to_bytes()));
    assert_eq!(values, from_value(text).unwrap());
    let upper = format!("{:?}", values.1.to_bytes()).to_uppercase();
    assert_eq!(values.1, from_value(json!(upper)).unwrap());

    let mut binary = Vec::new();
    ciborium::into_writer(&values.1, &mut binary).unwrap();
    assert_eq!(binary[2..], *values.1.to_bytes());
    assert_eq!(values.1, ciborium::from_reader(&binary[..]).unwrap());

    let again: bls::SecretKey<S> = from_value(to_value(&key).unwrap()).unwrap();
    assert_eq!(again.public_key(), key.public_key());
    let public = broadcast::MasterKey::<S>::random(rng, 2).unwrap().public_key(drop).unwrap();
    let again: broadcast::PublicKey<S> = from_value(to_value(&public).unwrap()).unwrap();
    assert_eq!(again.as_bytes(), public.as_bytes());

    let identity = to_value(G::<S>::identity()).unwrap();
    for (error, cause) in [
        (from_value::<bls::PublicKey<S>>(identity).unwrap_err(), "identity"),
        (from_value::<G<S>>(json!("00")).unwrap_err(), "expected 26 bytes"),
        (from_value::<Gt<S>>(json!("01".repeat(S::GT_BYTES))).unwrap_err(), "order"),
        (from_value::<Scalar<S>>(json!("ff".repeat(S::SCALAR_BYTES))).unwrap_err(), "canonical"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_adapters_write_their_forms_and_name_a_bad_item() {
    use serde_json::value::Serializer;
    use tracezero::adapters::{list_vartime, uncompressed, uncompressed_list_vartime};

    let _turn = TURN.lock();
    let points = vec![G::<S>::generator(), G::identity(), G::hash(b"t", b"m")];
    let one = uncompressed::serialize(&points[2], Serializer).unwrap();
    assert_eq!(one, format!("{:?}", points[2].to_uncompressed()));
    assert_eq!(uncompressed::deserialize(&one).ok(), Some(points[2]));

    let mut long = uncompressed_list_vartime::serialize(&points, Serializer).unwrap();
    assert_eq!(long[2], one);
    assert_eq!(uncompressed_list_vartime::deserialize(&long).ok().as_ref(), Some(&points));
    let short = list_vartime::serialize(&points, Serializer).unwrap();
    assert_eq!(short, to_value(&points).unwrap());
    assert_eq!(list_vartime::deserialize(&short).ok(), Some(points));

    for (item, cause) in [(json!("00"), "expected 78 bytes"), (json!(7), "invalid type")] {
        long[1] = item;
        let error = uncompressed_list_vartime::deserialize::<S, _>(&long).unwrap_err().to_string();
        assert!(error.starts_with("the item at index 1: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn every_seed_of_the_fuzz_target_is_accepted() {
    let _turn = TURN.lock();
    let seeds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fuzz/seeds/serde"));
    let seeds = Vec::from_iter(seeds.unwrap().map(|seed| seed.unwrap().path()));
    assert!(!seeds.is_empty());
    for seed in seeds {
        assert!(parsers::parse(&std::fs::read(&seed).unwrap()) > 0, "{seed:?}");
    }
}

#[test]
fn the_counter_gives_the_costs_that_papers_print() {
    let _turn = TURN.lock();
    let rng = &mut rand::rng();
    let costs = |c: tracezero::Counts| {
        [c.pairings, c.final_exponentiations, c.exponentiations, c.multiplications, c.hashes]
    };
    let key = bls::SecretKey::<S>::random(rng);
    let public = key.public_key();
    let (signature, signing) = count(|| key.sign("m"));
    assert_eq!(costs(signing), [0, 0, 0, 1, 1]);
    assert_eq!(costs(count(|| public.verify("m", &signature).unwrap()).1), [2, 1, 0, 0, 1]);
    let g = G::<S>::generator();
    assert_eq!(costs(count(|| pair_batch(&[(g, g); 20])).1), [20, 20, 0, 0, 0]);
    let stored = tracezero::algorithms::StoredMultiples::new(&g);
    assert_eq!(costs(count(|| stored.pair(&g)).1), [1, 1, 0, 0, 0]);

    let master = broadcast::MasterKey::<S>::random(rng, 9).unwrap();
    let (public, to) = (master.public_key(drop).unwrap(), "2-5".parse().unwrap());
    assert_eq!(costs(count(|| public.encrypt(rng, &to, b"").unwrap()).1), [0, 0, 1, 2, 0]);

    let k = Scalar::<S>::random(rng);
    let (_, field) = count(|| (k * k * k, k.square()));
    assert_eq!([field.field_products, field.field_squarings, field.field_inversions], [2, 1, 0]);
    assert_eq!(count(|| Scalar::batch_invert(&mut [k; 10])).1.field_inversions, 1);
    let (_, pairing) = count(|| pair(&g, &g));
    assert!(pairing.field_products > 103 && pairing.field_squarings > 103, "{pairing:?}");
}

#[test]
fn a_compressed_pairing_inverts_only_to_make_its_arguments_affine() {
    use tracezero::algorithms::{CompressedGeneralisedEta, CompressedTate};
    use tracezero::{G2, pair_compressed, sets::legacy::Bn256};

    let _turn = TURN.lock();
    let (p, q) = (G::<Bn256>::generator(), G2::<Bn256>::generator());
    let (tate, counts) = count(|| pair_compressed(CompressedTate, &p, &q));
    assert_eq!(counts.field_inversions, 2);
    let (eta, counts) = count(|| pair_compressed(CompressedGeneralisedEta, &p, &q));
    assert_eq!(counts.field_inversions, 2);
    assert_eq!(count(|| (tate * eta.square() / tate).pow(&7.into())).1.field_inversions, 0);
    assert_eq!(size_of_val(&tate), 5 * 32);
}

/// Aranha, Beuchat, Detrey and Estibals 2010, Table 1. Their final power stops at the order of
/// the whole Jacobian; ours goes on to l.
#[test]
fn genus_2_pairings_take_the_published_number_of_products() {
    use tracezero::genus2::{hash_degenerate, pair_classes};
    use tracezero::{Backend, CurvePoint, backend, sets::broken::HecB367};

    let _turn = TURN.lock();
    // A pairing fills two lanes, and the idle ones count too.
    let idle = if backend() == Ok(Backend::Avx512) { 2 } else { 1 };
    let class = CurvePoint::from(G::<HecB367>::generator());
    let point: CurvePoint<HecB367> = hash_degenerate(b"test", b"point");
    for (p, q, published) in [(point, point, 7_894), (class, point, 15_293), (class, class, 31_644)]
    {
        let products = count(|| pair_classes(&p, &q)).1.field_products;
        println!("{products} products against {published}");
        assert!((published / 2..=published * idle * 11 / 10).contains(&products), "{products}");
    }
}

/// Galbraith, Lin and Mireles Morales 2008, Table 1: the loop and the final power of the R-ate
/// pairing, with a squaring as one product and an inversion as ten.
#[test]
fn r_ate_pairings_take_no_more_than_the_published_number_of_products() {
    use tracezero::sets::broken::{K3P160, RealHecP160};

    fn check<S: SymmetricPairing>(published: usize) {
        let (p, q) = (G::<S>::hash(b"test", b"p"), G::<S>::hash(b"test", b"q"));
        let counts = count(|| pair(&p, &q)).1;
        let products =
            counts.field_products + counts.field_squarings + 10 * counts.field_inversions;
        println!("{}: {products} products against {published}, from {counts:?}", S::ID);
        assert!((published / 3..=published).contains(&products), "{}: {products}", S::ID);
    }
    let _turn = TURN.lock();
    check::<RealHecP160>(10_441);
    check::<K3P160>(8_593);
}

#[test]
fn run_time_values_are_counted_and_serialized_as_static_ones() {
    use tracezero::dynamic::{self, Group};
    use tracezero::sets::legacy::PbcA512;

    let _turn = TURN.lock();
    let (group, k) = (Group::of::<PbcA512>(), Scalar::<PbcA512>::random(&mut rand::rng()));
    let text = to_value((k, G::<PbcA512>::generator() * k, Gt::generator().pow(&k))).unwrap();
    let read = || from_value::<(dynamic::Scalar, dynamic::G, dynamic::Gt)>(text.clone());
    let values = group.deserializing(read).unwrap();
    assert_eq!(to_value(&values).unwrap(), text);
    assert!(read().unwrap_err().to_string().contains("Group::deserializing"));
    let refused = group.deserializing(|| from_value::<dynamic::G>(json!("00".repeat(65))));
    assert!(refused.unwrap_err().to_string().contains("order"));

    let (k, p, _) = &values;
    let (_, c) =
        count(|| dynamic::pair(&(p * k), &dynamic::G::hash(&group, "t", "m")).unwrap().pow(k));
    let costs =
        [c.pairings, c.final_exponentiations, c.exponentiations, c.multiplications, c.hashes];
    assert_eq!(costs, [1; 5]);
}

#[test]
fn a_pairing_in_residues_takes_the_stated_number_of_reductions() {
    use tracezero::sets::Sym128;
    use tracezero_tower::backend::Feature;

    let _turn = TURN.lock();
    let (p, q) = (G::<Sym128>::hash(b"test", b"p"), G::<Sym128>::hash(b"test", b"q"));
    let counts = count(|| pair(&p, &q)).1;
    let found = [counts.field_products, counts.field_reductions];
    if Feature::Avx2.is_enabled() {
        assert_eq!(found, sym128_cost::PAIRING);
    } else {
        assert!((5_000..12_000).contains(&counts.field_reductions), "{counts:?}");
    }
}

/// A result that grew with every sum would be reduced again before each formula.
#[test]
fn a_long_sum_of_multiples_takes_no_needless_reductions() {
    use tracezero::sets::Sym128;
    use tracezero_tower::backend::Feature;

    let _turn = TURN.lock();
    let points = G::<Sym128>::hash_each(b"test", (0..24u8).map(|i| [i]));
    let scalars = Vec::from_iter((0..24u8).map(|i| Scalar::hash(b"test", &[i])));
    let reductions = count(|| G::multi_mul(&points, &scalars)).1.field_reductions;
    let most = if Feature::Avx2.is_enabled() { 36_000 } else { 60_000 };
    assert!((20_000..most).contains(&reductions), "{reductions}");
}
