//! The text of policies and of lists of attributes.

use tracezero::protocols::Error;
use tracezero::protocols::policy::{
    Attributes, MAX_DEPTH, MAX_LEAVES, MAX_NAME_BYTES, MAX_TEXT_BYTES, Policy, quote,
};

use crate::{list, policy};

#[track_caller]
fn assert_points_at<T>(result: Result<T, Error>, place: (usize, usize), cause: &str) {
    let Err(Error::Syntax { line, column, reason, .. }) = result else { panic!("no {cause:?}") };
    assert_eq!((line, column), place, "{reason}");
    assert!(reason.contains(cause), "{reason:?} lacks {cause:?}");
}

#[test]
fn texts_read_as_people_write_them() {
    let clean = r#"level >= 5 and 2 of (a, "new york", b or c = 7)"#;
    for text in [
        clean,
        r#"level>=5 AND 2of(a,"new york",b Or c==007)"#,
        "\u{feff}# rules\r\n\"level\" >= 5 and # senior\r\n\r\n\t2 OF (a, \"new\\u{20}york\",\rb or c = 7)\n#",
    ] {
        assert_eq!(policy(text), policy(clean), "{text}");
        assert_eq!(policy(text).to_string(), clean);
    }
    let clean = r#"c++, dept:r/d, level = 7, "new york", o'brien@example.com, "zoë""#;
    for text in [
        clean,
        r#"zoë,"new york",level=7,,c++,o'brien@example.com,dept:r/d, level = 7, "c++","#,
        "\u{feff}c++\r\n\r\ndept:r/d # team\r\nlevel == 7\r\"new york\",\no'brien@example.com\nzoë",
    ] {
        assert_eq!(list(text), list(clean), "{text}");
        assert_eq!(list(text).to_string(), clean);
    }
    let built = Attributes::from_names(["new york", "a"]).unwrap().with_number("n", 0);
    assert_eq!(built, Ok(list("n = 0, a, \"new york\"")));
    assert!(list(" , # nothing").is_empty());
}

#[test]
fn any_string_is_a_name_and_nothing_more() {
    let names = [
        "",
        " ",
        "a",
        "A",
        "and",
        "NOT",
        "2of",
        "a or b",
        "a, b",
        "level = 7",
        "level",
        "\"",
        "\\",
        "a\" or \"b",
        "\\u{61}",
        "#",
        "# a",
        "\r\n",
        "\0",
        "\x1b[2J",
        "\u{202e}",
        "\u{feff}",
        "é",
        "e\u{301}",
        "医生",
        "🩺",
    ];
    for name in names {
        let text = quote(name);
        assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'), "{text:?}");
        let alone = policy(&text);
        assert_eq!(alone.leaves().iter().map(|leaf| leaf.name()).collect::<Vec<_>>(), [name]);
        assert_eq!(Attributes::from_names([name]), Ok(list(&text)));
        let others = Attributes::from_names(names.iter().filter(|other| **other != name));
        assert!(!alone.is_satisfied_by(&others.unwrap().with_number(name, 7).unwrap()));
    }
    assert!(!policy("level = 7").is_satisfied_by(&list("level, \"level = 7\"")));
}

#[test]
fn each_fault_of_a_policy_is_named_at_its_column() {
    for (text, column, cause) in [
        ("", 1, "expected an attribute"),
        ("a&&b", 2, "write `and` or `or`"),
        ("a || b", 3, "write `and` or `or`"),
        ("zoë and", 8, "expected an attribute"),
        ("a or or b", 6, "expected an attribute"),
        ("new york", 5, "needs \"quotes\""),
        ("a, b", 2, "the end of the policy"),
        ("a)", 2, "the end of the policy"),
        ("(a or b", 8, "or `)`"),
        ("(a, b)", 3, "or `)`"),
        ("a and not b", 7, "there is no `not`"),
        ("!a", 1, "double quotes"),
        ("'a'", 1, "double quotes"),
        ("\u{201c}a\u{201d}", 1, "double quotes"),
        ("level ≥ 5", 7, "double quotes"),
        ("a and b #2", 9, "double quotes"),
        ("a or \"b", 6, "never closed"),
        (r#""a\n""#, 3, "the escapes are"),
        (r#""\u{d800}""#, 2, "the escapes are"),
        ("a or 3 of (a, b)", 6, "from 1 to the number of choices"),
        ("0 of (a)", 1, "from 1 to the number of choices"),
        ("all of (a)", 1, "from 1 to the number of choices"),
        ("1 of a", 6, "expected `(`"),
        ("1 of (a,)", 9, "expected an attribute"),
        ("level >= -1", 10, "double quotes"),
        ("level >= 1.5", 10, "a whole number"),
        ("level => 5", 8, "a whole number"),
        ("dept = sales", 8, "a whole number"),
        ("n < 18446744073709551616", 5, "a whole number"),
        ("1 of (n > 1,000, a)", 11, "no comma within a number"),
        ("1 < n < 5", 5, "a whole number"),
        ("a or n < 0", 6, "no number"),
        ("n > 18446744073709551615", 1, "no number"),
    ] {
        assert_points_at(text.parse::<Policy>(), (1, column), cause);
    }
    let error = "a and\r\n\n\r  é & b".parse::<Policy>().unwrap_err().to_string();
    assert!(error.starts_with("line 4, column 5, at \"& b\": write `and`"), "{error}");
    let error = "a and".parse::<Policy>().unwrap_err().to_string();
    assert!(error.starts_with("line 1, column 6, at the end: expected"), "{error}");
}

#[test]
fn and_so_is_each_fault_of_a_list() {
    for (text, column, cause) in [
        ("doctor, new york", 13, "needs \"quotes\""),
        ("level >= 5", 7, "expected a comma"),
        ("a and b", 3, "expected a comma"),
        ("a; b", 2, "double quotes"),
        ("(a)", 1, "expected an attribute"),
        ("n = 1,000", 5, "no comma within a number"),
        ("n = 1 000", 7, "two names in a row"),
        ("n = 1, n = 2", 8, "another number"),
    ] {
        assert_points_at(text.parse::<Attributes>(), (1, column), cause);
    }
    assert!(matches!(list("n = 1").with_number("n", 2), Err(Error::Attributes(_))));
}

#[test]
fn each_limit_is_exact() {
    let nested = |n| "(".repeat(n) + "a" + &")".repeat(n);
    let joined = |n, gap| (0..n).map(|i| format!("a{i:04}")).collect::<Vec<_>>().join(gap);
    let padded = |n| "a".to_owned() + &" ".repeat(n - 1);
    policy(&nested(MAX_DEPTH));
    assert_points_at(nested(100_000).parse::<Policy>(), (1, MAX_DEPTH + 1), "64 deep");
    assert_eq!(policy(&joined(MAX_LEAVES, " or ")).leaves().len(), MAX_LEAVES);
    let more = joined(MAX_LEAVES + 1, " or ").parse::<Policy>();
    assert_points_at(more, (1, 9 * MAX_LEAVES + 1), "1024 leaves");
    assert_eq!(list(&joined(MAX_LEAVES, ",")).len(), MAX_LEAVES);
    let more = joined(MAX_LEAVES + 1, ",").parse::<Attributes>();
    assert_points_at(more, (1, 6 * MAX_LEAVES + 1), "1024 attributes");
    policy(&"a".repeat(MAX_NAME_BYTES));
    let long = "a".repeat(MAX_NAME_BYTES + 1);
    assert_points_at(long.parse::<Policy>(), (1, 1), "4096 bytes");
    assert!(matches!(Attributes::from_names([long]), Err(Error::Attributes(_))));
    policy(&padded(MAX_TEXT_BYTES));
    let long = padded(MAX_TEXT_BYTES + 1).parse::<Policy>();
    assert_points_at(long, (1, MAX_TEXT_BYTES + 1), "256 KiB");

    // Escapes make these longer when displayed, and what is displayed must read back.
    let names: Vec<_> = (0..20).map(|i| format!("\"{i}{}\"", "\x01".repeat(4000))).collect();
    let is_long = |error: Error| error.to_string().contains("256 KiB");
    assert!(names.join(" or ").parse::<Policy>().is_err_and(is_long));
    assert!(names.join(", ").parse::<Attributes>().is_err_and(is_long));
}

#[test]
fn a_text_may_be_displayed_in_exactly_the_most_bytes() {
    assert!(Attributes::from_names(["a".repeat(MAX_NAME_BYTES)]).is_ok());
    // Each comma gains a space when it is displayed. The last name makes the length `shown` bytes.
    let text = |shown: usize| {
        let mut names = Vec::from_iter((0..65).map(|i| format!("a{i:03999}")));
        names.push("b".repeat(shown - 65 * 4002));
        names.join(",")
    };
    assert_eq!(list(&text(MAX_TEXT_BYTES)).to_string().len(), MAX_TEXT_BYTES);
    assert!(text(MAX_TEXT_BYTES + 1).parse::<Attributes>().is_err());
    let gate = |shown: usize| format!("2 of ({})", text(shown - 7));
    assert_eq!(policy(&gate(MAX_TEXT_BYTES)).to_string().len(), MAX_TEXT_BYTES);
    assert!(gate(MAX_TEXT_BYTES + 1).parse::<Policy>().is_err());
}
