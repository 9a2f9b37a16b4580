//! Shanks's baby steps and giant steps over F_p, on machine words.
//!
//! For p > 229 the curve or its twist has a point with only one multiple of its order in the Hasse
//! interval (Mestre; see Schoof 1995).

/// The most baby steps, which bounds their table at 128 MiB.
const MAX_BABY_STEPS: u128 = (1 << 23) - 1;
/// The additions that share an inversion.
const LANES: usize = 128;

/// F_p for an odd p < 2^127, in Montgomery form.
#[derive(Clone, Copy)]
struct Field {
    p: u128,
    /// 1/p mod 2^128.
    inverse: u128,
    one: u128,
}

impl Field {
    fn new(p: u128) -> Self {
        let inverse = (0..7).fold(p, |z, _| z.wrapping_mul(2u128.wrapping_sub(p.wrapping_mul(z))));
        Self { p, inverse, one: p.wrapping_neg() % p }
    }

    fn integer(self, n: u128) -> u128 {
        (0..128).fold(n % self.p, |n, _| self.add(n, n))
    }

    fn add(self, a: u128, b: u128) -> u128 {
        self.sub(a, self.p - b)
    }

    fn sub(self, a: u128, b: u128) -> u128 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.p } else { 0 })
    }

    fn mul(self, a: u128, b: u128) -> u128 {
        let (low, high) = a.carrying_mul(b, 0);
        self.sub(high, low.wrapping_mul(self.inverse).carrying_mul(self.p, 0).1)
    }

    fn pow(self, a: u128, n: u128) -> u128 {
        (0..=n.ilog2()).rev().fold(self.one, |power, i| {
            let square = self.mul(power, power);
            if n >> i & 1 == 1 { self.mul(square, a) } else { square }
        })
    }

    fn invert(self, a: u128) -> u128 {
        self.pow(a, self.p - 2)
    }

    fn legendre(self, a: u128) -> i128 {
        match self.pow(a, self.p / 2) {
            0 => 0,
            power if power == self.one => 1,
            _ => -1,
        }
    }
}

/// `None` is the identity.
type Point = Option<(u128, u128)>;

/// y^2 = x^3 + a x + b. The group law does not need b.
struct Curve {
    f: Field,
    a: u128,
}

impl Curve {
    fn chord(&self, (x1, y1): (u128, u128), x2: u128, slope: u128) -> Point {
        let f = self.f;
        let x = f.sub(f.mul(slope, slope), f.add(x1, x2));
        Some((x, f.sub(f.mul(slope, f.sub(x1, x)), y1)))
    }

    fn add(&self, p: Point, q: Point) -> Point {
        let (f, Some((x1, y1)), Some((x2, y2))) = (self.f, p, q) else { return p.or(q) };
        let (rise, run) = if x1 == x2 {
            let square = f.mul(x1, x1);
            (f.add(f.add(square, square), f.add(square, self.a)), f.add(y1, y2))
        } else {
            (f.sub(y2, y1), f.sub(x2, x1))
        };
        if run == 0 { None } else { self.chord((x1, y1), x2, f.mul(rise, f.invert(run))) }
    }

    fn mul(&self, p: Point, n: u128) -> Point {
        (0..128).rev().fold(None, |sum, i| {
            let double = self.add(sum, sum);
            if n >> i & 1 == 1 { self.add(double, p) } else { double }
        })
    }

    /// Adds q to each point, with one inversion for all that have a chord.
    fn add_to_each(&self, points: &mut [Point; LANES], q: Point) {
        let (f, Some((x2, y2))) = (self.f, q) else { return };
        let (mut before, mut product) = ([0; LANES], f.one);
        for i in 0..LANES {
            before[i] = product;
            if let Some((x1, _)) = points[i].filter(|p| p.0 != x2) {
                product = f.mul(product, f.sub(x2, x1));
            }
        }
        let mut inverse = f.invert(product);
        for i in (0..LANES).rev() {
            points[i] = match points[i] {
                Some((x1, y1)) if x1 != x2 => {
                    let slope = f.mul(f.sub(y2, y1), f.mul(inverse, before[i]));
                    inverse = f.mul(inverse, f.sub(x2, x1));
                    self.chord((x1, y1), x2, slope)
                }
                other => self.add(other, q),
            };
        }
    }

    /// start, start + step, start + 2 step, and so on.
    fn walk(&self, mut start: Point, step: Point) -> impl Iterator<Item = Point> {
        let first = [(); LANES].map(|()| {
            let next = self.add(start, step);
            std::mem::replace(&mut start, next)
        });
        let stride = self.mul(step, LANES as u128);
        let next = move |points: &[Point; LANES]| {
            let mut points = *points;
            self.add_to_each(&mut points, stride);
            Some(points)
        };
        std::iter::successors(Some(first), next).flatten()
    }

    /// The n of the Hasse interval with \[n\]P = 0, unless there may be several.
    fn only_multiple(&self, point: Point) -> Option<u128> {
        let radius = (4 * self.f.p).isqrt();
        let (low, high) = (self.f.p + 1 - radius, self.f.p + 1 + radius);
        let m = (radius.isqrt() + 1).min(MAX_BABY_STEPS);

        // Open addressing. An entry is a 40-bit digest of the abscissa of [j]P, then j in 24 bits.
        let mut table = vec![0u64; (2 * m as usize + 1).next_power_of_two()];
        let mask = table.len() - 1;
        let split = |x: u128| (x as usize & mask, ((x ^ (x >> 40)) as u64) << 24);
        for (j, baby) in (1..=m as u64).zip(self.walk(point, point)) {
            let (mut slot, tag) = split(baby?.0);
            while table[slot] != 0 {
                slot = (slot + 1) & mask;
            }
            table[slot] = tag | j;
        }

        let mut found = None;
        let centres = (low + m..=high + m).step_by(2 * m as usize + 1);
        let giants = self.walk(self.mul(point, low + m), self.mul(point, 2 * m + 1));
        let mut candidates = Vec::new();
        for (centre, giant) in centres.zip(giants) {
            if let Some((x, _)) = giant {
                let (mut slot, tag) = split(x);
                while table[slot] != 0 {
                    let j = u128::from(table[slot] ^ tag);
                    if j <= m {
                        candidates.extend([centre - j, centre + j]);
                    }
                    slot = (slot + 1) & mask;
                }
            } else {
                candidates.push(centre);
            }
            for n in candidates.drain(..) {
                if n <= high && self.mul(point, n).is_none() && *found.get_or_insert(n) != n {
                    return None;
                }
            }
        }
        found
    }
}

/// The trace of the nonsingular curve y^2 = x^3 + a x + b over F_p, for p > 3.
pub(super) fn trace(p: u128, a: u128, b: u128) -> i128 {
    let f = Field::new(p);
    let (a, b) = (f.integer(a), f.integer(b));
    let cubic = |x: u128| f.add(f.mul(f.add(f.mul(x, x), a), x), b);
    // With d the cubic at x, (d x, d^2) lies on the twist by d, which is the curve if d is a square.
    let from_point = |x: u128| {
        let d = Some(cubic(x)).filter(|d| *d != 0)?;
        let square = f.mul(d, d);
        let n = Curve { f, a: f.mul(a, square) }.only_multiple(Some((f.mul(d, x), square)))?;
        Some(f.legendre(d) * ((p + 1).cast_signed() - n.cast_signed()))
    };
    let by_steps = (0..p).filter(|_| p > 229).find_map(from_point);
    by_steps.unwrap_or_else(|| -(0..p).map(|x| f.legendre(cubic(x))).sum::<i128>())
}
