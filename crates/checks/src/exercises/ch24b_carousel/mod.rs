//! Colours in the wrong corners.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vertex, Vertex, Vertex) -> [f64; 3];

/// A triangle on a fixed base, with its third corner at (`x`, `y`).
fn blended(work: Work, [x, y]: [f64; 2], scene: &mut Scene) {
    scene.assume(y.abs() >= 10.0);
    let [a, b, c] = [at(-80.0, 0.0), at(80.0, 0.0), at(x, y)];
    for p in [a, at(10.0, y / 4.0)] {
        scene.value(
            format!("the list of weights at {}", Value::from(p)),
            work(a, b, c, p),
        );
    }
    if scene.is_extra() {
        return;
    }
    for n in 0..100 * 100 {
        let p = at(f64::from(n % 100 * 2 - 99), f64::from(n / 100 * 2 - 99));
        if solution::weights(a, b, c, p).iter().all(|&it| it >= 0.0) {
            let [red, green, blue] = work(a, b, c, p).map(|it| it as f32);
            let square = rectangle(p.x - 1.0, p.x + 1.0, p.y - 1.0, p.y + 1.0);
            scene.fill(Color::rgb(red, green, blue), square);
        }
    }
    scene.dot(Color::rgb(1.0, 0.0, 0.0), a.translate(vec2(-6.0, 0.0)));
    scene.dot(Color::rgb(0.0, 1.0, 0.0), b.translate(vec2(6.0, 0.0)));
    scene.dot(Color::rgb(0.2, 0.3, 1.0), c.translate(vec2(0.0, 6.0 * y.signum())));
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::weights)
        .cases(["x", "y"], &[[20.0, 88.0], [-30.0, -80.0], [50.0, 40.0]], blended)
        .starter(starter::weights, "At the first corner, all the weight goes to another.")
        .mistake(
            |a, b, c, p| {
                let [on_c, on_a, on_b] = starter::weights(a, b, c, p);
                [on_a, on_b, on_c]
            },
            "The corners are right now, but a clockwise triangle's weights are negative. \
             What sign does its whole area have?",
        )
        .mistake(
            |a, b, c, p| solution::weights(c, a, b, p),
            "The signs are right, but each weight still belongs to another corner.",
        )
        .alternative(|a, b, c, p| {
            let whole = (b - a).perp_dot(c - a);
            let on_b = (p - a).perp_dot(c - a) / whole;
            let on_c = (b - a).perp_dot(p - a) / whole;
            [1.0 - on_b - on_c, on_b, on_c]
        })
}
