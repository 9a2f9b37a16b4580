//! The checks that the keys of a parameter file agree with each other.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::{Family, Params};
use crate::error::{Error, within};
use crate::json::Node;
use crate::limits::{MAX_FACTORS, MAX_FIELD_BITS};

impl Params {
    pub(super) fn check(&self, root: &Node) -> Result<(), Error> {
        let require = |key, holds, reason| root.get(key)?.require(holds, reason);
        require("l", self.l > BigUint::one(), "must exceed 1")?;
        if self.has_pairing() {
            let divides = (self.cyclotomic_order() % &self.l).is_zero();
            require("l", divides, "does not have this embedding degree")?;
            root.get("embedding_degree")?.equals(self.embedding_degree())?;
        }
        root.get("l_bits")?.equals(self.l.bits() as usize)?;
        root.optional("base_curve_order", |node| {
            let holds = node.integer()? == self.charpoly.iter().sum();
            node.require(holds, "is not the value of frobenius_charpoly at 1")
        })?;
        require(
            "group_order",
            self.group_order == &self.l * &self.cofactor,
            "is not l times the cofactor",
        )?;

        let (node, factors) = (root.get("cofactor_factors")?, &self.cofactor_factors);
        let bits = factors.iter().map(BigUint::bits).sum::<u64>() as usize;
        within(factors.len(), MAX_FACTORS, "the number of factors")
            .and(within(bits, MAX_FIELD_BITS, "the number of bits"))
            .map_err(|error| node.locate(error))?;
        node.require(factors.iter().all(|d| *d > BigUint::one()), "each must exceed 1")?;
        node.require(
            factors.iter().product::<BigUint>() == self.cofactor,
            "do not multiply to the cofactor",
        )?;

        if self.r() > 1 {
            root.get("s")?;
        }
        if matches!(self.family, Family::K3 | Family::RealGenusTwo) {
            let (b, k) = (root.get("b")?.natural()?, root.get("k")?.natural()?);
            require("b", &b * &b + 1u32 == &self.l + &b, "l is not b^2 - b + 1")?;
            require("k", k * &self.l + b == *self.characteristic(), "p is not k l + b")?;
        }
        let g = &self.generator;
        require(
            "generator",
            !g.is_infinity() && self.curve.is_on_curve(g),
            "not an affine point of the curve",
        )?;
        require(
            "curve",
            self.target_curve.is_on_curve(&self.distort(self.second().generator())),
            "the family's distortion map does not apply",
        )
    }
}
