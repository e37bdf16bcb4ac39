//! A floor with no depth.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(f64, [f64; 2], [f64; 2]) -> f64;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::value_at)
        .on_page("ch24b")
        .cases(
            ["near w", "far w"],
            &[[1.0, 5.0], [2.0, 2.0], [1.5, 3.0], [3.0, 1.2]],
            |work, [near, far], scene| {
                let ends = scene.inputs(
                    [("near value", 2.0), ("far value", 10.0)],
                    -10.0..=10.0,
                    0.5,
                );
                let [from, to] = ends.map(Value::from);
                // Row by row up the screen, the value says which row of tiles is there.
                for row in 0..150 {
                    let s = (f64::from(row) + 0.5) / 150.0;
                    let along = work(s, ends, [near, far]);
                    if row % 25 == 12 {
                        let label = format!(
                            "the value from {from} to {to} at s = {}",
                            spaces::format::short(s)
                        );
                        scene.value(label, along);
                    }
                    if !scene.draws_scenery {
                        continue;
                    }
                    let (tile, y) =
                        (22.0 * ((1.0 - s) / near + s / far), f64::from(row) - 75.0);
                    for column in -4..4 {
                        let dark =
                            (f64::from(column) + along.floor()).rem_euclid(2.0) == 0.0;
                        let left = f64::from(column) * tile;
                        scene.fill(
                            if dark { PURPLE } else { YELLOW },
                            rectangle(left, left + tile, y, y + 1.0),
                        );
                    }
                }
            },
        )
        .vary(&["near w", "far w"], 0.5..=9.0, 0.1)
        .starter(
            starter::value_at,
            "The far tiles are as tall on the screen as the near ones.",
        )
        .mistake(
            |s, value, w| (1.0 - s) * value[0] / w[0] + s * value[1] / w[1],
            "Once they are divided by w, your two weights no longer add up to 1. \
             Divide the result by their sum.",
        )
        .mistake(
            |s, value, w| {
                starter::value_at(s, [value[0] / w[0], value[1] / w[1]], w)
                    * starter::value_at(s, w, w)
            },
            "w itself does not change steadily across the screen. It is 1 / w that \
             does.",
        )
        .mistake(
            |s, value, w| solution::value_at(s, value, [w[1], w[0]]),
            "The tiles crowd together at the near end. Each weight is divided by \
             its own vertex's w, not multiplied.",
        )
        .alternative(|s, value, w| {
            let in_world = s * w[0] / (s * w[0] + (1.0 - s) * w[1]);
            value[0] + in_world * (value[1] - value[0])
        })
}
