//! The constants that decompress a point of a variety with r = 3.

use num_bigint::BigUint;
use tracezero_reference::Params;

use super::{Error, hex};
use crate::generate::{Constant, lines};

/// The `Cardano` implementation on `Equation`.
pub(super) fn source(params: &Params) -> Result<String, Error> {
    constants(params).ok_or(Error::Inconsistent("the cubic extension has no Lagrange resolvent"))
}

fn constants(params: &Params) -> Option<String> {
    let (base, group) = (params.base_field(), params.group_field());
    // F_q(w, ω), in which coefficient 3j + i is that of ω^j w^i.
    let (field, omega, alias) = match base.solve_quadratic(&base.one(), &base.integer(-1)).first() {
        Some(omega) => (group.clone(), group.embed(omega), "Base"),
        None => {
            let name = if group.levels()[0].generator == "omega" { "rho" } else { "omega" };
            let field = group.extend(name, &format!("{name}^2 + {name} + 1")).ok()?;
            let alias = match base.ground_degree() {
                1 => "tracezero_tower::moduli::prime::Eisenstein<Base>",
                _ => "tracezero_tower::moduli::binary::Quadratic<Base>",
            };
            (field.clone(), field.generator(1), alias)
        }
    };
    // The sum of ω^j σ^j(u) is an eigenvector of σ. It is not 0 for both w and w^2.
    let resolvent = |u: &Vec<BigUint>| {
        let conjugates = (0..3).map(|j| field.embed(&group.frobenius_pow(u, j)));
        conjugates
            .rev()
            .fold(field.zero(), |sum, conjugate| field.add(&field.mul(&sum, &omega), &conjugate))
    };
    let w = group.generator(0);
    let theta = [&w, &group.square(&w)].map(resolvent).into_iter().find(|t| !field.is_zero(t))?;
    let both = [theta.clone(), field.invert(&theta)?];

    let coefficient = |element: &[BigUint], i: usize| match element.get(3 + i) {
        Some(high) => format!("Self::Field::new([{}, {}])", hex(&element[i]), hex(high)),
        None => hex(&element[i]),
    };
    let row =
        |t: &Vec<BigUint>| format!("[\n{}        ]", lines(3, (0..3).map(|i| coefficient(t, i))));
    Some(format!(
        "\nimpl ordinary::Cardano for Equation {{\n    type Field = {alias};\n    \
         const SIZE: Integer<'static> = {};\n    const THIRD: Base = {};\n    \
         const OMEGA: Self::Field = {};\n    const THETA: [[Self::Field; 3]; 2] = [\n{}    ];\n    \
         const CUBE: [Self::Field; 2] = [\n{}    ];\n}}\n",
        Constant(&base.order().pow(field.degree() as u32 / 3).into()),
        hex(&base.invert(&base.integer(3))?[0]),
        coefficient(&omega, 0),
        lines(2, both.iter().map(row)),
        lines(2, both.iter().map(|t| coefficient(&field.pow(t, &3u8.into()), 0))),
    ))
}
