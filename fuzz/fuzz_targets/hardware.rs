#![no_main]

#[path = "../../hardware/tests/assembler/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    parsers::parse(bytes);
});
