//! What the outside crate does with each set. It prints values for comparison with the reference.

use tracezero_curves::{AffinePoint, Law};
use tracezero_pairings::{Gt, SymmetricPairing, pair};
use tracezero_tower::{BaseField, BitWriter, Element, Flat};
use tracezero_tzv::{G, GroupSet, Scalar};

fn print<F: Flat<Ground: BaseField>>(value: &F) {
    let digits = |i| {
        let mut bytes = vec![0; F::Ground::CODE_BITS.div_ceil(8)];
        value.coefficient(i).write(&mut BitWriter::new(&mut bytes));
        bytes.truncate(bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
        bytes
    };
    println!("{:?}", (0..F::LEN).map(digits).collect::<Vec<_>>());
}

pub fn group<S: GroupSet>() {
    let (g, h) = (G::<S>::generator(), G::<S>::hash(b"outside", b"h"));
    let [a, b] = [b"a", b"b"].map(|text| Scalar::<S>::hash(b"outside", text));
    assert_eq!((g + h) * a, g * a + h * a);
    assert_eq!(h * (a * b), (h * a) * b);
    assert_eq!(h * (a + b) - h * b, h * a);
    assert_ne!(h * a, h * b);
    assert_eq!(G::from_bytes(h.to_bytes().as_ref()), Ok(h));
    print(&(g * Scalar::from(1_234_567)).as_point().to_affine().coordinates());
}

pub fn pairing<S: SymmetricPairing>() {
    let (g, h) = (G::<S>::generator(), G::<S>::hash(b"outside", b"h"));
    let [a, b] = [b"a", b"b"].map(|text| Scalar::<S>::hash(b"outside", text));
    let value = pair::<S>(&g, &h);
    assert_eq!(pair::<S>(&(h * a), &(g * b)), value.pow(&(a * b)));
    assert_eq!(Gt::from_bytes(value.to_bytes().as_ref()), Ok(value));
    print(pair::<S>(&(g * Scalar::from(1_234_567)), &(g * Scalar::from(89))).as_field());
}
