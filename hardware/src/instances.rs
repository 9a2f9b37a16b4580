//! The three instances, and the answers that the library and the vectors expect of them.

use std::marker::PhantomData;

use anyhow::{Context, Result, bail, ensure};
use tracezero::sets::broken::{EcT97x5, HecB367, TzvB103};
use tracezero::{G, Scalar, SymmetricPairing, pair};
use tracezero_curves::AffinePoint;
use tracezero_pairings::{TargetOf, Torus};
use tracezero_reference::{BigUint, Params, Point, Vectors};
use tracezero_tower::{Element as _, Field, Flat, Integer, Linear};

use crate::compile::{Program, compile};
use crate::formulas::{self, Base};
use crate::machine::{Element, Machine, elements, from_elements};
use crate::record::{Value, record};

/// Two points, as the host loads them, and the value that the machine must leave.
pub struct Case {
    /// Its place in the file.
    pub name: String,
    /// The registers of each point.
    pub points: [Vec<Element>; 2],
    /// The registers of the value.
    pub value: Vec<Element>,
}

/// What differs from set to set.
pub struct Instance {
    pub(crate) id: &'static str,
    pub(crate) digit: usize,
    pub(crate) folds: usize,
    /// The most cycles that a pairing may take at that digit.
    pub(crate) budget: Option<usize>,
    formula: fn(&[Value], &[Value]) -> Vec<Value>,
    /// The key of `pairing_exponents` that gives the machine's value as a power of `tate`.
    algorithm: &'static str,
    /// That of the library's `pair`.
    library: &'static str,
    /// Whether the machine leaves out the power by the cofactor.
    before_cofactor: bool,
    parameters: &'static str,
    set: &'static dyn Library,
}

pub const INSTANCES: [Instance; 3] = [
    Instance {
        id: "ec-t97x5",
        digit: 14,
        folds: 2,
        budget: Some(340_000),
        formula: formulas::ec_t97x5,
        algorithm: "eta_t",
        library: "eta_t",
        before_cofactor: true,
        parameters: include_str!("../../data/params/ec-t97x5.json"),
        set: &Of::<EcT97x5>(PhantomData),
    },
    Instance {
        id: "hec-b367",
        digit: 16,
        folds: 3,
        budget: Some(774_000),
        formula: formulas::hec_b367,
        algorithm: "optimal_eta",
        library: "optimal_eta",
        before_cofactor: false,
        parameters: include_str!("../../data/params/hec-b367.json"),
        set: &Of::<HecB367>(PhantomData),
    },
    Instance {
        id: "tzv-b103",
        digit: 21,
        folds: 2,
        budget: None,
        formula: formulas::tzv_b103,
        algorithm: "t_tzv",
        library: "eta_t",
        before_cofactor: false,
        parameters: include_str!("../../data/params/tzv-b103.json"),
        set: &Of::<TzvB103>(PhantomData),
    },
];

/// The library, on one set.
trait Library {
    fn machine(&self, digit: usize, folds: usize) -> Result<Machine>;

    /// The registers of a value.
    fn value_len(&self) -> usize;

    /// The registers of a point: its coordinates, and then 1, or 0 for the identity.
    fn point_len(&self) -> usize;

    /// Two points and `pair` of them. Each is random, or else the identity.
    fn sample(&self, finite: [bool; 2]) -> ([Vec<Element>; 2], Vec<Element>);

    /// A pairing value to the power `exponent`.
    fn power(&self, value: &[Element], exponent: &BigUint) -> Vec<Element>;

    /// Operands a, b and c for the units, with the signs of `negative`: their sum, its p-th power,
    /// its power p^`folds`, and (a + b) c.
    fn arithmetic(&self, operands: &[Element], negative: u32, folds: usize) -> Vec<Element>;

    fn random_element(&self) -> Element;
}

struct Of<S>(PhantomData<S>);

impl<S: SymmetricPairing> Library for Of<S> {
    fn machine(&self, digit: usize, folds: usize) -> Result<Machine> {
        Machine::new::<Base<S>>(digit, folds)
    }

    fn value_len(&self) -> usize {
        TargetOf::<S>::LEN
    }

    fn point_len(&self) -> usize {
        self.registers(&G::identity()).len()
    }

    fn sample(&self, finite: [bool; 2]) -> ([Vec<Element>; 2], Vec<Element>) {
        let [p, q] = finite.map(|finite| {
            if finite {
                G::<S>::generator() * Scalar::random(&mut rand::rng())
            } else {
                G::identity()
            }
        });
        ([&p, &q].map(|point| self.registers(point)), elements(pair::<S>(&p, &q).as_field()))
    }

    fn power(&self, value: &[Element], exponent: &BigUint) -> Vec<Element> {
        let value: TargetOf<S> = from_elements(value);
        elements(&Torus::pow_vartime(&value, Integer::positive(&exponent.to_u64_digits())))
    }

    fn arithmetic(&self, operands: &[Element], negative: u32, folds: usize) -> Vec<Element> {
        let operands: [Base<S>; 3] = from_elements(operands);
        let [a, b, c] =
            [0, 1, 2].map(|i| if negative >> i & 1 == 1 { operands[i].neg() } else { operands[i] });
        let sum = a.add(&b).add(&c);
        elements(&[sum, sum.pth_power(), sum.pth_power_n(folds as isize), a.add(&b).mul(&c)])
    }

    fn random_element(&self) -> Element {
        elements(&Base::<S>::sample(&mut |bytes: &mut [u8]| rand::fill(bytes))).remove(0)
    }
}

impl<S: SymmetricPairing> Of<S> {
    fn registers(&self, point: &G<S>) -> Vec<Element> {
        let mut registers = elements(&point.affine().coordinates());
        // A class of genus 2 lists u0, u1, u2, v0 and v1, and u2 is the flag that is added below.
        if registers.len() == 5 {
            registers.remove(2);
        }
        registers.push(u8::from(!bool::from(point.is_identity())).into());
        registers
    }
}

impl Instance {
    /// The instance of the set `id`.
    pub(crate) fn named(id: &str) -> Result<&'static Self> {
        let found = INSTANCES.iter().find(|instance| instance.id.eq_ignore_ascii_case(id));
        found.with_context(|| {
            format!(
                "there is no coprocessor for {id:?}, only for {}",
                INSTANCES.map(|i| i.id).join(", ")
            )
        })
    }

    pub(crate) fn machine(&self, digit: Option<usize>, folds: Option<usize>) -> Result<Machine> {
        self.set.machine(digit.unwrap_or(self.digit), folds.unwrap_or(self.folds))
    }

    /// The registers of the result, and of a point.
    pub fn lengths(&self) -> [usize; 2] {
        [self.set.value_len(), self.set.point_len()]
    }

    pub(crate) fn program(&self, machine: &Machine) -> Result<Program> {
        let [value, point] = self.lengths();
        compile(
            machine,
            record(machine.folds, &[value, point, point], |points| {
                (self.formula)(&points[0], &points[1])
            }),
        )
    }

    /// The power of the algorithm `source`, or of `tate` for none, that the machine's value is.
    fn exponent(&self, params: &Params, source: Option<&str>) -> Result<BigUint> {
        let of = |name: &str| {
            params.pairing_exponents().get(name).cloned().context("the parameters lack an exponent")
        };
        let cofactor = if self.before_cofactor { params.cofactor().clone() } else { 1u8.into() };
        let divisor = source.map_or(Ok(1u8.into()), of)? * cofactor;
        Ok(of(self.algorithm)?
            * divisor.modinv(params.l()).context("an exponent has no inverse")?
            % params.l())
    }

    /// The `pairing` cases of a vector file.
    fn vector_cases(&self, text: &str) -> Result<Vec<Case>> {
        let params = Params::from_json(self.parameters)?;
        let (vectors, exponent) =
            (Vectors::from_json(text, &params)?, self.exponent(&params, None)?);
        ensure!(!vectors.pairing.is_empty(), "it has no pairing cases");
        let cases = vectors.pairing.iter().enumerate().map(|(i, case)| {
            let name = format!("pairing[{i}]");
            let points = [
                self.load(&case.p).context(name.clone())?,
                self.load(&case.q).context(name.clone())?,
            ];
            let value = self.set.power(&case.tate, &exponent);
            Ok(Case { name, points, value })
        });
        cases.collect()
    }

    fn load(&self, point: &Point) -> Result<Vec<Element>> {
        let coordinates = match point {
            Point::Infinity => return Ok(vec![Element::ZERO; self.set.point_len()]),
            Point::Affine { x, y } => [&x[..], y].concat(),
            Point::Class { u, v, .. } if u.len() == 3 && u[1][0] != Element::ZERO => {
                let mut coefficients = [&u[..2], v].concat().concat();
                coefficients.resize(4, Element::ZERO);
                coefficients
            }
            _ => bail!("the coprocessor takes only general divisors, of two distinct points"),
        };
        Ok([coordinates, vec![1u8.into()]].concat())
    }

    /// Two random points, and the identity on either side, with the library's answers.
    pub(crate) fn library_cases(&self) -> Result<Vec<Case>> {
        let exponent = self.exponent(&Params::from_json(self.parameters)?, Some(self.library))?;
        let kinds = [
            ("random points", [true, true]),
            ("O and a point", [false, true]),
            ("a point and O", [true, false]),
        ];
        let case = |(name, finite): (&str, _)| {
            let (points, value) = self.set.sample(finite);
            Case { name: name.into(), points, value: self.set.power(&value, &exponent) }
        };
        Ok(kinds.map(case).into())
    }

    /// Rows for the test of the units: a, b, c, their signs, and [`Library::arithmetic`] of them.
    pub(crate) fn unit_rows(&self, machine: &Machine) -> Vec<Vec<BigUint>> {
        let p = BigUint::from(machine.characteristic);
        let size = p.pow(machine.degree as u32);
        let edges =
            [BigUint::ZERO, 1u8.into(), &size / &p, &size - 1u8, (&size - 1u8) / (&p - 1u8)];
        let edge_rows = (0..125).map(|i| [i % 5, i / 5 % 5, i / 25].map(|j| edges[j].clone()));
        let random_rows = (0..200).map(|_| [(); 3].map(|()| self.set.random_element()));
        let rows =
            edge_rows.chain(random_rows).zip((0..8u32).cycle()).map(|(operands, negative)| {
                let results = self.set.arithmetic(&operands, negative, machine.folds);
                let mut row = Vec::from_iter(
                    operands.iter().chain(&results).map(|element| machine.register(element)),
                );
                row.insert(3, negative.into());
                row
            });
        rows.collect()
    }
}

/// The instance of the vector file `text`, and its cases.
pub fn parse_vectors(text: &str) -> Result<(&'static Instance, Vec<Case>)> {
    let instance = Instance::named(&tracezero_reference::file_id(text)?)?;
    Ok((instance, instance.vector_cases(text)?))
}
