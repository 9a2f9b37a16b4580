//! The groups without a pairing: scalars that are drawn split, and compressed points.

use std::convert::Infallible;

use num_integer::Integer;
use rand::{Rng, TryCryptoRng, TryRng};
use tracezero::{Encoding, G, GroupSet, SplitScalar};
use tracezero_bench::Subject;
use tracezero_bench::bridge::{coefficients, integer, order, scalar, signed};
use tracezero_reference::{BigInt, Params};

use super::rng;

fn abs(n: BigInt) -> BigInt {
    n.into_parts().1.into()
}

/// A generator whose every byte is the same.
struct Constant(u8);

impl TryRng for Constant {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(u32::from_le_bytes([self.0; 4]))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from_le_bytes([self.0; 8]))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill(self.0);
        Ok(())
    }
}

impl TryCryptoRng for Constant {}

pub fn drawn_tuples_multiply_as_their_scalars<S: Subject + GroupSet>() {
    let (rng, l, bound) = (&mut rng(), order::<S>(), integer(&SplitScalar::<S>::bound()));
    let (g, p, mut quarters) = (G::<S>::generator(), G::<S>::random(rng), [0; 4]);
    for round in 0..400 {
        let k = SplitScalar::<S>::random(rng);
        let parts = k.parts().into_iter().map(|m| coefficients(m.as_field()).remove(0));
        for part in parts {
            let shifted = (BigInt::from(part) + &bound / 2u8) % &l;
            quarters[usize::try_from(shifted * 4 / &bound).unwrap()] += 1;
        }
        if round < 8 {
            let whole = k.to_scalar();
            assert_eq!([p * k, g * k], [p.mul_vartime(&whole), g.mul_vartime(&whole)]);
        }
    }
    // Every part is in its range, and each quarter of that gets its share.
    let share = 100 * SplitScalar::<S>::PARTS;
    assert!(quarters.iter().all(|n: &usize| n.abs_diff(share) < share * 2 / 5), "{quarters:?}");
    let least = -(&bound / 2u8);
    for (byte, end) in [(0xff, &least + &bound - 1), (0, least)] {
        let parts = SplitScalar::<S>::random(&mut Constant(byte)).parts();
        assert_eq!(parts, vec![scalar::<S>(&end); SplitScalar::<S>::PARTS]);
    }
}

/// B of Cesena 2010, Theorem 3.3, as printed.
fn printed_bound(params: &Params) -> BigInt {
    let (chi, l) = (params.frobenius_charpoly(), BigInt::from(params.l().clone()));
    let (q, a1) = (&BigInt::from(params.base_field().order()), &chi[chi.len() - 2]);
    let (qq, aa, aaa) = (&(q * q), &(a1 * a1), &a1.pow(3));
    let (divisor, u, v): (BigInt, BigInt, BigInt) = match (params.curve().genus(), params.r()) {
        (1, 3) => (q - a1, q - 1, a1 - 1),
        (1, 5) => {
            let first = qq - aa * q + a1 * q * 3 - q * 2 - aaa + aa - a1 + 2;
            let m = abs(first).max(abs(qq - aa * q - a1 * q + aaa - aa + a1));
            let v = a1 * q * 2 - q - aaa + aa - a1 + 1;
            ((q + 1 + abs(a1 * q)) * m, abs(qq - aa * q + a1 * q - q + 1), v)
        }
        _ => {
            let (u, v): (BigInt, BigInt) = (qq - &chi[2] + a1, a1 * q - &chi[2] + 1);
            (abs(&u + &v).max(abs(&u - &v)), u, v)
        }
    };
    (l / divisor).min(&u / u.gcd(&v))
}

/// Two tuples stand for one scalar if their difference is in the lattice of the split.
pub fn drawn_tuples_are_distinct<S: Subject + GroupSet>() {
    let (params, bound, d) =
        (S::params(), integer(&SplitScalar::<S>::bound()), S::SPLIT.basis.len());
    // The basis is reduced, so the shortest vectors have small coordinates.
    let size = |index: u32| {
        let times = |row: usize| i64::from(index / 7u32.pow(row as u32) % 7) - 3;
        let entry = |i: usize| (0..d).map(|row| signed(S::SPLIT.basis[row][i]) * times(row)).sum();
        (0..d).map(|i| abs(entry(i))).max().unwrap()
    };
    let largest_bound = (0..7u32.pow(d as u32) / 2).map(size).min().unwrap();
    assert!(if d == 4 {
        bound <= largest_bound && largest_bound < &bound * 8
    } else {
        bound == largest_bound
    });
    if d == 1 {
        return;
    }
    let (q, a1) = (BigInt::from(params.base_field().order()), -params.trace());
    let is_elliptic_cubic = (params.curve().genus(), params.r()) == (1, 3);
    let theorem_fails = is_elliptic_cubic && a1 > 1.into();
    assert_eq!(printed_bound(params) > largest_bound, theorem_fails);
    if is_elliptic_cubic {
        assert_eq!(bound, &q - a1.clone().max(1.into()));
    }
    if theorem_fails {
        let (curve, g) = (params.curve(), params.generator());
        assert!(&q - &a1 < printed_bound(params));
        let (m0, m1) = (&a1 - 1, &q - &a1);
        assert_eq!(curve.mul(g, &m0), curve.mul(&curve.frobenius(g), &m1), "a collision");
    }
}

/// Random strings reach every branch of a decoder, and some of them are points.
pub fn any_bytes_are_refused_or_canonical<S: Subject + GroupSet>() {
    let (rng, bits) = (&mut rng(), <S::Family as tracezero_tzv::Family>::COMPRESSED_BITS);
    let mut refused = 0;
    for _ in 0..48 {
        let mut bytes = S::Bytes::default();
        rng.fill_bytes(bytes.as_mut());
        bytes.as_mut()[S::Bytes::LEN - 1] >>= 8 * S::Bytes::LEN - bits;
        match G::<S>::from_bytes(bytes.as_ref()) {
            Ok(point) => assert_eq!(point.to_bytes(), bytes),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 0);
}
