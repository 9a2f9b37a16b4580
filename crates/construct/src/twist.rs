//! Singularity and quadratic twists of y^2 + h y = f, in either genus.

use num_bigint::BigUint;
use num_traits::One;
use tracezero_reference::{Curve, Element, Field, Polynomial, Polynomials};

use crate::primes::hash;

/// y^2 + h y = f, of the genus that the degree of f gives. `None` if that is no model of a curve.
pub(crate) fn curve(field: &Field, h: &[Element], f: &[Element]) -> Option<Curve> {
    let [h, f] = [h, f].map(|a| Polynomials(field).from_coefficients(a));
    let linear = |i: usize| h.get(i).cloned().unwrap_or_else(|| field.zero());
    match &f[..] {
        [a6, a4, a2, top] if *top == field.one() && h.len() <= 2 => {
            let coefficients = [linear(1), a2.clone(), linear(0), a4.clone(), a6.clone()];
            Some(Curve::new(field.clone(), coefficients))
        }
        _ => Curve::genus_two(field.clone(), &h, &f),
    }
}

/// The same curve over a lower level of its field, if its coefficients lie there.
pub(crate) fn restrict(over: &Curve, field: &Field) -> Option<Curve> {
    let cut = |a: Polynomial| -> Option<Polynomial> {
        let low = |c: &Element| c[..field.degree()].to_vec();
        a.iter().map(|c| Some(low(c)).filter(|low| over.field().embed(low) == *c)).collect()
    };
    let [h, f] = over.equation().map(cut);
    curve(field, &h?, &f?)
}

fn derivative(field: &Field, a: &[Element]) -> Polynomial {
    let terms: Vec<_> = (1..a.len()).map(|i| field.mul(&a[i], &field.integer(i))).collect();
    Polynomials(field).from_coefficients(&terms)
}

/// f + h^2/4, the right side once the square is completed; `None` in characteristic 2.
fn completed(curve: &Curve) -> Option<Polynomial> {
    let (field, ring, [h, f]) = (curve.field(), Polynomials(curve.field()), curve.equation());
    Some(ring.add(&f, &ring.mul(&ring.mul(&h, &h), &[field.invert(&field.integer(4))?])))
}

pub(crate) fn is_singular(curve: &Curve) -> bool {
    let (field, ring, [h, f]) = (curve.field(), Polynomials(curve.field()), curve.equation());
    let [a, b] = match completed(curve) {
        Some(f) => [derivative(field, &f), f],
        None => {
            let [dh, df] = [&h, &f].map(|a| derivative(field, a)).map(|a| ring.mul(&a, &a));
            [h, ring.add(&df, &ring.mul(&dh, &f))]
        }
    };
    ring.gcd(&a, &b)[0].len() != 1
}

/// The quadratic twist, whose characteristic polynomial is χ(-T). `None` only over a field so small
/// that the twist has no model of the reference's forms.
pub(crate) fn twist(of: &Curve) -> Option<Curve> {
    let (field, ring, [h, f]) = (of.field(), Polynomials(of.field()), of.equation());
    let Some(right) = completed(of) else {
        let bits = field.ground_degree() * field.degree();
        let mut basis = (0..bits).map(|i| field.element_from_index(&(BigUint::one() << i)));
        let u = basis.find(|u| field.absolute_trace(u).is_one())?;
        return curve(field, &h, &ring.add(&f, &ring.mul(&ring.mul(&h, &h), &[u])));
    };
    let mut elements = (0..256).map(|i| field.element_from_index(&hash(&format!("twist {i}"))));
    let is_non_square = |d: &Element| field.pow(d, &(field.order() >> 1)) == field.integer(-1);
    let twisted: Polynomial = if of.genus() == 1 {
        let d = elements.find(is_non_square)?;
        (0..4).map(|i| field.mul(&right[i], &field.pow(&d, &(3 - i).into()))).collect()
    } else {
        // Sending to infinity an abscissa without points makes the twist a monic sextic.
        let x = elements.find(|x| is_non_square(&ring.evaluate(&right, x)))?;
        let mut moved = ring.compose(&right, &[x, field.one()]);
        moved.resize(7, field.zero());
        moved.reverse();
        ring.monic(&moved)
    };
    curve(field, &[], &twisted)
}
