//! The plain loop, with stages of one's own.

use cgmath::{Vector2, vec2};
use pipeline::raster::center;
use pipeline::{
    Color, DepthFunc, Framebuffer, Image, Mode, Size, draw, history_of_draws,
};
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

#[test]
fn a_texture_repeats_in_both_directions() {
    let color = |x, y| Color::from_bytes([x as u8, y as u8, 0]);
    let texture = Image::from_fn(Size { width: 4, height: 2 }, color);
    for (u, v, column, row) in [
        (0.0, 0.0, 0, 0),
        (0.74, 0.5, 2, 1),
        (1.0, 1.0, 0, 0),
        (-0.01, -0.6, 3, 0),
        (7.3, 2.9, 1, 1),
        (f64::NAN, f64::NEG_INFINITY, 0, 0),
    ] {
        assert_eq!(texture.texel(u, v), color(column, row), "({u}, {v})");
    }
}

#[test]
#[should_panic(expected = "a texture needs at least one pixel")]
fn an_empty_texture_is_refused() {
    Image::default().texel(0.0, 0.0);
}

#[test]
fn a_history_of_draws_ends_as_the_picture_does_and_shows_the_values() {
    let size = Size { width: 81, height: 64 };
    let paint = |target: &mut Framebuffer| {
        target.use_square_viewport(Color::rgb(0.0, 0.0, 1.0));
        draw_floor(target);
    };
    let mut whole = Framebuffer::new(size);
    paint(&mut whole);
    let row = [7, 8, 71, 72].map(|x| whole.pixel(x, 60).color);
    assert_eq!(row, [[51; 3], [0, 0, 255], [0, 0, 255], [51; 3]]);
    for (x, y) in (0..81).step_by(4).flat_map(|x| [(x, 3), (x, 20), (x, 60)]) {
        assert_eq!(history_of_draws(size, x, y, paint).pixel(), whole.pixel(x, y));
    }
    // This centre is (0.5, -0.5) / 32 from the middle: on the floor at (1, -64).
    let story = history_of_draws(size, 40, 31, paint).to_string();
    assert!(story.contains("fragment from triangle "), "{story}");
    let given = story
        .split("was given (")
        .nth(1)
        .and_then(|it| it.split(')').next());
    let numbers = given
        .expect("values")
        .split(", ")
        .map(|it| it.parse().unwrap());
    let numbers: Vec<f64> = numbers.collect();
    assert!(
        (numbers[0] - 1.0).abs() < 0.05 && (numbers[1] + 64.0).abs() < 0.5,
        "{story}"
    );
    assert!(
        history_of_draws(size, 81, 0, paint)
            .to_string()
            .contains("is outside")
    );
}
