//! Tables and numbers, as Markdown.

/// A cell with no figure.
pub const NONE: &str = "–";

/// Three significant digits, or all that stand before the point.
pub fn number(value: f64) -> String {
    // The exponent after rounding, so that 9.996 is 10.0.
    let exponent = format!("{value:.2e}").split_once('e').and_then(|(_, e)| e.parse::<i32>().ok());
    match exponent {
        Some(3..) if value > 0.0 => integer(value.round() as u32),
        _ => format!("{value:.*}", (2 - exponent.unwrap_or(0)).max(0) as usize),
    }
}

/// [`number`], or a dash.
pub fn cell(value: Option<f64>) -> String {
    value.map_or(NONE.into(), number)
}

/// With commas between the thousands.
pub fn integer(value: u32) -> String {
    indicatif::HumanCount(value.into()).to_string()
}

/// Our figure, and the paper's in brackets.
pub fn beside(ours: impl AsRef<str>, theirs: impl AsRef<str>) -> String {
    format!("{} ({})", ours.as_ref(), theirs.as_ref())
}

pub fn code(name: &str) -> String {
    format!("`{name}`")
}

pub fn list<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    names.into_iter().map(|name| code(name.as_ref())).collect::<Vec<_>>().join(", ")
}

/// Text from outside, which then shows as it is.
pub fn escape(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        c if c.is_control() => " ".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' => format!("\\{c}"),
        c => c.to_string(),
    });
    escaped.collect()
}

/// A table, or nothing if it has no rows. A heading that starts with `<` is aligned to the left.
pub fn table<H: AsRef<str>>(headings: &[H], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: &[String]| {
        assert_eq!(cells.len(), headings.len(), "{cells:?}");
        format!("| {} |\n", cells.join(" | "))
    };
    let body: String = rows.into_iter().map(|row| line(&row)).collect();
    if body.is_empty() {
        return body;
    }
    let headings = headings.iter().map(AsRef::as_ref);
    let rule: String =
        headings.clone().map(|text| if text.starts_with('<') { "|---" } else { "|--:" }).collect();
    let names: Vec<_> = headings.map(|text| text.trim_start_matches('<').to_owned()).collect();
    format!("{}{rule}|\n{body}", line(&names))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits() {
        let printed = [0.001234, 0.5, 9.996, 123.4, 999.6, 31_364.2].map(number);
        assert_eq!(printed, ["0.00123", "0.500", "10.0", "123", "1,000", "31,364"]);
    }

    #[test]
    fn a_name_from_outside_stays_text() {
        assert_eq!(escape("<b>a|b\n*"), r"\<b\>a\|b \*");
    }
}
