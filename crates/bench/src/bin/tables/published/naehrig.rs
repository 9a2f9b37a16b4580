//! M. Naehrig, P. Barreto and P. Schwabe, On compressible pairings and their computation, slides,
//! AfricaCrypt 2008.

use super::Row;

/// Millions of cycles on a Core 2 Duo T7500, for the Miller loop and the final exponentiation.
pub const TIMINGS: [Row; 6] = [
    ("Tate", "pair/tate", "23.35 9.32"),
    ("compressed Tate", "pair/tate_compressed", "40.65 11.54"),
    ("ate", "pair/ate", "13.52 9.32"),
    ("optimal ate", "pair/optimal_ate", "6.75 9.32"),
    ("generalised Eta", "pair/generalised_eta", "17.37 9.32"),
    ("compressed generalised Eta", "pair/generalised_eta_compressed", "30.22 11.54"),
];
