//! The cases that only the curves of embedding degree 3 have.

use tracezero::sets::{Sym128, broken::K3P160};
use tracezero::{DecodeError, Gt, Pairing};
use tracezero_bench::{BaseOf, CoordinateOf};
use tracezero_curves::{AffinePoint, Law};
use tracezero_pairings::{Embedding, TargetOf};
use tracezero_tower::moduli::prime::Eisenstein;
use tracezero_tower::{BaseField, BitWriter, Element, Field, Linear};
use tracezero_tzv::{Family, k3};

type Base = BaseOf<K3P160>;

fn small(a: i32, b: i32) -> Eisenstein<Base> {
    Eisenstein::new([Base::ONE.times(a), Base::ONE.times(b)])
}

/// The trace ladder divides by zero on these.
#[test]
fn the_final_power_of_a_ninth_root_of_unity_is_one() {
    let mut root = TargetOf::<Sym128>::ONE;
    for _ in 0..9 {
        assert!(bool::from(<Sym128 as Pairing>::Embedding::reduce(&root).equals(&Field::ONE)));
        root = root.mul_generator();
    }
}

/// Small coefficients reach the roots in F_p and in √-3 F_p, and zero.
#[test]
fn square_roots_exist_exactly_for_squares() {
    let mut non_squares = 0;
    for a in (-3..4).flat_map(|a| (-3..4).map(move |b| small(a, b))) {
        let (root, exists) = k3::sqrt(&a.square());
        assert!(bool::from(exists & (root.equals(&a) | root.equals(&a.neg()))));
        let is_square = bool::from(tracezero_tower::PrimeField::is_square(&a.norm()));
        assert_eq!(bool::from(k3::sqrt(&a).1), is_square);
        non_squares += usize::from(!is_square);
    }
    assert!(non_squares > 0);
}

/// The special cases are u = 0, t = 0, and u^3 + w^2 = -t^2, which holds for u = 1 and t = w^2.
#[test]
fn the_hash_map_reaches_the_curve_from_every_input() {
    let p = tracezero_bench::params("k3-p160").characteristic().clone();
    for code in 0..81u32 {
        let mut digits = (0..).map(|i| code / 3u32.pow(i) % 3);
        let point = <K3P160 as tracezero::Subgroup>::Family::sample(&mut |bytes| {
            let value = ((&p + digits.next().unwrap() - 1u8) % &p).to_bytes_be();
            bytes.fill(0);
            if bytes.len() == Base::UNIFORM_BYTES {
                bytes[Base::UNIFORM_BYTES - value.len()..].copy_from_slice(&value);
            }
        });
        let affine = point.to_affine();
        let (_, on_curve): (tracezero_tzv::AffineOf<k3::K3<K3P160>>, _) =
            AffinePoint::from_coordinates(&affine.coordinates());
        assert!(bool::from(on_curve), "input {code}");
    }
}

#[test]
fn a_compressed_value_of_norm_one_is_no_second_form_of_one() {
    for t in [small(1, 0), small(0, -1), small(1, 1)] {
        let mut bytes = <K3P160 as Pairing>::GtBytes::default();
        CoordinateOf::<K3P160>::write(&t, &mut BitWriter::new(bytes.as_mut()));
        assert_eq!(Gt::<K3P160>::from_bytes(&bytes), Err(DecodeError::NotCanonical));
    }
}
