//! Balloons that pop from afar.

mod solution;
mod starter;

use common::circle_corners;

use crate::kit::*;

type Work = fn(Vertex, Vertex, f64) -> bool;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::is_on)
        .cases(
            ["x", "y", "radius"],
            &[[-0.3, 0.2, 0.3], [0.4, -0.4, 0.5], [0.0, 0.0, 0.1]],
            |work, [x, y, radius], scene| {
                scene.space("NDC", 1.0);
                let ring = |radius| circle_corners(radius).into_iter().map(|it| it.translate(vec2(x, y)));
                scene.fill(PURPLE, ring(radius));
                let shares: &[f64] = if scene.is_extra() { &[0.5, 0.999, 1.001, 2.0] } else { &[0.3, 0.6, 0.9, 1.2, 1.5, 1.8] };
                for click in shares.iter().flat_map(|share| ring(share * radius).step_by(2)) {
                    let hit = work(click, at(x, y), radius);
                    scene.value(format!("the answer for a click at {}", Value::from(click)), hit);
                    if hit {
                        scene.dot(WHITE, click);
                    }
                }
            },
        )
        .vary(&["x", "y"], -0.5..=0.5, 0.01)
        .vary(&["radius"], 0.05..=0.5, 0.01)
        .starter(starter::is_on, "Clicks count from well outside the balloon, and the smaller it is, the worse that gets.")
        .mistake(
            |click, center, radius| (click.x - center.x).abs().max((click.y - center.y).abs()) <= radius,
            "That tests a square. A click in one of its corners is outside the circle.",
        )
        .mistake(
            |click, center, radius| (click.x - center.x).hypot(click.y - center.y) <= radius * radius,
            "Now the distance is plain and the radius is squared. Square both, or neither.",
        )
        .alternative(|click, center, radius| (click.x - center.x).hypot(click.y - center.y) < radius)
}
