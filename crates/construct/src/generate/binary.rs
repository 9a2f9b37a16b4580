//! The supersingular curves and varieties of characteristic 2.

use tracezero_reference::{Field, Params};

use super::{Error, PairingParts, Parts, frobenius, has_tower, hex, require};

/// The configuration of the field `base` with the alias `Base`, and its degree.
pub(super) fn field(base: &Field) -> Result<(String, usize), Error> {
    let m = base.ground_degree();
    require(m % 2 == 1 && m < 1024, "the degree m must be odd and below 1,024")?;
    let taps: Vec<usize> = base.modulus_terms()[1..].iter().map(|term| term.0).collect();
    let config = format!(
        "/// The field F_2^{m}.\n#[derive(Clone, Copy, Debug)]\npub struct Modulus;\n\n\
         impl tracezero_gf2::Config for Modulus {{\n    const M: usize = {m};\n    \
         const TAPS: &[usize] = &{taps:?};\n}}\n\n\
         type Base = tracezero_gf2::Gf2<Modulus, {}>;\n",
        m.div_ceil(128)
    );
    Ok((config, m))
}

pub(super) fn parts(params: &Params) -> Result<Parts, Error> {
    let ((config, m), r) = (field(params.base_field())?, params.r());
    let tower = [("w", "w^3 + w + 1"), ("s", "s^2 + s + 1"), ("t", "t^2 + t + s")];
    let known = has_tower(params, params.target_field(), &tower[usize::from(r == 1)..]);
    require(known, "the tower must be w^3 + w + 1, if any, then s^2 + s + 1 and t^2 + t + s")?;
    let field = params.group_field();
    let is_curve =
        |b: &u8| *params.curve().coefficients() == [0, 0, 1, 1, *b].map(|a| field.integer(a));
    let b = (0..2)
        .find(is_curve)
        .ok_or(Error::Unsupported("the curve must be y^2 + y = x^3 + x + b"))?;

    let coordinate = if r == 1 { "Base" } else { "tracezero_tower::moduli::binary::Cubic<Base>" };
    let types = format!("{config}type Coordinate = {coordinate};\n");
    Ok(Parts {
        imports:
            "use tracezero_pairings::families::BinaryPairing;\nuse tracezero_tzv::binary::Binary;\n"
                .into(),
        types,
        family: format!("Binary<Coordinate, {b}>"),
        pairing: Some(PairingParts {
            embedding: format!("BinaryPairing<Self, Coordinate, {b}>"),
            fastest: "EtaTHlv",
            bits: 2 * r * m + 1,
        }),
        endomorphism: frobenius(params)?,
        bits: [m, if r == 1 { m + 1 } else { 2 * m + 2 }],
        literal: hex,
    })
}
