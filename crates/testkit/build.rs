//! Gives each set that `TRACEZERO_SETS` chooses a `cfg` with the name of its module. The bench
//! crate runs this script too, and reads the `cfg` `optimised` of a release build. A release,
//! a choice of sets or `TRACEZERO_THOROUGH` compiles every system of coordinates for each set.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    const PARAMS: &str = "../../data/params";
    println!("cargo::rerun-if-env-changed=TRACEZERO_SETS");
    println!("cargo::rerun-if-env-changed=TRACEZERO_THOROUGH");
    println!("cargo::rerun-if-changed={PARAMS}");
    println!("cargo::rustc-check-cfg=cfg(optimised, every_system)");
    let is_release = env::var("PROFILE")? == "release";
    if is_release {
        println!("cargo::rustc-cfg=optimised");
    }
    let mut ids = Vec::new();
    for entry in fs::read_dir(PARAMS)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        ids.extend(name.strip_suffix(".json").map(String::from));
    }
    let wanted = env::var("TRACEZERO_SETS").unwrap_or_default().to_ascii_lowercase();
    let parts: Vec<_> = wanted.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    if is_release || !parts.is_empty() || env::var_os("TRACEZERO_THOROUGH").is_some() {
        println!("cargo::rustc-cfg=every_system");
    }
    for part in parts.iter().filter(|part| !ids.iter().any(|id| id.contains(*part))) {
        println!("cargo::error=TRACEZERO_SETS has {part:?}, which is in the id of no set");
    }
    for id in ids {
        let module = id.replace('-', "_");
        println!("cargo::rustc-check-cfg=cfg({module})");
        if parts.is_empty() || parts.iter().any(|part| id.contains(part)) {
            println!("cargo::rustc-cfg={module}");
        }
    }
    Ok(())
}
