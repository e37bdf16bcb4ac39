use pipeline::{ClipVertex, Color, clip};
use plane::{Outcode, Rect, Side, clip_line};
use proptest::prelude::*;
use spaces::Vertex;

use crate::{WINDOW, many_cases, near, point, points};

fn clipped(window: Rect, ends: [Vertex; 2]) -> Option<[Vertex; 2]> {
    clip_line(window, ends).unwrap().clipped
}

#[test]
fn the_nine_regions_have_their_outcodes() {
    let row = |y| [-1.0, 0.0, 11.0].map(|x| Outcode::of(Vertex { x, y }, WINDOW).0);
    assert_eq!(row(11.0), [0b1100, 0b0100, 0b0110]);
    assert_eq!(row(10.0), [0b1000, 0b0000, 0b0010]);
    assert_eq!(row(-1.0), [0b1001, 0b0001, 0b0011]);
}

#[test]
fn the_worked_example_takes_two_chops() {
    let window = Rect::from([4.0, 10.0, 4.0, 8.0]);
    let result = clip_line(window, points([(7, 9), (11, 4)])).unwrap();
    let chops: Vec<_> = result
        .chops
        .iter()
        .map(|c| (c.border.side, c.end))
        .collect();
    assert_eq!(chops, [(Side::Top, 0), (Side::Right, 1)]);
    assert_eq!(result.clipped, Some(points([(7.8, 8.0), (10.0, 5.25)])));
}

#[test]
fn every_diagonal_through_a_corner_ends_there() {
    let window = Rect::from([-0.4, 0.4, -0.4, 0.4]);
    for (from, to) in (0..40).flat_map(|from| (41..200).map(move |to| (from, to))) {
        let (from, to) = (f64::from(-from) / 100.0, f64::from(to) / 100.0);
        let [start, end] = clipped(window, points([(from, from), (to, to)])).unwrap();
        assert_eq!(start, Vertex { x: from, y: from });
        assert!(
            near(end, Vertex { x: 0.4, y: 0.4 }) && window.contains(end),
            "{end:?}"
        );
    }
}

#[test]
fn edges_count_as_inside() {
    let along = clipped(WINDOW, points([(-5, 10), (15, 10)]));
    assert_eq!(along, Some(points([(0, 10), (10, 10)])));
    let touching = clipped(WINDOW, points([(0, 3), (-4, 5)]));
    assert_eq!(touching, Some(points([(0, 3), (0, 3)])));
    let grazing = clipped(WINDOW, points([(-1, 1), (1, -1)]));
    assert_eq!(grazing, Some(points([(0, 0), (0, 0)])));
}

#[test]
fn a_line_of_no_length_is_kept_or_dropped_as_a_point() {
    assert_eq!(clipped(WINDOW, points([(3, 3); 2])), Some(points([(3, 3); 2])));
    assert_eq!(clipped(WINDOW, points([(3, 13); 2])), None);
}

proptest! {
    #![proptest_config(many_cases())]

    #[test]
    fn the_result_is_inside_and_stays_put(ends in [point(), point()]) {
        let once = clipped(WINDOW, ends);
        let backwards = clipped(WINDOW, [ends[1], ends[0]]);
        prop_assert_eq!(backwards.map(|[a, b]| [b, a]), once);
        if let Some(once) = once {
            prop_assert!(once.iter().all(|&end| WINDOW.contains(end)));
            prop_assert_eq!(clipped(WINDOW, once), Some(once));
        }
    }

    #[test]
    fn it_agrees_with_the_pipeline(numbers in prop::array::uniform4(-3.0..3.0)) {
        let [x0, y0, x1, y1]: [f64; 4] = numbers;
        let ends = points([(x0, y0), (x1, y1)]);
        let in_4d = ends.map(|end| ClipVertex { position: end.into(), color: Color::WHITE });
        let (ours, theirs) = (clipped(Rect::NDC, ends), clip::line(in_4d));
        prop_assert_eq!(ours.is_some(), theirs.is_some());
        for (ours, theirs) in ours.into_iter().flatten().zip(theirs.into_iter().flatten()) {
            let theirs = Vertex { x: theirs.position.x, y: theirs.position.y };
            prop_assert!(near(ours, theirs));
        }
    }
}
