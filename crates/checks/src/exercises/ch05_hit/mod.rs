//! A click on the paddle.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>) -> bool;

/// Clicks all over the window.
fn grid() -> Vec<Vertex> {
    let click = |n: i32| at(f64::from(n % 20) - 9.5, f64::from(n / 20) - 9.5);
    (0..400).map(|n| click(n).scale(vec2(0.1, 0.1))).collect()
}

/// Clicks just inside and just outside each edge and corner of a paddle.
fn near_edges(position: Vector2<f64>) -> Vec<Vertex> {
    let near = |half: f64| {
        [0.0, half - 0.0002, half + 0.0002]
            .map(|it| [it, -it])
            .concat()
    };
    let row = |y| {
        near(0.1)
            .into_iter()
            .map(move |x| at(x, y).translate(position))
    };
    near(0.3).into_iter().flat_map(row).collect()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::is_hit)
        .cases(
            ["x", "y"],
            &[[-0.6, 0.4], [0.0, 0.0], [0.8, 0.0], [0.3, -0.6]],
            |work, [x, y], scene| {
                scene.space("NDC", 1.0);
                scene.fill(
                    PURPLE,
                    placed(rectangle(-0.1, 0.1, -0.3, 0.3), 0.0, vec2(x, y)),
                );
                let clicks = if scene.is_extra() {
                    near_edges(vec2(x, y))
                } else {
                    grid()
                };
                for click in clicks {
                    let hit = work(click, vec2(x, y));
                    scene.value(
                        format!("the answer for a click at {}", Value::from(click)),
                        hit,
                    );
                    if hit {
                        scene.dot(WHITE, click);
                    }
                }
            },
        )
        .vary(&["x", "y"], -0.7..=0.7, 0.01)
        .starter(
            starter::is_hit,
            "The clicks that count are on the far side of the window, and at the \
             wrong height.",
        )
        .alternative(|click, by| {
            let within = |at: f64, middle: f64, half: f32| {
                (middle as f32 - half..middle as f32 + half).contains(&(at as f32))
            };
            within(click.x, by.x, 0.1) && within(click.y, by.y, 0.3)
        })
        .mistake(
            |click, by| solution::is_hit(click, vec2(by.x, 0.0)),
            "x is right now, but the hits do not follow the paddle up and down. \
             Which space is the y that you test in?",
        )
        .mistake(
            |click, by| solution::is_hit(click, -by),
            "The hits are opposite the paddle. Translating by its position leads \
             from the paddle's space to NDC; a click has to go the other way.",
        )
}
