//! Gives each set that `TRACEZERO_SETS` leaves in a `cfg` with the name of its module. That also
//! has the value "in depth" if every law and comparison is to be compiled for the set. It
//! also passes on the profile, which `tables` prints.

use std::{env, fs, io};

/// The sets that are tested in depth when none is named. All would take three times as long.
const TYPICAL: [&str; 10] = [
    "k3-p672",
    "tzv-p160",
    "pbc-a512",
    "tzv-b103",
    "ec-t97",
    "bn256",
    "real-hec-p160",
    "ord-tzv3-p127",
    "ord-tzv5-b41",
    "ord-hec-tzv3-b41",
];

fn main() -> io::Result<()> {
    const PARAMS: &str = "../../data/params";
    println!("cargo::rerun-if-env-changed=TRACEZERO_SETS");
    println!("cargo::rerun-if-changed={PARAMS}");
    println!("cargo::rustc-env=PROFILE={}", env::var("PROFILE").unwrap_or_default());
    let wanted = env::var("TRACEZERO_SETS").ok().map(|text| text.to_ascii_lowercase());
    for entry in fs::read_dir(PARAMS)? {
        let name = entry?.file_name();
        let Some(id) = name.to_str().and_then(|name| name.strip_suffix(".json")) else { continue };
        let (module, is_typical) = (id.replace('-', "_"), TYPICAL.contains(&id));
        let matches = |part: &str| id.contains(part) || part == "typical" && is_typical;
        let is_named = wanted.as_ref().map(|parts| parts.split(',').map(str::trim).any(matches));
        println!("cargo::rustc-check-cfg=cfg({module}, values(none(), \"in depth\"))");
        if is_named.unwrap_or(true) {
            println!("cargo::rustc-cfg={module}");
        }
        if is_named.unwrap_or(is_typical) {
            println!("cargo::rustc-cfg={module}=\"in depth\"");
        }
    }
    Ok(())
}
