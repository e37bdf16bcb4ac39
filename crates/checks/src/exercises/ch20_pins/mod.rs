//! Two fingers on a map.

mod solution;
mod starter;

use pipeline::plane::{Mapping, Rect};

use crate::kit::*;

type Work = fn([Vertex; 2], [Vertex; 2], Rect) -> Rect;

fn between([a, b]: [Vertex; 2]) -> Rect {
    Rect { left: a.x, right: b.x, bottom: a.y, top: b.y }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::window_for)
        .cases(
            ["finger x", "finger y", "viewport left"],
            &[
                [230.0, 200.0, 20.0],
                [150.0, 140.0, 0.0],
                [260.0, 120.0, 60.0],
                [70.0, 250.0, 40.0],
            ],
            |work, [x, y, left], scene| {
                let viewport = Rect { left, right: 280.0, bottom: 30.0, top: 270.0 };
                let foot =
                    scene.inputs([("flag x", 0.0), ("flag y", 0.0)], -50.0..=50.0, 1.0);
                let flag = placed(FLAG, 0.0, foot.into());
                let (world, screen) = ([flag[3], flag[1]], [at(100.0, 60.0), at(x, y)]);
                if !scene.assume((x - 100.0).abs() >= 10.0 && (y - 60.0).abs() >= 10.0)
                {
                    return;
                }
                let window = work(world, screen, viewport);
                scene.value("the window (left, right, bottom, top)", window);
                scene.look(
                    Chain::default()
                        .translate(vec2(-150.0, -150.0))
                        .scale(vec2(1.0, 1.0) / 150.0),
                );
                scene.outline(GREY, viewport.corners());
                scene.fill(
                    PURPLE,
                    flag.map(|it| Mapping::between(window, viewport).apply(it)),
                );
                screen
                    .into_iter()
                    .for_each(|finger| scene.dot(WHITE, finger));
            },
        )
        .vary(&["finger x", "finger y"], 30.0..=270.0, 1.0)
        .starter(starter::window_for, "The window takes no notice of the fingers.")
        .mistake(
            |world, _, _| between(world),
            "That window puts the two points in the viewport's corners. They must \
             land under the fingers, with more of the world round them.",
        )
        .mistake(
            |world, screen, viewport| {
                viewport.map_corners(|it| {
                    Mapping::between(between(world), between(screen)).apply(it)
                })
            },
            "The viewport's edges have been sent from the world to the screen. They \
             are on the screen already, and must go the other way.",
        )
        .mistake(
            |world, screen, viewport| {
                solution::window_for(
                    world,
                    screen,
                    viewport.pan(vec2(-viewport.left, -viewport.bottom)),
                )
            },
            "The window is the right size, but supposes that the viewport starts at \
             (0, 0).",
        )
        .alternative(|world, screen, viewport| {
            viewport.map_corners(|it| {
                Mapping::between(between(screen), between(world)).apply(it)
            })
        })
}
