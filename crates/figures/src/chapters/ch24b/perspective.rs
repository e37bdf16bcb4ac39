//! Why weights on the screen are not weights in the scene.

use crate::prelude::*;

state! { pub(super) struct ScreenHalfwayArgs { far: f64 = 3.0, s: f64 = 0.5 } }

pub(super) fn screen_halfway(args: &ScreenHalfwayArgs) -> Drawn {
    let mut figure = Figure::new("A slanting edge, seen from the side.");
    let far = figure.slider(&args.far, "$w_b$", 1.0..=4.0, 0.25)?;
    let s = figure.slider(&args.s, "$s$", 0.0..=1.0, 0.05)?;
    let t = (s / far) / ((1.0 - s) + s / far);
    let (eye, a, b) = (vec2(0.0, 0.0), vec2(1.0, -0.6), vec2(far, 0.3 * far));
    let screen = 0.62;
    let seen = |at: Point| at * (screen / at.x);
    let p = a + (b - a) * t;

    let mut panel = Panel::sized(360.0, [-0.45, 4.35, -1.15, 1.5]);
    for end in [a, b] {
        panel.line(eye, end, MUTED.thin().dashed());
    }
    panel.line((screen, -0.75), (screen, 0.75), MUTED);
    panel.label((screen, 0.75), LabelSide::towards((0.0, 1.0)), "screen", MUTED);
    panel.line(seen(a), seen(b), SECOND.thick());
    panel.line(a, b, INK.thick());
    panel.line(eye, p, ACCENT);
    panel.dot(seen(p), SECOND);
    panel.point(p, LabelSide::towards((1.0, -1.0)), &equation("$t$", t), ACCENT);
    panel.point(a, LabelSide::towards((0.0, -1.0)), "$a$", INK);
    panel.point(b, LabelSide::towards((0.0, 1.0)), "$b$", INK);
    panel.point(eye, LabelSide::towards((0.0, -1.0)), "camera", INK);
    panel.caption(&format!(
        "{} of the way on the screen is {} of the way in the scene.",
        num(s),
        num(t)
    ));
    figure.panel(panel);
    Ok(figure)
}

pub fn tiled_floor() -> Drawn {
    const TILES: u32 = 4;
    // A place on the floor is (across, away), each from 0 to 1.
    fn correct(at: Point) -> Point {
        vec2(2.0 * at.x - 1.0, -1.7) / (1.0 + 2.0 * at.y)
    }
    fn on_screen(at: Point) -> Point {
        let (first, last) = (correct(vec2(0.0, 0.0)), correct(vec2(1.0, 1.0)));
        let middle = correct(if at.x > at.y {
            vec2(1.0, 0.0)
        } else {
            vec2(0.0, 1.0)
        });
        first + (middle - first) * at.x.max(at.y) + (last - middle) * at.x.min(at.y)
    }

    let mut figure = Figure::new("A tiled floor, interpolated in two ways.");
    for (title, corrected) in
        [("Weights from the screen", false), ("Weights from the scene", true)]
    {
        let place = if corrected { correct } else { on_screen };
        let mut panel = Panel::sized(280.0, [-1.05, 1.05, -1.75, -0.5]);
        panel.title(title);
        let at = |x: u32, y: u32| place(vec2(x.into(), y.into()) / f64::from(TILES));
        for (x, y) in (0..TILES * TILES).map(|n| (n % TILES, n / TILES)) {
            if (x + y) % 2 == 1 {
                let tile = [at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)];
                panel.polygon(tile, SECOND.solid().borderless());
            }
        }
        let floor = [at(0, 0), at(TILES, 0), at(TILES, TILES), at(0, TILES)];
        panel.polygon(floor, INK.hollow());
        panel.line(floor[0], floor[2], ACCENT.dashed());
        figure.panel(panel);
    }
    Ok(figure)
}
