//! The curves of Barreto and Naehrig.

use rand::{SeedableRng, rngs::StdRng};
use tracezero::sets::legacy::Bn256;
use tracezero::{DecodeError, G, G2, Gt, Pairing, PreparedG2, Subgroup, pair};
use tracezero_bench::bridge::{group, point};
use tracezero_bench::{BaseOf, Subject, params};
use tracezero_curves::{AffinePoint, Law, Selectable, mul_vartime};
use tracezero_tower::moduli::prime::Complex;
use tracezero_tower::{BaseField, BitWriter, Element, Field, Linear, PrimeField};
use tracezero_tzv::{Family, bn};

type Base = BaseOf<Bn256>;

#[test]
fn a_prepared_second_argument_pairs_alike() {
    let rng = &mut StdRng::seed_from_u64(1);
    let (p, q) = (G::<Bn256>::random(rng), G2::<Bn256>::random(rng));
    let (value, one) = (pair(&p, &q), Gt::identity());
    let [at_q, at_double, at_infinity] = [q, q.double(), q + -q].map(|q| PreparedG2::new(&q));
    assert_eq!([at_q.pair(&p), at_q.pair(&G::identity()), at_infinity.pair(&p)], [value, one, one]);
    assert_eq!(at_q.batch(&[p, G::identity(), -p]), [value, one, value.invert()]);
    assert_eq!(PreparedG2::product(&[(-p, &at_q), (p, &at_infinity), (p, &at_double)]), value);
    assert_eq!(PreparedG2::product(&[]), one);
}

/// Small coefficients reach the roots in F_p and in i F_p, and zero.
#[test]
fn square_roots_exist_exactly_for_squares() {
    let mut non_squares = 0;
    for a in (-3..4).flat_map(|a| (-3..4).map(move |b| [a, b].map(|c| Base::ONE.times(c)))) {
        let a = Complex::new(a);
        let (root, exists) = bn::sqrt(&a.square());
        assert!(bool::from(exists & (root.equals(&a) | root.equals(&a.neg()))));
        let is_square = bool::from(a.norm().is_square());
        assert_eq!(bool::from(bn::sqrt(&a).1), is_square);
        non_squares += usize::from(!is_square);
    }
    assert!(non_squares > 0);
}

/// Runs the map on every u and t whose `len` coefficients are in `values`.
fn hash_map_is_total<S: Subject>(len: u32, values: &[i32]) {
    let params = S::params();
    let (p, radix) = (params.characteristic(), values.len());
    for code in 0..radix.pow(len) {
        let mut digits = (0..).map(|i| values[code / radix.pow(i) % radix]);
        let image = S::Family::sample(&mut |bytes| {
            bytes.fill(0);
            if bytes.len() == Base::UNIFORM_BYTES {
                let value = (p + (digits.next().unwrap() + 9) as u32 - 9u8).to_bytes_be();
                bytes[Base::UNIFORM_BYTES - value.len()..].copy_from_slice(&value);
            }
        });
        assert!(params.curve().is_on_curve(&point(&image.to_affine())), "input {code}");
        if code % 8 == 0 {
            let cleared = S::Family::clear_cofactor(&image, S::COFACTOR);
            assert!(bool::from(cleared.equals(&mul_vartime(&image, S::COFACTOR))));
        }
    }
}

/// The special cases are u = 0, t = 0, and u^3 + b = -t^2.
#[test]
fn the_hash_maps_reach_their_curves_from_every_input() {
    let params = params("bn256");
    hash_map_is_total::<Bn256>(2, &[-3, -2, -1, 0, 1, 2]);
    hash_map_is_total::<bn::Twist<Bn256>>(4, &[-1, 0, 1]);

    // On the twist -1 is a square, so u and t = iy are special for any point (u, y).
    let [u, y] = bn::Twist::<Bn256>::GENERATOR.coordinates();
    let mut inputs = [u.c, y.mul_generator().c].into_iter().flatten();
    let image = bn::BnTwist::<Bn256>::sample(&mut |bytes| {
        inputs.next().unwrap_or(Base::ZERO).write(&mut BitWriter::new(bytes));
        bytes.reverse();
    });
    assert!(params.second().curve().is_on_curve(&point(&image.to_affine())));
}

#[test]
fn a_pairing_value_with_c1_zero_is_no_second_form_of_one() {
    for c0 in [0, 1, 2] {
        let mut bytes = <Bn256 as Pairing>::GtBytes::default();
        bytes.0[0] = c0;
        assert_eq!(Gt::<Bn256>::from_bytes(&bytes), Err(DecodeError::NotCanonical));
    }
}

/// The twist's cofactor is 13 times a prime.
#[test]
fn a_point_of_order_13_is_refused_alone_and_in_a_sum() {
    let twist = bn::Twist::<Bn256>::params();
    let small = twist.point_of_order(&13u8.into(), &mut StdRng::seed_from_u64(1)).unwrap();
    for point in [twist.curve().add(twist.generator(), &small), small] {
        assert_eq!(group::<bn::Twist<Bn256>>(&point), Err(DecodeError::WrongOrder));
    }
}
