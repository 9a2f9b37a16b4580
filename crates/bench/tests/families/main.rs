//! The cases that only one family of sets has. `TRACEZERO_SETS` may leave a family out.

#[cfg(bn256)]
mod bn;
#[cfg(any(hec_b367, ord_hec_tzv3_b41))]
mod genus2;
#[cfg(any(k3_p160, k3_p672))]
mod k3;
#[cfg(any(tzv_p160, pbc_a512))]
mod prime;
#[cfg(real_hec_p160)]
mod real;
#[cfg(bn256)]
mod torus;
