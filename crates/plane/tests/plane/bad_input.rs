use plane::{BadInput, MOST_CORNERS, Mapping, Rect, clip_line, clip_polygon};
use spaces::Vertex;

use crate::{WINDOW, points};

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T, BadInput>, cause: &str) {
    let sentence = result.unwrap_err().to_string();
    assert!(sentence.contains(cause), "{sentence}");
}

#[test]
fn each_bad_rectangle_is_refused_by_name() {
    for (edges, cause) in [
        ([0.0, f64::NAN, 0.0, 1.0], "finite numbers, but got NaN"),
        ([0.0, 1.0, f64::NEG_INFINITY, 1.0], "finite numbers, but got -inf"),
        ([0.0, 1e300, 0.0, 1.0], "1e300, which is too large"),
        ([2.0, 2.0, 0.0, 1.0], "is empty: left = right = 2"),
        ([0.0, 1.0, 3.0, 3.0], "is empty: bottom = top = 3"),
        ([0.0, 1e-320, 0.0, 1.0], "width is too small"),
    ] {
        let bad = Rect::from(edges);
        refused(Mapping::new(bad, WINDOW), cause);
        refused(Mapping::new(bad, WINDOW), "world window");
        refused(Mapping::new(WINDOW, bad), "viewport");
        refused(clip_line(bad, points([(0, 0), (1, 1)])), cause);
        refused(clip_polygon(bad, &WINDOW.corners()), cause);
    }
}

#[test]
fn an_inverted_window_can_be_mapped_but_not_clipped_against() {
    let inverted = Rect::from([0.0, 1.0, 5.0, 2.0]);
    assert!(Mapping::new(inverted, WINDOW).is_ok());
    refused(clip_line(inverted, points([(0, 0), (1, 1)])), "inverted");
    refused(clip_polygon(inverted, &WINDOW.corners()), "bottom is 5 and top is 2");
}

#[test]
fn each_bad_shape_is_refused_by_name() {
    let corner = Vertex { x: 1.0, y: 1.0 };
    let nan = Vertex { x: 1.0, y: f64::NAN };
    refused(clip_line(WINDOW, [corner, nan]), "the line needs finite numbers");
    refused(clip_polygon(WINDOW, &[corner, corner, nan]), "the polygon needs finite");
    refused(clip_polygon(WINDOW, &[corner; 2]), "at least 3 corners, but this has 2");
    refused(clip_polygon(WINDOW, &vec![corner; MOST_CORNERS + 1]), "at most 100,000");
}
