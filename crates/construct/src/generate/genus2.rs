//! The curves of genus 2 in characteristic 2: ordinary ones, and the supersingular pair.

use num_bigint::BigUint;
use tracezero_reference::{Params, Point};

use super::{
    Error, PairingParts, Parts, binary, element, frobenius, has_tower, hex, lines, require,
};

/// What both families share, given the type of the curve.
fn parts(params: &Params, curve: &str) -> Result<Parts, Error> {
    let ((config, m), r) = (binary::field(params.base_field())?, params.r());
    let coordinate = if r == 1 { "Base" } else { "tracezero_tower::moduli::binary::Cubic<Base>" };
    Ok(Parts {
        imports: "use tracezero_tzv::genus2::Genus2;\n".into(),
        types: format!("{config}type Coordinate = {coordinate};\n"),
        family: format!("Genus2<{curve}>"),
        pairing: None,
        endomorphism: frobenius(params)?,
        bits: [m, 2 * r * m + 2],
        literal: hex,
    })
}

pub(super) fn ordinary(params: &Params) -> Result<Parts, Error> {
    let (field, [h, f]) = (params.group_field(), params.curve().equation());
    require(*params.characteristic() == 2u8.into(), "in genus 2 the characteristic must be 2")?;
    let known = params.r() == 1 || has_tower(params, field, &[("w", "w^3 + w + 1")]);
    require(known, "the tower must be w^3 + w + 1, if any")?;
    let is_type_2 = h == [field.zero(), field.one()] && field.is_zero(&f[4]);
    require(is_type_2, "the curve must be y^2 + xy = x^5 + f3 x^3 + f2 x^2 + f1 x + f0")?;
    if f[0] == field.square(&f[1]) {
        return Err(Error::Inconsistent("the curve is singular"));
    }
    let constant = |c: &Vec<BigUint>| match params.r() {
        1 => hex(&c[0]),
        _ => format!("Coordinate::embed({})", hex(&c[0])),
    };
    let mut parts = parts(params, "Curve")?;
    parts.types += &format!(
        "\n/// y^2 + xy = f(x).\n#[derive(Clone, Copy, Debug)]\npub struct Curve;\n\n\
         impl tracezero_curves::genus2::Hyperelliptic for Curve {{\n    \
         type Field = Coordinate;\n    const H: [i32; 2] = [0, 1];\n    \
         const F: [Coordinate; 4] = [\n{}    ];\n}}\n",
        lines(2, f[..4].iter().map(constant))
    );
    Ok(parts)
}

pub(super) fn supersingular(params: &Params) -> Result<Parts, Error> {
    let (field, m) = (params.group_field(), params.base_field().ground_degree());
    require(matches!(m % 6, 1 | 5), "the degree m must be prime to 6")?;
    let tower =
        [("i", "i^2 + i + 1"), ("w", "w^3 + i*w^2 + i*w + i"), ("s0", "s0^2 + s0 + w^5 + w^3")];
    let known = has_tower(params, params.target_field(), &tower);
    require(known, "the tower must be that of Aranha et al. 2010, 4.3")?;
    let is_curve = |d: &u8| {
        let f = [*d, 0, 0, 1, 0, 1].map(|c| field.integer(c));
        params.curve().equation() == [vec![field.one()], f.into()]
    };
    let d = (0..2)
        .find(is_curve)
        .ok_or(Error::Unsupported("the curve must be y^2 + y = x^5 + x^3 + d"))?;
    let mut parts =
        parts(params, &format!("tracezero_curves::genus2::Supersingular<Coordinate, {d}>"))?;
    parts.imports.insert_str(0, "use tracezero_pairings::families::genus2::Genus2Pairing;\n");
    parts.pairing = Some(PairingParts {
        embedding: format!("Genus2Pairing<Self, Coordinate, {d}>"),
        fastest: "OptimalEta",
        bits: 6 * m + 1,
    });
    Ok(parts)
}

/// The constant for a class of the type `name`, which is not the identity.
pub(super) fn class(name: &str, params: &Params, point: &Point) -> Option<String> {
    let Point::Class { u, v, .. } = point else { return None };
    let (weight, zero) = (u.len() - 1, params.group_field().zero());
    let list = |depth: usize, p: &[Vec<BigUint>]| {
        lines(depth, (0..weight).map(|i| element(depth, p.get(i).unwrap_or(&zero), hex)))
    };
    Some(match weight {
        1 => format!("{name}::degenerate(\n{}{}    )", list(2, u), list(2, v)),
        _ => {
            let array = |p: &Vec<_>| format!("[\n{}        ]", list(3, p));
            format!("{name}::new(\n{}    )", lines(2, [u, v].into_iter().map(array)))
        }
    })
}
