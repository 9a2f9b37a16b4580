//! Other libraries, timed in the same run.

use std::hint::black_box;

use ark_bn254::{Bn254, G1Affine, G2Affine};
use ark_ec::{AffineRepr, pairing::Pairing};
use blst::{blst_fp12, blst_p1_affine, blst_p2_affine, min_pk::SecretKey};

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
