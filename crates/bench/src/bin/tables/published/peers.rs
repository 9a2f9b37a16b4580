//! Libraries that this program does not run. They were measured separately, each beside blst
//! 0.3.17's pairing in one process: PBC 1.0.0 on Cascade Lake, and RELIC of August 2026, with its
//! `gmp-pbc-ss1536` preset, on Zen 1.

use tracezero::Security::{self, Broken, Current, Legacy};

pub struct Peer {
    pub name: &'static str,
    /// On the scale of our own sets.
    pub security: Security,
    pub target_bits: usize,
    /// Multiples of blst's pairing, for a pairing, a prepared one, a multiplication, one of a fixed
    /// base, a power in GT, and a hash to G.
    pub figures: &'static str,
}

const fn peer(name: &'static str, security: Security, bits: usize, figures: &'static str) -> Peer {
    Peer { name, security, target_bits: bits, figures }
}

/// Their symmetric pairings.
#[rustfmt::skip]
pub const PEERS: [Peer; 5] = [
    peer("RELIC SS-P1536",   Current { bits: 120 }, 3072, "7.9  -    4.5  1.5  0.69 24"),
    peer("PBC A, 1,536 bits", Current { bits: 120 }, 3072, "12.5 6.5  8.8  1.2  1.07 44"),
    peer("PBC A, 512 bits",  Legacy { bits: 69 },   1024, "1.13 0.48 1.58 0.21 0.14 3.5"),
    peer("PBC I, F_3^97",    Broken,                923,  "10.0 -    5.0  0.84 17.7 -"),
    peer("PBC I, F_3^193",   Broken,                1836, "52   -    23   4.2  73   -"),
];
