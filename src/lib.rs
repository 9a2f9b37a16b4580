//! Fast, constant-time symmetric pairings.
