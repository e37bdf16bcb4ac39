//! A screen for two players.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, fn(&mut Frame));

/// Both squares, with or without each of the two calls that place them.
fn squares(
    gl: &mut Frame,
    game: fn(&mut Frame),
    scissor: bool,
    viewport: bool,
    centered: bool,
) {
    draw_in_square_viewport(gl, Color::rgb(0.2, 0.2, 0.2));
    let Size { width, height } = gl.size();
    gl.viewport(0, 0, width, height);
    let side = height.min(width / 2);
    let margin = if centered { width / 4 - side / 2 } else { 0 };
    for x in [margin, width / 2 + margin] {
        let y = (height - side) / 2;
        if scissor {
            gl.scissor(x, y, side, side);
            gl.enable(Feature::ScissorTest);
        }
        if viewport {
            gl.viewport(x, y, side, side);
        }
        gl.clear_color(BACKGROUND);
        gl.clear(Buffer::Color);
        game(gl);
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::split_screen)
        .cases(
            ["width", "height"],
            &[[400.0, 160.0], [320.0, 240.0], [400.0, 200.0], [200.0, 300.0]],
            |work, [width, height], scene| {
                scene.count_every_pixel();
                work(scene.canvas(width, height), game);
            },
        )
        // Sizes that halve twice, since the task does not say which way to round.
        .vary(&["width", "height"], 100.0..=400.0, 4.0)
        .starter(
            starter::split_screen,
            "There is one square, in the middle of the window.",
        )
        .mistake(
            |gl, game| squares(gl, game, true, true, false),
            "Each square is at the left of its half. Share the spare width between \
             its two sides.",
        )
        .mistake(
            |gl, game| squares(gl, game, false, true, true),
            "The second clear has wiped the whole window. A clear ignores the \
             viewport; it is held back only by the scissor, and only while the \
             scissor test is enabled.",
        )
        .mistake(
            |gl, game| squares(gl, game, true, false, true),
            "The squares are in place, but each shows part of one wide picture. The \
             scissor only cuts; it is the viewport that says where NDC goes.",
        )
        .alternative(|gl, game| squares(gl, game, true, true, true))
}
