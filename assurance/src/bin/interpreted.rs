//! A short run through every kind of field and every lane model, for Miri.

use tracezero::prelude::*;
use tracezero::sets::{OrdTzv3P127, Sym128, broken};
use tracezero_curves::AffinePoint;
use tracezero_tower::{BaseField, Element, Field, Flat, Ground, KernelVisitor, Linear};

/// Single products, and whole rounds of them.
fn arithmetic<F: Field>(a: &F, b: &F) -> F {
    let sum = a.add_loose(b);
    let wide = F::mul_wide_each([a, b, a, &sum, a], [b, b, a, b, &sum]);
    let each = F::reduce_each([&wide[0], &wide[1], &wide[2], &wide[3], &wide[4].sub(&wide[0])]);
    each.iter().fold(a.pth_root(), |total, value| total.mul(value).sub(&b.square()))
}

struct Compare<B>([B; 2]);

impl<B: BaseField> KernelVisitor<B> for Compare<B> {
    fn visit<L: Ground<Single = B>>(&mut self, name: &'static str) {
        let [a, b] = [0, 1].map(|i| L::from_lanes(|lane| self.0[(i + lane) % 2]));
        let (found, last) = (arithmetic(&a, &b), L::LANES - 1);
        let expected = arithmetic(&self.0[last % 2], &self.0[(last + 1) % 2]);
        assert!(bool::from(found.lane(last).equals(&expected)), "{name}");
        println!("  {name}");
    }
}

fn each_kernel<B: BaseField>(operands: [B; 2]) {
    B::each_kernel(&mut Compare(operands));
}

fn kernels<S: GroupSet>() {
    println!("{}", S::ID);
    let coordinates = S::GENERATOR.coordinates();
    let operands = [0, 1].map(|i| *coordinates.coefficient(i));
    each_kernel(operands);
}

/// The bytes of the generator are the frozen ones, whatever the order of bytes in a word.
fn encoding<S: GroupSet>(frozen: &str) {
    let bytes = G::<S>::generator().to_bytes();
    assert!(frozen.contains(&format!("generator {bytes:?}")), "{}", S::ID);
    println!("{}: bytes", S::ID);
}

fn main() {
    // Only x86-64 has signed digits, and there the other prime fields add in assembly.
    if cfg!(target_arch = "x86_64") {
        return kernels::<Sym128>();
    }
    kernels::<broken::TzvB103>();
    kernels::<broken::TzvT19>();
    kernels::<OrdTzv3P127>();
    kernels::<broken::K3P160>();
    encoding::<broken::TzvB79>(include_str!("../../../data/frozen/tzv-b79.txt"));
    encoding::<broken::K3P160>(include_str!("../../../data/frozen/k3-p160.txt"));
}
