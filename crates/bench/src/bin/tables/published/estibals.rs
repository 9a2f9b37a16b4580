//! N. Estibals, Compact hardware for computing the Tate pairing over 128-bit-security supersingular
//! curves, 2010. Operations are in F_3^97.

/// The bits of security that the paper gives its curve.
pub const BITS: u32 = 128;

/// Table 2: the products and sums of each formula, and the name of ours.
pub const FORMULAS: [(&str, Option<&str>, [u32; 2]); 6] = [
    ("schoolbook", Some("Schoolbook"), [25, 8]),
    ("one-level Karatsuba, with Montgomery's trick", None, [21, 29]),
    ("recursive Karatsuba", None, [15, 39]),
    ("recursive Karatsuba, with Montgomery's trick", Some("Karatsuba"), [14, 43]),
    ("Montgomery's Karatsuba-like formula", Some("Montgomery"), [13, 54]),
    ("Cenk and Özbudak", Some("CenkOzbudak"), [12, 53]),
];

/// Products, sums and cubes.
pub type Cost = [u32; 3];

/// Table 3.
pub const SUM: Cost = [0, 5, 0];
pub const PRODUCT: Cost = [12, 53, 0];
pub const INVERSE: Cost = [41, 129, 484];

/// Table 3, for the power 3^i with i from 1 to 5.
pub const FROBENIUS: [Cost; 5] = [[0, 5, 5], [0, 6, 10], [0, 8, 15], [0, 7, 20], [0, 0, 25]];

/// Table 4: a pairing.
pub const PAIRING: Cost = [37_289, 253_314, 21_099];

/// Table 4: the products of a pairing in F_3^(5·97).
pub const EXTENSION_PRODUCTS: u32 = 3_104;
