//! The calculators against the textbook algorithms run wholly in reduced fractions, on
//! decimals that are made to pass through corners, or to miss them narrowly.

use fastrand::Rng;
use num_rational::BigRational as Ratio;
use num_traits::{Signed, ToPrimitive, Zero};
use plane::{
    Outcode, Projection, Rect, Size, clip_line, clip_polygon, exact, stages, working,
};
use spaces::{Vertex, Vertex3};

/// A typed number, in ten-thousandths.
type Typed = i64;
type Point = [Ratio; 2];

fn ratio(typed: Typed) -> Ratio {
    Ratio::new(typed.into(), 10_000.into())
}

fn float(typed: Typed) -> f64 {
    format!("{typed}e-4").parse().unwrap()
}

fn vertex([x, y]: [Typed; 2]) -> Vertex {
    Vertex { x: float(x), y: float(y) }
}

#[track_caller]
fn assert_rounded(found: f64, exact: &Ratio, case: &str) {
    let nearest = exact.to_f64().unwrap();
    assert!(
        (nearest.next_down()..=nearest.next_up()).contains(&found),
        "{found} in {case}"
    );
}

/// Problems on a grid of whole numbers or of decimals, near the origin or far from it.
struct Grid {
    rng: Rng,
    unit: Typed,
    window: [Typed; 4],
}

impl Grid {
    fn new(seed: u64) -> Grid {
        let mut rng = Rng::with_seed(seed);
        let unit = rng
            .choice([10_000, 1000, 3000, 700, 13, 123_456_789])
            .unwrap();
        let origin = rng
            .choice([0, 0, 1000, 10_000_000_001, -900_000_000_000_000 / 10])
            .unwrap();
        let [left, bottom] = [(); 2].map(|()| origin + unit * rng.i64(-6..6));
        let [width, height] = [(); 2].map(|()| unit * rng.i64(1..9));
        Grid {
            rng,
            unit,
            window: [left, left + width, bottom, bottom + height],
        }
    }

    fn rect(&self) -> Rect {
        self.window.map(float).into()
    }

    fn slip(&mut self) -> Typed {
        self.rng.choice([0, 0, 0, 0, 1, -1]).unwrap()
    }

    fn line_by_a_corner(&mut self) -> [[Typed; 2]; 2] {
        let corner =
            [self.window[self.rng.usize(0..2)], self.window[self.rng.usize(2..4)]];
        let along = [(); 2].map(|()| self.unit * self.rng.i64(-7..8));
        [self.rng.i64(-7..1), self.rng.i64(0..8)].map(|times| {
            [corner[0] + times * along[0], corner[1] + times * along[1] + self.slip()]
        })
    }

    /// How far inside the left, top, right or bottom border a point is.
    fn inside_by(&self, border: usize, [x, y]: &Point) -> Ratio {
        let [left, right, bottom, top] = self.window.map(ratio);
        [x - left, top - y, right - x, y - bottom][border].clone()
    }

    fn outcode(&self, point: &Point) -> u8 {
        (0..4).fold(0, |code, n| {
            code << 1 | u8::from(self.inside_by(n, point).is_negative())
        })
    }

    fn cut(&self, border: usize, p: &Point, q: &Point) -> Point {
        let (by_p, by_q) = (self.inside_by(border, p), self.inside_by(border, q));
        let t = &by_p / (&by_p - by_q);
        [0, 1].map(|n| &p[n] + &t * (&q[n] - &p[n]))
    }

    #[track_caller]
    fn assert_same(&self, found: Vertex, exact: &Point, case: &str) {
        assert_rounded(found.x, &exact[0], case);
        assert_rounded(found.y, &exact[1], case);
        assert_eq!(Outcode::of(found, self.rect()).0, self.outcode(exact), "{case}");
    }
}

/// Every "(x, y) has outcode N" must hold for the digits that are printed.
fn assert_outcodes_fit_their_digits(text: &str, window: Rect) {
    for line in text.lines().filter(|line| line.contains("has outcode")) {
        let (point, code) = line[5..].split_once(" has outcode ").unwrap();
        let [x, y] = numerals::parse::numbers(point, "").unwrap();
        assert_eq!(
            Outcode::of(Vertex { x, y }, window).to_string(),
            code[..4],
            "{text}"
        );
    }
}

#[test]
fn every_outcode_chop_and_verdict_of_a_line_is_exact() {
    let mut verdicts = [0; 2];
    for seed in 0..4000 {
        let mut grid = Grid::new(seed);
        let line = grid.line_by_a_corner();
        let case = &format!("{:?} in {:?}", line.map(vertex), grid.rect());
        let result = clip_line(grid.rect(), line.map(vertex)).unwrap();

        let (mut ends, mut chops) =
            (line.map(|end| end.map(ratio)), result.chops.iter());
        let accepted = loop {
            let [p, q] = ends.each_ref().map(|end| grid.outcode(end));
            if p | q == 0 || p & q != 0 {
                break p | q == 0;
            }
            let border = (p | q).leading_zeros() as usize - 4;
            let end = usize::from(q & 0b1000 >> border != 0);
            ends[end] = grid.cut(border, &ends[0], &ends[1]);
            let chop = chops.next().expect(case);
            assert_eq!((chop.border.side as usize, chop.end), (border, end), "{case}");
            (0..2).for_each(|n| grid.assert_same(chop.after[n], &ends[n], case));
        };
        assert_eq!(
            (chops.next(), result.clipped.is_some()),
            (None, accepted),
            "{case}"
        );
        assert_outcodes_fit_their_digits(
            &working::line(grid.rect(), line.map(vertex)),
            grid.rect(),
        );
        verdicts[usize::from(accepted)] += 1;
    }
    assert!(verdicts.iter().all(|count| *count > 200), "{verdicts:?}");
}

#[test]
fn every_stage_of_a_polygon_is_exact() {
    for seed in 0..1500 {
        let mut grid = Grid::new(seed);
        let lines = 2 + seed % 3;
        let given: Vec<_> = (0..lines).flat_map(|_| grid.line_by_a_corner()).collect();
        let corners: Vec<Vertex> = given.iter().copied().map(vertex).collect();
        let case = &format!("{corners:?} in {:?}", grid.rect());
        let found = stages(grid.rect(), &corners).unwrap();

        let mut exact: Vec<Point> = given.iter().map(|it| it.map(ratio)).collect();
        for border in 0..4 {
            let mut kept = Vec::new();
            for (start, end) in exact.iter().zip(exact.iter().cycle().skip(1)) {
                let [by_start, by_end] =
                    [start, end].map(|it| grid.inside_by(border, it));
                if !by_start.is_negative() {
                    kept.push(start.clone());
                }
                if (by_start * by_end).is_negative() {
                    kept.push(grid.cut(border, start, end));
                }
            }
            exact = kept;
            assert_eq!(
                found[border + 1].len(),
                exact.len(),
                "stage {border} of {case}"
            );
            for (found, exact) in found[border + 1].iter().zip(&exact) {
                grid.assert_same(*found, exact, case);
            }
        }
        let streamed = clip_polygon(grid.rect(), &corners).unwrap();
        assert!(
            streamed == found[4] || streamed.is_empty() && exact.len() < 3,
            "{case}"
        );
    }
}

#[test]
fn every_mapping_and_its_verdicts_are_exact() {
    for seed in 0..1000 {
        let mut grid = Grid::new(seed);
        let [l, r, b, t] = grid.window;
        let [width, height] = [r - l, t - b].map(|side| (side / grid.unit * 30) as i32);
        let (screen, slip) = (Size { width, height }, grid.slip());
        grid.window[1] += slip;
        let (window, case) = (grid.rect(), &format!("{:?}", grid.rect()));

        let (_, mapping) = exact::mapping(window, Some(screen.into()), screen);
        let a = Ratio::from_integer(width.into()) / ratio(r + slip - l);
        assert_rounded(mapping.a, &a, case);
        assert_rounded(mapping.c, &(-a * ratio(l)), case);
        let (_, undistorted) = exact::mapping(window, None, screen);
        assert_eq!(undistorted.a, undistorted.b, "{case}");

        let text = working::mapping(window, Some(screen.into()), screen);
        assert_eq!(text.contains("Distorted"), slip != 0, "{text}");
        assert!(!text.contains("out 1 times"), "{text}");
        let text = working::mapping(window, None, screen);
        assert_eq!(text.contains("R is larger"), slip > 0, "{text}");
    }
}

#[test]
fn every_point_by_a_face_of_a_volume_is_judged_exactly() {
    let mut verdicts = [0; 2];
    for seed in 0..3000 {
        let mut grid = Grid::new(seed);
        let [l, r, b, t] = grid.window;
        let n = grid.unit * grid.rng.i64(1..5);
        let (f, depths) = (n * 7, grid.rng.i64(1..8));
        let projection = [Projection::Ortho, Projection::Frustum][seed as usize % 2];
        let spread = if projection == Projection::Ortho {
            1
        } else {
            depths
        };
        let mut on_face =
            |sides: [Typed; 2]| sides[grid.rng.usize(0..2)] * spread + grid.slip();
        let [x, y] = [on_face([l, r]), on_face([b, t])];
        let z = -n * depths + grid.slip();
        let volume = [l, r, b, t, n, f].map(float).into();
        let point = Vertex3 { x: float(x), y: float(y), z: float(z) };

        let spread = match projection {
            Projection::Ortho => ratio(10_000),
            Projection::Frustum => ratio(-z) / ratio(n),
        };
        let within = |at, low, high| {
            let outside = (ratio(at) - ratio(low) * &spread)
                * (ratio(at) - ratio(high) * &spread);
            outside.is_negative() || outside.is_zero()
        };
        let visible = within(x, l, r) && within(y, b, t) && (n..=f).contains(&-z);
        let text = working::projection(projection, volume, point);
        assert_eq!(text.ends_with("is visible."), visible, "{text}");
        assert_eq!(
            pipeline::clip::visible(exact::project(projection, volume, point)),
            visible
        );
        for line in text.lines().filter(|line| line.contains("<=")) {
            let (sum, verdict) = line.split_once(": ").unwrap();
            let [low, at, high] =
                numerals::parse::numbers(&sum.replace("<=", ","), "").unwrap();
            assert_eq!(low <= at && at <= high, verdict == "yes", "{text}");
        }
        verdicts[usize::from(visible)] += 1;
    }
    assert!(verdicts.iter().all(|count| *count > 200), "{verdicts:?}");
}
