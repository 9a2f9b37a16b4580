//! The ordinary elliptic curves and their trace-zero varieties, in characteristic 2 and p.

use num_bigint::BigUint;
use tracezero_reference::Params;

use super::{Error, Parts, binary, frobenius, has_tower, hex, require};

mod cardano;
mod prime;

/// What the characteristic adds to the source of a set.
struct Shape {
    /// The module of the curve and its coordinates: `binary` or `prime`.
    module: &'static str,
    /// The configuration of the field, the aliases `Base` and `Coordinate`, and the
    /// implementations on `Equation`.
    types: String,
    /// The fastest coordinates.
    system: &'static str,
    /// The length of a ground coefficient.
    bits: usize,
}

/// The indices of a1, a2, a3, a4 and a6 in the base field.
fn coefficients(params: &Params) -> Result<[BigUint; 5], Error> {
    let all = params.curve().coefficients();
    require(
        all.iter().flat_map(|a| &a[1..]).all(|c| c.bits() == 0),
        "the curve must be over the base field",
    )?;
    Ok(std::array::from_fn(|i| all[i][0].clone()))
}

fn binary_shape(params: &Params) -> Result<Shape, Error> {
    let (field, r) = (params.group_field(), params.r());
    let (config, m) = binary::field(params.base_field())?;
    let known = r == 1
        || has_tower(params, field, &[("w", "w^3 + w + 1")])
        || has_tower(params, field, &[("w", "w^5 + w^2 + 1")]);
    require(known, "the tower must be w^3 + w + 1 or w^5 + w^2 + 1, if any")?;
    let [a1, a2, a3, a4, a6] = coefficients(params)?;
    let is_ordinary = [&a1, &a3, &a4].map(BigUint::bits) == [1, 0, 0] && a6.bits() > 0;
    let form = "the curve must be y^2 + xy = x^3 + a2 x^2 + a6, with a2 0 or 1 and a6 not 0";
    require(is_ordinary && a2.bits() <= 1, form)?;
    let (coordinate, system) = match r {
        1 => ("Base".into(), "LopezDahab"),
        _ => (
            format!("tracezero_tower::Extension<tracezero_tower::moduli::binary::W{r}, Base, {r}>"),
            "CompressedLopezDahab",
        ),
    };
    let types = format!(
        "{config}type Coordinate = {coordinate};\n\n\
         impl Coefficients for Equation {{\n    type Field = Coordinate;\n    \
         const A2_IS_ONE: bool = {};\n    const A6: Base = {};\n}}\n",
        a2.bit(0),
        hex(&a6)
    );
    Ok(Shape { module: "binary", types, system, bits: m })
}

pub(super) fn parts(params: &Params) -> Result<Parts, Error> {
    let r = params.r();
    let is_simple = params.group_field().levels().len() <= 1 && matches!(r, 1 | 3 | 5);
    require(is_simple, "the degree r must be 1, 3 or 5")?;
    let Shape { module, types, system, bits } = if params.characteristic() == &BigUint::from(2u8) {
        binary_shape(params)?
    } else {
        prime::shape(params)?
    };
    let (form, line, point) = match r {
        3 => ("Line<Equation>", cardano::source(params)?, 2 * bits + 2),
        _ => ("Abscissa", String::new(), r * bits + 1),
    };
    Ok(Parts {
        imports: format!(
            "use tracezero_curves::{module}::{{self, Coefficients, {system}}};\n\
             use tracezero_tzv::ordinary;\n"
        ),
        types: format!(
            "/// The curve.\n#[derive(Clone, Copy, Debug)]\npub struct Equation;\n\n{types}{line}"
        ),
        family: format!(
            "ordinary::Ordinary<{module}::Ordinary<Equation>, {system}, ordinary::{form}>"
        ),
        pairing: None,
        endomorphism: frobenius(params)?,
        bits: [bits, point],
        literal: hex,
    })
}
