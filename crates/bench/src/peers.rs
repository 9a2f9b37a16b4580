//! Other libraries, timed in the same run.

use std::hint::black_box;

use ark_bn254::{Bn254, G1Affine, G2Affine};
use ark_ec::{AffineRepr, pairing::Pairing};
use blst::{blst_fp12, blst_p1_affine, blst_p2_affine, min_pk::SecretKey};
use curve25519_dalek::{Scalar, constants::ED25519_BASEPOINT_POINT};

use crate::operations::Operation;

/// blst's BLS12-381 pairing: Miller loop and final exponentiation. It is the unit of all ratios.
///
/// # Panics
/// Never: the key material is long enough.
pub fn blst() -> Operation {
    let key = SecretKey::key_gen(&[7; 32], &[]).expect("32 bytes of key material");
    let p: blst_p1_affine = key.sk_to_pk().into();
    let q: blst_p2_affine = key.sign(b"message", b"tag", &[]).into();
    Operation::new("peer:blst", "pair", move || {
        blst_fp12::miller_loop(black_box(&q), &p).final_exp()
    })
}

/// The optimal ate pairing of arkworks on BN254, which is the peer of `bn256`.
pub fn ark_bn254() -> Operation {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    Operation::new("peer:ark-bn254", "pair", move || Bn254::pairing(black_box(p), black_box(q)))
}

/// curve25519-dalek's constant-time multiplication of a variable point, on its best backend.
pub fn dalek() -> Operation {
    let k = Scalar::from_bytes_mod_order([0x6d; 32]);
    let point = ED25519_BASEPOINT_POINT * k;
    Operation::new("peer:dalek", "mul", move || black_box(point) * black_box(k))
}

/// Each ordinary variety, and the curve whose group is of its size (Cesena 2010, Table 4.3).
pub const CURVES: [(&str, &str); 7] = [
    ("ord-tzv3-b83", "ord-ec-b163"),
    ("ord-tzv5-b41", "ord-ec-b163"),
    ("ord-hec-tzv3-b41", "ord-hec-b83"),
    ("ord-tzv3-b97", "ord-ec-b191"),
    ("ord-tzv5-b47", "ord-ec-b191"),
    ("ord-hec-tzv3-b47", "ord-hec-b97"),
    ("ord-tzv3-p127", "peer:dalek"),
];
