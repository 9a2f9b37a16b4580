//! Prints the public items of the crates whose rustdoc JSON files are given, one to a line.

use std::{collections::HashSet, error::Error};

use public_api::{Builder, PublicItem};

fn main() -> Result<(), Box<dyn Error>> {
    for file in std::env::args_os().skip(1) {
        let builder = Builder::from_rustdoc_json(file).omit_blanket_impls(true);
        let api = builder.omit_auto_trait_impls(true).build()?;
        // The line of a trait's implementation stands for its members.
        let implements = |item: &&PublicItem| {
            let line = item.to_string();
            line.starts_with("impl") && line.contains(" for ")
        };
        let impls: HashSet<_> = api.items().filter(implements).map(PublicItem::id).collect();
        let own =
            api.items().filter(|item| !item.parent_id().is_some_and(|id| impls.contains(&id)));
        own.for_each(|item| println!("{item}"));
    }
    Ok(())
}
