//! Files of known answers.

use num_bigint::BigInt;

use crate::curve::Point;
use crate::error::{Error, excerpt};
use crate::field::{Element, Field};
use crate::json::{self, Node};
use crate::params::Params;

/// The `id` of a vector or parameter file, which says what set to read it against.
pub fn file_id(text: &str) -> Result<String, Error> {
    Ok(Node::root(&json::parse(text)?).get("id")?.text()?.into())
}

/// A vector file. Values are well formed and in range; whether they are right is left to the caller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vectors {
    /// The name of the set.
    pub id: String,
    /// The program that made the file.
    pub computed_with: String,
    /// Field arithmetic, smallest field first.
    pub field: Vec<FieldCases>,
    /// Multiples of the generator.
    pub scalar_mul: Vec<ScalarMulCase>,
    /// Pairings.
    pub pairing: Vec<PairingCase>,
    /// Points that a decoder must refuse.
    pub rejects: Vec<Reject>,
    /// Multiples by the cofactor; empty if the file has none.
    pub clear_cofactor: Vec<ClearCofactorCase>,
    /// Final powers; empty if the file has none.
    pub final_exponentiation: Vec<FinalExponentiationCase>,
}

/// The cases for one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldCases {
    /// Which field.
    pub level: FieldLevel,
    /// Its cases.
    pub cases: Vec<FieldCase>,
}

/// Two operands and what they give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldCase {
    /// The first operand.
    pub a: Element,
    /// The second operand.
    pub b: Element,
    /// a b.
    pub product: Element,
    /// a^2.
    pub square: Element,
    /// 1/a.
    pub inverse: Element,
    /// a^p in the base field, a^q in a tower.
    pub frobenius: Option<Element>,
    /// The cube root of a in characteristic 3; otherwise either square root.
    pub root: Option<Element>,
    /// The norm of a, in the level below.
    pub norm: Option<Element>,
}

/// A multiple of the generator G.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScalarMulCase {
    /// The scalar, which may be negative or exceed l.
    pub k: BigInt,
    /// \[k\]G.
    pub point: Point,
}

/// The pairing of two multiples of the generator G.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairingCase {
    /// The first scalar.
    pub a: BigInt,
    /// The second scalar.
    pub b: BigInt,
    /// \[a\]G.
    pub p: Point,
    /// \[b\]G.
    pub q: Point,
    /// The reduced Tate pairing of P and Q.
    pub tate: Element,
    /// Their R-ate pairing.
    pub r_ate: Option<Element>,
}

/// A point outside the subgroup of order l.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reject {
    /// The point.
    pub point: Point,
    /// The first test that it fails.
    pub why: Why,
    /// How it was made.
    pub note: Option<String>,
}

/// A point and its multiple by the cofactor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClearCofactorCase {
    /// A point of the whole group.
    pub point: Point,
    /// Its multiple.
    pub result: Point,
}

/// An element of the target field and its final power.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalExponentiationCase {
    /// The element.
    pub f: Element,
    /// Its [easy part](Params::easy_part).
    pub easy: Element,
    /// Its [final power](Params::final_exponentiation).
    pub result: Element,
}

/// One of the three fields of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldLevel {
    /// The ground field.
    Base,
    /// The field of the group's coordinates.
    Group,
    /// The field of pairing values.
    Target,
}

impl FieldLevel {
    /// Its key in a vector file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Group => "group",
            Self::Target => "target",
        }
    }

    /// This field of the set.
    pub fn of(self, params: &Params) -> &Field {
        match self {
            Self::Base => params.base_field(),
            Self::Group => params.group_field(),
            Self::Target => params.target_field(),
        }
    }
}

/// Why a point is not in the subgroup of order l.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Why {
    /// It does not satisfy the equation.
    OffCurve,
    /// It is on the curve, but its trace is not zero.
    OutsideTraceZero,
    /// It is in the whole group, but l does not kill it.
    WrongOrder,
}

impl Why {
    /// Its words in a vector file.
    pub fn text(self) -> &'static str {
        match self {
            Self::OffCurve => "off the curve",
            Self::OutsideTraceZero => "outside the trace-zero group",
            Self::WrongOrder => "wrong order",
        }
    }
}

impl Vectors {
    /// Reads the text of a vector file for the set `params`.
    pub fn from_json(text: &str, params: &Params) -> Result<Self, Error> {
        let value = json::parse(text)?;
        let root = Node::root(&value);
        let id = root.get("id")?;
        id.require(id.text()? == params.id(), &format!("expected {:?}", excerpt(params.id())))?;
        keys(
            &root,
            &[
                "id",
                "computed_with",
                "conventions",
                "field",
                "scalar_mul",
                "pairing",
                "rejects",
                "clear_cofactor",
                "final_exponentiation",
            ],
        )?;
        root.optional("conventions", |node| {
            keys(node, &["frobenius", "root"])?;
            node.entries(Node::text)
        })?;
        let (group, target) = (params.group_field(), params.target_field());
        Ok(Self {
            id: params.id().into(),
            computed_with: root.get("computed_with")?.text()?.into(),
            field: read_fields(&root.get("field")?, params)?,
            scalar_mul: root.get("scalar_mul")?.list(|case| read_scalar_mul(case, group))?,
            pairing: root.get("pairing")?.list(|case| read_pairing(case, group, target))?,
            rejects: root.get("rejects")?.list(|case| read_reject(case, group))?,
            clear_cofactor: root
                .optional("clear_cofactor", |node| {
                    node.list(|case| read_clear_cofactor(case, group))
                })?
                .unwrap_or_default(),
            final_exponentiation: root
                .optional("final_exponentiation", |node| {
                    node.list(|case| read_final_power(case, target))
                })?
                .unwrap_or_default(),
        })
    }
}

/// Allows the `known` keys, and the prose keys `note` and `case`.
pub(crate) fn keys(node: &Node, known: &[&str]) -> Result<(), Error> {
    node.only(&[known, &["note", "case"]].concat())?;
    node.optional("note", Node::text)?;
    node.optional("case", Node::text)?;
    Ok(())
}

fn read_fields(node: &Node, params: &Params) -> Result<Vec<FieldCases>, Error> {
    let mut levels = vec![FieldLevel::Base, FieldLevel::Group, FieldLevel::Target];
    levels.retain(|level| *level != FieldLevel::Group || params.group_field().degree() > 1);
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

fn read_pairing(case: &Node, group: &Field, target: &Field) -> Result<PairingCase, Error> {
    keys(case, &["a", "b", "P", "Q", "tate", "r_ate"])?;
    Ok(PairingCase {
        a: case.get("a")?.integer()?,
        b: case.get("b")?.integer()?,
        p: case.get("P")?.point(group)?,
        q: case.get("Q")?.point(group)?,
        tate: case.get("tate")?.element(target)?,
        r_ate: case.optional("r_ate", |node| node.element(target))?,
    })
}

fn read_reject(case: &Node, group: &Field) -> Result<Reject, Error> {
    keys(case, &["point", "why"])?;
    let (node, all) = (case.get("why")?, [Why::OffCurve, Why::OutsideTraceZero, Why::WrongOrder]);
    let why = all.into_iter().find(|why| node.value == why.text());
    Ok(Reject {
        point: case.get("point")?.point(group)?,
        why: why.ok_or_else(|| node.error(format!("expected one of {:?}", all.map(Why::text))))?,
        note: case.optional("note", Node::text)?.map(String::from),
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
