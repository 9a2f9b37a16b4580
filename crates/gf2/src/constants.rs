//! The definition of a field, and the constants that follow from it at compile time.

/// The field F_2\[x\] / (x^M + the sum of x^k for k in `TAPS`).
pub trait Config: Copy + Send + Sync + 'static {
    /// The degree m: odd, and below 1024.
    const M: usize;

    /// The other exponents of the irreducible modulus, falling, the last one 0. Reduction takes
    /// two rounds if the first is below m/2. Square roots are cheapest if all but 0 are odd.
    const TAPS: &'static [usize];
}

/// A polynomial of degree below 1024, for constants only: nothing here is constant-time.
pub(crate) type Words = [u64; 16];

const fn flip(a: &mut Words, bit: usize) {
    a[bit / 64] ^= 1 << (bit % 64);
}

const fn bit(a: &Words, bit: usize) -> bool {
    a[bit / 64] >> (bit % 64) & 1 == 1
}

/// The number of bits up to the leading term.
pub(crate) const fn length(a: &Words) -> usize {
    tracezero_tower::Integer::positive(a).bits()
}

const fn add(a: &mut Words, b: &Words) {
    let mut i = 0;
    while i < a.len() {
        a[i] ^= b[i];
        i += 1;
    }
}

const fn divide_by_x(a: &mut Words) {
    let mut i = 0;
    while i < a.len() {
        a[i] = a[i] >> 1 | if i + 1 < a.len() { a[i + 1] << 63 } else { 0 };
        i += 1;
    }
}

/// The square root of x. The modulus is E^2 + x O^2, so the root is E / O: a binary division.
pub(crate) const fn root_of_x(m: usize, taps: &[usize]) -> Words {
    let (mut modulus, mut halves) = ([0; 16], [[0; 16]; 2]);
    let mut i = 0;
    while i <= taps.len() {
        let k = if i < taps.len() { taps[i] } else { m };
        flip(&mut modulus, k);
        flip(&mut halves[k % 2], k / 2);
        i += 1;
    }
    // Invariant: g O = E u and h O = E v, with v odd.
    let ([mut g, mut u], mut h, mut v) = (halves, [0; 16], modulus);
    while length(&u) > 1 {
        if bit(&u, 0) {
            if length(&u) < length(&v) {
                (u, v, g, h) = (v, u, h, g);
            }
            add(&mut u, &v);
            add(&mut g, &h);
        }
        if bit(&g, 0) {
            add(&mut g, &modulus);
        }
        divide_by_x(&mut u);
        divide_by_x(&mut g);
    }
    g
}

/// The traces of 1, x, x^2, ..., one to a bit, by Newton's identities.
pub(crate) const fn traces(m: usize, taps: &[usize]) -> Words {
    let mut out = [0; 16];
    out[0] = (m % 2) as u64;
    let mut i = 1;
    while i < m {
        let mut t = 0;
        while t < taps.len() {
            let j = m - taps[t];
            if (j < i && bit(&out, i - j)) || (j == i && i % 2 == 1) {
                flip(&mut out, i);
            }
            t += 1;
        }
        i += 1;
    }
    out
}
