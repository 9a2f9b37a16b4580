//! What a policy means: against direct evaluation, and against Gaussian elimination.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tracezero::protocols::policy::Attributes;

use crate::{S, list, policy};

type Scalar = tracezero::Scalar<S>;

const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

/// A random policy, and for each subset of the names the fewest leaves that satisfy it.
fn random_policy(rng: &mut StdRng, depth: usize) -> (String, [Option<usize>; 32]) {
    if depth == 0 || rng.random_bool(0.2) {
        let i = rng.random_range(0..NAMES.len());
        return (NAMES[i].into(), std::array::from_fn(|held| (held >> i & 1 == 1).then_some(1)));
    }
    let n = rng.random_range(1..=4);
    let (texts, costs): (Vec<_>, Vec<_>) = (0..n).map(|_| random_policy(rng, depth - 1)).unzip();
    let (k, text) = match (rng.random_range(0..3), rng.random_range(1..=n)) {
        (0, _) => (n, format!("({})", texts.join(" and "))),
        (1, _) => (1, format!("({})", texts.join(" or "))),
        (_, k) => (k, format!("{k} of ({})", texts.join(", "))),
    };
    let fewest = |held: usize| {
        let choices = (0..1u32 << n).filter(|choice| choice.count_ones() as usize == k);
        let cost = |choice: u32| (0..n).filter(move |i| choice >> i & 1 == 1);
        choices
            .filter_map(|choice| cost(choice).map(|i| costs[i][held]).sum::<Option<usize>>())
            .min()
    };
    (text, std::array::from_fn(fewest))
}

fn rank(mut rows: Vec<Vec<Scalar>>) -> usize {
    let Some(row) = rows.pop() else { return 0 };
    let Some(pivot) = row.iter().position(|x| *x != Scalar::ZERO) else { return rank(rows) };
    for other in &mut rows {
        let factor = other[pivot];
        other.iter_mut().zip(&row).for_each(|(x, y)| *x = *x * row[pivot] - factor * y);
    }
    1 + rank(rows)
}

#[test]
fn exactly_the_satisfying_sets_recover_the_secret_and_by_the_fewest_leaves() {
    let rng = &mut StdRng::seed_from_u64(2011);
    for _ in 0..100 {
        let (text, fewest) = random_policy(rng, 3);
        let (policy, secret) = (policy(&text), Scalar::random(rng));
        let matrix = policy.matrix::<S>();
        let mut target = vec![Scalar::ZERO; matrix[0].len()];
        target[0] = Scalar::ONE;

        let seed = rng.random();
        let shares = policy.share(&mut StdRng::seed_from_u64(seed), &secret);
        let again = &mut StdRng::seed_from_u64(seed);
        let mut column = vec![secret];
        column.resize_with(target.len(), || Scalar::random(again));
        let times = |row: &Vec<Scalar>| row.iter().zip(&column).map(|(m, v)| m * v).sum();
        assert_eq!(*shares, matrix.iter().map(times).collect::<Vec<Scalar>>(), "{text}");

        for (held, fewest) in fewest.into_iter().enumerate() {
            let names = (0..5).filter(|i| held >> i & 1 == 1).map(|i| NAMES[i]);
            let held = Attributes::from_names(names).unwrap();
            let solution = policy.solve::<S>(&held);
            assert_eq!(solution.as_ref().map(Vec::len), fewest, "{text} with {held}");
            assert_eq!(policy.is_satisfied_by(&held), fewest.is_some());

            // The rows that are held span the target only if they should.
            let rows = matrix.iter().zip(policy.leaves()).filter(|(_, x)| held.contains(x));
            let rows: Vec<_> = rows.map(|(row, _)| row.clone()).collect();
            let with_target = [&rows[..], &[target.clone()]].concat();
            assert_eq!(rank(with_target) == rank(rows), fewest.is_some(), "{text} with {held}");

            let Some(solution) = solution else { continue };
            assert!(solution.is_sorted_by(|a, b| a.0 < b.0));
            assert!(solution.iter().all(|(leaf, _)| held.contains(&policy.leaves()[*leaf])));
            assert_eq!(secret, solution.iter().map(|(leaf, omega)| shares[*leaf] * omega).sum());
        }
    }
}

#[test]
fn and_binds_tighter_than_or() {
    let policy = policy("a or b and c or d");
    let verdicts = ["a", "b", "c", "d", "b, c"].map(|held| policy.is_satisfied_by(&list(held)));
    assert_eq!(verdicts, [true, false, false, true, true]);
}

#[test]
fn the_matrix_is_as_documented() {
    let expected = [[0, 1, 0], [1, -1, 1], [1, -1, 2], [1, -1, 3], [1, -1, 3]];
    let expected = expected.map(|row| row.map(Scalar::from_i64).to_vec());
    assert_eq!(policy("a and 2 of (b, c, d or a)").matrix::<S>(), expected);
}

#[test]
fn comparisons_agree_with_those_of_integers() {
    let rng = &mut StdRng::seed_from_u64(2007);
    let powers = [5, 8, 31, 32, 33, 48, 63].map(|i| [(1 << i) - 1, 1 << i, (1 << i) + 1]);
    let random = (0..20).map(|_| rng.random::<u64>() >> rng.random_range(0..64));
    let numbers = (0..18).chain(powers.into_iter().flatten()).chain([u64::MAX - 1, u64::MAX]);
    let numbers: Vec<u64> = numbers.chain(random).collect();
    let held: Vec<_> = numbers.iter().map(|n| list(&format!("n = {n}, other = 9"))).collect();
    let signs = ["<", "<=", "=", "!=", ">=", ">"];
    let meanings = [u64::lt, u64::le, u64::eq, u64::ne, u64::ge, u64::gt];
    for bound in &numbers {
        let most = 8 + (u64::BITS - bound.leading_zeros()) as usize;
        assert!(list(&format!("n = {bound}")).len() <= most);
        for (sign, holds) in signs.into_iter().zip(meanings) {
            let text = format!("n {sign} {bound}");
            if !numbers.iter().any(|n| holds(n, bound)) {
                continue;
            }
            let policy = policy(&text);
            assert!(policy.leaves().len() <= most, "{text}");
            for (n, held) in numbers.iter().zip(&held) {
                let leaves = policy.leaves().iter().filter(|leaf| held.contains(leaf)).count();
                assert_eq!(leaves, usize::from(holds(n, bound)), "{n} against {text}");
                assert_eq!(policy.is_satisfied_by(held), holds(n, bound));
            }
        }
    }
}

/// Stored keys have a part for each of these.
#[test]
fn the_ranges_of_a_number_are_as_documented() {
    let ranges: Vec<_> = list("n = 7").iter().map(|x| x.range().unwrap().into_inner()).collect();
    let wide = [15, 255, 65_535, u32::MAX.into(), u64::MAX].map(|high| (0, high));
    assert_eq!(ranges, [&wide[..], &[(4, 7), (4, 15), (6, 7), (7, 7)]].concat());
    assert_eq!(policy("\"a b\" = 7").leaves()[0].to_string(), "\"a b\" in 7..=7");
}
