//! Regenerates Table 1 of Estibals 2010, with today's status beside each row.
//!
//! `cargo run -p tracezero-construct --example attack_costs`

use std::error::Error;
use std::io::{self, Write};

use serde_json::Value;
use tracezero_construct::attacks::SupersingularCurve;

fn rows() -> serde_json::Result<Vec<Value>> {
    let mut table: Value = serde_json::from_str(include_str!("../data/estibals-table-1.json"))?;
    serde_json::from_value(table["rows"].take())
}

fn write_table(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    writeln!(out, "Attack costs in bits, as known in 2010. Every curve here is broken today.")?;
    writeln!(out, "q        n   b  log2 l     rho     FFS     GHS     SDH  target  status today")?;
    for row in rows()? {
        let number = |key: &str| serde_json::from_value::<u32>(row[key].clone());
        let (p, m, n) = (number("characteristic")?, number("m")?, number("n")?);
        let l = row["l"].as_str().ok_or("a row has no l")?.parse()?;
        let curve = SupersingularCurve::new(p, m, n, &l)?;
        let costs = curve.costs_in_2010();

        write!(out, "{p}^{m:<4} {n:>3} {:>3}", row["b"].to_string())?;
        let (order, target) = (Some(curve.order_bits()), Some(curve.target_bits()));
        for bits in [order, Some(costs.rho), Some(costs.ffs), costs.ghs, costs.sdh, target] {
            write!(out, "{:>8}", bits.map_or("-".into(), |bits| format!("{bits:.1}")))?;
        }
        writeln!(out, "  {}", curve.status_today())?;
    }
    writeln!(out, "The paper exchanges FFS and GHS in the rows 2^89 and 2^73.")?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    write_table(&mut io::stdout().lock())
}

#[test]
fn the_table_is_the_printed_one_to_within_one_bit() {
    let mut text = Vec::new();
    write_table(&mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    let lines: Vec<&str> = text.lines().filter(|line| line.contains("  broken: ")).collect();
    assert_eq!(lines.len(), 13);
    for (line, row) in lines.into_iter().zip(rows().unwrap()) {
        let mut keys = ["log2_l", "rho", "ffs", "ghs", "sdh"];
        if row["m"] == 89 || row["m"] == 73 {
            keys.swap(2, 3);
        }
        for (cell, key) in line.split_whitespace().skip(3).zip(keys) {
            match row["printed"][key].as_f64() {
                Some(bits) => {
                    assert!((cell.parse::<f64>().unwrap() - bits).abs() <= 1.0, "{key}: {line}");
                }
                None => assert_eq!(cell, "-"),
            }
        }
    }
}
