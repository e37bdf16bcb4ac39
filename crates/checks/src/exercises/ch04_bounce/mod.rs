//! A ball that bounces.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(f64, f64) -> (f64, f64);

/// Turns the ball round, and lets `place` choose its height from the old and the new.
fn turning(y: f64, speed: f64, place: fn(f64, f64) -> f64) -> (f64, f64) {
    match y + speed {
        next if next.abs() > 1.0 => (place(y, next), -speed),
        next => (next, speed),
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::tick)
        .cases(
            ["y", "speed"],
            &[[0.1, 0.13], [-0.5, -0.13], [0.95, 0.31], [0.0, 0.01]],
            |work, [mut y, mut speed], scene| {
                scene.space("NDC", 1.0);
                for tick in 1..=30 {
                    let (from, before) = (y, speed);
                    (y, speed) = work(y, speed);
                    // A ball that stops exactly on a wall may turn now or on the next tick.
                    scene.assume(y.abs() < 0.9995);
                    let label = format!(
                        "the result of tick {tick}, from {}",
                        spaces::format::list(&[from, before])
                    );
                    scene.value(label + ",", [y, speed]);
                    scene.dot(YELLOW, at(f64::from(tick) / 16.0 - 1.0, y));
                }
            },
        )
        .vary(&["y"], -0.999..=0.999, 0.001)
        .vary(&["speed"], -0.9..=0.9, 0.01)
        .starter(starter::tick, "The ball goes straight through the ceiling.")
        .mistake(
            |y, speed| turning(y, speed, |_, next| next),
            "The ball turns round, but is left outside the wall. Bring it back in \
             by as much as it went past.",
        )
        .mistake(
            |y, speed| turning(y, speed, |_, next| next.signum()),
            "The ball stops at the wall for the rest of the tick, and so loses \
             distance. What is left of its step should carry it back.",
        )
        .mistake(
            |y, speed| turning(y, speed, |old, _| old),
            "The ball turns round before it reaches the wall. It should go as far \
             as the wall, and back with what is left of its step.",
        )
        .mistake(
            |y, speed| (solution::tick(y, speed).0, speed),
            "The ball comes back from the wall, but is still heading into it. Its \
             speed must change sign.",
        )
        .mistake(
            |y, speed| {
                if speed > 0.0 {
                    solution::tick(y, speed)
                } else {
                    (y + speed, speed)
                }
            },
            "The ceiling works. The floor needs the same.",
        )
        .mistake(
            |y, speed| {
                if y + speed < -1.0 {
                    (2.0 - y - speed, -speed)
                } else {
                    solution::tick(y, speed)
                }
            },
            "The floor is being treated as the ceiling. It is at -1, so its formula \
             has different signs.",
        )
        .alternative(|y, speed| turning(y, speed, |_, next| 2.0 * next.signum() - next))
}
