//! Orbiting the paddle.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (corner, offset) = (corner(13, "square", 3), offset(13, "", "square"));
    let chain = |spin, orbit| corner.rotate(spin).translate(offset).rotate(orbit);
    Question::numbers(
        &format!(
            "The square's spin is a half turn, and its orbit is a quarter turn \
             counter-clockwise. Where is its corner {} in paddle 1's space?",
            show(corner)
        ),
        "x, y",
        of(chain(PI, FRAC_PI_2)),
    )
    .slip(
        of(chain(FRAC_PI_2, PI)),
        "The spin comes before the translation, and the orbit after it.",
    )
    .slip(of(chain(0.0, FRAC_PI_2)), "That leaves out the spin.")
    .working(format!(
        "The spin gives {}, the translation {}, and the orbit {}.",
        show(corner.rotate(PI)),
        show(chain(PI, 0.0)),
        show(chain(PI, FRAC_PI_2))
    ))
}

fn second() -> Question {
    let seen_at = |keys| middle(13, keys, "paddle 1", "camera").x;
    let ticks = (seen_at("") / (seen_at("") - seen_at("left"))).round();
    let to_paddle = format!(
        "{}*{}",
        if ticks < 0.0 { "right" } else { "left" },
        ticks.abs().max(1.0)
    );
    let after = |key| close_up(13, &format!("{to_paddle},{key}*40"));
    Question::pictures(
        "These are close-ups of paddle 1. Which picture comes from holding \
         <kbd>e</kbd>, which changes the *second* rotation in the square's chain?",
        close_up(13, &format!("e*40,{to_paddle}")),
        [
            (
                "The square has turned where it was",
                after('q'),
                "That rotation came before the translation.",
            ),
            ("The square has gone round the upright paddle", after('e'), ""),
            (
                "The paddle has turned, taking the square along",
                after('d'),
                "That rotation is on the paddle's arrow, so it moves both.",
            ),
        ],
    )
    .working(format!(
        "The second rotation comes after {}, so it turns the square about the \
         paddle's centre. It's still on the square's own arrow, so the paddle \
         knows nothing of it.",
        translation(offset(13, "", "square"))
    ))
}
