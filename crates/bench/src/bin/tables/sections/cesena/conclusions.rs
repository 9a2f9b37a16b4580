//! The remarks that follow the thesis's tables, each as a ratio of their cells.

use super::time;
use crate::published::{Grid, cesena::*};
use crate::verdict::Expected::{self, Below, Near};
use crate::verdict::{Case, Conclusion, compare, security};
use crate::{run::Run, sections::ratio};

/// The cells of the tables by set and operation: the thesis's, or ours.
pub type Cells<'a> = &'a dyn Fn(&str, &str) -> Option<f64>;

const GRIDS: [&Grid; 4] = [&FIELDS, &ORDINARY, &SUPERSINGULAR, &PAIRINGS];

fn printed(set: &str, op: &str) -> Option<f64> {
    GRIDS.iter().find_map(|grid| grid.get(set, op))
}

/// A ratio of the thesis's cells, and the same ratio of ours.
pub fn case(run: &Run, set: &'static str, of: impl Fn(Cells<'_>) -> Option<f64>) -> Case {
    Case { set, paper: of(&printed), ours: of(&|set, op| time(run, set, op)) }
}

/// The least of a set's multiplications that the thesis has and that `wanted` picks.
pub fn best(cells: Cells<'_>, set: &str, wanted: impl Fn(&str) -> bool) -> Option<f64> {
    let grid = [&ORDINARY, &SUPERSINGULAR].into_iter().find(|grid| grid.sets.contains(&set))?;
    let ops = grid.rows.iter().map(|row| row.1).filter(|op| op.starts_with("mul/") && wanted(op));
    let ops = ops.filter(|op| grid.get(set, op).is_some());
    ops.filter_map(|op| cells(set, op)).reduce(f64::min)
}

fn is_affine(op: &str) -> bool {
    op.contains("/affine/")
}

/// A conclusion about each of some varieties, with the curve of its size.
fn on_pairs(
    run: &Run,
    (claim, what, expected): (&str, &str, Expected),
    pairs: &[[&'static str; 2]],
    of: impl Fn(Cells<'_>, &str, &str) -> Option<f64>,
) -> Conclusion {
    let cases = pairs.iter().map(|&[curve, variety]| case(run, variety, |c| of(c, variety, curve)));
    compare(claim, what, expected, cases)
}

/// The curve and the variety in these columns of Table 4.3, at both levels.
pub fn ordinary(columns: &[[usize; 2]]) -> Vec<[&'static str; 2]> {
    let level = |sets: &[&'static str; 5]| columns.iter().map(|c| c.map(|i| sets[i])).collect();
    ORDINARY_LEVELS.iter().flat_map::<Vec<_>, _>(level).collect()
}

pub const GENUS_1: [[usize; 2]; 2] = [[0, 1], [0, 2]];
pub const GENUS_2: [usize; 2] = [3, 4];

fn pairings(run: &Run) -> Vec<Conclusion> {
    let versus = |claim, what, expected, [over, under]: [&str; 2], can_tell: bool| {
        let cases = SUPERSINGULAR_LEVELS.map(|[_, set]| {
            let case = case(run, set, |cells| ratio(cells(set, over), cells(set, under)));
            Case { ours: case.ours.filter(|_| can_tell), ..case }
        });
        compare(claim, what, expected, cases)
    };
    let (threads, lanes) = (run.machine.threads > 1, run.machine.lanes > 1);
    let (on_threads, in_lanes, halving) = ("pair/t_tzv_par", "pair/t_tzv", "pair/eta_t_hlv");
    vec![
        versus(
            "4.6: parallel t_TZV beats eta_T, **on threads**",
            "t_TZV (Par) / eta_T (HLV)",
            Below(1.0),
            [on_threads, halving],
            threads,
        ),
        versus(
            "4.6: parallel t_TZV beats eta_T, **in lanes**",
            "t_TZV in lanes / eta_T (HLV)",
            Below(1.0),
            [in_lanes, halving],
            lanes,
        ),
        versus(
            "4.6: on threads it beats an eta_T that uses no lanes",
            "t_TZV (Par) / eta_T",
            Below(1.0),
            [on_threads, "pair/eta_t"],
            threads,
        ),
        versus(
            "4.6: in lanes it beats an eta_T that uses none",
            "t_TZV in lanes / eta_T",
            Below(1.0),
            [in_lanes, "pair/eta_t"],
            lanes,
        ),
        versus(
            "4.6: sequential t_TZV is similar to eta",
            "t_TZV / eta",
            Near(1.25),
            ["pair/t_tzv_sequential", "pair/eta"],
            true,
        ),
        versus(
            "4.6: t_TZV is the better parallel algorithm",
            "t_TZV (Par) / t_E3 (Par)",
            Below(1.0),
            [on_threads, "pair/t_e3_par"],
            threads,
        ),
        on_pairs(
            run,
            (
                "4.6: a variety pairs faster than a curve",
                "variety / curve, by eta_T (HLV)",
                Below(1.0),
            ),
            &SUPERSINGULAR_LEVELS,
            |cells, variety, curve| ratio(cells(variety, halving), cells(curve, halving)),
        ),
    ]
}

fn fields(run: &Run) -> Vec<Conclusion> {
    let (mul, invert) = ("field-mul/group", "field-invert/group");
    let (ordinary, supersingular) =
        (ordinary(&[GENUS_1[0], GENUS_1[1], GENUS_2]), &SUPERSINGULAR_LEVELS[1..]);
    let relative = |cells: Cells<'_>, set: &str| ratio(cells(set, invert), cells(set, mul));
    vec![
        on_pairs(
            run,
            ("4.2: I/M is low in an extension", "its I/M / that of the curve's field", Below(1.0)),
            &[&ordinary, supersingular].concat(),
            |cells, variety, curve| ratio(relative(cells, variety), relative(cells, curve)),
        ),
        on_pairs(
            run,
            (
                "4.2: an ordinary variety's field multiplies more slowly",
                "curve's M / its M",
                Below(1.0),
            ),
            &ordinary,
            |cells, variety, curve| ratio(cells(curve, mul), cells(variety, mul)),
        ),
        on_pairs(
            run,
            ("4.2: an extension inverts faster", "its I / curve's I", Below(1.0)),
            &[&ordinary, supersingular].concat(),
            |cells, variety, curve| ratio(cells(variety, invert), cells(curve, invert)),
        ),
        on_pairs(
            run,
            (
                "4.2: the supersingular fields multiply similarly",
                "variety's M / curve's M",
                Near(2.0),
            ),
            supersingular,
            |cells, variety, curve| ratio(cells(variety, mul), cells(curve, mul)),
        ),
    ]
}

fn ordinary_groups(run: &Run) -> Vec<Conclusion> {
    let fastest = ORDINARY_LEVELS.map(|sets| {
        case(run, sets[2], |cells| {
            let [a, b, own, c, d] = sets.map(|set| best(cells, set, |_| true));
            ratio(own, [a?, b?, c?, d?].into_iter().reduce(f64::min))
        })
    });
    let (genus_1, unsplit) = (ordinary(&GENUS_1), "mul-unsplit/affine/binary");
    let (compressed, plain) = ("mul/compressed-lopez-dahab/jsf", "mul/lopez-dahab/jsf");
    vec![
        compare(
            "4.3: r = 5 gives the fastest groups",
            "its best / any other's",
            Below(1.0),
            fastest,
        ),
        on_pairs(
            run,
            (
                "4.3: in affine coordinates a variety of genus 1 beats a curve",
                "variety / curve",
                Below(1.0),
            ),
            &genus_1,
            |cells, variety, curve| {
                ratio(best(cells, variety, is_affine), best(cells, curve, is_affine))
            },
        ),
        on_pairs(
            run,
            ("4.3: so does one of genus 2", "variety / curve, by NAF/JSF", Below(1.0)),
            &ordinary(&[GENUS_2]),
            |cells, variety, curve| {
                ratio(cells(variety, "mul/affine/jsf"), cells(curve, "mul/affine/jsf"))
            },
        ),
        on_pairs(
            run,
            (
                "4.3: without splitting, a variety is slower",
                "curve / variety, affine binary",
                Below(1.0),
            ),
            &ordinary(&[GENUS_1[0], GENUS_1[1], GENUS_2]),
            |cells, variety, curve| ratio(cells(curve, unsplit), cells(variety, unsplit)),
        ),
        on_pairs(
            run,
            (
                "4.3: on a variety, affine coordinates are near the best",
                "affine / others",
                Below(1.25),
            ),
            &genus_1,
            |cells, set, _| {
                ratio(best(cells, set, is_affine), best(cells, set, |op| !is_affine(op)))
            },
        ),
        on_pairs(
            run,
            ("4.3: compressed coordinates beat López-Dahab", "cLD / LD, by JSF", Below(1.0)),
            &genus_1,
            |cells, set, _| ratio(cells(set, compressed), cells(set, plain)),
        ),
    ]
}

fn supersingular_groups(run: &Run) -> Vec<Conclusion> {
    let unsplit = "mul-unsplit/affine/binary";
    let affine = SUPERSINGULAR.sets.iter().map(|set| {
        case(run, set, |cells| {
            ratio(best(cells, set, is_affine), best(cells, set, |op| !is_affine(op)))
        })
    });
    let jsf = |cells: Cells<'_>, set: &str| best(cells, set, |op| op.ends_with("/jsf"));
    vec![
        on_pairs(
            run,
            (
                "4.5: unsplit, a variety is twice as fast as a curve",
                "variety / curve, affine binary",
                Below(0.5),
            ),
            &SUPERSINGULAR_LEVELS,
            |cells, variety, curve| ratio(cells(variety, unsplit), cells(curve, unsplit)),
        ),
        compare("4.5: affine coordinates are the fastest", "affine / others", Below(1.0), affine),
        on_pairs(
            run,
            (
                "4.5: at 80 bits the supersingular variety beats the ordinary",
                "its JSF / that of r = 5",
                Below(1.0),
            ),
            &[[ORDINARY_LEVELS[0][2], SUPERSINGULAR_LEVELS[1][1]]],
            |cells, supersingular, ordinary| ratio(jsf(cells, supersingular), jsf(cells, ordinary)),
        ),
    ]
}

pub fn all(run: &Run) -> Vec<Conclusion> {
    let levels = SUPERSINGULAR_LEVELS.iter().zip(SUPERSINGULAR_BITS);
    let levels: Vec<_> = levels.flat_map(|(sets, bits)| sets.map(|set| (set, bits))).collect();
    let secure = vec![security("4.5 and 4.6: the sets' security", &run.statuses(&levels))];
    [pairings(run), fields(run), ordinary_groups(run), supersingular_groups(run), secure].concat()
}

#[cfg(test)]
mod tests {
    use tracezero::Security;
    use tracezero_bench::facts::Facts;

    use super::*;
    use crate::machine::Machine;

    /// The verdicts on t_TZV on threads and in lanes, where eta_T takes 100 and all else 500.
    fn verdicts(threads: usize, on_threads: f64, in_lanes: f64) -> [String; 2] {
        let machine = Machine { cpu: String::new(), cores: None, threads, backend: "", lanes: 2 };
        let security = Security::Broken;
        let facts = |id| Facts { id, security, constant_time: true, splits: true, pairing: None };
        let mut run =
            Run::unmeasured(machine, SUPERSINGULAR_LEVELS.map(|l| facts(l[1])).into(), &[]);
        let others = PAIRINGS.rows.iter().map(|row| (row.1, 500.0));
        let given =
            [("pair/eta_t_hlv", 100.0), ("pair/t_tzv_par", on_threads), ("pair/t_tzv", in_lanes)];
        for (op, ns) in others.chain(given) {
            run.times.extend(SUPERSINGULAR_LEVELS.map(|[_, set]| ((set.into(), op.into()), ns)));
        }
        let rows = pairings(&run);
        assert_eq!(rows[0][2], "0.68 to 0.70", "the thesis says 25 to 30% faster");
        [rows[0][4].clone(), rows[1][4].clone()]
    }

    #[test]
    fn t_tzv_is_judged_on_threads_and_in_lanes() {
        assert_eq!(verdicts(3, 70.0, 140.0), ["**holds**", "**does not hold**"]);
        assert_eq!(verdicts(3, 140.0, 70.0), ["**does not hold**", "**holds**"]);
        assert_eq!(verdicts(1, 70.0, 70.0), ["not measured", "**holds**"]);
    }
}
