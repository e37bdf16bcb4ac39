//! A chessboard.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, i32);

/// A board whose dark squares take their corners in `order`, each then moved by
/// `place`.
fn board(gl: &mut Frame, n: i32, order: [usize; 4], place: fn(Vertex) -> Vertex) {
    starter::draw_board(gl, n);
    squares(gl, n, PURPLE, order, place);
}

fn squares(
    gl: &mut Frame,
    n: i32,
    color: Color,
    order: [usize; 4],
    place: fn(Vertex) -> Vertex,
) {
    let n = n as usize;
    gl.color(color);
    gl.begin(Mode::Quads);
    for k in (0..n * n).filter(|k| (k / n + k % n).is_multiple_of(2)) {
        let corners = cell(k % n, k / n).map(|it| it.scale(vec2(1.0, 1.0) / n as f64));
        order
            .iter()
            .for_each(|&corner| gl.vertex(place(corners[corner])));
    }
    gl.end();
}

fn to_ndc(fraction: Vertex) -> Vertex {
    at(2.0 * fraction.x - 1.0, 2.0 * fraction.y - 1.0)
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_board)
        .cases(
            ["n", "width", "height"],
            &[
                [4.0, 300.0, 300.0],
                [3.0, 300.0, 300.0],
                [8.0, 320.0, 240.0],
                [1.0, 200.0, 200.0],
            ],
            |work, [n, width, height], scene| {
                work(scene.canvas(width, height), n as i32)
            },
        )
        .vary(&["n"], 1.0..=12.0, 1.0)
        .starter(starter::draw_board, "There are no dark squares yet.")
        .mistake(
            |gl, n| {
                gl.clear_color(PURPLE);
                gl.clear(Buffer::Color);
                squares(gl, n, YELLOW, [0, 1, 2, 3], to_ndc);
            },
            "The colours have changed places. The square in row 0 and column 0 must \
             be dark.",
        )
        .mistake(
            |gl, n| board(gl, n, [0, 1, 3, 2], to_ndc),
            "Each square has a bite out of it. Its corners must come in order round \
             its edge, not in two rows.",
        )
        .mistake(
            |gl, n| board(gl, n, [0, 1, 2, 3], |it| it),
            "The board fills only the upper right quarter. NDC runs from -1 to 1, \
             not from 0 to 1.",
        )
        .mistake(
            |gl, n| board(gl, n, [0, 1, 2, 3], |it| at(it.x - 1.0, it.y - 1.0)),
            "The board is half the size that it should be. From -1 to 1 is a \
             distance of 2.",
        )
        .mistake(
            |gl, n| board(gl, n, [0, 1, 2, 3], |it| to_ndc(at(it.x, 1.0 - it.y))),
            "The upper left square is dark, not the lower left. In NDC, y grows \
             upwards.",
        )
        .alternative(|gl, n| board(gl, n, [3, 2, 1, 0], to_ndc))
}
