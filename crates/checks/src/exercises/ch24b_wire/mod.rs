//! Wires from weights.

mod solution;
mod starter;

use cgmath::InnerSpace;

use crate::kit::*;

type Work = fn([f64; 3], [f64; 3], f64) -> f64;

/// How thick a wire is, and the side of the squares that show it.
const WIRE: f64 = 8.0;
const SQUARE: f64 = 2.0;

/// A triangle on a fixed base, with its third corner at (`x`, `y`).
fn outlined(work: Work, [x, y]: [f64; 2], scene: &mut Scene) {
    let corners = [at(-90.0, -50.0), at(90.0, -50.0), at(x, y)];
    let opposite = |n: usize| (corners[(n + 1) % 3], corners[(n + 2) % 3]);
    let sides = [0, 1, 2]
        .map(opposite)
        .map(|(from, to)| (to - from).magnitude());
    let part = |n, p: Vertex| {
        let (from, to) = opposite(n);
        (to - from).perp_dot(p - from) / 2.0
    };
    let area = part(2, corners[2]);
    for weights in [[0.1, 0.5, 0.4], [0.5, 0.1, 0.4], [0.45, 0.5, 0.05]] {
        let label = format!("the distance at the weights {}", Value::from(weights));
        scene.value(label, work(weights, sides, area));
    }
    scene.fill(PURPLE, corners);
    if scene.is_extra() {
        return;
    }
    for n in 0..90 * 70 {
        let step = vec2(f64::from(n % 90) + 0.5, f64::from(n / 90) + 0.5) * SQUARE;
        let (p, half) = (corners[0].translate(step), SQUARE / 2.0);
        let weights = [0, 1, 2].map(|n| part(n, p) / area);
        if weights.iter().all(|&it| it >= 0.0) && work(weights, sides, area) < WIRE {
            scene.fill(
                YELLOW,
                rectangle(p.x - half, p.x + half, p.y - half, p.y + half),
            );
        }
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::to_nearest_side)
        .cases(["x", "y"], &[[70.0, 20.0], [0.0, 90.0], [-80.0, 0.0]], outlined)
        .starter(
            starter::to_nearest_side,
            "The three wires aren't equally thick. A weight is a share of an area, not \
             a distance.",
        )
        .mistake(
            |weights, sides, area| solution::to_nearest_side(weights, sides, area / 2.0),
            "Every distance is half what it should be. A triangle's area is half of its \
             base times its height.",
        )
        .mistake(
            |weights, sides, area| {
                let heights = [0, 1, 2].map(|n| 2.0 * weights[n] * area / sides[n]);
                heights[0].max(heights[1]).max(heights[2])
            },
            "That's the distance to the farthest side.",
        )
        .alternative(|weights, sides, area| {
            let [a, b, c] = [0, 1, 2].map(|n| weights[n] / sides[n]);
            2.0 * area * a.min(b).min(c)
        })
}
