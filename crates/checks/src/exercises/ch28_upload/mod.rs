//! The black texture.

mod solution;
mod starter;

use crate::kit::*;
use crate::opengl::{bind_new_texture, draw, program};

type Work = fn(i32, i32, &[[u8; 4]]);

const VERTEX_SHADER: &str = "#version 330 core
    layout(location = 0) in vec2 corner;
    out vec2 place;
    void main() {
        place = corner;
        gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
    }";
const FRAGMENT_SHADER: &str = "#version 330 core
    uniform sampler2D picture;
    in vec2 place;
    out vec4 color;
    void main() { color = texture(picture, place); }";

/// A letter F, which looks different under every flip.
fn letter(width: i32, height: i32) -> Vec<[u8; 4]> {
    let pixel = |n: i32| match (n % width, n / width) {
        (1, row) if (1..height - 1).contains(&row) => [255, 204, 0, 255],
        (2 | 3, 1) | (2, 3) => [255, 204, 0, 255],
        _ => [90, 30, 150, 255],
    };
    (0..width * height).map(pixel).collect()
}

fn turned_over(width: i32, pixels: &[[u8; 4]]) -> Vec<[u8; 4]> {
    pixels.rchunks(width as usize).flatten().copied().collect()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::upload)
        .with_opengl(include_bytes!("goal.png"), include_bytes!("shipped.png"))
        .cases(
            ["width", "height"],
            &[[5.0, 7.0], [10.0, 6.0]],
            |work, [width, height], scene| {
                let (width, height) = (width as i32, height as i32);
                scene.opengl(|| {
                    let _program = program(VERTEX_SHADER, FRAGMENT_SHADER);
                    bind_new_texture();
                    work(width, height, &letter(width, height));
                    draw(gl::TRIANGLE_FAN, [2], &cell(0, 0).map(|it| [it.x, it.y]));
                });
            },
        )
        .vary(&["width"], 4.0..=12.0, 1.0)
        .vary(&["height"], 5.0..=12.0, 1.0)
        .starter(
            starter::upload,
            "The texture reads as black, as one does that is incomplete. What does \
             the minifying filter expect, until it is told otherwise?",
        )
        .alternative(|width, height, pixels| {
            // Each texel as two by two.
            let doubled = |n: i32| {
                pixels[(n / (4 * width) * width + n % (2 * width) / 2) as usize]
            };
            let larger: Vec<_> = (0..4 * width * height).map(doubled).collect();
            solution::upload(2 * width, 2 * height, &larger);
        })
        .mistake(
            |width, height, pixels| {
                solution::upload(width, height, &turned_over(width, pixels))
            },
            "The picture shows, upside down. OpenGL takes the first row that it is \
             given to be the bottom one.",
        )
        .mistake(
            |width, height, pixels| {
                let mut backwards = turned_over(width, pixels);
                backwards.reverse();
                solution::upload(width, height, &backwards);
            },
            "The picture is upright, but mirrored. Reverse the order of the rows, \
             not of the pixels.",
        )
}
