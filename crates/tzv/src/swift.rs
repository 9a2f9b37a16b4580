//! What the curves y^2 = x^3 + b share: the map for hashing, and roots in quadratic fields.

use tracezero_curves::prime::Short;
use tracezero_tower::{Element, Flat, PrimeField};

/// An abscissa, by SwiftEC (Chávez-Saab, Rodríguez-Henríquez and Tibouchi 2022): one inversion
/// and two symbols. `root` is √-3.
///
/// With g(x) = x^3 + b, X = (g(u) - t^2) / 2t and Y = (X + t) / (u √-3), the values of g at
/// u + 4Y^2 and at (∓X/Y - u) / 2 multiply to a square. So one of them is a square.
pub(crate) fn swift<C, K>(u: &K, t: &K, root: &K) -> K
where
    C: Short<Field = K>,
    K: Element<Ground: PrimeField>,
{
    let [u, t] = [u, t].map(|a| Flat::select(a.is_zero(), &K::ONE, a));
    let g = C::right_side(&u);
    let t = Flat::select(g.add(&t.square()).is_zero(), &t.double(), &t);
    let (tt, scaled) = (t.square(), u.mul(root));
    let (sum, denominator) = (g.add(&tt), t.mul(&scaled));
    let inverse = sum.mul(&denominator).invert();
    let twice_y = sum.square().mul(&inverse);
    let twice_x = scaled.mul(&g.sub(&tt)).mul(&denominator).mul(&inverse).sub(&u);
    let mut x = K::from_coefficients(|i| twice_x.coefficient(i).halve());
    for candidate in [x.add(&u).neg(), u.add(&twice_y.square())] {
        let norm = C::right_side(&candidate).pseudo_invert().1;
        x.assign_if(norm.is_square(), &candidate);
    }
    x
}

/// r and s with (r + s √-d)^2 = x + y √-d, if there are any, given the norm x^2 + d y^2: two square
/// roots, one symbol and one inversion.
///
/// r^2 and -d s^2 are the two values of (x ± √norm) / 2. Since -d is not a square, the symbol of
/// one value says which it is.
pub(crate) fn quadratic_root<F: PrimeField>(x: &F, y: &F, norm: &F, d: i32) -> [F; 2] {
    let value = x.add(&norm.sqrt().0).halve();
    let value = F::select(value.is_zero(), x, &value);
    let is_square = value.is_square();
    let t = F::select(is_square, &value, &value.times(-d)).sqrt().0;
    let inverse = t.invert();
    let other = y.mul(&inverse).halve();
    Flat::select(is_square, &[t, other], &[other.times(d), value.mul(&inverse).neg()])
}
