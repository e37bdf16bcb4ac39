//! A picture in a picture.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, fn(&mut Frame));

/// The inset, with the scissor and the viewport each given a size or the far edges.
fn inset(gl: &mut Frame, game: fn(&mut Frame), scissor: Option<bool>, viewport: bool) {
    gl.clear_color(BACKGROUND);
    gl.clear(Buffer::Color);
    game(gl);
    let (x, y) = (gl.size().width - 90, gl.size().height - 90);
    let size = |right| if right { (80, 80) } else { (x + 80, y + 80) };
    if let Some((width, height)) = scissor.map(size) {
        gl.scissor(x, y, width, height);
        gl.enable(Feature::ScissorTest);
    }
    gl.clear_color(Color::rgb(0.1, 0.3, 0.3));
    gl.clear(Buffer::Color);
    gl.viewport(x, y, size(viewport).0, size(viewport).1);
    game(gl);
}

const SIZES: &str = "The inset runs off the window. The last two numbers of a viewport \
    or a scissor are a width and a height, not the right and top edges.";

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_with_inset)
        .cases(
            ["width", "height"],
            &[[300.0, 300.0], [400.0, 240.0], [200.0, 320.0]],
            |work, [width, height], scene| {
                scene.count_every_pixel();
                work(scene.canvas(width, height), game);
            },
        )
        .starter(
            starter::draw_with_inset,
            "The panel's colour has covered everything. What does a clear obey, and \
             what does it ignore?",
        )
        .mistake(
            |gl, game| inset(gl, game, None, true),
            "The small game is in place, but the panel's clear still wipes the \
             window. That takes a scissor, with the scissor test enabled.",
        )
        .mistake(|gl, game| inset(gl, game, Some(false), false), SIZES)
        .mistake(
            |gl, game| inset(gl, game, Some(true), false),
            "The panel is right, but the game on it is far too large. The last two \
             numbers of a viewport are a width and a height.",
        )
        .alternative(|gl, game| inset(gl, game, Some(true), true))
}
