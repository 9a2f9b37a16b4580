//! The cases of a vector file, run through the library.

use tracezero::{DecodeError, G, Gt, Method, Prepared, pair, pair_batch, pair_product};
use tracezero_curves::Law;
use tracezero_pairings::{Embedding, TargetOf, Torus};
use tracezero_reference::{
    BigUint, ClearCofactorCase, FieldCase, FieldLevel, FinalExponentiationCase, PairingCase,
    Params, Reject, ScalarMulCase, Vectors, Why,
};
use tracezero_tower::{BaseField, Characteristic, Element, Field, Ground, Job, pack, unpack};
use tracezero_tzv::{Family, PointOf};

use crate::bridge::{affine, coefficients, element, group, point, point_of, scalar};
use crate::subject::Root;
use crate::{BaseOf, Subject};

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
type Verdict = Result<(), String>;

fn expect(holds: bool, what: &str) -> Verdict {
    if holds { Ok(()) } else { Err(what.into()) }
}

fn section<C>(name: &str, cases: &[C], check: impl Fn(&C) -> Verdict) -> Result<usize, Mismatch> {
    for (index, case) in cases.iter().enumerate() {
        check(case).map_err(|what| Mismatch { section: name.into(), index, what })?;
    }
    Ok(cases.len())
}

pub(crate) fn check<S: Subject>(params: &Params, vectors: &Vectors) -> Result<usize, Mismatch> {
    let mut count = 0;
    let (base_root, group_root) = S::square_roots().unzip();
    for level in &vectors.field {
        let top = level.level.of(params).levels().last().map_or(1, |level| level.degree);
        count +=
            section(&format!("field.{}", level.level.name()), &level.cases, |case| {
                match level.level {
                    FieldLevel::Base => field::<BaseOf<S>>(case, top, base_root),
                    FieldLevel::Group => field::<S::Coordinate>(case, top, group_root),
                    FieldLevel::Target => field::<TargetOf<S>>(case, top, None),
                }
            })?;
    }
    count += section("scalar_mul", &vectors.scalar_mul, scalar_mul::<S>)?;
    count += section("pairing", &vectors.pairing, |case| pairing::<S>(params, case))?;
    count += section("rejects", &vectors.rejects, reject::<S>)?;
    count += section("clear_cofactor", &vectors.clear_cofactor, clear_cofactor::<S>)?;
    count += section("final_exponentiation", &vectors.final_exponentiation, final_power::<S>)?;
    Ok(count)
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
    let (k, g) = (scalar::<S>(&case.k), G::<S>::generator());
    // A sum has forgotten that it is the generator, and so does not use its table.
    let plain = g + G::identity();
    expect(point_of(&(g * k)) == case.point, "the multiple by the generator's table")?;
    expect(point_of(&(plain * k)) == case.point, "the multiple")?;
    expect(point_of(&g.mul_vartime(&k)) == case.point, "the multiple in variable time")?;
    let methods =
        [Method::Binary, Method::Naf, Method::Jsf, Method::WindowNaf(4), Method::Ternary(2)];
    for (name, multiply) in S::coordinates() {
        for method in methods.map(Some).into_iter().chain([None]) {
            let found = point(&multiply(&g, &k, method));
            expect(
                found == case.point,
                &format!("the multiple in {name} coordinates by {method:?}"),
            )?;
        }
    }
    let decoded = group::<S>(&case.point).and_then(|p| G::from_bytes(p.to_bytes().as_ref()));
    expect(decoded == Ok(g * k), "compression")
}

fn pairing<S: Subject>(params: &Params, case: &PairingCase) -> Verdict {
    let (p, q) = (G::<S>::generator() * scalar(&case.a), G::<S>::generator() * scalar(&case.b));
    expect(point_of(&p) == case.p, "P")?;
    expect(point_of(&q) == case.q, "Q")?;
    let tate =
        Gt::<S>::from_field(&element(&case.tate)).map_err(|error| format!("tate: {error}"))?;
    let exponents = params.pairing_exponents();
    let power = |key: &str| match exponents.get(key) {
        Some(exponent) => Ok(tate.pow(&scalar(&exponent.clone().into()))),
        None => Err(format!("{key}, which has no exponent")),
    };
    let algorithms = S::algorithms();
    for key in exponents.keys() {
        expect(
            algorithms.iter().any(|a| a.key == key),
            &format!("{key}, which is not implemented"),
        )?;
    }
    for algorithm in &algorithms {
        let name = format!("{}{}", algorithm.key, algorithm.form);
        expect((algorithm.pair)(&p, &q) == power(algorithm.key)?, &name)?;
    }
    if let Some(r_ate) = &case.r_ate {
        expect(coefficients(power("r_ate")?.as_field()) == *r_ate, "r_ate")?;
    }
    let value = power(S::PAIR)?;
    expect(pair(&p, &q) == value, "pair")?;
    expect(Prepared::new(&p).pair(&q) == value, "the prepared pairing")?;
    expect(pair_product(&[(p, q); 3]) == value * value * value, "the product")?;
    expect(pair_batch(&[(p, q); 3]) == [value; 3], "the batch")?;
    expect(Gt::from_bytes(tate.to_bytes().as_ref()) == Ok(tate), "compression")
}

fn reject<S: Subject>(case: &Reject) -> Verdict {
    let expected = match case.why {
        Why::OffCurve => DecodeError::NotOnCurve,
        Why::OutsideTraceZero => DecodeError::NotTraceZero,
        Why::WrongOrder => DecodeError::WrongOrder,
    };
    expect(group::<S>(&case.point) == Err(expected), "the reason for refusing")
}

fn clear_cofactor<S: Subject>(case: &ClearCofactorCase) -> Verdict {
    let start = PointOf::<S::Family>::from_affine(&affine::<S>(&case.point));
    let cleared = S::Family::clear_cofactor(&start, S::COFACTOR);
    expect(point(&cleared.to_affine()) == case.result, "result")
}

fn final_power<S: Subject>(case: &FinalExponentiationCase) -> Verdict {
    let f: TargetOf<S> = element(&case.f);
    let unitary = Torus::project(&f);
    expect(coefficients(&unitary.frobenius(1).mul(&unitary)) == case.easy, "easy")?;
    expect(coefficients(&S::Embedding::reduce(&f)) == case.result, "result")
}
