//! The textured harbour, drawn by the stages of an answer.

use cgmath::Vector4;
use common::plane::Rect;
use common::stages::prelude::*;
use harbour::stage25b::{self, Uniforms, Values, fragment_stage, vertex_stage};

use super::{Canvas, Corner, Fragment, Spot, Work};

/// Small, because an answer is compiled without optimisation.
const SIZE: Size = Size { width: 320, height: 200 };

/// Shows chapter 25b's harbour, with every pixel made by the functions in `yours`.
pub fn show_harbour(gl: &mut Frame, yours: Work) {
    let mut canvas = Canvas::new(SIZE);
    draw_harbour(&mut canvas, yours);
    let picture = Rect::from(gl.size()).largest_inside(Rect::from(SIZE).aspect());
    draw_in_viewport(gl, picture.to_pixels(), Color::BLACK);
    canvas.show(gl);
}

/// Draws that harbour on a canvas, which should be 8 wide for every 5 high.
pub fn draw_harbour(canvas: &mut Canvas, yours: Work) {
    let scene = stage25b::Demo::default();
    let uniforms = scene.uniforms();
    for (corners, glass) in [(scene.solid(), false), (scene.see_through(), true)] {
        for &triangle in corners.as_chunks().0 {
            draw_triangle(canvas, triangle, glass, &uniforms, yours);
        }
    }
}

// doc-region-begin textured
fn draw_triangle(
    canvas: &mut Canvas,
    triangle: [stage25b::Corner; 3],
    glass: bool,
    uniforms: &Uniforms,
    yours: Work,
) {
    let Work { clip, to_window, covered, fragment, merge, .. } = yours;
    let [(a, at_a), (b, at_b), (c, at_c)] =
        triangle.map(|it| vertex_stage(uniforms, &it));
    let polygon = clip([
        Corner { at: a.into(), color: Vector4::unit_x() },
        Corner { at: b.into(), color: Vector4::unit_y() },
        Corner { at: c.into(), color: Vector4::unit_z() },
    ]);
    for n in 2..polygon.len() {
        let piece = [polygon[0], polygon[n - 1], polygon[n]];
        let spots = piece.map(|corner| to_window(corner, canvas.size));
        for (column, row) in covered(spots.map(Spot::at), canvas.size) {
            let Fragment { color: weights, depth } = fragment(spots, column, row);
            let on_b_and_c = [weights.y as f32, weights.z as f32];
            let values = Values::weighted([at_a, at_b, at_c], on_b_and_c);
            let color = as_vector(fragment_stage(uniforms, values));
            let pixel =
                merge(Fragment { color, depth }, canvas.get(column, row), glass);
            canvas.set(column, row, pixel);
        }
    }
}
// doc-region-end textured

/// OpenGL limits a fragment's colour before it blends, and an answer's `merge` need not.
fn as_vector(color: Color) -> Vector4<f64> {
    <[f32; 4]>::from(color)
        .map(|amount| f64::from(amount.clamp(0.0, 1.0)))
        .into()
}
