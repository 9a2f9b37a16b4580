//! Polynomials written as sums of products, such as `x^43 + 2*x^17 + 1` or `t^2 + t + s`.
//! The last term may be a sum in brackets, as in `v^3 - (3 + i)`.

use num_bigint::BigInt;

use crate::error::{Error, excerpt, within};
use crate::limits::{MAX_EXPRESSION_BYTES, MAX_GROUND_DEGREE};

/// An integer times a power of each name.
pub(crate) struct Term {
    pub coefficient: BigInt,
    pub exponents: Vec<usize>,
}

pub(crate) fn is_digits(text: &str, radix: u32) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_digit(radix))
}

pub(crate) fn parse(text: &str, names: &[&str]) -> Result<Vec<Term>, Error> {
    within(text.len(), MAX_EXPRESSION_BYTES, "the length of the polynomial")?;
    let brackets = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
    if let Some((head, inner)) = brackets
        && let Some((sign, head)) = [(1, '+'), (-1, '-')]
            .into_iter()
            .find_map(|(sign, mark)| Some((sign, head.trim_end().strip_suffix(mark)?)))
    {
        let (mut terms, inner) = (parse_sum(head, names)?, parse_sum(inner, names)?);
        let signed = |term: Term| Term { coefficient: term.coefficient * sign, ..term };
        terms.extend(inner.into_iter().map(signed));
        return Ok(terms);
    }
    parse_sum(text, names)
}

fn parse_sum(text: &str, names: &[&str]) -> Result<Vec<Term>, Error> {
    let signed = text.trim().replace('-', "+-");
    let signed = signed.strip_prefix('+').unwrap_or(&signed);
    signed.split('+').map(|term| parse_term(term, names)).collect()
}

fn parse_term(text: &str, names: &[&str]) -> Result<Term, Error> {
    let (sign, product) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let mut term = Term { coefficient: sign.into(), exponents: vec![0; names.len()] };
    for factor in product.split('*').map(str::trim) {
        let malformed = || {
            let factor = excerpt(factor);
            Error::Field(format!(
                "{factor:?} is neither an integer nor a power of one of {names:?}"
            ))
        };
        if is_digits(factor, 10) {
            term.coefficient *= factor.parse::<BigInt>().map_err(|_| malformed())?;
            continue;
        }
        let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
        let (name, exponent) = (name.trim(), exponent.trim());
        let position = names.iter().position(|known| *known == name).ok_or_else(malformed)?;
        if !is_digits(exponent, 10) {
            return Err(malformed());
        }
        let total = &mut term.exponents[position];
        *total = total.saturating_add(exponent.parse().unwrap_or(usize::MAX));
        within(*total, MAX_GROUND_DEGREE, "an exponent of the polynomial")?;
    }
    Ok(term)
}
