use cgmath::vec2;
use plane::{Mapping, Rect};
use proptest::prelude::*;

use crate::{WINDOW, many_cases, near, point, points};

fn mapping(window: [f64; 4], viewport: [f64; 4]) -> Mapping {
    Mapping::new(window.into(), viewport.into()).unwrap()
}

#[test]
fn the_worked_examples() {
    assert_eq!(
        mapping([0.0, 2.0, 0.0, 1.0], [40.0, 400.0, 60.0, 300.0]),
        Mapping { a: 180.0, b: 240.0, c: 40.0, d: 60.0 }
    );
    assert_eq!(
        mapping([-10.0, 10.0, -6.0, 6.0], [0.0, 600.0, 0.0, 400.0]),
        Mapping { a: 30.0, b: 100.0 / 3.0, c: 300.0, d: 200.0 }
    );
    let screen = Rect::from([0.0, 360.0, 0.0, 200.0]);
    assert_eq!(screen.largest_inside(1.6), [20.0, 340.0, 0.0, 200.0].into());
    assert_eq!(screen.largest_inside(2.0), [0.0, 360.0, 10.0, 190.0].into());
}

#[test]
fn a_flipped_viewport_turns_the_picture_over() {
    assert_eq!(
        mapping([0.0, 2.0, 0.0, 1.0], [0.0, 400.0, 200.0, 0.0]),
        Mapping { a: 200.0, b: -200.0, c: 0.0, d: 200.0 }
    );
}

#[test]
fn panning_moves_the_picture_the_other_way() {
    let screen = [0.0, 100.0, 0.0, 100.0];
    let panned = mapping(WINDOW.pan(vec2(1.0, -2.0)).into(), screen);
    assert_eq!(panned, Mapping { a: 10.0, b: 10.0, c: -10.0, d: 20.0 });
}

#[test]
fn bounds_hold_the_drawing_and_no_more() {
    let drawing = points([(1, 5), (-2, 7), (4, 6)]);
    assert_eq!(Rect::around(drawing), Some([-2.0, 4.0, 5.0, 7.0].into()));
    assert_eq!(Rect::around([]), None);
}

proptest! {
    #![proptest_config(many_cases())]

    #[test]
    fn corners_go_to_corners_and_come_back(edges in [0.1..9.0, 10.0..20.0, 5.0..9.0, -3.0..4.0]) {
        let viewport = Rect::from(edges);
        let there = Mapping::between(WINDOW, viewport);
        for (from, to) in WINDOW.corners().into_iter().zip(viewport.corners()) {
            prop_assert!(near(there.apply(from), to));
            prop_assert!(near(there.inverse().apply(to), from));
        }
    }

    #[test]
    fn a_larger_window_shrinks_the_image_about_one_point(
        fixed in point(),
        factor in 0.1..10.0,
    ) {
        let before = Mapping::between(WINDOW, Rect::NDC);
        let after = Mapping::between(WINDOW.zoom(factor, fixed), Rect::NDC);
        prop_assert!(near(before.apply(fixed), after.apply(fixed)));
        prop_assert!((after.a * factor - before.a).abs() < 1e-12);
    }
}
