//! Below the waterline.

mod solution;
mod starter;

use pipeline::plane::{Rect, area, clip_polygon};

use crate::kit::*;

type Work = fn(&[Vertex], f64) -> Vec<Vertex>;

/// A waterline that passes through corners. Rounding may add corners there, but no area.
fn through_corners(work: Work, [level]: [f64; 1], scene: &mut Scene) {
    for (name, corners) in houses() {
        let kept = work(&corners, level);
        scene.outline(GREY, corners);
        scene.value(format!("the area that is left of {name}"), area(&kept));
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::under_water)
        .cases(
            ["level", "roll"],
            &[[5.0, 0.2], [90.0, 0.0], [-10.0, 2.0], [20.0, 4.0], [-90.0, 0.0]],
            |work, [level, roll], scene| {
                let berg = [
                    at(-45.0, -50.0),
                    at(35.0, -60.0),
                    at(70.0, -20.0),
                    at(15.0, 65.0),
                    at(-40.0, 40.0),
                    at(-70.0, -10.0),
                ]
                .map(|it| it.rotate(roll));
                scene.assume(berg.iter().all(|it| (it.y - level).abs() > 0.5));
                scene.outline(GREY, berg);
                scene.polygon("the part under water", BLUE, work(&berg, level));
                if scene.is_extra() {
                    // In a small iceberg, a small margin is a large mistake.
                    let small = berg.map(|it| it.scale(vec2(0.01, 0.01)));
                    let name = "that part when all lengths are divided by 100";
                    scene.polygon(name, BLUE, work(&small, level * 0.01));
                }
                scene.line(WHITE, [at(-100.0, level), at(100.0, level)]);
            },
        )
        .vary(&["level"], -75.0..=75.0, 0.5)
        .vary(&["roll"], -3.2..=3.2, 0.01)
        .cases(["level"], &[[10.0], [-40.0], [40.0], [50.0], [-50.0]], through_corners)
        .vary(&["level"], -50.0..=50.0, 10.0)
        .starter(
            starter::under_water,
            "One corner is missing, and two others are out of order.",
        )
        .mistake(
            |all, level| starter::under_water(&[all, &all[..1]].concat(), level),
            "All the corners are there, but two are out of order. Walking an edge \
             that enters the water, which do you meet first: the crossing, or the \
             end?",
        )
        .mistake(
            |all, level| {
                let mut kept = solution::under_water(all, level);
                kept.retain(|it| *it != all[0]);
                kept
            },
            "The first corner is lost. A polygon has as many edges as corners: the \
             last one leads back to the first.",
        )
        .alternative(|all, level| {
            clip_polygon(Rect::from([-1e3, 1e3, -1e3, level]), all).unwrap_or_default()
        })
}
