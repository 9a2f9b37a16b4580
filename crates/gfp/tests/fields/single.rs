//! Roots, symbols, inverses and codes against `num-bigint`.

use num_bigint::BigUint;
use proptest::{collection::vec, prelude::any};
use tracezero_tower::{Element, Limbs, PrimeField};

use crate::primes::*;
use crate::{element, for_all, from_limbs, integer, residue};

fn check<F: PrimeField>(cases: u32) {
    let p = &from_limbs(F::MODULUS);
    for_all(cases, residue::<F>(), |x| {
        let a: F = element(&x);
        let is_square = x.modpow(&(p >> 1), p).bits() <= 1;
        let (root, found) = a.sqrt();
        assert_eq!((bool::from(a.is_square()), bool::from(found)), (is_square, is_square));
        assert!(!is_square || integer(&root).pow(2) % p == x);
        assert_eq!(integer(&a.halve()) * 2u8 % p, x);
        assert_eq!(format!("{a:?}"), format!("{x:#x}"));
        let (back, canonical) = F::from_code(&a.to_code());
        assert!(bool::from(canonical & back.equals(&a)));
    });
    for_all(cases, vec(any::<u8>(), 0..=2 * F::UNIFORM_BYTES), |bytes| {
        assert_eq!(integer(&F::from_uniform_bytes(&bytes)), BigUint::from_bytes_be(&bytes) % p);
    });
    let ones = vec![u64::MAX; 2 * F::MODULUS.len() + 1];
    assert_eq!(integer(&F::from_limbs(&ones)), from_limbs(&ones) % p);

    for limbs in [F::MODULUS, &ones[..F::MODULUS.len()]] {
        let mut code = F::Code::ZERO;
        code.as_mut().copy_from_slice(limbs);
        let (value, canonical) = F::from_code(&code);
        assert!(bool::from(!canonical & value.is_zero()));
    }

    // A power of two, or p less one, takes the binary GCD the most steps and fools its
    // approximations. The GCD sees the Montgomery form.
    let unscale = (BigUint::from(1u8) << (64 * F::MODULUS.len())).modinv(p).unwrap();
    let minus_one = element::<F>(&(p - 1u8)).is_square();
    for bit in 0..p.bits() {
        let a: F = element(&(&unscale << bit));
        let is_square = bit % 2 == 0 || [1, 7].contains(&(F::MODULUS[0] % 8));
        assert_eq!(bool::from(a.is_square()), is_square);
        assert_eq!(bool::from(a.neg().is_square()), is_square == bool::from(minus_one));
        for a in [a, a.neg()] {
            assert!(bool::from(a.invert().mul(&a).equals(&F::ONE)));
        }
    }
}

#[test]
fn primes_that_are_3_mod_4() {
    check::<tracezero_gfp::Mersenne127>(500);
    check::<Below32>(500);
    check::<K3P672>(200);
    check::<tracezero_gfp::LongFp<K3P672Prime, 11, 7>>(100);
    check::<PbcA512>(100);
    check::<EcP1536>(16);
}

#[test]
fn primes_that_are_1_mod_4() {
    check::<Below64>(500);
    check::<Above64>(500);
    check::<Below128>(500);
    check::<K3Order>(500);
    check::<PbcOrder>(100);
}

#[test]
fn constants_are_read_with_their_sign() {
    const NEGATIVE: K3P672 = K3P672::from_hex("-0x1F");
    assert_eq!(integer(&K3P672::from_hex("0x1f")), BigUint::from(31u8));
    assert_eq!(integer(&NEGATIVE), from_limbs(K3P672::MODULUS) - 31u8);
    assert_eq!(integer(&K3P672::from_hex("-0x0")).bits(), 0);
}

#[test]
#[should_panic(expected = "a residue is below p")]
fn a_constant_past_the_prime_is_refused() {
    Above64::from_hex("0x1000000000000000d");
}
