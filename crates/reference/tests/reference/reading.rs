//! Files as people save them, and files that must be refused.

use serde_json::{Value, json};
use tracezero_reference::{Error, Params, Vectors, file_id};

use crate::{params, text};

fn edited(folder: &str, id: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut value = serde_json::from_str(&text(folder, id)).unwrap();
    edit(&mut value);
    value.to_string()
}

/// The JSON pointer of every value, taking only the last item of each array.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let mut all = match value {
        Value::Object(map) => {
            map.iter().flat_map(|(k, v)| pointers(v, format!("{at}/{k}"))).collect()
        }
        Value::Array(items) => match items.last() {
            Some(item) => pointers(item, format!("{at}/{}", items.len() - 1)),
            None => Vec::new(),
        },
        _ => Vec::new(),
    };
    all.push(at);
    all
}

#[test]
fn saved_files_read_like_clean_ones() {
    let (set, clean) = (params("tzv-b79"), text("vectors", "tzv-b79"));
    let expected = Vectors::from_json(&clean, &set).unwrap();
    let upper = |s: &str| if s.starts_with("0x") { s.to_uppercase() } else { s.into() };
    for variant in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        clean.split('"').map(upper).collect::<Vec<_>>().join("\""),
        // Writing a `Value` sorts its keys.
        edited("vectors", "tzv-b79", |_| ()),
    ] {
        assert_ne!(variant, clean);
        assert_eq!(file_id(&variant).unwrap(), "tzv-b79");
        assert_eq!(Vectors::from_json(&variant, &set).unwrap(), expected);
    }
}

#[test]
fn unknown_keys_and_wrong_types_are_refused_at_every_depth() {
    let set = params("k3-p160");
    let clean: Value = serde_json::from_str(&text("vectors", "k3-p160")).unwrap();
    for pointer in pointers(&clean, String::new()) {
        let mut value = clean.clone();
        if let Some(object) = value.pointer_mut(&pointer).unwrap().as_object_mut() {
            object.insert("extra".into(), json!("1"));
            let result = Vectors::from_json(&value.to_string(), &set);
            assert!(
                matches!(result, Err(Error::UnknownKey { key, .. }) if key == "extra"),
                "{pointer}"
            );
        }
        *value.pointer_mut(&pointer).unwrap() = Value::Null;
        let result = Vectors::from_json(&value.to_string(), &set);
        assert!(matches!(result, Err(Error::Value { .. })), "{pointer}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let (set, clean) = (params("pbc-a512"), text("vectors", "pbc-a512"));
    let message = |text: &str| Vectors::from_json(text, &set).unwrap_err().to_string();
    for (pointer, value, start) in [
        (
            "/field/base/1/a",
            json!(format!("{:#x}", set.characteristic())),
            "$.field.base[1].a: out of range",
        ),
        ("/field/base/1/a", json!("0x1_0"), "$.field.base[1].a: expected 0x"),
        ("/pairing/0/tate", json!(["0x1"]), "$.pairing[0].tate: expected an array of 2"),
        ("/pairing/0/P", json!({"x": "0x1"}), "$.pairing[0].P: missing key \"y\""),
        ("/scalar_mul/0/k", json!("--1"), "$.scalar_mul[0].k: expected decimal"),
        (
            "/scalar_mul/0/k",
            json!("9".repeat(1 << 20)),
            "$.scalar_mul[0].k: the number of digits exceeds",
        ),
        ("/rejects/0/why", json!("bad"), "$.rejects[0].why: expected one of"),
        ("/id", json!("ec-t97"), "$.id: expected \"pbc-a512\""),
    ] {
        let found =
            message(&edited("vectors", "pbc-a512", |v| *v.pointer_mut(pointer).unwrap() = value));
        assert!(found.starts_with(start), "{found}");
    }
    let twice = clean.replacen("\"tate\"", "\"a\": \"1\", \"tate\"", 1);
    assert_eq!(message(&twice), "$.pairing[0]: duplicate key \"a\"");
    for broken in ["", &clean[..clean.len() / 2], &format!("{clean}x")] {
        assert!(matches!(file_id(broken), Err(Error::Syntax(_))));
    }
    for huge in ["[".repeat(100_000), " ".repeat(17 << 20)] {
        assert!(matches!(file_id(&huge), Err(Error::Limit { .. })));
    }
}

#[test]
fn ternary_elements_have_exactly_m_digits() {
    let set = params("tzv-t19");
    for digits in ["1".repeat(18), "1".repeat(20), "3".repeat(19)] {
        let text = edited("vectors", "tzv-t19", |v| v["field"]["base"][0]["a"] = json!(digits));
        let message = Vectors::from_json(&text, &set).unwrap_err().to_string();
        assert_eq!(message, "$.field.base[0].a: expected 19 digits, each 0, 1 or 2");
    }
}

#[test]
fn parameters_that_contradict_each_other_are_refused() {
    for (pointer, value) in [
        ("/characteristic", json!("0")),
        ("/base_field/degree", json!(1u64 << 60)),
        ("/base_field/modulus", json!("x^79 + 1")),
        ("/group_tower/0/minimal_polynomial", json!("w^3 + w^2 + 1")),
        ("/target_tower/2/minimal_polynomial", json!("t^2 + t + s + 1")),
        ("/target_tower", json!([])),
        ("/curve/b", json!(1)),
        ("/frobenius_charpoly/0", json!("2")),
        ("/l", json!("0")),
        ("/l", json!("7")),
        ("/cofactor", json!("1")),
        ("/cofactor_factors", json!([])),
        ("/embedding_degree", json!(4)),
        ("/generator", json!("infinity")),
        ("/generator/y/0", json!("0x0")),
    ] {
        let text = edited("params", "tzv-b79", |v| *v.pointer_mut(pointer).unwrap() = value);
        assert!(Params::from_json(&text).is_err(), "{pointer}");
    }
}
