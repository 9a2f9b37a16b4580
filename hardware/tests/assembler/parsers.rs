//! What the fuzz target `hardware` checks: no file makes the program panic, accepted vectors fit
//! the machine's registers, and a plot has a mark for each row.

use tracezero_hardware::{parse_vectors, plot};

/// Reads `bytes` as a vector file and as a file of results, and returns whether they are either.
pub fn parse(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else { return false };
    if let Ok((instance, cases)) = parse_vectors(text) {
        let [value, point] = instance.lengths();
        for case in cases {
            assert_eq!(case.value.len(), value);
            assert_eq!(case.points.map(|registers| registers.len()), [point; 2]);
        }
        return true;
    }
    let Ok(svg) = plot(text) else { return false };
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let rows = Vec::from_iter(lines.filter(|line| !line.is_empty() && !line.starts_with('#')));
    // The legend has one more mark for each set.
    let sets = ["ec-t97x5", "hec-b367", "tzv-b103"].into_iter().filter(|set| svg.contains(set));
    assert_eq!(svg.matches("<circle").count(), rows.len() + sets.count());
    true
}
