//! The pairing in all its forms, and GT.

use std::{any::TypeId, env};

use tracezero::{G, G2, Gt, GtTable, Prepared, Scalar, pair, pair_batch, pair_product};
use tracezero_bench::Paired;
use tracezero_bench::bridge::{coefficients, group, point_of, scalar};
use tracezero_pairings::TargetOf;
use tracezero_tower::{BaseField, Flat, Ground, KernelVisitor};

use super::{for_all, known_points, rng, scalars};

type Terms<S> = Vec<(G<S>, G2<S>)>;
type BaseOf<S> = <TargetOf<S> as Flat>::Ground;

fn is_symmetric<S: Paired>() -> bool {
    TypeId::of::<S>() == TypeId::of::<S::Second>()
}

/// Terms, and the value of each from the logarithms of its points.
fn known_terms<S: Paired>(count: usize) -> (Terms<S>, Vec<Gt<S>>) {
    let (logarithms, points) = known_points::<S>(count + 1);
    let (_, seconds) = known_points::<S::Second>(count + 1);
    let value = |ab: &[Scalar<S>]| Gt::generator().pow(&(ab[0] * ab[1]));
    (
        points.into_iter().zip(seconds[1..].iter().copied()).collect(),
        logarithms.windows(2).map(value).collect(),
    )
}

pub fn pair_agrees_with_the_reference<S: Paired>() {
    let params = S::params();
    let (p, q) = (G::<S>::hash(b"law", b"p"), G2::<S>::random(&mut rng()));
    let tate = params.tate(&point_of(&p), &point_of(&q)).unwrap();
    let expected = params.target_field().pow(&tate, &params.pairing_exponents()[S::PAIR]);
    assert_eq!(coefficients(pair(&p, &q).as_field()), expected);
    assert_ne!(pair(&p, &q), Gt::identity());
    if is_symmetric::<S>() {
        let (first, second) = (group::<S>(&point_of(&q)), group::<S::Second>(&point_of(&p)));
        assert_eq!(pair(&p, &q), pair(&first.unwrap(), &second.unwrap()));
    }
}

pub fn every_kernel_pairs_alike<S: Paired>() {
    struct Compare<S: Paired>(Terms<S>, Vec<Gt<S>>);
    impl<S: Paired> KernelVisitor<BaseOf<S>> for Compare<S> {
        fn visit<L: Ground<Single = BaseOf<S>>>(&mut self, name: &'static str) {
            // One loop in as many pieces as there are lanes, two in halves, and a full register.
            for n in [1, 2, L::LANES + 1].into_iter().take(L::LANES.min(3)) {
                let found = tracezero_pairings::on_kernel::<S, L>(&self.0[..n]);
                assert_eq!(
                    found,
                    (self.1[..n].iter().product(), self.1[..n].to_vec()),
                    "{name}, {n}"
                );
            }
        }
    }
    let (mut terms, mut values) = known_terms::<S>(9);
    (terms[2].0, values[2]) = (G::identity(), Gt::identity());
    BaseOf::<S>::each_kernel(&mut Compare(terms, values));
}

pub fn the_identity_pairs_to_one<S: Paired>() {
    let (g, h, one) = (G::<S>::generator(), G2::<S>::generator(), Gt::<S>::identity());
    // The second is the identity with the coordinates that a sum leaves behind.
    for (p, q) in [(G::identity(), h), (g, h.double() - h - h), (G::identity(), G::identity())] {
        assert_eq!([pair(&p, &q), Prepared::new(&p).pair(&q)], [one; 2]);
        assert_eq!(pair_batch(&[(p, q), (g, h)]), [one, pair(&g, &h)]);
        for algorithm in S::algorithms() {
            assert_eq!((algorithm.pair)(&p, &q), one, "{}{}", algorithm.key, algorithm.form);
        }
    }
}

pub fn products_and_batches<S: Paired>() {
    let (terms, values) = known_terms::<S>(17);
    let (p, q) = terms[0];
    assert_eq!(pair_product::<S>(&[]), Gt::identity());
    assert_eq!(pair_batch::<S>(&[]), []);
    assert_eq!(pair_product(&[(p, q), (-p, q)]), Gt::identity());
    assert_eq!(pair_batch(&terms), values);
    // O in every position of every length is 153 products, so the slower sets take the
    // last position of each length that changes how terms are grouped.
    let every_position = S::ID == "tzv-b103" || env::var_os("TRACEZERO_THOROUGH").is_some();
    for n in (1..=17).filter(|n| every_position || matches!(n, 1..=5 | 9 | 17)) {
        for position in if every_position { 0..n } else { n - 1..n } {
            let (mut terms, mut values) = (terms[..n].to_vec(), values[..n].to_vec());
            match n % 2 {
                0 => terms[position].0 = G::identity(),
                _ => terms[position].1 = G::identity(),
            }
            values[position] = Gt::identity();
            assert_eq!(pair_product(&terms), values.iter().product(), "O at {position} of {n}");
            assert!(!every_position || pair_batch(&terms) == values, "O at {position} of {n}");
        }
    }
    let prepared = [p, terms[1].0, G::identity()].map(|p| Prepared::new(&p));
    let product =
        Prepared::product(&[(&prepared[0], q), (&prepared[2], q), (&prepared[1], terms[1].1)]);
    assert_eq!(product, values[0] * values[1]);
    // A long list shares its inversions, which an identity must not spoil.
    let mut long = [(&prepared[0], G::identity()); 17];
    (long[3].1, long[16]) = (q, (&prepared[1], terms[1].1));
    assert_eq!(Prepared::product(&long), product);
    assert_eq!(
        prepared[0].batch(&[q, G::identity(), -q]),
        [values[0], Gt::identity(), values[0].invert()]
    );
}

pub fn powers_agree_with_pairings<S: Paired>() {
    let (terms, values) = known_terms::<S>(1);
    let ((p, q), value, table) = (terms[0], values[0], GtTable::new(&values[0]));
    let agree = |k: Scalar<S>| {
        assert_eq!([value.pow(&k), value.pow_vartime(&k), table.pow(&k)], [pair(&(p * k), &q); 3]);
    };
    for_all(6, scalars::<S>(), |k| agree(scalar(&k)));
    [Scalar::ZERO, Scalar::ONE, -Scalar::ONE].into_iter().for_each(agree);
    assert_eq!(value.pow(&Scalar::ZERO), Gt::identity());
    let (one, k) = (value * value.invert(), Scalar::hash(b"k", b""));
    assert_eq!([one.pow(&k), GtTable::new(&one).pow(&k)], [Gt::identity(); 2]);
    assert_eq!(value.square() / value, value);
    let random = Gt::<S>::random(&mut rng());
    assert_eq!(Gt::from_field(random.as_field()), Ok(random));
    assert_ne!(random, Gt::identity());
}

pub fn nothing_is_allocated<S: Paired>() {
    let (p, k) = (G::<S>::random(&mut rng()), Scalar::<S>::hash(b"k", b""));
    let (prepared, q) = (Prepared::new(&p), G2::<S>::random(&mut rng()));
    let work = || {
        let value = pair(&(p * k), &(G::generator() * k)) * prepared.pair(&q);
        std::hint::black_box(value.pow(&k) * pair_product(&[(p, q), (p, -q)]));
    };
    work();
    assert_eq!(allocation_counter::measure(work).count_total, 0);
    assert_ne!(allocation_counter::measure(|| drop(std::hint::black_box(vec![p]))).count_total, 0);
}

pub fn values_do_not_drift<S: Paired>() {
    let (g, h) = (G::<S>::generator(), G2::<S>::generator());
    let mut lines = format!("pair {:?}\n", pair(&g, &h).to_bytes());
    if !is_symmetric::<S>() {
        let hash = G2::<S>::hash(b"tracezero", b"abc").to_bytes();
        lines += &format!("second generator {:?}\nsecond hash {hash:?}\n", h.to_bytes());
    }
    super::encodings::are_frozen::<S>(&lines);
}
