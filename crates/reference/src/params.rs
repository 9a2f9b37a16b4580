//! Parameter files.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use crate::curve::{Curve, Point};
use crate::error::{Error, within};
use crate::field::Field;
use crate::json::{self, Node};
use crate::limits::{MAX_FACTORS, MAX_FIELD_BITS};

const KEYS: &[&str] = &[
    "id",
    "source",
    "characteristic",
    "base_field",
    "group_tower",
    "target_tower",
    "curve",
    "frobenius_charpoly",
    "group_order",
    "l",
    "l_bits",
    "cofactor",
    "cofactor_factors",
    "embedding_degree",
    "s",
    "s_on_g2",
    "S",
    "b",
    "k",
    "endomorphism",
    "miller_loop",
    "distortion",
    "generator",
    "pairing_exponents",
    "pairing_definitions",
    "derivation",
];

/// A family of supersingular curves. The letters are the generators of the top levels of the tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// y^2 + y = x^3 + x + b in characteristic 2, distorted by (x + s^2, y + s x + t).
    Binary,
    /// y^2 = x^3 - x + b in characteristic 3, distorted by (rho - x, i y).
    Ternary,
    /// y^2 = x^3 + x over F_p, distorted by (-x, i y).
    Prime,
    /// y^2 = x^3 + w^2 over F_p^2, of embedding degree 3, distorted by (z x^p, w^2 y^p).
    K3,
}

impl Family {
    fn of(group: &Field, target: &Field) -> Option<Self> {
        let top = target.levels().get(group.levels().len()..)?;
        let top: Vec<usize> = top.iter().map(|level| level.degree).collect();
        match (u8::try_from(group.characteristic()).ok(), &top[..]) {
            (Some(2), [2, 2]) => Some(Self::Binary),
            (Some(3), [3, 2]) => Some(Self::Ternary),
            (Some(2 | 3), _) => None,
            (_, [2]) => Some(Self::Prime),
            (_, [3]) if group.degree() == 2 => Some(Self::K3),
            _ => None,
        }
    }

    fn definition_field<'a>(self, base: &'a Field, group: &'a Field) -> &'a Field {
        if self == Self::K3 { group } else { base }
    }
}

/// An elliptic parameter set with a symmetric pairing.
#[derive(Clone, Debug)]
pub struct Params {
    id: String,
    source: String,
    family: Family,
    base: Field,
    curve: Curve,
    target_curve: Curve,
    curve_b: Option<i8>,
    trace: BigInt,
    group_order: BigUint,
    l: BigUint,
    cofactor: BigUint,
    cofactor_factors: Vec<BigUint>,
    s: Option<BigInt>,
    s_on_g2: Option<BigInt>,
    loop_scalar: Option<BigInt>,
    b: Option<BigUint>,
    k: Option<BigUint>,
    generator: Point,
    pairing_exponents: BTreeMap<String, BigUint>,
}

impl Params {
    /// Reads the text of a parameter file.
    ///
    /// It checks that the fields are fields, that the stated sizes agree, and that the generator
    /// and its distortion are on the curve. It neither counts points nor checks that l is a prime
    /// and the generator's order.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let value = json::parse(text)?;
        let root = Node::root(&value);
        root.only(KEYS)?;
        check_descriptions(&root)?;

        let base = read_base(&root)?;
        let group = root.optional("group_tower", |tower| read_tower(tower, &base))?;
        let group = group.unwrap_or_else(|| base.clone());
        let tower = root.get("target_tower")?;
        let target = read_tower(&tower, &base)?;
        let mut shared = group.levels().iter().zip(target.levels());
        tower.require(
            shared.all(|(a, b)| a.coefficients == b.coefficients),
            "does not start with group_tower",
        )?;
        let family = Family::of(&group, &target)
            .ok_or_else(|| tower.error("not the tower of a known family"))?;
        let definition = family.definition_field(&base, &group);

        let curve = root.get("curve")?;
        curve.only(&["equation", "b", "a1", "a2", "a3", "a4", "a6"])?;
        curve.optional("equation", Node::text)?;
        let coefficient = |key| -> Result<_, Error> {
            Ok(curve.optional(key, |a| a.element(definition))?.unwrap_or_else(|| definition.zero()))
        };
        let a = [
            coefficient("a1")?,
            coefficient("a2")?,
            coefficient("a3")?,
            coefficient("a4")?,
            coefficient("a6")?,
        ];
        let curve_b = curve.optional("b", |node| {
            let b = [0i8, 1, -1]
                .into_iter()
                .find(|&b| *node.value == b && definition.integer(b) == a[4]);
            b.ok_or_else(|| node.error("expected the number 0, 1 or -1, equal to a6"))
        })?;

        let params = Self {
            id: root.get("id")?.text()?.into(),
            source: root.get("source")?.text()?.into(),
            family,
            curve_b,
            trace: read_trace(&root.get("frobenius_charpoly")?, definition)?,
            group_order: root.get("group_order")?.natural()?,
            l: root.get("l")?.natural()?,
            cofactor: root.get("cofactor")?.natural()?,
            cofactor_factors: root.get("cofactor_factors")?.list(Node::natural)?,
            s: root.optional("s", Node::integer)?,
            s_on_g2: root.optional("s_on_g2", Node::integer)?,
            loop_scalar: root.optional("S", Node::integer)?,
            b: root.optional("b", Node::natural)?,
            k: root.optional("k", Node::natural)?,
            generator: root.get("generator")?.point(&group)?,
            pairing_exponents: root
                .get("pairing_exponents")?
                .entries(Node::natural)?
                .into_iter()
                .collect(),
            curve: Curve::new(group, a.clone()),
            target_curve: Curve::new(target, a),
            base,
        };
        params.check(&root)?;
        Ok(params)
    }

    fn check(&self, root: &Node) -> Result<(), Error> {
        let require = |key, holds, reason| root.get(key)?.require(holds, reason);
        require("l", self.l > BigUint::one(), "must exceed 1")?;
        require(
            "l",
            (self.cyclotomic_order() % &self.l).is_zero(),
            "does not have this embedding degree",
        )?;
        root.get("l_bits")?.equals(self.l.bits() as usize)?;
        root.get("embedding_degree")?.equals(self.embedding_degree())?;
        require(
            "group_order",
            self.group_order == &self.l * &self.cofactor,
            "is not l times the cofactor",
        )?;

        let (node, factors) = (root.get("cofactor_factors")?, &self.cofactor_factors);
        let bits = factors.iter().map(BigUint::bits).sum::<u64>() as usize;
        within(factors.len(), MAX_FACTORS, "the number of factors")
            .and(within(bits, MAX_FIELD_BITS, "the number of bits"))
            .map_err(|error| node.locate(error))?;
        node.require(factors.iter().all(|d| *d > BigUint::one()), "each must exceed 1")?;
        node.require(
            factors.iter().product::<BigUint>() == self.cofactor,
            "do not multiply to the cofactor",
        )?;

        if self.r() > 1 {
            root.get("s")?;
        }
        if self.family == Family::K3 {
            let (b, k) = (root.get("b")?.natural()?, root.get("k")?.natural()?);
            require("b", &b * &b + 1u32 == &self.l + &b, "l is not b^2 - b + 1")?;
            require("k", k * &self.l + b == *self.characteristic(), "p is not k l + b")?;
        }
        let g = &self.generator;
        require(
            "generator",
            !g.is_infinity() && self.curve.is_on_curve(g),
            "not an affine point of the curve",
        )?;
        require(
            "curve",
            self.target_curve.is_on_curve(&self.distort(g)),
            "the family's distortion map does not apply",
        )
    }

    /// The name of the set, such as `tzv-b103`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Where the set comes from.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The family of curves.
    pub fn family(&self) -> Family {
        self.family
    }

    /// The characteristic p.
    pub fn characteristic(&self) -> &BigUint {
        self.base.characteristic()
    }

    /// The ground field F_q, which knows its degree and modulus.
    pub fn base_field(&self) -> &Field {
        &self.base
    }

    /// The field of the group's coordinates, which knows its tower.
    pub fn group_field(&self) -> &Field {
        self.curve.field()
    }

    /// The field of pairing values. Its tower starts with that of the group.
    pub fn target_field(&self) -> &Field {
        self.target_curve.field()
    }

    /// The curve over the group field.
    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    /// The same curve over the target field.
    pub fn target_curve(&self) -> &Curve {
        &self.target_curve
    }

    /// The constant term of the curve in characteristic 2 and 3: 0, 1 or -1.
    pub fn curve_b(&self) -> Option<i8> {
        self.curve_b
    }

    /// The degree of the group field over the curve's field of definition; above 1 for trace zero.
    pub fn r(&self) -> usize {
        self.group_field().degree()
            / self.family.definition_field(&self.base, self.group_field()).degree()
    }

    /// The trace of Frobenius over the field of definition: F_q, or F_p^2 for [`Family::K3`].
    pub fn trace(&self) -> &BigInt {
        &self.trace
    }

    /// The order of the whole group, which is the trace-zero group if r > 1.
    pub fn group_order(&self) -> &BigUint {
        &self.group_order
    }

    /// The prime order of the generator.
    pub fn l(&self) -> &BigUint {
        &self.l
    }

    /// The group order over l.
    pub fn cofactor(&self) -> &BigUint {
        &self.cofactor
    }

    /// The factors of the cofactor, with multiplicity.
    pub fn cofactor_factors(&self) -> &[BigUint] {
        &self.cofactor_factors
    }

    /// The degree of the target field over the curve's field of definition.
    pub fn embedding_degree(&self) -> usize {
        self.target_field().degree() * self.r() / self.group_field().degree()
    }

    /// The eigenvalue of Frobenius on the generator, if r > 1.
    pub fn s(&self) -> Option<&BigInt> {
        self.s.as_ref()
    }

    /// The eigenvalue of Frobenius on the distorted generator, if r > 1.
    pub fn s_on_g2(&self) -> Option<&BigInt> {
        self.s_on_g2.as_ref()
    }

    /// The file's `S`: the short multiplier of the Miller loop.
    pub fn loop_scalar(&self) -> Option<&BigInt> {
        self.loop_scalar.as_ref()
    }

    /// For [`Family::K3`], the b of l = b^2 - b + 1.
    pub fn b(&self) -> Option<&BigUint> {
        self.b.as_ref()
    }

    /// For [`Family::K3`], the k of p = k l + b.
    pub fn k(&self) -> Option<&BigUint> {
        self.k.as_ref()
    }

    /// The generator of the subgroup of order l.
    pub fn generator(&self) -> &Point {
        &self.generator
    }

    /// For each named algorithm, the power of the reduced Tate pairing that it gives.
    pub fn pairing_exponents(&self) -> &BTreeMap<String, BigUint> {
        &self.pairing_exponents
    }
}

/// The keys that describe the set to a reader, and that nothing here computes from.
fn check_descriptions(root: &Node) -> Result<(), Error> {
    root.optional("distortion", Node::text)?;
    root.optional("derivation", |node| node.entries(Node::text))?;
    root.optional("pairing_definitions", |node| node.entries(Node::text))?;
    root.optional("endomorphism", |node| node.only(&["map", "eigenvalue"]))?;
    root.optional("miller_loop", |node| node.only(&["start", "steps", "meaning"]))?;
    Ok(())
}

fn read_base(root: &Node) -> Result<Field, Error> {
    let (p, node) = (root.get("characteristic")?.natural()?, root.get("base_field")?);
    if let Ok(small @ (2 | 3)) = u32::try_from(&p) {
        node.only(&["degree", "modulus"])?;
        let modulus = node.get("modulus")?;
        let field = Field::with_modulus(small, modulus.text()?).map_err(|e| modulus.locate(e))?;
        node.get("degree")?.equals(field.ground_degree())?;
        return Ok(field);
    }
    node.only(&["prime", "bits"])?;
    let prime = node.get("prime")?;
    prime.require(prime.natural()? == p, "differs from the characteristic")?;
    let field = Field::prime(&p).map_err(|e| prime.locate(e))?;
    node.get("bits")?.equals(p.bits() as usize)?;
    Ok(field)
}

fn read_tower(node: &Node, base: &Field) -> Result<Field, Error> {
    let mut field = base.clone();
    node.list(|level| {
        level.only(&["generator", "degree", "minimal_polynomial"])?;
        let (name, polynomial) = (level.get("generator")?, level.get("minimal_polynomial")?);
        let below = field.degree();
        field = field.extend(name.text()?, polynomial.text()?).map_err(|e| level.locate(e))?;
        level.get("degree")?.equals(field.degree() / below)
    })?;
    Ok(field)
}

fn read_trace(node: &Node, definition: &Field) -> Result<BigInt, Error> {
    match &node.list(Node::integer)?[..] {
        [q, minus_trace, one] if *q == definition.order().into() && one.is_one() => {
            Ok(-minus_trace)
        }
        _ => Err(node.error("expected the size of the curve's field, minus the trace, and 1")),
    }
}
