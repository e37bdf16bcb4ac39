//! A cut at any angle.

mod solution;
mod starter;

use pipeline::plane::{Rect, area, clip_polygon};

use crate::kit::*;

type Work = fn(&[Vertex], Vertex, f64) -> Vec<Vertex>;

/// A level blade that passes through corners. Rounding may add corners there, but no area.
fn through_corners(work: Work, [y]: [f64; 1], scene: &mut Scene) {
    for (name, corners) in houses() {
        let kept = work(&corners, at(0.0, y), 0.0);
        scene.outline(GREY, corners);
        scene.value(format!("the area that is left of {name}"), area(&kept));
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::slice)
        .cases(
            ["x", "y", "angle"],
            &[
                [10.0, -10.0, 0.6],
                [0.0, 20.0, 0.0],
                [-20.0, 0.0, 4.0],
                [0.0, 95.0, 0.1],
                [0.0, -95.0, 0.0],
            ],
            |work, [x, y, angle], scene| {
                let corners = scene.input("corners", 5.0, 3.0..=8.0, 1.0);
                let fruit: Vec<_> = ring(70.0, corners as u32).collect();
                let height = |it: &Vertex| it.translate(vec2(-x, -y)).rotate(-angle).y;
                scene.assume(fruit.iter().all(|it| height(it).abs() > 0.5));
                scene.outline(GREY, fruit.clone());
                scene.polygon("the piece", YELLOW, work(&fruit, at(x, y), angle));
                if scene.is_extra() {
                    // In a small fruit, a small margin is a large mistake.
                    let shrunk = |it: &Vertex| it.scale(vec2(0.01, 0.01));
                    let small: Vec<_> = fruit.iter().map(shrunk).collect();
                    let piece = work(&small, shrunk(&at(x, y)), angle);
                    scene.polygon(
                        "the piece when all lengths are divided by 100",
                        YELLOW,
                        piece,
                    );
                }
                scene.line(
                    WHITE,
                    placed([at(-300.0, 0.0), at(300.0, 0.0)], angle, vec2(x, y)),
                );
            },
        )
        .vary(&["x", "y"], -70.0..=70.0, 1.0)
        .vary(&["angle"], -3.2..=3.2, 0.01)
        .cases(["y"], &[[10.0], [-40.0], [40.0], [50.0], [-50.0]], through_corners)
        .vary(&["y"], -50.0..=50.0, 10.0)
        .starter(starter::slice, "Nothing is cut.")
        .mistake(
            |all, point, angle| {
                solution::slice(all, point, angle + std::f64::consts::PI)
            },
            "That is the other piece. Facing along x, your left is where y is \
             positive.",
        )
        .mistake(
            |all, point, angle| solution::slice(all, point, -angle),
            "The blade leans the other way. To get into its space, turn by minus \
             its angle.",
        )
        .mistake(
            |all, _, angle| solution::slice(all, at(0.0, 0.0), angle),
            "The blade passes through the origin, not through `point`.",
        )
        .mistake(
            |all, point, angle| {
                let kept = solution::slice(all, point, angle);
                kept.into_iter().filter(|it| all.contains(it)).collect()
            },
            "The corners that are outside have gone, but nothing has taken their \
             place. An edge that enters or leaves adds its crossing.",
        )
        .alternative(|all, point, angle| {
            let by = vec2(point.x, point.y);
            let flat: Vec<_> = all
                .iter()
                .map(|it| it.translate(-by).rotate(-angle))
                .collect();
            let kept = clip_polygon(Rect::from([-1e3, 1e3, 0.0, 1e3]), &flat)
                .unwrap_or_default();
            kept.into_iter()
                .map(|it| it.rotate(angle).translate(by))
                .collect()
        })
}
