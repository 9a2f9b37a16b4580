//! The supersingular curves and varieties of characteristic 3.

use tracezero_reference::Params;

use super::{Error, PairingParts, Parts, frobenius, has_tower, require};

pub(super) fn parts(params: &Params) -> Result<Parts, Error> {
    let (field, r) = (params.group_field(), params.r());
    let &[(m, 1), (k, middle), (0, constant)] = params.base_field().modulus_terms() else {
        return Err(Error::Unsupported("the modulus must be a monic trinomial"));
    };
    require((7..512).contains(&m) && m % 2 == 1, "the degree m must be odd, from 7 to 511")?;
    let is_curve =
        |b: &i32| *params.curve().coefficients() == [0, 0, 0, -1, *b].map(|a| field.integer(a));
    let b = [1, -1].into_iter().find(is_curve);
    let b = b.ok_or(Error::Unsupported("the curve must be y^2 = x^3 - x ± 1"))?;
    let rho = if b == 1 { "rho^3 - rho - 1" } else { "rho^3 - rho + 1" };
    let tower = [("w", "w^5 - w + 1"), ("rho", rho), ("i", "i^2 + 1")];
    let known = has_tower(params, params.target_field(), &tower[usize::from(r == 1)..]);
    require(known, "the tower must be w^5 - w + 1, if any, then rho^3 - rho - b and i^2 + 1")?;

    let coordinate =
        if r == 1 { "Base" } else { "tracezero_tower::moduli::ternary::Quintic<Base>" };
    let types = format!(
        "/// The field F_3^{m}.\n#[derive(Clone, Copy, Debug)]\npub struct Modulus;\n\n\
         impl tracezero_gf3::Config for Modulus {{\n    const M: usize = {m};\n    \
         const K: usize = {k};\n    const MIDDLE: u8 = {middle};\n    \
         const CONSTANT: u8 = {constant};\n}}\n\n\
         type Base = tracezero_gf3::Gf3<Modulus, {}>;\ntype Coordinate = {coordinate};\n",
        m.div_ceil(64)
    );
    let code = 8 * (m / 5) + [0, 2, 4, 5, 7][m % 5];
    let point = if r == 1 { code + 1 } else { 4 * code + 9 + (m - 1).ilog2() as usize };
    // t_TZV takes twice the steps of eta_T, and is spared the power by the cofactor. That pays only
    // in a field of one word, where lanes make its steps cheapest.
    let is_spared = r > 1 && m <= 64 && params.cofactor().bits() > 2 * m as u64;
    let fastest = if is_spared { "TTzv" } else { "EtaTHlv" };
    Ok(Parts {
        imports: "use tracezero_pairings::families::TernaryPairing;\nuse tracezero_tzv::ternary::Ternary;\n".into(),
        types,
        family: format!("Ternary<Coordinate, {b}>"),
        pairing: Some(PairingParts {
            embedding: format!("TernaryPairing<Self, Coordinate, {b}>"),
            fastest,
            bits: 2 * r * code + 1,
        }),
        endomorphism: frobenius(params)?,
        bits: [code, point],
        literal: |index| format!("Base::from_trits(\"{}\")", index.to_str_radix(3)),
    })
}
