//! Long sums: of points, and of their multiples by public scalars (Pippenger 1976).

use alloc::{vec, vec::Vec};

use crate::{Endomorphism, MultiScalar, Point, parallel};

/// Below this many additions, a shared inversion costs more than it saves.
const LEAST_BATCH: usize = 16;

/// Halves the lists again and again by batched affine additions, while there are enough of them.
fn shorten<P: Point>(lists: &mut [Vec<P::Affine>]) {
    while lists.iter().map(|list| list.len() / 2).sum::<usize>() >= LEAST_BATCH {
        let (mut sums, mut terms, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        for list in lists.iter_mut() {
            let pairs = list.len() / 2;
            terms.extend(list.drain(list.len() - pairs..));
            sums.extend(list.drain(list.len() - pairs..));
            counts.push(pairs);
        }
        P::add_affine_each(&mut sums, &terms, false);
        let mut sums = sums.into_iter();
        for (list, pairs) in lists.iter_mut().zip(counts) {
            list.extend(sums.by_ref().take(pairs));
        }
    }
}

/// The sum of the points, by batched affine additions. Its time depends on their number only.
pub fn sum_affine<P: Point>(mut points: impl Iterator<Item = P::Affine>) -> P {
    // Running sums: enough to hide the inversion that they share, and few enough to stay cached.
    const WIDTH: usize = 128;
    let (mut sums, mut terms) = ([Vec::from_iter(points.by_ref().take(WIDTH))], Vec::new());
    let mut is_full = sums[0].len() == WIDTH;
    while is_full {
        terms.clear();
        terms.extend(points.by_ref().take(WIDTH));
        P::add_affine_each(&mut sums[0][..terms.len()], &terms, false);
        is_full = terms.len() == WIDTH;
    }
    shorten::<P>(&mut sums);
    sums[0].iter().fold(P::IDENTITY, |sum, point| sum.add_affine(point))
}

/// The sum of `[k] point` over all terms, by buckets, with a thread for each window. Every `k`
/// has the same shape.
pub fn multi_mul_vartime<P: Point>(
    terms: impl ExactSizeIterator<Item = (P::Affine, MultiScalar)>,
    phi: Endomorphism<P>,
) -> P {
    let mut terms = terms.peekable();
    let Some(parts) = terms.peek().map(|(_, k)| k.parts_vartime().len()) else {
        return P::IDENTITY;
    };
    // A bucket costs two general additions, about five batched ones.
    let count = terms.len() * parts;
    let cost = |w: &usize| (count + 5 * (P::RADIX as usize).pow(*w as u32) / 2) / w;
    let widths = if P::RADIX == 2 { 3..=15 } else { 2..=9 };
    let width = widths.min_by_key(cost).unwrap_or(3);
    let base = P::RADIX.pow(width as u32);

    let (mut points, mut digits, mut places) = (Vec::with_capacity(count), Vec::new(), 0);
    for (point, k) in terms {
        let k = k.recode(base);
        places = k.len;
        for part in 0..parts {
            points.push(if part == 0 { point } else { phi(&point, part) });
            digits.extend((0..places).map(|place| k.digit(part, place)));
        }
    }
    let window = |place: usize| {
        let mut buckets = vec![Vec::new(); base as usize / 2];
        for (point, &digit) in points.iter().zip(digits[place..].iter().step_by(places)) {
            if let Some(bucket) = usize::from(digit.unsigned_abs()).checked_sub(1) {
                buckets[bucket].push(if digit < 0 { P::neg_affine(point) } else { *point });
            }
        }
        shorten::<P>(&mut buckets);
        let (mut running, mut total) = (P::IDENTITY, P::IDENTITY);
        for bucket in buckets.iter().rev().skip_while(|bucket| bucket.is_empty()) {
            running = bucket.iter().fold(running, |sum, point| sum.add_affine(point));
            total = total.add(&running);
        }
        total
    };
    let windows = parallel::map(places, count >= 64, window);
    windows.iter().rfold(P::IDENTITY, |sum, window| sum.shift(width).add(window))
}
