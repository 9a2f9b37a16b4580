//! Groups on curves of genus 2 in characteristic 2: the Jacobian over F_q, or its trace-zero
//! variety over a cubic extension. **They run in variable time.**

use core::marker::PhantomData;

use shake::Shake256;
use shake::digest::{ExtendableOutput, Update, XofReader};
use subtle::Choice;
use tracezero_curves::Law;
use tracezero_curves::genus2::{Hyperelliptic, Mumford};
use tracezero_tower::{BinaryField, BitReader, BitWriter, Element, Flat};

use crate::{CurvePoint, DecodeError, Family, Hasher, Set, Subgroup};

mod compress;

use compress::Compressed;

/// The family of the curve `C`, whose h is 1 or x.
#[derive(Clone, Copy, Debug)]
pub struct Genus2<C>(PhantomData<C>);

/// The bytes that seed a hash. The number of tries varies, so they are expanded again.
pub(crate) const SEED_BYTES: usize = 64;

/// The first class that `decode` makes of two uniform field elements and two uniform bits. If
/// every class has one such form, the result is uniform among those that `decode` can reach.
pub(crate) fn first_valid<F: Element, T>(
    source: &mut dyn FnMut(&mut [u8]),
    decode: fn([F; 2], [bool; 2]) -> Result<T, DecodeError>,
) -> T {
    let mut seed = [0; SEED_BYTES];
    source(&mut seed);
    let mut reader = Shake256::default().chain(seed).finalize_xof();
    // A try succeeds with probability about 1/4, or 1/2 for a point.
    loop {
        let (u, mut byte) = ([(); 2].map(|()| Element::sample(&mut |out| reader.read(out))), [0]);
        reader.read(&mut byte);
        if let Ok(class) = decode(u, [1, 2].map(|bit| byte[0] & bit != 0)) {
            return class;
        }
    }
}

/// Hashes `message` to a *degenerate* class: one of weight 1, which is a point of the curve.
/// Pairings are cheaper on those. Its order is almost never l.
pub fn hash_degenerate<S, C>(tag: &[u8], message: &[u8]) -> CurvePoint<S>
where
    S: Subgroup<Family = Genus2<C>>,
    C: Hyperelliptic<Field: BinaryField>,
{
    let mut source = Hasher::new().chain(message).source(tag, S::Set::ID, "POINT_RO_", SEED_BYTES);
    CurvePoint(first_valid(&mut source, |u, bits| Compressed::point(u[0], bits[1]).class::<C>()))
}

impl<C: Hyperelliptic<Field: BinaryField>> Family for Genus2<C> {
    type Point = Mumford<C>;
    const R: usize = C::Field::LEN;
    const COMPRESSED_BITS: usize = 2 * C::Field::BITS + 2;
    const SAMPLE_BYTES: usize = SEED_BYTES;

    fn endomorphism(point: &Mumford<C>, i: usize) -> Mumford<C> {
        point.frobenius(i as isize)
    }

    fn compress(point: &Mumford<C>, out: &mut BitWriter<'_>) {
        let Compressed { u, bits } = Compressed::new(point);
        u.iter().for_each(|coefficient| coefficient.write(out));
        bits.into_iter().for_each(|bit| out.put_bit(Choice::from(u8::from(bit))));
    }

    fn decompress(input: &mut BitReader<'_>) -> Result<Mumford<C>, DecodeError> {
        // Every string of bits is a field element.
        let u = [(); 2].map(|()| C::Field::read(input).0);
        Compressed { u, bits: [(); 2].map(|()| input.take_bit().into()) }.class()
    }

    fn sample(source: &mut dyn FnMut(&mut [u8])) -> Mumford<C> {
        let class = first_valid(source, |u, bits| Compressed { u, bits }.class::<C>());
        if Self::R == 1 { class } else { class.add(&class.frobenius(1).neg()) }
    }
}
