//! Whether a paper's conclusion holds of the figures of this run.

use tracezero::Security;

use crate::markdown::{NONE, list};

/// A ratio within this factor of a bound decides nothing: two runs differ by as much.
const MARGIN: f64 = 1.03;

/// What a conclusion says of a ratio.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Below(f64),
    /// Within this factor of 1.
    Near(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Holds,
    Close,
    Fails,
}

impl Expected {
    fn judge(self, ratio: f64) -> Outcome {
        let share = match self {
            Self::Below(bound) => ratio / bound,
            Self::Near(factor) => ratio.max(ratio.recip()) / factor,
        };
        match share {
            share if share * MARGIN < 1.0 => Outcome::Holds,
            share if share > MARGIN => Outcome::Fails,
            _ => Outcome::Close,
        }
    }
}

/// A ratio on one set, in the paper and here, as far as they have it.
pub struct Case {
    pub set: &'static str,
    pub paper: Option<f64>,
    pub ours: Option<f64>,
}

/// The headings of [`Conclusion`]s.
pub const HEADINGS: [&str; 5] = ["<Conclusion", "<Holds if", "In the paper", "Here", "<Verdict"];

/// A row of the table of conclusions.
pub type Conclusion = Vec<String>;

fn span<T: PartialOrd + Copy>(values: impl Iterator<Item = T>, show: fn(T) -> String) -> String {
    let widen = |(low, high): (T, T), (x, _): (T, T)| {
        (if x < low { x } else { low }, if x > high { x } else { high })
    };
    match values.map(|x| (x, x)).reduce(widen).map(|(low, high)| (show(low), show(high))) {
        None => NONE.into(),
        Some((low, high)) if low == high => low,
        Some((low, high)) => format!("{low} to {high}"),
    }
}

fn verdict(outcomes: &[(&str, Outcome)]) -> String {
    let kinds = [
        (Outcome::Holds, "**holds**", "**holds** on"),
        (Outcome::Close, "**too close to call**", "**too close to call** on"),
        (Outcome::Fails, "**does not hold**", "**does not hold** on"),
    ];
    let parts = kinds.into_iter().filter_map(|(kind, always, sometimes)| {
        let sets: Vec<_> = outcomes.iter().filter(|o| o.1 == kind).map(|o| o.0).collect();
        (!sets.is_empty()).then(|| match sets.len() == outcomes.len() {
            true => always.into(),
            false => format!("{sometimes} {}", list(sets)),
        })
    });
    parts.reduce(|all, part| format!("{all}; {part}")).unwrap_or("not measured".into())
}

/// A conclusion about `ratio`, which is a phrase.
pub fn compare(
    claim: &str,
    ratio: &str,
    expected: Expected,
    cases: impl IntoIterator<Item = Case>,
) -> Conclusion {
    let cases: Vec<_> = cases.into_iter().collect();
    let outcomes: Vec<_> =
        cases.iter().filter_map(|case| Some((case.set, expected.judge(case.ours?)))).collect();
    let mut verdict = verdict(&outcomes);
    if (1..cases.len()).contains(&outcomes.len()) {
        verdict += &format!(" ({} of {} cases measured)", outcomes.len(), cases.len());
    }
    let show = |ratio: f64| format!("{ratio:.2}");
    vec![
        claim.into(),
        match expected {
            Expected::Below(bound) => format!("{ratio} < {bound}"),
            Expected::Near(factor) => format!("{ratio} is within a factor {factor} of 1"),
        },
        span(cases.iter().filter_map(|case| case.paper), show),
        span(cases.iter().filter_map(|case| case.ours), show),
        verdict,
    ]
}

/// The conclusion that each set has the paper's bits of security, against its status today.
pub fn security(claim: &str, sets: &[(&str, u32, Security)]) -> Conclusion {
    let today = |security| match security {
        Security::Legacy { bits } | Security::Current { bits } => bits,
        _ => 0,
    };
    let outcome = |holds| if holds { Outcome::Holds } else { Outcome::Fails };
    let outcomes: Vec<_> =
        sets.iter().map(|&(set, bits, status)| (set, outcome(today(status) >= bits))).collect();
    let show = |bits: u32| if bits == 0 { "broken".into() } else { bits.to_string() };
    vec![
        claim.into(),
        "today's estimate is as many bits".into(),
        span(sets.iter().map(|set| set.1), show),
        span(sets.iter().map(|set| today(set.2)), show),
        verdict(&outcomes),
    ]
}

#[cfg(test)]
mod tests {
    use super::Expected::{Below, Near};
    use super::*;

    fn judged(expected: Expected, ratios: &[Option<f64>]) -> Conclusion {
        let case = |(set, &ours)| Case { set, paper: Some(0.7), ours };
        compare("claim", "x / y", expected, ["a", "b", "c"].into_iter().zip(ratios).map(case))
    }

    #[test]
    fn the_verdict_follows_the_measurements() {
        for (expected, ratios, verdict) in [
            (Below(1.0), &[Some(0.7), Some(0.9)][..], "**holds**"),
            (Below(1.0), &[Some(1.1), Some(2.0)], "**does not hold**"),
            (Below(0.5), &[Some(0.7)], "**does not hold**"),
            (Below(1.0), &[Some(0.98), Some(1.02)], "**too close to call**"),
            (Below(1.0), &[Some(1.5), Some(0.5)], "**holds** on `b`; **does not hold** on `a`"),
            (Below(1.0), &[None, Some(0.5)], "**holds** (1 of 2 cases measured)"),
            (Below(1.0), &[None, None], "not measured"),
            (Near(1.25), &[Some(0.9), Some(1.1)], "**holds**"),
            (Near(1.25), &[Some(0.7), Some(1.4)], "**does not hold**"),
        ] {
            assert_eq!(judged(expected, ratios)[4], verdict, "{ratios:?}");
        }
        let row = judged(Below(1.0), &[Some(1.5), Some(0.5), None]);
        assert_eq!(row[1..4], ["x / y < 1", "0.70", "0.50 to 1.50"]);
    }

    #[test]
    fn a_level_holds_only_if_the_set_still_has_it() {
        let judged = |status| security("claim", &[("a", 80, status)])[3..].join(" ");
        assert_eq!(judged(Security::Broken), "broken **does not hold**");
        assert_eq!(judged(Security::Legacy { bits: 76 }), "76 **does not hold**");
        assert_eq!(judged(Security::Legacy { bits: 80 }), "80 **holds**");
    }
}
