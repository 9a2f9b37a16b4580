//! From a curve and its order to a checked parameter file: the generator, s, and the text.

use num_bigint::{BigInt, BigUint};
use serde::Serializer as _;
use serde_json::{Map, Serializer, Value, json};
use tracezero_reference::{Curve, Element, Field, Params, Point};

use super::{Error, Search};
use crate::exponents::{exponents, loop_scalar};
use crate::orders::eigenvalue;
use crate::validate::validate;

/// What a search has found.
pub(super) struct Found {
    pub source: &'static str,
    /// The curve over its field of definition.
    pub curve: Curve,
    pub group: Field,
    /// The levels of the target field above the group's, as generator and minimal polynomial.
    pub target: Vec<(&'static str, &'static str)>,
    pub charpoly: Vec<BigInt>,
    pub l: BigUint,
    pub cofactor_factors: Vec<BigUint>,
    /// The keys that only its family has.
    pub more: Vec<(&'static str, Value)>,
    pub derivation: Vec<(&'static str, String)>,
}

fn element(field: &Field, a: &[BigUint]) -> Value {
    match field.below() {
        Some(below) => a.chunks(below.degree()).map(|c| element(below, c)).collect(),
        None if *field.characteristic() == 3u8.into() => {
            format!("{:0>1$}", a[0].to_str_radix(3), field.ground_degree()).into()
        }
        None => format!("{:#x}", a[0]).into(),
    }
}

fn polynomial(field: &Field, a: &[Element]) -> Value {
    a.iter().map(|c| element(field, c)).collect()
}

fn decimals<T: ToString>(numbers: &[T]) -> Value {
    numbers.iter().map(T::to_string).collect()
}

fn base_field(field: &Field) -> Value {
    let term = |&(e, c): &(usize, u8)| match (e, if c == 1 { "" } else { "2*" }) {
        (0, _) => c.to_string(),
        (1, c) => format!("{c}x"),
        (e, c) => format!("{c}x^{e}"),
    };
    let terms: Vec<_> = field.modulus_terms().iter().map(term).collect();
    let p = field.characteristic();
    match terms.is_empty() {
        true => json!({"prime": p.to_string(), "bits": p.bits()}),
        false => json!({"degree": field.ground_degree(), "modulus": terms.join(" + ")}),
    }
}

fn tower(field: &Field) -> Value {
    let levels = field.levels().iter().map(|level| {
        json!({
            "generator": level.generator,
            "degree": level.degree,
            "minimal_polynomial": level.minimal_polynomial,
        })
    });
    levels.collect()
}

fn equation(curve: &Curve, has_pairing: bool) -> Value {
    let (field, [h, f]) = (curve.field(), curve.equation());
    if curve.genus() == 2 {
        return json!({"genus": 2, "h": polynomial(field, &h), "f": polynomial(field, &f)});
    }
    let coefficients = ["a1", "a2", "a3", "a4", "a6"].iter().zip(curve.coefficients());
    let mut keys: Value = coefficients.map(|(key, a)| (*key, element(field, a))).collect();
    keys["equation"] = "y^2 + a1*x*y + a3*y = x^3 + a2*x^2 + a4*x + a6".into();
    if has_pairing && field.ground_degree() > 1 {
        keys["b"] = [0, 1, -1].into_iter().find(|&b| field.integer(b) == f[0]).into();
    }
    keys
}

fn text(keys: &[(&str, Value)]) -> String {
    let mut bytes = Vec::new();
    let entries = keys.iter().map(|(key, value)| (key, value));
    Serializer::pretty(&mut bytes).collect_map(entries).expect("the keys are strings");
    String::from_utf8(bytes).expect("JSON is UTF-8") + "\n"
}

impl Search<'_> {
    /// A hashed point of order l, and how it was made.
    fn generator(&self, curve: &Curve, r: usize, cofactor: &BigUint) -> Option<(Value, String)> {
        let (field, start) = (curve.field(), self.hash(" generator"));
        // The files hold a class of weight 2, and a point alone has weight 1.
        let multiple = BigInt::from(cofactor * curve.genus());
        (0..1000u32).find_map(|j| {
            (self.progress)("deriving a generator");
            let x = field.element_from_index(&(&start + j));
            let point = curve.points_with_x(&x).into_iter().next()?;
            let point = if r > 1 { curve.sub(&point, &curve.frobenius(&point)) } else { point };
            let generator = match curve.mul(&point, &multiple) {
                Point::Affine { x, y } => json!({"x": element(field, &x), "y": element(field, &y)}),
                Point::Class { u, v, excess: 0 } => {
                    json!({"u": polynomial(field, &u), "v": polynomial(field, &v)})
                }
                _ => return None,
            };
            let recipe = format!(
                "[{}cofactor]{} for the first j that gives an affine point, j = {j}. R has the x \
                 of index H + j modulo the size of the group's field, and the y of the smaller \
                 index. An index has the coefficients over the prime field as its digits, lowest \
                 first. H is {}",
                if curve.genus() == 2 { "2*" } else { "" },
                if r > 1 { "(R - sigma(R))" } else { "R" },
                self.recipe(" generator"),
            );
            Some((generator, recipe))
        })
    }

    pub(super) fn file(&self, found: Found) -> Result<String, Error> {
        let Found { source, curve, group, target, charpoly, l, cofactor_factors, more, .. } = found;
        let (definition, has_pairing) = (curve.field(), !target.is_empty());
        let r = group.degree() / definition.degree();
        let cofactor: BigUint = cofactor_factors.iter().product();
        let (generator, recipe) = self
            .generator(&curve.over(group.clone()), r, &cofactor)
            .ok_or(Error::NotFound("the group has no point of order l"))?;

        let mut keys = vec![
            ("id", self.id.into()),
            ("source", source.into()),
            ("characteristic", group.characteristic().to_string().into()),
            ("base_field", base_field(&group)),
        ];
        keys.extend((group.degree() > 1).then(|| ("group_tower", tower(&group))));
        if has_pairing {
            let target = target.iter().try_fold(group.clone(), |f, (g, text)| f.extend(g, text))?;
            keys.push(("target_tower", tower(&target)));
            keys.push(("embedding_degree", (target.degree() / definition.degree()).into()));
        }
        keys.extend([
            ("curve", equation(&curve, has_pairing)),
            ("frobenius_charpoly", decimals(&charpoly)),
            ("group_order", (&l * &cofactor).to_string().into()),
            ("l", l.to_string().into()),
            ("l_bits", l.bits().into()),
            ("cofactor", cofactor.to_string().into()),
            ("cofactor_factors", decimals(&cofactor_factors)),
        ]);
        if r > 1 {
            let s = eigenvalue(&charpoly, r, &l)
                .ok_or(Error::NotFound("Frobenius has no single eigenvalue modulo l"))?;
            keys.push(("s", s.to_string().into()));
            let other = s.modinv(&l).filter(|_| has_pairing).map(|s| s * definition.order() % &l);
            keys.extend(other.map(|other| ("s_on_g2", other.to_string().into())));
        }
        keys.extend(more);
        keys.push(("generator", generator));
        if has_pairing {
            let draft = [&keys[..], &[("pairing_exponents", Map::new().into())]].concat();
            let draft = Params::from_json(&text(&draft))?;
            let exponents =
                exponents(&draft).ok_or(Error::NotFound("the pairing is degenerate"))?;
            keys.extend(loop_scalar(&draft).map(|s| ("S", s.to_string().into())));
            let exponents = exponents.into_iter().map(|(name, e)| (name, e.to_string()));
            keys.push(("pairing_exponents", exponents.collect()));
        }
        let derivation = found.derivation.into_iter().chain([("generator", recipe)]);
        keys.push(("derivation", derivation.collect()));

        (self.progress)("validating");
        let text = text(&keys);
        validate(&Params::from_json(&text)?)?;
        Ok(text)
    }
}
