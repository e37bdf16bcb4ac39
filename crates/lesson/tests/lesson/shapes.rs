//! Circles, text, and the way back from a pixel.

use common::prelude::*;

fn drawn(width: i32, height: i32, draw: impl Fn(&mut Frame)) -> Image {
    let mut gl = Frame::new(Size { width, height });
    draw_in_square_viewport(&mut gl, Color::BLACK);
    draw(&mut gl);
    pipeline::render(&gl)
}

#[test]
fn a_circle_is_round() {
    let corners = circle_corners(3.0);
    assert!(
        corners
            .iter()
            .all(|it| (it.x.hypot(it.y) - 3.0).abs() < 1e-12)
    );
    let image = drawn(200, 200, |gl| draw_circle(gl, Vertex { x: 0.2, y: 0.0 }, 0.5));
    let white = image.pixels().iter().filter(|pixel| pixel[0] == 255);
    let area = white.count() as f64 / (std::f64::consts::PI * 50.0 * 50.0);
    assert!((0.99..1.0).contains(&area), "{area}");
}

#[test]
fn the_pointer_lands_where_a_vertex_is_drawn() {
    for (width, height, x, y) in [(50, 50, 3, 40), (81, 50, 20, 7), (30, 91, 29, 31)] {
        let size = Size { width, height };
        let center = Hover { x: f64::from(x) + 0.5, y: f64::from(y) + 0.5, size }.ndc();
        let image = drawn(width, height, |gl| draw_circle(gl, center, 0.02));
        let white = image.pixels().iter().filter(|pixel| pixel[0] == 255);
        assert_eq!((white.count(), image.pixel(x, y)), (1, [255; 3]), "{size:?}");
    }
    let in_the_bar = Hover { x: 0.0, y: 25.0, size: Size { width: 100, height: 50 } };
    assert_eq!(in_the_bar.ndc(), Vertex { x: -2.0, y: 0.0 });
}

/// At a pixel to a dot, with the first letter at the top left.
fn written(text: &str) -> Image {
    drawn(32, 32, |gl| {
        gl.enable(Feature::DepthTest);
        gl.enable(Feature::CullFace);
        draw_circle(gl, Vertex { x: 0.0, y: -9.0 }, 0.1);
        draw_text(gl, Vertex { x: -1.0, y: 0.5 }, 0.5, text);
    })
}

#[test]
fn text_reads_from_the_left_and_downwards() {
    let image = written(" \n F");
    let row = |y| {
        (8..16)
            .map(|x| if image.pixel(x, y)[0] > 0 { '#' } else { '.' })
            .collect::<String>()
    };
    assert_eq!(
        (14..22).rev().map(row).collect::<Vec<_>>().join(" "),
        "#######. .##...#. .##.#... .####... .##.#... .##..... ####.... ........"
    );
    assert_eq!(text_width(0.5, "é\nété"), 1.5);
}

#[test]
fn a_letter_that_the_font_lacks_is_a_question_mark() {
    assert!(written("日") == written("?") && written("é") != written("?"));
}
