//! D. Aranha, J.-L. Beuchat, J. Detrey and N. Estibals, Optimal Eta pairing on supersingular
//! genus-2 binary hyperelliptic curves, 2010.

use super::Row;

/// The bits of security that the paper gives its curve.
pub const BITS: u32 = 128;

/// A row of Table 1: products, sums, squarings and inversions in F_2^367.
pub type Cost = [u32; 4];

/// In F_2^(12m).
pub const SUM: Cost = [0, 12, 0, 0];
pub const SQUARE: Cost = [0, 21, 12, 0];
pub const PRODUCT: Cost = [45, 199, 0, 0];

/// Of a degenerate divisor, and of a general one.
pub const OCTUPLING: [Cost; 2] = [[0, 2, 13, 0], [0, 5, 24, 0]];

/// The arguments of the three rows below.
pub const ARGUMENTS: [&str; 3] = ["degenerate", "mixed", "general"];
pub const F4: [Cost; 3] = [[3, 11, 1, 0], [19, 40, 2, 0], [83, 247, 17, 0]];
pub const F2: [Cost; 3] = [[2, 9, 1, 0], [16, 34, 2, 0], [81, 236, 17, 0]];
pub const PAIRING: [Cost; 3] =
    [[7_894, 40_356, 11_571, 1], [15_293, 64_644, 15_472, 1], [31_644, 118_382, 19_161, 1]];

/// Table 2: cycles on a Core 2 Duo and on a Core i5.
pub const FIELD: [Row; 4] = [
    ("sum", "field-add", "7 7"),
    ("squaring", "field-square", "44 37"),
    ("product", "field-mul", "511 208"),
    ("inversion", "field-invert", "19,109 16,547"),
];

/// Table 3, on the curve of `hec-b367`: millions of cycles on a Core 2 and on Nehalem.
pub const GENUS_2: [Row; 3] = [
    ("optimal Eta, degenerate", "pair-degenerate", "4.96 2.50"),
    ("optimal Eta, mixed", "pair-mixed", "9.25 4.47"),
    ("optimal Eta, general", "pair", "18.4 8.63"),
];

/// Table 3, on ordinary curves over F_p, likewise.
pub const ORDINARY: [Row; 3] = [
    ("optimal ate, by Naehrig et al.", "pair", "4.38 -"),
    ("optimal ate, by Beuchat et al.", "pair", "2.95 2.33"),
    ("optimal ate, by Aranha et al.", "pair", "2.21 1.70"),
];

/// Table 3, for their own eta_T on an elliptic curve over F_2^1223, likewise.
pub const ELLIPTIC: &str = "- 7.50";
