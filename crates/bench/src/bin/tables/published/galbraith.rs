//! S. Galbraith, X. Lin and D. Mireles Morales, Pairings on hyperelliptic curves with a real model,
//! 2008.

/// The bits of security that the paper gives its curves.
pub const BITS: u32 = 80;

/// The products that an inversion counts as. A squaring counts as one.
pub const INVERSION: u32 = 10;

/// Table 1: each curve, our set, the products in F_p of a pairing, and its milliseconds in Magma.
pub const PAIRINGS: [(&str, &str, u32, f64); 2] =
    [("C(F_p), k = 6", "real-hec-p160", 10_441, 21.6), ("E(F_p^2), k = 3", "k3-p160", 8_593, 15.3)];
