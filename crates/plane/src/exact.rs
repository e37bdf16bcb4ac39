//! The calculators' sums, done in fractions on the numbers as typed, and rounded once.
//!
//! In `f64`s, 0.1 + 0.2 is not 0.3, so a point that is typed on an edge may land on
//! either side of it. Every number given here must be finite.

use spaces::{Vertex3, Vertex4, Volume};

use crate::fraction::{Fraction, exact, is_typed};
use crate::{Mapping, Projection, Rect, Size};

/// The nearest multiple of ten to the power `exponent`.
///
/// ```
/// assert_eq!(plane::exact::snap(0.000_031, -5), 0.000_03);
/// ```
pub fn snap(number: f64, exponent: i32) -> f64 {
    let multiples = (number / 10_f64.powi(exponent)).round();
    format!("{multiples}e{exponent}").parse().unwrap_or(number)
}

fn width_and_height(rect: Rect) -> [Fraction; 2] {
    [exact(rect.right) - exact(rect.left), exact(rect.top) - exact(rect.bottom)]
}

/// A rectangle's width, its height and its [aspect](Rect::aspect), none of them negative.
pub fn proportions(rect: Rect) -> [f64; 3] {
    let [width, height] = width_and_height(rect).map(Fraction::abs);
    [width.round(), height.round(), (width / height).round()]
}

/// The viewport, and the [`Mapping`] from `window` to it. If none is given, it is the
/// [largest undistorted one](Rect::largest_inside) on the screen.
///
/// ```
/// use plane::{Rect, Size, exact};
///
/// let window = Rect::from([1000.1, 1000.3, 0.0, 0.1]);
/// let (viewport, mapping) = exact::mapping(window, None, Size { width: 360, height: 200 });
/// assert_eq!(viewport, Rect::from([0.0, 360.0, 10.0, 190.0]));
/// assert_eq!((mapping.a, mapping.c), (1800.0, -1_800_180.0));
/// ```
pub fn mapping(window: Rect, viewport: Option<Rect>, screen: Size) -> (Rect, Mapping) {
    let edges = match viewport {
        Some(viewport) => <[f64; 4]>::from(viewport).map(exact),
        None => undistorted(window, screen),
    };
    let viewport = edges.each_ref().map(Fraction::round).into();
    let [left, right, bottom, top] = edges;
    let axis = |from: Fraction, to: Fraction, start: f64, end: f64| {
        let scale = (to - from.clone()) / (exact(end) - exact(start));
        (scale.round(), (from - scale * exact(start)).round())
    };
    let (a, c) = axis(left, right, window.left, window.right);
    let (b, d) = axis(bottom, top, window.bottom, window.top);
    (viewport, Mapping { a, b, c, d })
}

fn undistorted(window: Rect, screen: Size) -> [Fraction; 4] {
    let [width, height] = width_and_height(window).map(Fraction::abs);
    let [columns, rows] = width_and_height(screen.into());
    let (across, up) = (columns.clone() / width.clone(), rows.clone() / height.clone());
    let scale = if across.compare(up.clone()).is_lt() {
        across
    } else {
        up
    };
    let centered = |room: Fraction, length: Fraction| {
        let bar = (room.clone() - scale.clone() * length) / exact(2.0);
        [bar.clone(), room - bar]
    };
    let ([left, right], [bottom, top]) =
        (centered(columns, width), centered(rows, height));
    [left, right, bottom, top]
}

/// Where a point of camera space is in clip space.
///
/// ```
/// use plane::{Projection::Frustum, exact};
///
/// let volume = [-0.1, 0.7, -1.0, 1.0, 0.3, 9.7].into();
/// let on_the_right_face = spaces::Vertex3 { x: 2.1, y: 0.0, z: -0.9 };
/// let clip = exact::project(Frustum, volume, on_the_right_face);
/// assert_eq!(clip.x, clip.w);
/// ```
pub fn project(projection: Projection, volume: Volume, point: Vertex3) -> Vertex4 {
    let Volume { left, right, bottom, top, near, far } = volume;
    let (n, f, distance) = (|| exact(near), || exact(far), || exact(-point.z));
    let (w, w_at_near, z) = match projection {
        Projection::Ortho => (1.0, 1.0, exact(2.0) * distance() - (f() + n())),
        Projection::Frustum => {
            (-point.z, near, (f() + n()) * distance() - exact(2.0) * f() * n())
        }
    };
    let across = |at: f64, sides: [f64; 2]| {
        let faces = sides.map(|side| exact(side) * exact(w) / exact(w_at_near));
        // Only a typed number is known to its last digit. 2.3333333333333335 stands for
        // 7/3, and a side that keys have moved has been rounded at each step.
        let is_on = |n: &usize| {
            let (face, width) =
                (faces[*n].round(), (sides[1] - sides[0]) * w / w_at_near);
            face == at
                || !is_typed(sides[*n]) && (face - at).abs() < 1e-12 * width.abs()
        };
        let at = (0..2).find(is_on).map_or(exact(at), |n| faces[n].clone());
        let [low, high] = faces;
        let from_middle = exact(2.0) * at - (high + low);
        (exact(w_at_near) * from_middle / (exact(sides[1]) - exact(sides[0]))).round()
    };
    Vertex4 {
        x: across(point.x, [left, right]),
        y: across(point.y, [bottom, top]),
        z: (z / (f() - n())).round(),
        w,
    }
}
