//! The laws, on every set, and the seeds of the fuzz targets.

// `TRACEZERO_SETS` may leave out every set that a law applies to.
#[allow(dead_code)]
#[macro_use]
mod laws;
#[cfg(ord_tzv3_p127)]
mod searched;
mod seeds;
mod vectors;

tracezero::sets::for_each_set!(laws);

#[cfg(bn256)]
mod bn256_twist {
    use tracezero::{Pairing, sets::legacy::Bn256};

    laws!(group Bn256, <Bn256 as Pairing>::Second);
    laws!(@ Bn256, <Bn256 as Pairing>::Second, encodings: values_round_trip, other_orders_are_refused);
}
