//! Times operations on a fixed secret and on random ones, for dudect's t-test. This reaches the
//! kernels whose instructions Valgrind does not have.

use std::hint::black_box;

use dudect_bencher::{BenchRng, Class, CtRunner, ctbench_main};
use rand::RngExt;
use tracezero::sets::{OrdTzv3P127, Sym128, broken, legacy};
use tracezero::{G2, prelude::*};

/// Times `work` on `fixed` and on other inputs, each of which is copied to one place first.
fn compare<T: Copy, R>(
    (runner, rng): (&mut CtRunner, &mut BenchRng),
    samples: usize,
    fixed: T,
    random: impl Fn(&mut BenchRng) -> T,
    work: impl Fn(&T) -> R,
) {
    let pool: Vec<_> = (0..256).map(|_| random(rng)).collect();
    let draw = |_| match rng.random() {
        true => (Class::Left, fixed),
        false => (Class::Right, pool[rng.random_range(..pool.len())]),
    };
    for (class, input) in (0..samples).map(draw).collect::<Vec<_>>() {
        let input = black_box(input);
        runner.run_one(class, || work(black_box(&input)));
    }
}

fn point<S: Subgroup>() -> G<S> {
    G::hash(b"timing", b"")
}

/// The fixed scalar is 1, whose digits are nearly all zero.
fn mul<S: Subgroup, const SAMPLES: usize>(runner: &mut CtRunner, rng: &mut BenchRng) {
    let p = point::<S>();
    compare((runner, rng), SAMPLES, Scalar::ONE, Scalar::random, |k| p * k);
}

fn mul_generator<S: Subgroup, const SAMPLES: usize>(runner: &mut CtRunner, rng: &mut BenchRng) {
    compare((runner, rng), SAMPLES, Scalar::ONE, Scalar::random, G::<S>::mul_generator);
}

/// The point is the secret. The fixed one is O, whose coordinates are all 0 or 1.
fn mul_point<S: Subgroup, const SAMPLES: usize>(runner: &mut CtRunner, rng: &mut BenchRng) {
    let k = Scalar::hash(b"timing", b"");
    compare((runner, rng), SAMPLES, G::<S>::identity(), G::random, |p| p * k);
}

fn pairing<S: Pairing, const SAMPLES: usize>(runner: &mut CtRunner, rng: &mut BenchRng) {
    let q: G2<S> = point();
    compare((runner, rng), SAMPLES, G::<S>::identity(), G::random, |p| pair(p, &q));
}

fn pow<S: Pairing, const SAMPLES: usize>(runner: &mut CtRunner, rng: &mut BenchRng) {
    let value = pair::<S>(&point(), &point());
    compare((runner, rng), SAMPLES, Scalar::ONE, Scalar::random, |k| value.pow(k));
}

fn pow_base<S: Pairing, const SAMPLES: usize>(runner: &mut CtRunner, rng: &mut BenchRng) {
    let k = Scalar::hash(b"timing", b"");
    compare((runner, rng), SAMPLES, Gt::<S>::identity(), Gt::random, |value| value.pow(&k));
}

/// The control, which must fail: a multiplication in variable time.
fn control(runner: &mut CtRunner, rng: &mut BenchRng) {
    let p = point::<broken::TzvB103>();
    let fixed = Scalar::hash(b"timing", b"");
    compare((runner, rng), 50_000, fixed, Scalar::random, |k| p.mul_vartime(k));
}

macro_rules! checks {
    ($($name:ident: $check:expr,)*) => {
        $(fn $name(runner: &mut CtRunner, rng: &mut BenchRng) {
            $check(runner, rng)
        })*
        ctbench_main!(control, $($name),*);
    };
}

checks! {
    bn256_pair: pairing::<legacy::Bn256, 10_000>,
    ord_tzv3_p127_mul: mul::<OrdTzv3P127, 50_000>,
    k3_p672_mul: mul::<Sym128, 10_000>,
    k3_p672_mul_generator: mul_generator::<Sym128, 20_000>,
    k3_p672_mul_point: mul_point::<Sym128, 10_000>,
    k3_p672_pair: pairing::<Sym128, 10_000>,
    k3_p672_pow: pow::<Sym128, 10_000>,
    k3_p672_pow_base: pow_base::<Sym128, 10_000>,
    pbc_a512_pair: pairing::<legacy::PbcA512, 10_000>,
    tzv_b103_mul: mul::<broken::TzvB103, 50_000>,
    tzv_b103_pair: pairing::<broken::TzvB103, 50_000>,
    tzv_t19_pair: pairing::<broken::TzvT19, 10_000>,
}
