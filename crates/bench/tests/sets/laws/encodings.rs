//! Bytes: every value has one form, and nothing else decodes.

use std::{env, fmt::Debug, fs, ops::Range};

use tracezero::{CurvePoint, DecodeError, Encoding, G, Gt, Scalar, Set};
use tracezero_bench::bridge::{affine, group, order, point, point_of, scalar, uncompressed};
use tracezero_bench::{BaseOf, Paired, Subject, data_file};
use tracezero_pairings::{Embedding, TargetOf, Torus};
use tracezero_reference::{BigUint, Point, Why};
use tracezero_tower::{BaseField, BitReader, BitWriter, Element, Field, Flat, Linear};
use tracezero_tzv::Family;

use super::{for_all, rng, scalars};

/// The form of the identity: `bits` bits, of which only the last is set.
fn last_bit(bits: usize) -> Vec<u8> {
    (BigUint::from(1u8) << (bits - 1)).to_bytes_le()
}

pub fn values_round_trip<S: Subject>() {
    let round_trip = |k: Scalar<S::Set>| {
        let p = G::<S>::mul_generator(&k);
        assert_eq!(Scalar::from_bytes(k.to_bytes().as_ref()), Ok(k));
        assert_eq!(G::from_bytes(p.to_bytes().as_ref()), Ok(p));
        assert_eq!(G::from_uncompressed(p.to_uncompressed().as_ref()), Ok(p));
    };
    for_all(16, scalars::<S>(), |k| round_trip(scalar(&k)));
    round_trip(Scalar::ZERO);
    assert_eq!(G::<S>::identity().to_bytes().as_ref(), last_bit(S::Family::COMPRESSED_BITS));
    assert!(G::<S>::identity().to_uncompressed().as_ref().iter().all(|&byte| byte == 0xff));
    let g = G::<S>::generator();
    assert_eq!((g + -g).to_bytes(), G::<S>::identity().to_bytes());
    assert_eq!((g + -g).to_uncompressed(), G::<S>::identity().to_uncompressed());
}

fn refuses_other_lengths<E: Encoding, T: Debug + PartialEq>(
    decode: fn(&[u8]) -> Result<T, DecodeError>,
) {
    for found in (0..E::LEN + 3).chain([1 << 20]).filter(|&len| len != E::LEN) {
        assert_eq!(decode(&vec![0; found]), Err(DecodeError::Length { expected: E::LEN, found }));
    }
}

pub fn wrong_lengths_and_zeros_are_refused<S: Subject>() {
    refuses_other_lengths::<<S::Set as Set>::ScalarBytes, _>(Scalar::<S::Set>::from_bytes);
    refuses_other_lengths::<S::Bytes, _>(G::<S>::from_bytes);
    refuses_other_lengths::<S::UncompressedBytes, _>(G::<S>::from_uncompressed);
    assert!(G::<S>::from_bytes(S::Bytes::default().as_ref()).is_err());
    assert!(G::<S>::from_uncompressed(S::UncompressedBytes::default().as_ref()).is_err());
    let one = S::params().group_field().one();
    let point = match S::params().curve().genus() {
        1 => Point::Affine { x: one.clone(), y: one },
        _ => Point::class(vec![one.clone(); 3], vec![one; 2], 0),
    };
    assert!(group::<S>(&point).is_err());
}

/// Changes `bytes` at both ends and at each coefficient's top: what still decodes is canonical.
fn has_one_form<S: Subject, E: Encoding, T>(
    bytes: E,
    decode: fn(&[u8]) -> Result<T, DecodeError>,
    encode: fn(&T) -> E,
) {
    let (width, bits) = (BaseOf::<S>::CODE_BITS, 8 * E::LEN);
    let original = BigUint::from_bytes_le(bytes.as_ref());
    let starts = (0..bits / width).map(|i| i * width).take(6);
    let flips = (bits - 10..bits).chain([0]).chain(starts.clone().map(|start| start + width - 1));
    let mut changed: Vec<_> = flips.map(|bit| &original ^ (BigUint::from(1u8) << bit)).collect();
    // x + p, and a byte of ones: an unused pattern of trits.
    let p = S::params().characteristic().clone();
    changed.extend(
        starts.flat_map(|at| [&original + (&p << at), &original | (BigUint::from(255u8) << at)]),
    );
    for integer in changed.iter().filter(|integer| integer.bits() as usize <= bits) {
        let mut input = integer.to_bytes_le();
        input.resize(E::LEN, 0);
        if let Ok(value) = decode(&input) {
            assert_eq!(encode(&value).as_ref(), input);
        }
    }
}

pub fn no_value_has_a_second_encoding<S: Subject>() {
    let mut l = order::<S::Set>().magnitude().to_bytes_le();
    assert_eq!(Scalar::<S::Set>::from_bytes(&l), Err(DecodeError::NotCanonical));
    l.fill(0xff);
    assert_eq!(Scalar::<S::Set>::from_bytes(&l), Err(DecodeError::NotCanonical));
    for k in [Scalar::ZERO, Scalar::<S::Set>::random(&mut rng())] {
        let p = G::<S>::mul_generator(&k);
        has_one_form::<S, _, _>(k.to_bytes(), Scalar::<S::Set>::from_bytes, Scalar::to_bytes);
        has_one_form::<S, _, _>(p.to_bytes(), G::<S>::from_bytes, G::to_bytes);
        has_one_form::<S, _, _>(
            p.to_uncompressed(),
            CurvePoint::<S>::from_uncompressed,
            CurvePoint::to_uncompressed,
        );
    }
}

fn with_ones(bytes: &[u8], bits: Range<usize>) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bits.for_each(|bit| bytes[bit / 8] |= 1 << (bit % 8));
    bytes
}

/// Each coefficient in turn, among the first `bits` of `valid`, is set to all ones: a number
/// above p, or no pattern of trits. In characteristic 2 that is a field element.
fn checks_each_range<S: Subject>(
    valid: &[u8],
    bits: usize,
    decode: fn(&[u8]) -> Option<DecodeError>,
) {
    let width = BaseOf::<S>::CODE_BITS;
    for i in (0..bits / width).filter(|_| *S::params().characteristic() != BigUint::from(2u8)) {
        let bytes = with_ones(valid, i * width..(i + 1) * width);
        assert_eq!(decode(&bytes), Some(DecodeError::NotCanonical), "coefficient {i}");
    }
}

/// The subgroup test comes later and refuses nearly everything, so it would hide a missing check.
pub fn each_check_of_a_point_refuses_for_itself<S: Subject>() {
    let p = G::<S>::random(&mut rng());
    let (short, long) = (p.to_bytes(), p.to_uncompressed());
    let bits = S::Family::COMPRESSED_BITS;
    checks_each_range::<S>(short.as_ref(), bits, |bytes| G::<S>::from_bytes(bytes).err());
    checks_each_range::<S>(long.as_ref(), 8 * long.as_ref().len(), |bytes| {
        CurvePoint::<S>::from_uncompressed(bytes).err()
    });
    if S::Family::R == 5 && *S::params().characteristic() == BigUint::from(3u8) {
        // The two numbers that name the conjugate, and two faults at once.
        let tau = 4 * BaseOf::<S>::CODE_BITS;
        for field in [tau..tau + 8, tau + 8..bits, 0..tau / 2] {
            let decoded = G::<S>::from_bytes(&with_ones(short.as_ref(), field));
            assert_eq!(decoded, Err(DecodeError::NotCanonical));
        }
    }
    let (mut refusals, mut multiple) = (Vec::new(), p);
    for first in 0..32 {
        multiple += p;
        let (mut bytes, mut again) = (multiple.to_bytes(), S::Bytes::default());
        bytes.as_mut()[0] = first;
        match S::Family::decompress(&mut BitReader::new(bytes.as_ref())) {
            Ok(found) => {
                assert!(S::params().curve().is_on_curve(&point(&found)), "{bytes:?}");
                S::Family::compress(&found, &mut BitWriter::new(again.as_mut()));
                assert_eq!(again, bytes);
            }
            Err(error) => refusals.push(error),
        }
    }
    assert!(refusals.contains(&DecodeError::NotOnCurve), "{refusals:?}");
}

/// A point of each small order in the cofactor, alone and added to G; points of full order.
pub fn other_orders_are_refused<S: Subject>() {
    let (params, rng) = (S::params(), &mut rng());
    let (curve, g) = (params.curve(), point_of(&G::<S>::random(rng)));
    let mut primes = params.cofactor_factors().to_vec();
    primes.dedup();
    let small = primes.iter().filter(|prime| prime.bits() <= 64);
    let small = small.map(|prime| params.point_of_order(prime, rng).unwrap());
    let mut points: Vec<_> = small.flat_map(|small| [curve.add(&g, &small), small]).collect();
    if !primes.is_empty() {
        let mut random = std::iter::repeat_with(|| params.random_group_point(rng));
        points.extend(random.find(|point| params.why_rejected(point).is_some()));
    }
    let mut cases: Vec<_> =
        points.into_iter().map(|point| (point, DecodeError::WrongOrder)).collect();
    if params.r() > 1 {
        let point = curve.random_point(rng);
        assert_eq!(params.why_rejected(&point), Some(Why::OutsideTraceZero));
        cases.push((point, DecodeError::NotTraceZero));
    }
    for (point, error) in cases {
        let unchecked =
            CurvePoint::<S>::from_uncompressed(uncompressed::<S>(&point).as_ref()).unwrap();
        assert_eq!(unchecked.to_group(), Err(error));
        assert_eq!(G::try_from(unchecked), Err(error));
        assert_eq!(group::<S>(&point), Err(error));
        if error == DecodeError::WrongOrder {
            let mut bytes = S::Bytes::default();
            S::Family::compress(&affine::<S>(&point), &mut BitWriter::new(bytes.as_mut()));
            // A point of tiny order may be written as the pattern that stands for O.
            assert!(
                G::<S>::from_bytes(bytes.as_ref()).is_err()
                    || bytes == G::<S>::identity().to_bytes()
            );
        }
    }
}

pub fn gt_has_one_form<S: Paired>() {
    let round_trip = |k: Scalar<S>| {
        let value = Gt::<S>::generator().pow(&k);
        assert_eq!(Gt::from_bytes(value.to_bytes().as_ref()), Ok(value));
        value.to_bytes()
    };
    for_all(16, scalars::<S>(), |k| _ = round_trip(scalar(&k)));
    for k in [Scalar::ZERO, Scalar::random(&mut rng())] {
        has_one_form::<S, _, _>(round_trip(k), Gt::<S>::from_bytes, Gt::to_bytes);
    }
    let (valid, bits) = (Gt::<S>::generator().to_bytes(), S::Embedding::COMPRESSED_BITS);
    checks_each_range::<S>(valid.as_ref(), bits, |bytes| Gt::<S>::from_bytes(bytes).err());
    assert_eq!(Gt::<S>::identity().to_bytes().as_ref(), last_bit(bits));
    refuses_other_lengths::<S::GtBytes, _>(Gt::<S>::from_bytes);
    assert!(Gt::<S>::from_bytes(S::GtBytes::default().as_ref()).is_err());
}

pub fn gt_membership_is_checked<S: Paired>() {
    let rng = &mut rng();
    let any = TargetOf::<S>::sample(&mut |bytes| rand::Rng::fill_bytes(rng, bytes));
    let unitary = Torus::project(&any);
    let (k, one) = (TargetOf::<S>::LEN as isize, TargetOf::<S>::ONE);
    let cyclotomic = if k % 3 == 0 { unitary.frobenius(k / 6).mul(&unitary) } else { unitary };
    let value = *Gt::<S>::generator().as_field();
    let mut others = vec![Linear::ZERO, any, unitary, cyclotomic, value.mul(&cyclotomic)];
    if !bool::from(one.neg().equals(&one)) {
        others.extend([one.neg(), value.neg()]);
    }
    for other in &others {
        assert_eq!(Gt::<S>::from_field(other), Err(DecodeError::WrongOrder));
    }
    let mut bytes = S::GtBytes::default();
    S::Embedding::compress(&cyclotomic, &mut BitWriter::new(bytes.as_mut()));
    assert_eq!(Gt::<S>::from_bytes(bytes.as_ref()), Err(DecodeError::WrongOrder));
    assert_eq!(Gt::<S>::from_field(&one), Ok(Gt::identity()));
}

/// Users derive keys from these bytes, and from those in `more`. `TRACEZERO_FREEZE=1` writes the
/// file of a new set.
pub fn are_frozen<S: Subject>(more: &str) {
    let found = format!(
        "generator {:?}\nhash {:?}\nscalar {:?}\n{more}",
        G::<S>::generator().to_bytes(),
        G::<S>::hash(b"tracezero", b"abc").to_bytes(),
        Scalar::<S::Set>::hash(b"tracezero", b"abc").to_bytes(),
    );
    let path = data_file("frozen", S::Set::ID).with_extension("txt");
    if env::var_os("TRACEZERO_FREEZE").is_some() && !path.exists() {
        fs::write(&path, &found).unwrap();
    }
    let frozen = fs::read_to_string(&path).expect("the set's file in data/frozen");
    assert_eq!(found.lines().collect::<Vec<_>>(), frozen.lines().collect::<Vec<_>>());
}

pub fn values_do_not_drift<S: Subject>() {
    are_frozen::<S>("");
}
