//! The fairground ride.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, f64) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::cabin_to_world)
        .cases(
            ["wheel", "arm"],
            &[[0.4, 0.9], [0.0, 0.0], [2.0, 3.5], [6.0, -1.0]],
            |work, [wheel, arm], scene| {
                let hub = at(40.0, 0.0).rotate(arm);
                let from_hub = |it: Vertex| it.translate(vec2(hub.x, hub.y));
                scene.fill(
                    PURPLE,
                    rectangle(0.0, 40.0, -3.0, 3.0).map(|it| it.rotate(arm)),
                );
                scene.outline(GREY, ring(35.0, 48).map(from_hub));
                for n in 0..4 {
                    let angle = wheel + f64::from(n) * std::f64::consts::FRAC_PI_2;
                    scene
                        .line(GREY, [hub, from_hub(at(35.0, 0.0).rotate(angle + arm))]);
                    let cabin = [
                        at(0.0, 0.0),
                        at(-8.0, -8.0),
                        at(-8.0, -22.0),
                        at(8.0, -22.0),
                        at(8.0, -8.0),
                    ];
                    scene.shape(
                        "a cabin",
                        YELLOW,
                        cabin.map(|it| work(it, angle, arm)),
                    );
                }
            },
        )
        .vary(&["wheel", "arm"], -7.0..=7.0, 0.01)
        .starter(
            starter::cabin_to_world,
            "The cabins go round, but they turn as they go.",
        )
        .mistake(
            |it, wheel, arm| starter::cabin_to_world(it.rotate(-wheel), wheel, arm),
            "The cabins all lean the same way. They have cancelled the wheel's \
             turn, but they inherit the arm's as well.",
        )
        .mistake(
            |it, wheel, arm| {
                starter::cabin_to_world(it.rotate(wheel + arm), wheel, arm)
            },
            "The cabins now tip twice as fast. Their own turn must cancel the \
             others.",
        )
        .mistake(
            |it, wheel, arm| starter::cabin_to_world(it, -arm, arm),
            "The cabins are upright, but all in one place: the orbit has been \
             cancelled too. The cabin's own turn belongs before it is moved out to \
             the rim.",
        )
        .alternative(|it, wheel, arm| {
            let pin = starter::cabin_to_world(at(0.0, 0.0), wheel, arm).at();
            it.translate(vec2(pin.x, pin.y)).into()
        })
}
