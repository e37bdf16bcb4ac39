use std::collections::BTreeSet;

use plane::Size;
use plane::sutherland_hodgman::Boundary;
use plane::{
    MOST_CORNERS, Polygon, Rect, area, clip_polygon, edges, fill, pieces, stages,
};
use proptest::prelude::*;
use spaces::Vertex;

use crate::{WINDOW, many_cases, point, points};

fn clipped(corners: &[Vertex]) -> Vec<Vertex> {
    clip_polygon(WINDOW, corners).unwrap()
}

fn arch() -> [Vertex; 8] {
    points([(1, 5), (3, 5), (3, 12), (7, 12), (7, 5), (9, 5), (9, 14), (1, 14)])
}

/// The pixels that are filled when the window is 10 by 10 pixels.
fn pixels(corners: &[Vertex]) -> BTreeSet<(i32, i32)> {
    let runs = fill(corners, Size { width: 10, height: 10 });
    let pixels = runs
        .iter()
        .flat_map(|r| (r.x..r.x + r.width).map(|x| (x, r.y)));
    pixels.collect()
}

#[test]
fn awkward_polygons_of_either_winding_keep_the_right_area() {
    let cases: [(&[Vertex], usize, f64); 6] = [
        (&points([(5, 0), (15, 5), (5, 10), (0, 5)]), 5, 62.5),
        (&points([(0, 4), (-3, 9), (4, 4)]), 3, 40.0 / 7.0),
        (&WINDOW.corners(), 4, 100.0),
        (&Rect::from([-5.0, 15.0, -5.0, 15.0]).corners(), 4, 100.0),
        (&points([(11, 0), (15, 0), (15, 5)]), 0, 0.0),
        (&points([(10, 5), (15, 0), (15, 9)]), 0, 0.0),
    ];
    for (corners, count, expected) in cases {
        let reversed: Vec<Vertex> = corners.iter().rev().copied().collect();
        for (corners, sign) in [(corners, area(corners)), (&reversed, -area(corners))] {
            let kept = clipped(corners);
            assert_eq!(kept.len(), count, "{kept:?}");
            assert!((area(&kept) - expected.copysign(sign)).abs() < 1e-9, "{kept:?}");
        }
    }
}

#[test]
fn the_arch_is_one_polygon_of_two_legs() {
    let kept = clipped(&arch());
    assert_eq!((kept.len(), area(&kept)), (8, 20.0));
    assert_eq!(
        pieces(WINDOW, &kept),
        [
            points([(1, 5), (3, 5), (3, 10), (1, 10)]),
            points([(7, 10), (7, 5), (9, 5), (9, 10)])
        ]
    );
    let legs = [1, 2, 7, 8]
        .into_iter()
        .flat_map(|x| (5..10).map(move |y| (x, y)));
    assert_eq!(pixels(&kept), legs.collect());
}

#[test]
fn a_polygon_that_only_wraps_round_a_corner_has_no_pieces() {
    let bracket = points([(-2, -2), (5, -2), (5, -1), (-1, -1), (-1, 5), (-2, 5)]);
    let horseshoe = points([
        (-3, 5),
        (-3, 13),
        (13, 13),
        (13, 5),
        (12, 5),
        (12, 12),
        (-2, 12),
        (-2, 5),
    ]);
    for corners in [&bracket[..], &horseshoe] {
        assert!(pieces(WINDOW, &clipped(corners)).is_empty());
    }
}

#[test]
fn a_comb_with_the_most_corners_falls_into_its_teeth() {
    let teeth = MOST_CORNERS / 2 - 1;
    let x = |n: usize| n as f64 * 5.0 / teeth as f64;
    let zigzag = (0..=2 * teeth).map(|n| Vertex { x: x(n), y: [11.0, 1.0][n % 2] });
    let comb: Vec<Vertex> = zigzag.chain(points([(5, 20)])).collect();
    assert_eq!(comb.len(), MOST_CORNERS);
    let kept = clipped(&comb);
    let pieces = pieces(WINDOW, &kept);
    assert_eq!(pieces.len(), teeth);
    assert!(pieces.iter().all(|tooth| tooth.len() == 3));
    assert!((area(&kept) - 40.5).abs() < 1e-6);
    assert!(pixels(&kept).iter().all(|&(_, y)| y >= 1));
}

proptest! {
    #![proptest_config(many_cases())]

    #[test]
    fn the_result_is_inside_and_stays_put(corners in prop::collection::vec(point(), 3..12)) {
        let once = clipped(&corners);
        prop_assert!(once.iter().all(|&corner| WINDOW.contains(corner)));
        if !once.is_empty() {
            prop_assert_eq!(&clipped(&once), &once);
            prop_assert_eq!(&stages(WINDOW, &corners).unwrap()[4], &once);
        }
    }

    #[test]
    fn a_stage_keeps_what_its_edges_keep(corners in prop::collection::vec(point(), 3..12)) {
        let stages = stages(WINDOW, &corners).unwrap();
        for (n, border) in WINDOW.borders().into_iter().enumerate() {
            let mut kept: Vec<_> = edges(&stages[n]).flat_map(|e| border.keeps(e)).collect();
            if stages[n].first().is_some_and(|&first| border.inside_by(first) >= 0.0) {
                kept.rotate_right(1);
            }
            prop_assert_eq!(kept, Polygon::new(&stages[n]).clip([border]).corners());
        }
    }

    #[test]
    fn clipping_and_splitting_change_no_pixel(
        numbers in prop::collection::vec((-10.0..20.0, -10.0..20.0), 3..12),
    ) {
        let corners: Vec<Vertex> = numbers.iter().map(|&(x, y)| Vertex { x, y }).collect();
        let kept = clipped(&corners);
        prop_assert_eq!(pixels(&kept), pixels(&corners));
        let apart = pieces(WINDOW, &kept).into_iter().map(|piece| pixels(&piece));
        prop_assert_eq!(apart.fold(BTreeSet::new(), |a, b| &a ^ &b), pixels(&corners));
    }

    #[test]
    fn pieces_keep_the_area_and_never_double_back(
        corners in prop::collection::vec(point(), 3..12),
    ) {
        let kept = clipped(&corners);
        let pieces = pieces(WINDOW, &kept);
        let total: f64 = pieces.iter().map(|piece| area(piece)).sum();
        prop_assert!((total - area(&kept)).abs() < 1e-9);
        for border in WINDOW.borders() {
            let runs: Vec<[f64; 2]> = (pieces.iter().flat_map(|piece| edges(piece)))
                .filter(|edge| edge.iter().all(|&end| border.inside_by(end) == 0.0))
                .map(|edge| edge.map(|end| end.x + end.y))
                .collect();
            for up in runs.iter().filter(|run| run[0] < run[1]) {
                for down in runs.iter().filter(|run| run[0] > run[1]) {
                    prop_assert!(up[1] <= down[1] || down[0] <= up[0], "{up:?} {down:?}");
                }
            }
        }
    }
}
