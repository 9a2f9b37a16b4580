//! The curves of genus 2 and embedding degree 6, in a real model.

use num_bigint::BigUint;
use tracezero_reference::{Params, Point, Polynomials, RealDistortion};

use super::{Error, Parts, hex, k3, lines, require, type_name};

/// Whether the model, shifted and scaled, is y^2 = γ^6p (x + w)^6 + γ^6 (x + w^2)^6.
fn is_twist(params: &Params, map: &RealDistortion) -> bool {
    let field = params.target_field();
    let f = Polynomials(field).from_coefficients(&params.curve().equation()[1]);
    let forms = [
        (field.frobenius(&map.gamma), field.square(&map.zeta3)),
        (map.gamma.clone(), map.zeta3.clone()),
    ];
    // Two sextics that agree at seven points are equal.
    (0..7).map(|x| field.integer(x)).all(|x| {
        let t = field.add(&x, &map.shift);
        let [a, c] = forms
            .each_ref()
            .map(|(k, root)| field.pow(&field.mul(k, &field.add(&t, root)), &6u8.into()));
        field.add(&a, &c)
            == field.mul(&field.square(&map.scale), &Polynomials(field).evaluate(&f, &x))
    })
}

pub(super) fn parts(params: &Params) -> Result<Parts, Error> {
    let (mut parts, field) = (k3::seeds(params, "")?, params.target_field());
    let map = params.real_distortion().ok_or(Error::Inconsistent("there is no distortion map"))?;
    let [_, f] = params.curve().equation();
    require(f.len() == 7 && f[5] == [BigUint::ZERO], "f must have degree 6 and no term in x^5")?;
    let (w, z) = (field.generator(0), field.generator(1));
    let zeta3 = field.div(&field.frobenius_pow(&map.gamma, 2), &map.gamma);
    let known = zeta3.as_ref() == Some(&map.zeta3) && map.zeta3 == field.square(&w);
    require(
        known && map.zeta6 == field.neg(&w),
        "zeta3 must be gamma^(p^2 - 1) = w^2, and zeta6 -w",
    )?;
    let nu =
        field.div(&field.mul(&map.zeta6, &field.frobenius(&map.gamma)), &field.mul(&map.gamma, &z));
    let Some(nu) = nu.filter(|_| is_twist(params, map)) else {
        return Err(Error::Inconsistent("the curve is not the one that gamma defines"));
    };
    let finite = matches!(params.generator(), Point::Class { excess: 0, .. });
    require(finite, "the generator must have no point at infinity")?;

    let name = type_name(params.id())?;
    parts.types += &format!(
        "\nimpl RealModel for {name} {{\n    type Field = Base;\n    \
         const F: [Base; 5] = [\n{}    ];\n}}\n\n\
         impl RealCurve for {name} {{\n    const SHIFT: Base = {};\n}}\n\n\
         impl RealSeeds for {name} {{\n    \
         const NU: Eisenstein<Base> = Eisenstein::new([\n{}    ]);\n}}\n",
        lines(2, f[..5].iter().map(|c| hex(&c[0]))),
        hex(&map.shift[0]),
        lines(2, nu[..2].iter().map(hex)),
    );
    parts.imports = "use tracezero_curves::genus2::RealModel;\n\
                     use tracezero_pairings::families::{RealPairing, RealSeeds};\n\
                     use tracezero_tower::moduli::prime::Eisenstein;\n\
                     use tracezero_tzv::k3::Seeds;\n\
                     use tracezero_tzv::real::{Real, RealCurve};\n"
        .into();
    parts.family = "Real<Self>".into();
    parts.pairing.iter_mut().for_each(|pairing| pairing.embedding = "RealPairing<Self>".into());
    parts.bits[1] = 2 * parts.bits[0] + 3;
    Ok(parts)
}
