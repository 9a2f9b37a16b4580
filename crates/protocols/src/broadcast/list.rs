//! Lists of users, as people type them and as spreadsheets save them.

use alloc::vec::Vec;
use core::{ops::RangeInclusive, str::FromStr};

use super::{MAX_USERS, Recipients};
use crate::Error;

const DASHES: [char; 2] = ['-', '\u{2013}'];

const NOT_A_USER: &str =
    "is not a user number or a range such as 1-100 (a comment starts with # and a space)";

/// Reads numbers and ranges such as `1-100`, in any order and with repeats. Lines, commas,
/// semicolons, tabs and spaces separate them; they may be quoted; `# ` starts a comment.
impl FromStr for Recipients {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut ranges = Vec::new();
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (line, content) in (1..).zip(lines) {
            let content = without_comment(content);
            for item in content.trim_start_matches('\u{feff}').split([',', ';', '\t']) {
                read_item(item.trim(), &mut ranges).map_err(|reason| {
                    let item = item.trim().chars().take(40).collect();
                    Error::List { line, item, reason }
                })?;
            }
            if let Some(item) = grouped_digits(content) {
                let reason = "may be one user or two: write no separator within a number, or a \
                              space after the comma";
                return Err(Error::List { line, item: item.into(), reason });
            }
        }
        Self::from_ranges(ranges)
    }
}

/// `#7` and a spreadsheet's `#N/A` are no comments: skipping them would silently drop users.
fn without_comment(line: &str) -> &str {
    let is_item = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || c.is_uppercase());
    line.split_once('#').filter(|(_, rest)| !is_item(rest)).map_or(line, |(before, _)| before)
}

/// Numbers and ranges with spaces between them, and perhaps around the dashes.
fn read_item(item: &str, ranges: &mut Vec<RangeInclusive<u32>>) -> Result<(), &'static str> {
    let unquoted = item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let mut rest = unquoted.unwrap_or(item).trim();
    while !rest.is_empty() {
        let first = read_user(&mut rest)?;
        let mut last = first;
        if let Some(after) = rest.strip_prefix(DASHES) {
            rest = after.trim_start_matches(' ');
            last = read_user(&mut rest)?;
        }
        if last < first {
            return Err("is a range that runs backwards");
        }
        ranges.push(first..=last);
    }
    Ok(())
}

/// Takes a number, and the spaces after it, from the start of `rest`.
fn read_user(rest: &mut &str) -> Result<u32, &'static str> {
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &rest[..rest.len() - after.len()];
    if digits.is_empty() {
        return Err(NOT_A_USER);
    }
    *rest = after.trim_start_matches(' ');
    let user = digits.parse().ok().filter(|user| (1..=MAX_USERS).contains(user));
    user.ok_or("is out of range: users are numbered from 1 to at most 16777216")
}

/// The first text such as `1,050`, which is neither a plain list nor one padded to a width.
fn grouped_digits(line: &str) -> Option<&str> {
    line.match_indices(",0").find_map(|(comma, _)| {
        let start = line[..comma].trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let after = line[comma + 1..].bytes().take_while(u8::is_ascii_digit).count();
        let grouped = (1..3).contains(&(comma - start)) && after == 3;
        grouped.then(|| &line[start..comma + 4])
    })
}
