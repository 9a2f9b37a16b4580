//! Vector files.

use super::*;
use crate::error::{Error, excerpt};
use crate::json::{self, Node};
use crate::params::Family;

/// The `id` of a vector or parameter file, which says what set to read it against.
pub fn file_id(text: &str) -> Result<String, Error> {
    Ok(Node::root(&json::parse(text)?).get("id")?.text()?.into())
}

impl Vectors {
    /// Reads the text of a vector file for the set `params`.
    pub fn from_json(text: &str, params: &Params) -> Result<Self, Error> {
        let value = json::parse(text)?;
        let root = Node::root(&value);
        let id = root.get("id")?;
        id.require(id.text()? == params.id(), &format!("expected {:?}", excerpt(params.id())))?;
        let own: &[&str] = match params.family() {
            Family::K3 => &["pairing", "clear_cofactor", "final_exponentiation"],
            Family::Bn => &["pairing", "scalar_mul_twist", "rejects_twist", "torus"],
            Family::EtaGenusTwo => &["pairing", "degenerate_pairing"],
            _ if params.has_pairing() => &["pairing"],
            _ => &[],
        };
        let common =
            ["id", "computed_with", "conventions", "field", "scalar_mul", "additions", "rejects"];
        keys(&root, &[&common, own].concat())?;
        if params.has_pairing() {
            root.get("pairing")?;
        }
        root.optional("conventions", |node| {
            keys(node, &["frobenius", "root"])?;
            node.entries(Node::text)
        })?;
        let (group, target) = (params.group_field(), params.target_field());
        let second = params.second().group_field();
        Ok(Self {
            id: params.id().into(),
            computed_with: root.get("computed_with")?.text()?.into(),
            field: root.optional("field", |node| read_fields(node, params))?.unwrap_or_default(),
            scalar_mul: root.get("scalar_mul")?.list(|case| read_scalar_mul(case, group))?,
            scalar_mul_twist: cases(&root, "scalar_mul_twist", |c| read_scalar_mul(c, second))?,
            additions: cases(&root, "additions", |case| read_addition(case, group))?,
            degenerate_pairing: cases(&root, "degenerate_pairing", |c| read_degenerate(c, params))?,
            torus: cases(&root, "torus", |case| read_torus(case, target))?,
            pairing: cases(&root, "pairing", |case| read_pairing(case, params))?,
            rejects: root.get("rejects")?.list(|case| read_reject(case, group))?,
            rejects_twist: cases(&root, "rejects_twist", |case| read_reject(case, second))?,
            clear_cofactor: cases(&root, "clear_cofactor", |c| read_clear_cofactor(c, group))?,
            final_exponentiation: cases(&root, "final_exponentiation", |case| {
                read_final_power(case, target)
            })?,
        })
    }
}

/// The list under `key`, which may be absent.
fn cases<T>(
    root: &Node,
    key: &str,
    read: impl FnMut(&Node) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    Ok(root.optional(key, |node| node.list(read))?.unwrap_or_default())
}

/// Allows the `known` keys, and the prose keys `note` and `case`.
pub(crate) fn keys(node: &Node, known: &[&str]) -> Result<(), Error> {
    node.only(&[known, &["note", "case"]].concat())?;
    node.optional("note", Node::text)?;
    node.optional("case", Node::text)?;
    Ok(())
}

fn read_fields(node: &Node, params: &Params) -> Result<Vec<FieldCases>, Error> {
    use FieldLevel::*;
    let mut levels = match params.family() {
        Family::Bn => vec![Base, Fp2, Fp6],
        Family::RealGenusTwo => vec![Base, Fp2],
        _ if params.group_field().degree() > 1 => vec![Base, Group],
        _ => vec![Base],
    };
    levels.extend(params.has_pairing().then_some(Target));
    node.only(&levels.iter().map(|level| level.name()).collect::<Vec<_>>())?;
    let read = |level: FieldLevel| {
        let cases = node.get(level.name())?.list(|case| read_field_case(case, level.of(params)))?;
        Ok(FieldCases { level, cases })
    };
    levels.into_iter().map(read).collect()
}

fn read_field_case(case: &Node, field: &Field) -> Result<FieldCase, Error> {
    keys(case, &["a", "b", "product", "square", "inverse", "frobenius", "root", "norm"])?;
    let element = |key| case.get(key)?.element(field);
    Ok(FieldCase {
        a: element("a")?,
        b: element("b")?,
        product: element("product")?,
        square: element("square")?,
        inverse: element("inverse")?,
        frobenius: case.optional("frobenius", |node| node.element(field))?,
        root: case.optional("root", |node| node.element(field))?,
        norm: case.optional("norm", |node| node.element(field.below().unwrap_or(field)))?,
    })
}

fn read_scalar_mul(case: &Node, group: &Field) -> Result<ScalarMulCase, Error> {
    keys(case, &["k", "point"])?;
    Ok(ScalarMulCase { k: case.get("k")?.integer()?, point: case.get("point")?.point(group)? })
}

fn read_addition(case: &Node, group: &Field) -> Result<AdditionCase, Error> {
    keys(case, &["a", "b", "sum", "in_group"])?;
    let flag = case.get("in_group")?;
    Ok(AdditionCase {
        a: case.get("a")?.point(group)?,
        b: case.get("b")?.point(group)?,
        sum: case.get("sum")?.point(group)?,
        in_group: flag.value.as_bool().ok_or_else(|| flag.error("expected true or false"))?,
    })
}

fn read_compressed(node: &Node, target: &Field) -> Result<Compressed, Error> {
    let pair = node.list(|c| c.element(target.level(1)))?.try_into();
    pair.map_err(|_| node.error("expected two elements of F_p^2"))
}

fn read_torus(case: &Node, target: &Field) -> Result<TorusCase, Error> {
    keys(case, &["g", "a", "b", "product", "square", "inverse"])?;
    let compressed = |key| read_compressed(&case.get(key)?, target);
    Ok(TorusCase {
        g: case.get("g")?.element(target)?,
        a: compressed("a")?,
        b: compressed("b")?,
        product: compressed("product")?,
        square: compressed("square")?,
        inverse: compressed("inverse")?,
    })
}

fn read_degenerate(case: &Node, params: &Params) -> Result<DegenerateCase, Error> {
    keys(case, &["P", "Q", "tate_n"])?;
    Ok(DegenerateCase {
        p: case.get("P")?.point(params.group_field())?,
        q: case.get("Q")?.point(params.group_field())?,
        tate_n: case.get("tate_n")?.element(params.target_field())?,
    })
}

fn read_pairing(case: &Node, params: &Params) -> Result<PairingCase, Error> {
    let own: &[&str] = match params.family() {
        Family::Bn => &["optimal_ate", "tate_compressed", "compressed_tangent_at_P"],
        _ => &["r_ate"],
    };
    keys(case, &[&["a", "b", "P", "Q", "tate"], own].concat())?;
    let target = params.target_field();
    let compressed = |key| case.optional(key, |node| read_compressed(node, target));
    Ok(PairingCase {
        a: case.get("a")?.integer()?,
        b: case.get("b")?.integer()?,
        p: case.get("P")?.point(params.group_field())?,
        q: case.get("Q")?.point(params.second().group_field())?,
        tate: case.get("tate")?.element(target)?,
        r_ate: case.optional("r_ate", |node| node.element(target))?,
        optimal_ate: case.optional("optimal_ate", |node| node.element(target))?,
        tate_compressed: compressed("tate_compressed")?,
        compressed_tangent_at_p: compressed("compressed_tangent_at_P")?,
    })
}

fn read_reject(case: &Node, group: &Field) -> Result<Reject, Error> {
    keys(case, &["point", "why"])?;
    let all = [Why::NotMumford, Why::OffCurve, Why::OutsideTraceZero, Why::WrongOrder];
    let node = case.get("why")?;
    let text = node.text()?;
    let (words, detail) = text.split_once(": ").map_or((text, None), |(a, b)| (a, Some(b)));
    let why = all.into_iter().find(|why| words == why.text());
    Ok(Reject {
        point: case.get("point")?.point(group)?,
        why: why.ok_or_else(|| node.error(format!("expected one of {:?}", all.map(Why::text))))?,
        note: case.optional("note", Node::text)?.or(detail).map(String::from),
    })
}

fn read_clear_cofactor(case: &Node, group: &Field) -> Result<ClearCofactorCase, Error> {
    keys(case, &["point", "result"])?;
    Ok(ClearCofactorCase {
        point: case.get("point")?.point(group)?,
        result: case.get("result")?.point(group)?,
    })
}

fn read_final_power(case: &Node, target: &Field) -> Result<FinalExponentiationCase, Error> {
    keys(case, &["f", "easy", "result"])?;
    let element = |key| case.get(key)?.element(target);
    Ok(FinalExponentiationCase {
        f: element("f")?,
        easy: element("easy")?,
        result: element("result")?,
    })
}
