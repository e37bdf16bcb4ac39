//! A clock that tells no time.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::hand_to_face)
        .cases(
            ["minutes"],
            &[[10.0], [0.0], [15.0], [37.0], [60.0]],
            |work, [minutes], scene| {
                scene.outline(GREY, ring(90.0, 60));
                ring(80.0, 12).for_each(|mark| scene.dot(GREY, mark));
                let hand = [at(0.0, 72.0), at(-6.0, 0.0), at(0.0, -10.0), at(6.0, 0.0)];
                scene.shape("the hand", YELLOW, hand.map(|it| work(it, minutes)));
            },
        )
        .vary(&["minutes"], 0.0..=60.0, 0.1)
        .starter(
            starter::hand_to_face,
            "Look at the angle in the trace. How many whole turns is that?",
        )
        .mistake(
            |it, minutes| solution::hand_to_face(it, -minutes),
            "The clock runs backwards. A positive angle turns counter-clockwise.",
        )
        .mistake(
            |it, minutes| starter::hand_to_face(it, -minutes),
            "The angle is still in degrees. rotate takes radians, of which a whole \
             turn has 2 pi.",
        )
        .mistake(
            |it, minutes| solution::hand_to_face(it, minutes / 2.0),
            "The hand goes only half as far as it should. Pi is half a turn.",
        )
        .mistake(
            |it, minutes| solution::hand_to_face(it, -minutes / 2.0),
            "The hand goes backwards, at half speed. Pi is half a turn, and a \
             positive angle is counter-clockwise.",
        )
        .alternative(|it, minutes| {
            it.rotate((360.0 - 6.0 * minutes).to_radians()).into()
        })
}
