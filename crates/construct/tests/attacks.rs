//! The thesis's estimates, today's status, and refusals. The example tests Estibals' table.

use num_bigint::BigUint;
use tracezero_construct::attacks::{
    AttackError, Status, SupersingularCurve, variety_costs_in_2010,
};

fn power(base: u8, exponent: u32) -> BigUint {
    BigUint::from(base).pow(exponent)
}

#[test]
fn the_worked_example_of_the_thesis() {
    let costs = variety_costs_in_2010(&power(3, 43), 1, 5, &power(2, 265), Some(30)).unwrap();
    assert_eq!(costs.rho, 132.5);
    assert_eq!(costs.index_calculus.floor(), 113.0);
    assert_eq!(costs.target_field.map(f64::round), Some(103.0));
}

#[test]
fn target_fields_have_the_levels_of_the_thesis() {
    for (bits, level) in [(960, 70.0), (1248, 80.0), (1776, 96.0), (3248, 128.0), (15424, 256.0)] {
        let costs = variety_costs_in_2010(&power(2, bits / 4), 1, 3, &power(2, 141), Some(4));
        assert!((costs.unwrap().target_field.unwrap() - level).abs() < 1.0, "{bits} bits");
    }
}

#[test]
fn index_calculus_ties_with_rho_in_dimension_two() {
    let costs = variety_costs_in_2010(&power(2, 83), 1, 3, &power(2, 166), None).unwrap();
    assert_eq!((costs.rho, costs.index_calculus, costs.target_field), (83.0, 83.0, None));
}

#[test]
fn the_status_names_the_nearest_result() {
    let status = |p, m, n| SupersingularCurve::new(p, m, n, &power(2, 80)).unwrap().status_today();
    assert_eq!(status(2, 367, 3), Status::Solved);
    assert_eq!(status(2, 73, 15), Status::LargerSolved { bits: 4404 });
    assert_eq!(status(2, 89, 13), Status::LargerWithinReach { bits: 4892 });
    assert_eq!(status(3, 97, 5), Status::LargerSolved { bits: 4841 });
    assert_eq!(status(3, 53, 11), Status::LargerWithinReach { bits: 6743 });
    assert_eq!(status(3, 67, 17), Status::QuasiPolynomial);
}

#[test]
fn impossible_groups_are_refused() {
    let (q, l) = (power(3, 43), power(2, 100));
    let curve = |p, m, n, l| SupersingularCurve::new(p, m, n, &l).unwrap_err();
    assert_eq!(curve(5, 97, 1, l.clone()), AttackError::Characteristic(5));
    assert_eq!(curve(2, 97, 0, l.clone()), AttackError::Degree(0));
    assert_eq!(curve(3, 97, 3, l.clone()), AttackError::Degree(291));
    for l in [BigUint::ZERO, power(2, 0), power(2, 98), power(2, 5000)] {
        assert_eq!(curve(2, 97, 1, l), AttackError::Order);
    }

    let variety = |q, genus, r, k| variety_costs_in_2010(q, genus, r, &l, k).unwrap_err();
    assert_eq!(variety(&q, 2, 5, None), AttackError::Variety { genus: 2, r: 5 });
    assert_eq!(variety(&q, 1, 5, Some(0)), AttackError::EmbeddingDegree);
    let (one, small) = (power(2, 0), power(2, 40));
    assert_eq!(variety(&one, 1, 3, None), AttackError::FieldSize);
    assert_eq!(variety(&small, 1, 3, None), AttackError::Order);
}
