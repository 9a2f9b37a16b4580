//! Prints the public items of the crates whose rustdoc JSON files are given, one to a line.

use std::{collections::HashSet, error::Error};

use public_api::{Builder, PublicItem};

/// The path at the start of `text`.
fn path(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).next().unwrap_or_default()
}

fn name(path: &str) -> &str {
    path.trim_end_matches(':').rsplit(':').next().unwrap_or_default()
}

/// The paths of the trait and of the type, if `line` implements a trait.
fn implementation(line: &str) -> Option<[&str; 2]> {
    let (head, target) = line.strip_prefix("impl")?.split_once(" for ")?;
    let mut depth = 0;
    let after_generics = |c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0 && c == ' '
    };
    Some([head.split_once(after_generics)?.1, target].map(path))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = Vec::new();
    for file in std::env::args_os().skip(1) {
        let builder = Builder::from_rustdoc_json(file).omit_blanket_impls(true);
        let api = builder.omit_auto_trait_impls(true).build()?;
        // The line of a trait's implementation stands for its members.
        let implements = |item: &&PublicItem| implementation(&item.to_string()).is_some();
        let impls: HashSet<_> = api.items().filter(implements).map(PublicItem::id).collect();
        let own =
            api.items().filter(|item| !item.parent_id().is_some_and(|id| impls.contains(&id)));
        lines.extend(own.map(PublicItem::to_string));
    }

    // Rustdoc lists an implementation under its trait and its type, even if the other is hidden.
    let [traits, types] =
        [&["pub trait "][..], &["pub struct ", "pub enum ", "pub type "]].map(|kinds| {
            let rest =
                lines.iter().flat_map(|line| kinds.iter().filter_map(|kind| line.split_once(kind)));
            rest.map(|(_, rest)| name(path(rest))).collect::<HashSet<_>>()
        });
    let is_hidden = |path: &str, shown: &HashSet<_>| {
        // A path of ours has its crate, or none. A type parameter is one letter.
        let is_ours = path.starts_with("tracezero") || path.starts_with(char::is_uppercase);
        is_ours && path.len() > 1 && !shown.contains(name(path))
    };
    let mut printed = HashSet::new();
    for line in &lines {
        let is_shown = implementation(line).is_none_or(|[of, target]| {
            !is_hidden(of, &traits) && !is_hidden(target, &types) && printed.insert(line)
        });
        if is_shown {
            println!("{line}");
        }
    }
    Ok(())
}
