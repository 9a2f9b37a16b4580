//! Gives each set that `TRACEZERO_SETS` leaves in a `cfg` with the name of its module.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    const PARAMS: &str = "../../data/params";
    println!("cargo::rerun-if-env-changed=TRACEZERO_SETS");
    println!("cargo::rerun-if-changed={PARAMS}");
    let wanted = env::var("TRACEZERO_SETS").unwrap_or_default().to_ascii_lowercase();
    for entry in fs::read_dir(PARAMS)? {
        let name = entry?.file_name();
        let Some(id) = name.to_str().and_then(|name| name.strip_suffix(".json")) else { continue };
        let module = id.replace('-', "_");
        println!("cargo::rustc-check-cfg=cfg({module})");
        if wanted.split(',').any(|part| id.contains(part.trim())) {
            println!("cargo::rustc-cfg={module}");
        }
    }
    Ok(())
}
