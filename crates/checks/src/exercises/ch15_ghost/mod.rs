//! The ghost of the last frame.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, &dyn Fn(&mut Frame), &dyn Fn(&mut Frame));

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_frame)
        .cases(
            ["frames", "the ship's z"],
            &[[3.0, -0.5], [1.0, -0.5], [2.0, 0.5], [6.0, -0.5]],
            |work, [frames, z], scene| {
                scene.assume(z != 0.0);
                let gl = scene.canvas(300.0, 300.0);
                for frame in 0..frames as u32 {
                    let time = f64::from(frame);
                    let ship = placed(SHIP, 0.0, vec2(8.0 * time - 12.0, 0.0))
                        .map(|it| at3(it.x / 50.0, it.y / 50.0, z));
                    // The wall backs away, so that it meets its own depth from the frame before.
                    let wall = rectangle(-0.3, 0.3 + 0.1 * time, -0.7, 0.7)
                        .map(|it| at3(it.x, it.y, 0.01 * time));
                    work(gl, &|gl| polygon(gl, YELLOW, ship), &|gl| {
                        polygon(gl, PURPLE, wall)
                    });
                }
            },
        )
        .vary(&["the ship's z"], -0.9..=0.9, 0.1)
        .starter(
            starter::draw_frame,
            "After the first frame, things fail the depth test against things that \
             are no longer there.",
        )
        .alternative(|gl, ship, wall| {
            gl.enable(Feature::DepthTest);
            gl.clear(Buffer::Depth);
            gl.clear_color(BACKGROUND);
            gl.clear(Buffer::Color);
            wall(gl);
            ship(gl);
        })
        .mistake(
            |gl, ship, wall| {
                gl.clear(Buffer::Depth);
                starter::draw_frame(gl, ship, wall);
            },
            "Later frames are right now, but the first is not. While the test is \
             off, a fragment does not record its depth either.",
        )
        .mistake(
            |gl, ship, wall| {
                gl.enable(Feature::DepthTest);
                starter::draw_frame(gl, ship, wall);
            },
            "The first frame is right now, but later ones are not. Clearing the \
             colours does not clear the depths.",
        )
        .mistake(
            |gl, ship, wall| {
                gl.clear_color(BACKGROUND);
                gl.clear(Buffer::Color);
                wall(gl);
                ship(gl);
            },
            "The ship is on top even when it is behind the wall. No order of \
             drawing is always right; that takes the depth test.",
        )
}
