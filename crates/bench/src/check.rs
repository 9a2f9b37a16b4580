//! The cases of a vector file, run through the library.

use tracezero::{DecodeError, G, G2, Gt, Method, Prepared, pair, pair_batch, pair_product};
use tracezero_curves::Law;
use tracezero_pairings::{Embedding, TargetOf, Torus};
use tracezero_reference::{
    AdditionCase, BigUint, ClearCofactorCase, FieldCase, FieldLevel, FinalExponentiationCase,
    PairingCase, Params, Reject, ScalarMulCase, Vectors, Why,
};
use tracezero_tower::{BaseField, Characteristic, Element, Field, Ground, Job, pack, unpack};
use tracezero_tzv::{Family, PointOf};

use crate::bridge::{self, affine, coefficients, element, point, point_of, scalar};
use crate::subject::{Root, exponent};
use crate::{BaseOf, CoordinateOf, Paired, Subject};

pub(crate) mod bn;
pub(crate) mod pbc;

/// A case that the library gets wrong.
#[derive(Debug, thiserror::Error)]
#[error("{section}[{index}]: mismatch in {what}")]
pub struct Mismatch {
    section: String,
    index: usize,
    what: String,
}

/// What went wrong in one case.
pub(crate) type Verdict = Result<(), String>;

pub(crate) fn expect(holds: bool, what: &str) -> Verdict {
    if holds { Ok(()) } else { Err(what.into()) }
}

/// Checks each of `cases`, and returns their number.
pub(crate) fn section<C>(
    name: &str,
    cases: &[C],
    check: &dyn Fn(&C) -> Verdict,
) -> Result<usize, Mismatch> {
    for (index, case) in cases.iter().enumerate() {
        check(case).map_err(|what| Mismatch { section: name.into(), index, what })?;
    }
    Ok(cases.len())
}

/// `checked`, if that is the number of cases in the file.
pub(crate) fn all_counted(checked: usize, vectors: &Vectors) -> Result<usize, Mismatch> {
    let what = "the number of cases: this set has no check for some".into();
    let missed = Mismatch { section: "cases".into(), index: checked, what };
    if checked == vectors.cases() { Ok(checked) } else { Err(missed) }
}

/// The cases of the field `level`, which is `F` in the library.
pub(crate) fn level<F: Element>(
    (params, vectors): (&Params, &Vectors),
    level: FieldLevel,
    square_root: Option<Root<F>>,
) -> Result<usize, Mismatch> {
    let top = level.of(params).levels().last().map_or(1, |level| level.degree);
    let cases = vectors.field.iter().find(|cases| cases.level == level);
    let cases = cases.map_or(&[][..], |level| &level.cases);
    section(&format!("field.{}", level.name()), cases, &|case| field(case, top, square_root))
}

pub(crate) fn group<S: Subject>(params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
    let (base_root, group_root) = S::square_roots().unzip();
    Ok(level::<BaseOf<S>>((params, vectors), FieldLevel::Base, base_root)?
        + level::<CoordinateOf<S>>((params, vectors), FieldLevel::Group, group_root)?
        + section("scalar_mul", &vectors.scalar_mul, &scalar_mul::<S>)?
        + section("additions", &vectors.additions, &addition::<S>)?
        + section("rejects", &vectors.rejects, &|case| reject::<S>(params, case))?
        + section("clear_cofactor", &vectors.clear_cofactor, &clear_cofactor::<S>)?
        + S::check_more(params, vectors)?)
}

pub(crate) fn paired<S: Paired>(params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
    let refused = |case: &_| reject::<S::Second>(params.second(), case);
    Ok(group::<S>(params, vectors)?
        + level::<TargetOf<S>>((params, vectors), FieldLevel::Target, None)?
        + section("scalar_mul_twist", &vectors.scalar_mul_twist, &scalar_mul::<S::Second>)?
        + section("rejects_twist", &vectors.rejects_twist, &refused)?
        + section("pairing", &vectors.pairing, &|case| pairing::<S>(params, case))?
        + section("final_exponentiation", &vectors.final_exponentiation, &final_power::<S>)?)
}

/// A product in the last lane of the widest kernel.
struct InLanes<F>([F; 2]);

impl<F: Element> Job<F::Ground> for InLanes<F> {
    type Output = F;

    fn run<L: Ground<Single = F::Ground>>(self) -> F {
        let [a, b]: [F::Over<L>; 2] = pack(|_| &self.0);
        unpack(&a.mul(&b), L::LANES - 1)
    }
}

/// `top` is the degree of the field over the level below.
fn field<F: Element>(case: &FieldCase, top: usize, square_root: Option<Root<F>>) -> Verdict {
    let (a, b) = (element::<F>(&case.a), element::<F>(&case.b));
    let same =
        |found: &F, expected: &[BigUint], what| expect(coefficients(found) == expected, what);
    same(&a.mul(&b), &case.product, "product")?;
    same(&F::Ground::dispatch(InLanes([a, b])), &case.product, "product in lanes")?;
    same(&a.square(), &case.square, "square")?;
    same(&a.invert(), &case.inverse, "inverse")?;
    let (pseudo, denominator) = a.pseudo_invert();
    same(&pseudo.mul_ground(&denominator.invert()), &case.inverse, "pseudo-inverse")?;
    if let Some(frobenius) = &case.frobenius {
        same(&if F::LEN == 1 { a.pth_power() } else { a.frobenius(1) }, frobenius, "frobenius")?;
    }
    if let Some(norm) = &case.norm {
        let conjugates = (1..top).map(|i| a.frobenius((i * F::LEN / top) as isize));
        let mut norm = norm.clone();
        norm.resize(F::LEN, BigUint::ZERO);
        same(&conjugates.fold(a, |product, c| product.mul(&c)), &norm, "norm")?;
    }
    match (&case.root, F::Ground::CHARACTERISTIC) {
        (None, _) => Ok(()),
        (Some(root), Characteristic::Large) => {
            same(&element::<F>(root).square(), &case.a, "root")?;
            square_root.map_or(Ok(()), |sqrt| same(&sqrt(&a).square(), &case.a, "square root"))
        }
        (Some(root), _) => same(&a.pth_root(), root, "root"),
    }
}

fn scalar_mul<S: Subject>(case: &ScalarMulCase) -> Verdict {
    let (k, g) = (scalar::<S::Set>(&case.k), G::<S>::generator());
    // A sum has forgotten that it is the generator, and so does not use its table.
    let plain = g + G::identity();
    expect(point_of(&(g * k)) == case.point, "the multiple by the generator's table")?;
    expect(point_of(&(plain * k)) == case.point, "the multiple")?;
    expect(point_of(&g.mul_vartime(&k)) == case.point, "the multiple in variable time")?;
    let methods =
        [Method::Binary, Method::Naf, Method::Jsf, Method::WindowNaf(4), Method::Ternary(2)];
    for crate::Coordinates { name, multiply, .. } in S::coordinates() {
        for method in methods.map(Some).into_iter().chain([None]) {
            let found = point(&multiply(&g, &k, method));
            expect(
                found == case.point,
                &format!("the multiple in {name} coordinates by {method:?}"),
            )?;
        }
    }
    let decoded =
        bridge::group::<S>(&case.point).and_then(|p| G::from_bytes(p.to_bytes().as_ref()));
    expect(decoded == Ok(g * k), "compression")
}

fn addition<S: Subject>(case: &AdditionCase) -> Verdict {
    let [a, b] = [&case.a, &case.b].map(affine::<S>);
    for system in S::coordinates() {
        let sums = (system.add)([&a, &b]).map(|sum| point(&sum) == case.sum);
        expect(sums == [true; 2], &format!("the sum in {} coordinates", system.name))?;
    }
    match [&case.a, &case.b].map(bridge::group::<S>) {
        [Ok(a), Ok(b)] => expect(case.in_group && point_of(&(a + b)) == case.sum, "the sum in G"),
        _ => expect(!case.in_group, "in_group"),
    }
}

fn pairing<S: Paired>(params: &Params, case: &PairingCase) -> Verdict {
    let (p, q) = (G::<S>::generator() * scalar(&case.a), G2::<S>::generator() * scalar(&case.b));
    expect(point_of(&p) == case.p, "P")?;
    expect(point_of(&q) == case.q, "Q")?;
    let tate =
        Gt::<S>::from_field(&element(&case.tate)).map_err(|error| format!("tate: {error}"))?;
    let power = |key: &str| exponent(params, key).map(|exponent| tate.pow(&exponent));
    let algorithms = S::algorithms();
    for key in params.pairing_exponents().keys() {
        expect(
            algorithms.iter().any(|a| a.key == key),
            &format!("{key}, which is not implemented"),
        )?;
    }
    for algorithm in &algorithms {
        let name = format!("{}{}", algorithm.key, algorithm.form);
        expect((algorithm.pair)(&p, &q) == power(algorithm.key)?, &name)?;
    }
    for (key, value) in [("r_ate", &case.r_ate), ("optimal_ate", &case.optimal_ate)] {
        if let Some(value) = value {
            expect(coefficients(power(key)?.as_field()) == *value, key)?;
        }
    }
    let value = power(S::PAIR)?;
    expect(pair(&p, &q) == value, "pair")?;
    expect(Prepared::new(&p).pair(&q) == value, "the prepared pairing")?;
    expect(pair_product(&[(p, q); 3]) == value * value * value, "the product")?;
    expect(pair_batch(&[(p, q); 3]) == [value; 3], "the batch")?;
    expect(Gt::from_bytes(tate.to_bytes().as_ref()) == Ok(tate), "compression")
}

fn reject<S: Subject>(params: &Params, case: &Reject) -> Verdict {
    let has_trace = || params.r() > 1 && !params.point_trace(&case.point).is_infinity();
    let expected = match case.why {
        Why::NotMumford => DecodeError::NotCanonical,
        Why::OffCurve => DecodeError::NotOnCurve,
        // A point with both faults is refused for its trace, which is checked first.
        Why::WrongOrder if !has_trace() => DecodeError::WrongOrder,
        Why::OutsideTraceZero | Why::WrongOrder => DecodeError::NotTraceZero,
    };
    expect(bridge::group::<S>(&case.point) == Err(expected), "the reason for refusing")
}

fn clear_cofactor<S: Subject>(case: &ClearCofactorCase) -> Verdict {
    let start = PointOf::<S::Family>::from_affine(&affine::<S>(&case.point));
    let cleared = S::Family::clear_cofactor(&start, S::COFACTOR);
    expect(point(&cleared.to_affine()) == case.result, "result")
}

fn final_power<S: Paired>(case: &FinalExponentiationCase) -> Verdict {
    let f: TargetOf<S> = element(&case.f);
    let unitary = Torus::project(&f);
    expect(coefficients(&unitary.frobenius(1).mul(&unitary)) == case.easy, "easy")?;
    expect(coefficients(&S::Embedding::reduce(&f)) == case.result, "result")
}
