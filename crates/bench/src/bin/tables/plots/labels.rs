//! Places for the labels of a scatter plot, clear of each other and of the points.

/// In pixels, with y downwards.
pub type Pixel = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Frame {
    fn around((x, y): Pixel, half_width: i32, half_height: i32) -> Self {
        let (left, right) = (x - half_width, x + half_width);
        Self { left, top: y - half_height, right, bottom: y + half_height }
    }

    fn area(&self) -> i32 {
        (self.right - self.left) * (self.bottom - self.top)
    }

    fn overlap(&self, other: &Self) -> i32 {
        let width = self.right.min(other.right) - self.left.max(other.left);
        let height = self.bottom.min(other.bottom) - self.top.max(other.top);
        width.max(0) * height.max(0)
    }

    /// Its pixel that is nearest to `point`.
    pub fn nearest(&self, (x, y): Pixel) -> Pixel {
        (x.clamp(self.left, self.right), y.clamp(self.top, self.bottom))
    }
}

/// The room around a point's centre that its marker takes.
const MARKER: i32 = 6;
const HALF_HEIGHT: i32 = 7;

/// The places beside, above and below a point, and their distances from it.
fn candidates((x, y): Pixel, width: i32) -> impl Iterator<Item = (Frame, i32)> {
    let across = width / 2 + MARKER + 1;
    let beside = (-8..=8).flat_map(move |step: i32| {
        let cost = 7 * step.abs();
        [0, 14].into_iter().flat_map(move |gap| {
            [(across + gap, 7 * step, cost + gap), (-across - gap, 7 * step, cost + gap + 1)]
        })
    });
    let stacked = [-1, 1].map(|side| (0, side * (MARKER + HALF_HEIGHT + 1), 5));
    let frame = move |dx, dy| Frame::around((x + dx, y + dy), width / 2, HALF_HEIGHT);
    beside.chain(stacked).map(move |(dx, dy, cost)| (frame(dx, dy), cost))
}

/// A frame within `bounds` for each point, whose label has the given width. Each label in turn
/// moves to its best place, given the others, for a few rounds.
pub fn place(points: &[(Pixel, i32)], bounds: Frame) -> Vec<Frame> {
    let markers = points.iter().map(|point| Frame::around(point.0, MARKER, MARKER));
    let mut frames: Vec<Option<Frame>> = vec![None; points.len()];
    for _round in 0..4 {
        for (i, &(point, width)) in points.iter().enumerate() {
            frames[i] = None;
            let cost = |(frame, distance): &(Frame, i32)| {
                let taken = frames.iter().flatten().copied().chain(markers.clone());
                let covered: i32 = taken.map(|other| other.overlap(frame)).sum();
                100 * (covered + frame.area() - frame.overlap(&bounds)) + distance
            };
            frames[i] = candidates(point, width).min_by_key(cost).map(|best| best.0);
        }
    }
    frames.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_of_crowded_points_stay_apart_and_inside() {
        let bounds = Frame { left: 0, top: 0, right: 300, bottom: 200 };
        let points = [(20, 100), (20, 100), (22, 104), (60, 100), (60, 96), (295, 3)];
        let frames = place(&points.map(|point| (point, 60)), bounds);
        assert_eq!(frames.len(), points.len());
        for (i, frame) in frames.iter().enumerate() {
            assert_eq!(frame.overlap(&bounds), frame.area(), "{frame:?}");
            assert!(frames[..i].iter().all(|other| other.overlap(frame) == 0), "{frames:?}");
            assert!(points.iter().all(|&point| frame.nearest(point) != point), "{frames:?}");
        }
    }
}
