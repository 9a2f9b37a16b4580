//! Sizes past which input is refused, before any arithmetic is done on it.

/// Bytes in a parameter or vector file.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Bytes in the JSON path of a value, which bounds nesting.
pub const MAX_PATH_BYTES: usize = 256;
/// Digits in one integer or ground coefficient.
pub const MAX_DIGITS: usize = 5000;
/// Bytes in a modulus or minimal polynomial.
pub const MAX_EXPRESSION_BYTES: usize = 2048;
/// Bits in the characteristic.
pub const MAX_PRIME_BITS: usize = 4096;
/// The m of F_2^m and F_3^m, and any exponent in an expression.
pub const MAX_GROUND_DEGREE: usize = 2048;
/// Degree of a whole tower over its ground field.
pub const MAX_TOWER_DEGREE: usize = 48;
/// Bits in the size of the ground field, times the degree of the tower.
pub const MAX_FIELD_BITS: usize = 16384;
/// Entries in a list of prime factors.
pub const MAX_FACTORS: usize = 256;
