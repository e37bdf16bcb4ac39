//! The plain loop, with stages of one's own.

use cgmath::{Vector2, vec2};
use pipeline::raster::center;
use pipeline::{Color, DepthFunc, Framebuffer, Mode, Size, draw};
use spaces::{Vertex3, Vertex4, Volume};

const SIZE: Size = Size { width: 64, height: 64 };
const RED: Color = Color::rgb(1.0, 0.0, 0.0);
const TEXTURE: [[Color; 2]; 2] = [[RED, Color::WHITE], [Color::WHITE, RED]];

fn project(at: Vertex3) -> Vertex4 {
    at.perspective(Volume::from([-1.0, 1.0, -1.0, 1.0, 1.0, 100.0]))
}

fn texel(at: Vector2<f64>) -> Color {
    TEXTURE[at.y.rem_euclid(2.0) as usize][at.x.rem_euclid(2.0) as usize]
}

/// It runs behind the camera, and past both sides and the far plane.
fn draw_floor(target: &mut Framebuffer) {
    target.state.mode = Mode::Quads;
    draw(
        &[(-300.0, 9.0), (300.0, 9.0), (300.0, -200.0), (-300.0, -200.0)],
        |&(x, z)| (project(Vertex3 { x, y: -1.0, z }), vec2(x, z)),
        texel,
        target,
    );
}

#[test]
fn a_clipped_floor_shows_the_texel_that_each_line_of_sight_meets() {
    let mut target = Framebuffer::new(SIZE);
    draw_floor(&mut target);
    let (image, mut checked) = (target.image(), 0);
    for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
        let ndc = vec2(center(x, y).x, center(x, y).y) / 32.0 - vec2(1.0, 1.0);
        let on_floor = vec2(-ndc.x / ndc.y, 1.0 / ndc.y);
        // Snapping moves the horizon a little, which matters most far away.
        let margin = 0.0002 * on_floor.y * on_floor.y;
        let is_clear = |n: f64| (n - n.round()).abs() > margin;
        if ndc.y > 0.0 {
            assert_eq!(image.pixel(x, y), [0; 3], "({x}, {y})");
        } else if is_clear(on_floor.x) && is_clear(on_floor.y) {
            assert_eq!(image.pixel(x, y), texel(on_floor).to_bytes(), "({x}, {y})");
            checked += 1;
        }
    }
    assert!(checked > 1700, "only {checked} of the floor's 2048 pixels were checked");
}

#[test]
fn draws_with_different_stages_share_one_depth_buffer() {
    // A wall, 4 away, that goes down through the floor.
    let draw_wall = |target: &mut Framebuffer| {
        target.state.mode = Mode::TriangleFan;
        let corners = [(-2.0, -3.0), (2.0, -3.0), (2.0, 2.0), (-2.0, 2.0)];
        let place = |&(x, y): &_| (project(Vertex3 { x, y, z: -4.0 }), ());
        draw(&corners, place, |()| Color::rgb(0.0, 0.0, 1.0), target);
    };
    let [one, other] =
        [[draw_floor, draw_wall], [draw_wall, draw_floor]].map(|order| {
            let mut target = Framebuffer::new(SIZE);
            target.state.depth_test = Some(DepthFunc::Less);
            order.iter().for_each(|draw| draw(&mut target));
            target
        });
    assert!(one.image() == other.image());
    // They meet where y is -1/4 in NDC.
    assert_eq!(one.pixel(32, 24).color, [0, 0, 255]);
    assert_eq!(one.pixel(32, 23).color[0], 255);
    assert!((one.pixel(32, 24).depth - 100.0 / 99.0 * 0.75).abs() < 1e-6);
    assert_eq!(one.pixel(0, 63).depth, 1.0);
}

#[test]
#[should_panic(expected = "the framebuffer has no pixel (64, 0)")]
fn a_pixel_outside_the_framebuffer_is_refused() {
    Framebuffer::new(SIZE).pixel(64, 0);
}
