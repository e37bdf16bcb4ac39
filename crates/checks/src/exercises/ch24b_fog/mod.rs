//! Fog from the depth buffer.

mod solution;
mod starter;

use pipeline::Interpolate;

use crate::kit::*;

type Work = fn(f64, f64, f64) -> f64;

/// Two rows of posts, each faded by its distance as the answer finds it.
fn avenue(work: Work, [near, far]: [f64; 2], scene: &mut Scene) {
    let fog = Color::rgb(0.75, 0.8, 0.85);
    scene.fill(fog, rectangle(-100.0, 100.0, -100.0, 100.0));
    for n in (0..8).rev() {
        let ahead = near + (far - near) * (f64::from(n) + 1.0) / 9.0;
        let depth = far / (far - near) * (1.0 - near / ahead);
        let found = work(depth, near, far);
        let label = format!("the distance at depth {}", spaces::format::short(depth));
        scene.value(label, found);
        let color = PURPLE.times(0.6).lerp(fog, (found / far).clamp(0.0, 1.0));
        let size = 14.0 * far / ahead;
        for x in [-size, size] {
            scene.fill(
                color,
                rectangle(x - 0.14 * size, x + 0.14 * size, -0.7 * size, size),
            );
        }
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::distance)
        .cases(
            ["near", "far"],
            &[[1.0, 10.0], [2.0, 20.0], [0.5, 50.0], [4.0, 6.0]],
            avenue,
        )
        .vary(&["near"], 0.5..=4.0, 0.1)
        .vary(&["far"], 5.0..=50.0, 0.5)
        .starter(
            starter::distance,
            "Even the nearest posts are deep in the fog. Depth doesn't grow steadily \
             with distance.",
        )
        .mistake(
            |depth, near, _| near / (1.0 - depth),
            "That would be right if the far plane were endlessly far away. Keep the \
             factor f / (f - n).",
        )
        .mistake(
            |depth, near, far| -solution::distance(depth, near, far),
            "That is the z in camera space. A distance ahead is positive.",
        )
        .alternative(|depth, near, far| 1.0 / ((1.0 - depth) / near + depth / far))
}
