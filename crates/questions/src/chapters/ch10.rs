//! Camera space.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let keys = "w*10,left*15,up*25";
    let [world, camera] = ["world", "camera"]
        .map(|space| middle(10, keys, "paddle 1", space))
        .map(|it| at(it.x, it.y));
    Question::numbers(
        "Paddle 1 is at $(-90, 20)$ in the world, and the camera is at $(-30, 50)$. \
         Where is the paddle's centre in camera space?",
        "x, y",
        of(camera),
    )
    .slip(
        of(world.translate(vec2(-30.0, 50.0))),
        "That places the camera. From the world to the camera takes the inverse.",
    )
    .slip(of(camera.scale(vec2(0.01, 0.01))), "That is NDC, one edge too far.")
    .working(format!(
        "The camera is placed by $T(-30, 50)$, so the way into its space is $T(30, \
         -50)$. That takes {} to {}: to the camera's left, and below it.",
        show(world),
        show(camera)
    ))
}

fn second() -> Question {
    Question::pictures(
        "Which picture do you get by moving the camera up 50 and right 30?",
        picture(10, "up*25,right*15"),
        [
            ("Only the yellow paddle, low down", picture(10, "right*15,up*25"), ""),
            (
                "Only the purple paddle, high up",
                picture(10, "left*15,down*25"),
                "The objects move the opposite way to the camera.",
            ),
            (
                "Only the yellow paddle, high up",
                picture(10, "right*15,down*25"),
                "When the camera rises, things sink in its picture.",
            ),
        ],
    )
    .working(format!(
        "Everything moves by the inverse, 30 left and 50 down. Paddle 1's centre \
         goes to $x = {}$, out of sight, and paddle 2's to $x = {}$.",
        short(middle(10, "right*15", "paddle 1", "camera").x),
        short(middle(10, "right*15", "paddle 2", "camera").x)
    ))
}
