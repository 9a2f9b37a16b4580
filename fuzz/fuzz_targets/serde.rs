#![no_main]

#[path = "../../crates/protocols/tests/features/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    parsers::parse(bytes);
});
