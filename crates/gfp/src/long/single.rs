//! What a single [`Long`] has beyond arithmetic. Much of it goes by way of limbs.

use core::fmt;

use subtle::Choice;
use tracezero_tower::backend::Feature;
use tracezero_tower::{BaseField, Field, Job, KernelVisitor, PrimeField};

use super::{Long, Radix};
use crate::kernels::ifma::{self, Lanes, Model};
use crate::kernels::portable::Portable;
use crate::prime::{Config, Residue};
use crate::{Fp, euclid, roots, single};

impl<C: Config<N>, const N: usize, const H: usize> Residue<N> for Long<C, N, H> {
    const RADIX_BITS: usize = Radix::<C, N, H>::BITS;

    fn limbs(&self) -> [u64; N] {
        Radix::<C, N, H>::join(&self.digits)
    }

    fn with_limbs(limbs: &[u64; N]) -> Self {
        Self::split(limbs)
    }
}

impl<C: Config<N>, const N: usize, const H: usize> From<Fp<C, N>> for Long<C, N, H> {
    fn from(value: Fp<C, N>) -> Self {
        Self::split(&value.limbs).mul(const { &Self::scale(2 * Self::RADIX_BITS - 64 * N) })
    }
}

impl<C: Config<N>, const N: usize, const H: usize> BaseField for Long<C, N, H> {
    type Code = [u64; N];
    const CODE_BITS: usize = Fp::<C, N>::CODE_BITS;
    const UNIFORM_BYTES: usize = Fp::<C, N>::UNIFORM_BYTES;

    fn to_code(&self) -> [u64; N] {
        self.mul(const { &Self::scale(0) }).limbs()
    }

    fn from_code(code: &[u64; N]) -> (Self, Choice) {
        single::from_code::<C, N, _>(code, const { &Self::scale(2 * Self::RADIX_BITS) })
    }

    fn from_uniform_bytes(bytes: &[u8]) -> Self {
        Fp::from_uniform_bytes(bytes).into()
    }

    fn dispatch<J: Job<Self>>(job: J) -> J::Output {
        if ifma::is_enabled() {
            return job.run::<Lanes<C, N, ifma::Avx512, Self>>();
        }
        job.run::<Self>()
    }

    fn each_kernel(visitor: &mut impl KernelVisitor<Self>) {
        visitor.visit::<Long<C, N, H, Portable>>("portable");
        visitor.visit::<Lanes<C, N, Model, Self>>("ifma-model");
        visitor.visit::<Long<C, N, H, Portable<Model, true>>>("ifma-rounds-model");
        if Feature::Avx2.is_enabled() {
            visitor.visit::<Self>("fma");
        }
        if Feature::Ifma.is_detected() {
            visitor.visit::<Lanes<C, N, ifma::Avx512, Self>>("ifma");
            visitor.visit::<Long<C, N, H, Portable<ifma::Avx512, true>>>("ifma-rounds");
        }
    }
}

impl<C: Config<N>, const N: usize, const H: usize> PrimeField for Long<C, N, H> {
    const MODULUS: &'static [u64] = &C::MODULUS;

    fn from_limbs(limbs: &[u64]) -> Self {
        Fp::from_limbs(limbs).into()
    }

    fn halve(&self) -> Self {
        Self::split(&Fp::<C, N>::new(self.limbs()).halve().limbs)
    }

    fn is_square(&self) -> Choice {
        euclid::is_square::<C, N>(&self.to_code())
    }

    fn sqrt(&self) -> (Self, Choice) {
        roots::sqrt::<C, N, _>(self)
    }
}

impl<C: Config<N>, const N: usize, const H: usize> fmt::Debug for Long<C, N, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        single::write_residue(&self.to_code(), f)
    }
}
