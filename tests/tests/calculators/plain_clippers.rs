//! The clippers that chapters 21 to 23 print, against those of the libraries.

use cgmath::{InnerSpace, Vector4, vec4};
use pipeline::plane::{Rect, area, clip_polygon, cohen_sutherland};
use pipeline::{Color, clip, render};
use spaces::{Vertex, Vertex4};
use tests::played;

const WINDOW: Rect = Rect { left: 4.0, right: 10.0, bottom: 4.0, top: 8.0 };

/// Odd rounds stay on whole numbers, where points often lie on borders.
fn point(rng: &mut fastrand::Rng, round: u32) -> Vertex {
    let mut number = || match round % 2 {
        0 => 14.0 * rng.f64(),
        _ => f64::from(rng.u8(0..=14)),
    };
    Vertex { x: number(), y: number() }
}

#[test]
fn demo21s_plain_clipper_finds_the_exact_ends() {
    let (mut rng, mut kept) = (fastrand::Rng::with_seed(21), 0);
    let is_near = |a: Vertex, b: Vertex| (a.x - b.x).hypot(a.y - b.y) < 1e-9;
    for round in 0..4000 {
        let line @ [p, q] = [(); 2].map(|()| point(&mut rng, round));
        let plain = demo21::clipper::clip_line(p, q, WINDOW);
        match (plain, cohen_sutherland(WINDOW, line).clipped) {
            (Some([a, b]), Some([c, d])) => {
                assert!(is_near(a, c) && is_near(b, d), "{line:?}");
                kept += 1;
            }
            // As the page says, rounding may lose a line that only touches a corner.
            (None, Some([c, d])) => assert!(c == d && WINDOW.corners().contains(&c)),
            (plain, None) => assert_eq!(plain, None, "{line:?}"),
        }
    }
    assert!(kept > 1000, "only {kept} lines reached the window");
}

#[test]
fn demo22s_plain_clipper_keeps_the_exact_area() {
    let mut rng = fastrand::Rng::with_seed(22);
    for round in 0..2000 {
        let polygon: Vec<_> =
            (0..3 + round % 5).map(|_| point(&mut rng, round)).collect();
        let plain = demo22::clipper::clip_polygon(&polygon, WINDOW);
        let exact = clip_polygon(WINDOW, &polygon).unwrap();
        assert!((area(&plain) - area(&exact)).abs() < 1e-9, "{polygon:?}");
    }
}

#[test]
fn demo22s_plain_clipper_writes_a_corner_on_the_border_once() {
    let polygon = [(2.0, 5.0), (4.0, 5.0), (6.0, 7.0)].map(|(x, y)| Vertex { x, y });
    let kept = [(4.0, 5.0), (6.0, 7.0), (4.0, 6.0)].map(|(x, y)| Vertex { x, y });
    let plain = demo22::clipper::clip_polygon(&polygon, WINDOW);
    assert!(plain.len() == 3 && kept.iter().all(|it| plain.contains(it)), "{plain:?}");
}

#[test]
fn demo23s_plain_clipper_finds_the_pipelines_corners() {
    let (mut rng, mut cut) = (fastrand::Rng::with_seed(23), 0);
    for _ in 0..2000 {
        let mut number = || 4.0 * rng.f64() - 2.0;
        let triangle =
            [(); 3].map(|()| vec4(number(), number(), number(), number() + 1.0));
        let plain = demo23::clipper::clip_polygon(&triangle);
        let mut streamed: Vec<Vector4<f64>> = Vec::new();
        let corners = triangle.map(|it| (Vertex4::from(it), ()));
        clip::polygon(&corners, |(at, ())| streamed.push(at.into()));
        assert_eq!(plain.len(), streamed.len(), "{triangle:?}");
        let agrees_from = |start| {
            let turned = plain.iter().cycle().skip(start);
            turned
                .zip(&streamed)
                .all(|(a, b)| (a - b).magnitude() < 1e-9)
        };
        assert!((0..=plain.len()).any(agrees_from), "{triangle:?}");
        cut += usize::from(plain.len() > 3);
    }
    assert!(cut > 500, "only {cut} triangles gained a corner");
}

#[test]
fn in_demo23_the_rug_is_at_our_feet_when_clipped_and_in_the_sky_when_not() {
    let rug_at = |keys| {
        let image = render(&played(23, keys).frame(common::DEFAULT_SIZE));
        [20, 300].map(|y| image.pixel(250, y) == [230, 84, 41])
    };
    assert_eq!(rug_at("6"), [true, false]);
    assert_eq!(rug_at("6,c"), [false, true]);
}

#[test]
fn the_patterns_of_demo21_and_demo22_are_bright_only_inside_the_window() {
    for (chapter, keys, window, bright) in [
        (21, "p", WINDOW, Color::rgb(0.3, 0.9, 0.45)),
        (22, "p", Rect::from([0.0, 10.0, 0.0, 10.0]), Color::rgb(1.0, 0.8, 0.0)),
    ] {
        let frame = played(chapter, keys).traced_frame(common::DEFAULT_SIZE);
        let vertices = frame.vertices().iter().zip(frame.trails());
        let lit = vertices.filter(|(vertex, _)| vertex.color == bright);
        let lit = lit.map(|(_, trail)| Vertex { x: trail.start.x, y: trail.start.y });
        let drawn = Rect::around(lit).expect("something is left");
        // Lines have a little thickness.
        let roomy = window.zoom(1.02, window.center());
        assert!(drawn.corners().iter().all(|&it| roomy.contains(it)), "{drawn:?}");
        assert!(drawn.width() > window.width() / 2.0);
    }
}
