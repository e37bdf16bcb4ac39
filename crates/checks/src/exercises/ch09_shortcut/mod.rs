//! Any chain in two steps.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&[(Vector2<f64>, f64)]) -> (f64, Vector2<f64>);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::shortcut)
        .cases(
            ["legs", "distance", "turn"],
            &[[3.0, 30.0, 0.4], [1.0, 50.0, 1.2], [2.0, 35.0, -0.7], [5.0, 15.0, 0.0]],
            |work, [legs, distance, turn], scene| {
                let leg = |n: u32| {
                    (vec2(distance, -8.0 * f64::from(n)), turn / f64::from(n + 1))
                };
                let route: Vec<_> = (0..legs as u32).map(leg).collect();
                let mut flag = FLAG;
                for &(offset, angle) in &route {
                    scene.outline(GREY, flag);
                    flag = flag.map(|it| it.translate(offset).rotate(angle));
                }
                let (angle, offset) = work(&route);
                let moved =
                    FLAG.map(|it| it.in_space("flag").rotate(angle).translate(offset));
                scene.shape("the flag", YELLOW, moved);
                scene.outline(WHITE, flag);
            },
        )
        .vary(&["legs"], 1.0..=8.0, 1.0)
        .vary(&["distance"], -40.0..=40.0, 0.5)
        .vary(&["turn"], -3.2..=3.2, 0.01)
        .starter(starter::shortcut, "The shortcut goes nowhere.")
        .mistake(
            |route| (solution::shortcut(route).0, route.iter().map(|leg| leg.0).sum()),
            "The angle is right, but offsets cannot simply be added: each is turned \
             by every rotation that comes after it.",
        )
        .mistake(
            |route| (0.0, solution::shortcut(route).1),
            "The flag's foot is right, but the flag has not turned.",
        )
        .mistake(
            |route| {
                let end = route
                    .iter()
                    .fold(at(0.0, 0.0), |it, leg| it.rotate(leg.1).translate(leg.0));
                (solution::shortcut(route).0, vec2(end.x, end.y))
            },
            "Each leg translates first and rotates second. You have them the other \
             way round.",
        )
        .alternative(|route| {
            let chain = route
                .iter()
                .fold(Chain::default(), |it, leg| it.translate(leg.0).rotate(leg.1));
            let matrix = chain.matrix();
            (matrix.x.y.atan2(matrix.x.x), vec2(matrix.w.x, matrix.w.y))
        })
}
