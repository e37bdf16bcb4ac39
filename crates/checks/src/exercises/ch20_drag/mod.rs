//! The map that slips.

mod solution;
mod starter;

use pipeline::plane::{Mapping, Rect};

use crate::kit::*;

type Work = fn(Rect, Rect, Vector2<f64>) -> Rect;

fn a(window: Rect, viewport: Rect) -> f64 {
    viewport.width() / window.width()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::drag)
        .cases(
            ["window width", "window height", "drag x", "drag y"],
            &[
                [160.0, 160.0, 40.0, 25.0],
                [200.0, 200.0, -30.0, 0.0],
                [80.0, 160.0, 20.0, -60.0],
                [400.0, 100.0, -50.0, 10.0],
            ],
            |work, [width, height, x, y], scene| {
                let size = [("viewport width", 200.0), ("viewport height", 200.0)];
                let [across, up] = scene.inputs(size, 50.0..=200.0, 10.0);
                let centers = [
                    ("window x", 0.0),
                    ("window y", 0.0),
                    ("viewport x", 0.0),
                    ("viewport y", 0.0),
                ];
                let [wx, wy, vx, vy] = scene.inputs(centers, -30.0..=30.0, 1.0);
                let viewport = Rect::centered(at(vx, vy), across, up);
                let window = Rect::centered(at(wx, wy), width, height);
                let dragged = work(window, viewport, vec2(x, y));
                scene.value("the window (left, right, bottom, top)", dragged);
                scene.outline(
                    GREY,
                    FLAG.map(|it| Mapping::between(window, viewport).apply(it)),
                );
                scene.fill(
                    PURPLE,
                    FLAG.map(|it| Mapping::between(dragged, viewport).apply(it)),
                );
                scene.line(WHITE, [at(0.0, 0.0), at(x, y)]);
                scene.dot(WHITE, at(x, y));
            },
        )
        .starter(
            starter::drag,
            "The picture moves against the pointer, and by the wrong amount.",
        )
        .alternative(|window, viewport, by| {
            let slid = Mapping::between(viewport.pan(by), window);
            let [low, high] =
                [at(viewport.left, viewport.bottom), at(viewport.right, viewport.top)]
                    .map(|it| slid.apply(it));
            Rect { left: low.x, right: high.x, bottom: low.y, top: high.y }
        })
        .mistake(
            |window, viewport, by| starter::drag(window, viewport, -by),
            "The direction is right, but not the distance. A is pixels for each \
             world unit: to turn pixels into world units, divide by it.",
        )
        .mistake(
            |window, viewport, by| window.pan(by / a(window, viewport)),
            "The distance is right, but the picture moves against the pointer. The \
             window is a camera: move it left, and the picture goes right.",
        )
        .mistake(
            |window, viewport, by| window.pan(-by / a(window, viewport)),
            "That is right until the picture is stretched. Then y has a factor of \
             its own, B.",
        )
        .mistake(
            |window, _, by| window.pan(-by),
            "The drag is in pixels, and the window is in world units.",
        )
}
