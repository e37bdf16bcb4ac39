//! What becomes of a fragment: its colour, the tests, blending and the history.

use pipeline::{
    BlendFactor, Buffer, Color, DepthFunc, Feature, Frame, Mode, Size, history, render,
};
use spaces::{Vertex3, Vertex4};

const RED: Color = Color::rgb(1.0, 0.0, 0.0);
const GREEN: Color = Color::rgb(0.0, 1.0, 0.0);
const SIZE: Size = Size { width: 4, height: 4 };
const CORNERS: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

fn cover(gl: &mut Frame, color: Color, z: f64) {
    gl.color(color);
    gl.begin(Mode::Quads);
    for (x, y) in CORNERS {
        gl.vertex(Vertex3 { x, y, z }.in_space("sheet"));
    }
    gl.end();
}

fn color(gl: &Frame) -> [u8; 3] {
    render(gl).pixel(1, 2)
}

#[test]
fn each_depth_function_passes_what_it_names() {
    use DepthFunc::*;
    let nearer_same_farther = [
        (Never, [0, 0, 0]),
        (Less, [1, 0, 0]),
        (Equal, [0, 1, 0]),
        (LessOrEqual, [1, 1, 0]),
        (Greater, [0, 0, 1]),
        (NotEqual, [1, 0, 1]),
        (GreaterOrEqual, [0, 1, 1]),
        (Always, [1, 1, 1]),
    ];
    for (func, expected) in nearer_same_farther {
        let passed = [-0.3, 0.1, 0.7].map(|z| {
            let mut gl = Frame::new(SIZE);
            gl.enable(Feature::DepthTest);
            cover(&mut gl, RED, 0.1);
            gl.depth_func(func);
            cover(&mut gl, GREEN, z);
            color(&gl)[1] / 255
        });
        assert_eq!(passed, expected, "{func:?}");
    }
}

#[test]
fn clearing_depth_while_it_is_read_only_clears_nothing() {
    for (writable, expected) in [(false, RED), (true, GREEN)] {
        let mut gl = Frame::new(SIZE);
        gl.enable(Feature::DepthTest);
        cover(&mut gl, RED, -0.5);
        gl.depth_mask(writable);
        gl.clear(Buffer::Depth);
        cover(&mut gl, GREEN, 0.5);
        assert_eq!(color(&gl), expected.to_bytes());
    }
}

#[test]
fn depth_is_not_written_while_the_test_is_off() {
    let mut gl = Frame::new(SIZE);
    cover(&mut gl, RED, -0.5);
    gl.enable(Feature::DepthTest);
    cover(&mut gl, GREEN, 0.5);
    assert_eq!(color(&gl), [0, 255, 0]);
}

#[test]
fn a_clear_ignores_the_viewport_and_obeys_the_scissor() {
    let mut gl = Frame::new(SIZE);
    gl.viewport(0, 0, 1, 1);
    gl.enable(Feature::ScissorTest);
    gl.scissor(2, -5, 100, 100);
    gl.clear_color(RED);
    gl.clear(Buffer::Color);
    let image = render(&gl);
    assert_eq!([0, 1, 2, 3].map(|x| image.pixel(x, 3)[0]), [0, 0, 255, 255]);
}

#[test]
fn each_blend_factor_follows_the_formula() {
    use BlendFactor::*;
    // The source is 0.8 with alpha 0.25, and the destination 0.4.
    let values: [(_, f32); 8] = [
        (Zero, 0.0),
        (One, 1.0),
        (SrcColor, 0.8),
        (OneMinusSrcColor, 0.2),
        (DstColor, 0.4),
        (OneMinusDstColor, 0.6),
        (SrcAlpha, 0.25),
        (OneMinusSrcAlpha, 0.75),
    ];
    for (source, s) in values {
        for (destination, d) in values {
            let mut gl = Frame::new(SIZE);
            cover(&mut gl, Color::rgb(0.4, 0.4, 0.4), 0.0);
            gl.enable(Feature::Blend);
            gl.blend_func(source, destination);
            cover(&mut gl, Color::rgba(0.8, 0.8, 0.8, 0.25), 0.0);
            let exact = (0.8 * s + 0.4 * d).min(1.0) * 255.0;
            for level in color(&gl) {
                let error = (f32::from(level) - exact).abs();
                assert!(error < 0.501, "{source:?}, {destination:?}: {level}");
            }
        }
    }
}

#[test]
fn culling_drops_clockwise_triangles_only() {
    for (mirror, expected) in [(1.0, 255), (-1.0, 0)] {
        let mut gl = Frame::new(SIZE);
        gl.enable(Feature::CullFace);
        gl.begin(Mode::Quads);
        for (x, y) in CORNERS {
            gl.vertex(Vertex3 { x: x * mirror, y, z: 0.0 });
        }
        gl.end();
        assert_eq!(color(&gl), [expected; 3]);
        assert_eq!(history(&gl, 1, 2).to_string().contains("culled"), expected == 0);
    }
}

#[test]
fn colour_is_perspective_correct_and_depth_is_not() {
    let mut gl = Frame::new(Size { width: 1, height: 1 });
    gl.enable(Feature::DepthTest);
    gl.begin(Mode::Quads);
    for (x, y) in CORNERS {
        let (w, color) = if x < 0.0 {
            (1.0, Color::BLACK)
        } else {
            (3.0, RED)
        };
        gl.color(color);
        gl.vertex(Vertex4 { x: x * w, y: y * w, z: x * w, w });
    }
    gl.end();
    assert_eq!(render(&gl).pixel(0, 0), [64, 0, 0]);
    assert_eq!(history(&gl, 0, 0).pixel().depth, 0.5);
}

#[test]
fn a_history_names_each_object_and_each_test() {
    let mut gl = Frame::new(SIZE);
    gl.clear(Buffer::Depth);
    gl.enable(Feature::DepthTest);
    cover(&mut gl, RED, 0.0);
    cover(&mut gl, GREEN, 0.5);
    gl.depth_mask(false);
    gl.enable(Feature::Blend);
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
    cover(&mut gl, Color::rgba(0.0, 0.0, 1.0, 0.5), -0.5);
    gl.enable(Feature::ScissorTest);
    gl.scissor(0, 0, 1, 1);
    gl.clear(Buffer::Color);
    let expected = "\
pixel (1, 2) starts as (0, 0, 0) at depth 1
clear the depth buffer
    depth 1 -> 1
fragment from sheet: (1, 0, 0, 1) at depth 0.5
    passes the depth test: 0.5 against 1, Less
    depth 1 -> 0.5
    colour (0, 0, 0) -> (255, 0, 0)
fragment from sheet: (0, 1, 0, 1) at depth 0.75
    stopped by the depth test: 0.75 against 0.5, Less
fragment from sheet: (0, 0, 1, 0.5) at depth 0.25
    passes the depth test: 0.25 against 0.5, Less
    depth stays 0.5: the depth buffer is read-only
    blended: fragment * SrcAlpha + pixel * OneMinusSrcAlpha
    colour (255, 0, 0) -> (128, 0, 128)
clear the colour buffer
    stopped by the scissor test
pixel (1, 2) ends as (128, 0, 128) at depth 0.5
";
    assert_eq!(history(&gl, 1, 2).to_string(), expected);
    let outside = "pixel (4, 0) is outside the 4x4 picture\n";
    assert_eq!(history(&gl, 4, 0).to_string(), outside);
}

#[test]
fn a_frame_with_no_pixels_gives_an_empty_image() {
    for (width, height) in [(0, 0), (0, 600), (600, 0), (-3, 5)] {
        let mut gl = Frame::new(Size { width, height });
        cover(&mut gl, RED, 0.0);
        assert!(render(&gl).pixels().is_empty());
    }
}

#[test]
fn one_switch_stops_the_trails_of_vertices_and_of_frames() {
    let draw = || {
        let mut gl = Frame::new(SIZE);
        cover(&mut gl, RED, 0.0);
        gl
    };
    let (traced, untraced) = (draw(), spaces::without_trails(draw));
    assert_eq!(traced.trails().len(), traced.vertices().len());
    assert!(traced.trails()[0].chain.spaces().eq(["sheet", "NDC"]));
    assert_eq!(untraced.vertices(), traced.vertices());
    assert!(untraced.trails().is_empty());
}

#[test]
fn the_nearer_corner_has_more_of_the_colour_halfway_across_the_screen() {
    use pipeline::raster::{Ramps, WindowVertex};
    let corners = [(RED, 1.0), (GREEN, 3.0), (RED, 1.0)].map(|(color, w)| {
        WindowVertex { x: 0.0, y: 0.0, depth: 0.5, inverse_w: 1.0 / w, color }
    });
    let halfway = Ramps::new(&corners).fragment([0.5, 0.0]);
    assert_eq!((halfway.color.to_bytes(), halfway.depth), ([191, 64, 0], 0.5));
}
