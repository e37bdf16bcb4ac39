//! The shapes are closed and face outwards, and the shading is what chapter 15b works.

use cgmath::{InnerSpace, vec3};
use pipeline::Color;
use solids::{cube, normal, pyramid, shade};
use spaces::Vertex3;

const ORIGIN: Vertex3 = Vertex3 { x: 0.0, y: 0.0, z: 0.0 };

#[test]
fn every_face_looks_away_from_the_middle() {
    for triangle in cube().into_iter().chain(pyramid()) {
        assert!(normal(triangle).dot(triangle[0] - ORIGIN) > 0.0, "{triangle:?}");
        assert!((normal(triangle).magnitude() - 1.0).abs() < 1e-12);
    }
}

#[test]
fn every_side_is_walked_once_each_way() {
    for solid in [cube(), pyramid()] {
        let sides = solid.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
        let sides: Vec<_> = sides.collect();
        for &(from, to) in &sides {
            assert_eq!(sides.iter().filter(|&&side| side == (to, from)).count(), 1);
        }
    }
}

#[test]
fn a_triangle_with_no_area_is_in_the_shade() {
    let along = |x| Vertex3 { x, ..ORIGIN };
    let none = normal([along(0.0), along(1.0), along(2.0)]);
    assert_eq!(none, vec3(0.0, 0.0, 0.0));
    assert_eq!(shade(Color::WHITE, none, vec3(0.0, 1.0, 0.0)).to_bytes(), [89; 3]);
}

#[test]
fn light_follows_the_cosine_and_stops_at_the_ambient() {
    let glass = Color::rgba(1.0, 0.0, 0.0, 0.5);
    let lit = |x, y| shade(glass, vec3(x, y, 0.0), vec3(0.0, 1.0, 0.0));
    let reds = [lit(0.0, 1.0), lit(0.6, 0.8), lit(1.0, 0.0), lit(0.0, -1.0)];
    assert_eq!(reds.map(|color| color.to_bytes()[0]), [255, 222, 89, 89]);
    assert_eq!(reds.map(|color| color.a), [0.5; 4]);
}

#[test]
fn each_face_of_the_cube_has_a_whole_picture_that_is_not_mirrored() {
    let (vertices, _) = solids::indexed(&cube());
    for corners in vertices.chunks(3) {
        let [a, b, c] = [0, 1, 2].map(|n| cgmath::vec2(corners[n][6], corners[n][7]));
        assert_eq!((b - a).perp_dot(c - a), 1.0);
        assert!([a, b, c].iter().all(|uv| [0.0, 1.0].contains(&uv.x)));
    }
}
