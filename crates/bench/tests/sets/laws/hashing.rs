//! Hashing to G and to scalars.

use std::collections::HashSet;

use tracezero::{G, Hasher, Scalar};
use tracezero_bench::{Subject, bridge::order};
use tracezero_reference::BigUint;

pub fn hashes_are_in_the_group_and_unrelated<S: Subject>() {
    let long = |last: u8| [vec![7; 10_000], vec![last]].concat();
    let tags = [0, 1, 255, 256, 257].map(|len| vec![b't'; len]);
    let mut inputs: Vec<_> = tags.into_iter().map(|tag| (tag, vec![])).collect();
    inputs.extend([long(0), long(1), b"t".to_vec(), vec![0]].map(|message| (vec![], message)));
    let (mut points, mut scalars) = (HashSet::from([G::<S>::identity()]), HashSet::new());
    for (tag, message) in &inputs {
        let (p, k) = (G::<S>::hash(tag, message), Scalar::<S::Set>::hash(tag, message));
        assert_eq!(G::from_uncompressed(p.to_uncompressed().as_ref()), Ok(p));
        assert!(points.insert(p) && points.insert(G::mul_generator(&k)) && scalars.insert(k));
    }
    let in_pieces = Hasher::new().chain(&long(1)[..200]).chain(&long(1)[200..]);
    assert_eq!(G::<S>::from_hasher(b"t", in_pieces), G::hash(b"t", &long(1)));
}

/// Each eighth of the range gets its share of 4,000 hashes, within five standard deviations.
pub fn hashed_scalars_are_uniform<S: Subject>() {
    let (mut counts, l) = ([0; 8], order::<S::Set>().into_parts().1);
    for i in 0..4000u32 {
        let k = BigUint::from_bytes_le(
            Scalar::<S::Set>::hash(b"t", &i.to_le_bytes()).to_bytes().as_ref(),
        );
        counts[usize::try_from(k * 8u8 / &l).unwrap()] += 1;
    }
    assert!(counts.iter().all(|count| (395..=605).contains(count)), "{counts:?}");
}
