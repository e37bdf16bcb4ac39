//! What dividing by d does to a picture.

use cgmath::Vector3;

use crate::prelude::*;

/// Where a point appears on a pane 1 from the eye.
fn image(point: Vector3<f64>) -> Point {
    point.truncate() / -point.z
}

pub(super) fn depth_not_distance() -> Drawn {
    let mut figure =
        Figure::new("Three windows in a wall, and their images on a pane.");
    let (eye, near, depth) = (vec2(0.0, 0.0), 2.0, 4.0);
    let mut panel = Panel::sized(360.0, [-2.2, 7.0, -0.8, 4.9]);
    panel.line((-2.2, depth), (7.0, depth), MUTED);
    panel.line((-1.6, near), (4.2, near), MUTED.thin());
    for x in [0.0, 2.8, 5.6] {
        let ends = [x - 0.7, x + 0.7].map(|x| vec2(x, depth));
        panel.polygon([eye, ends[0], ends[1]], SECOND.borderless());
        panel.line(ends[0], ends[1], SECOND.thick());
        panel.line(ends[0] * near / depth, ends[1] * near / depth, ACCENT.thick());
    }
    panel.brace((-1.7, 0.0), (-1.7, depth), "$d$", INK);
    panel.label((2.8, depth), LabelSide::Above, "three equal windows", SECOND);
    panel.label((4.2, near), LabelSide::Right, "three equal\nimages", ACCENT);
    panel.point(eye, LabelSide::Below, "eye", INK);
    panel.title("From above");
    figure.panel(panel);
    Ok(figure)
}

state! { pub(super) struct VanishingPointArgs { drift: f64 = 0.0, climb: f64 = 0.0 } }

pub(super) fn vanishing_point(args: &VanishingPointArgs) -> Drawn {
    let mut figure = Figure::new("Parallel rails, whose images run to one point.");
    let drift = figure.slider(&args.drift, "drift", -0.8..=0.8, 0.05)?;
    let climb = figure.slider(&args.climb, "climb", -0.2..=0.4, 0.05)?;
    let rail = |x: f64, d: f64| {
        image(vec3(x + drift * (d - 1.0), climb * (d - 1.0) - 1.0, -d))
    };
    let limit = vec2(drift, climb);
    let mut panel = Panel::sized(360.0, [-1.3, 1.3, -1.05, 0.6]);
    panel.frame();
    panel.line((-1.3, 0.0), (1.3, 0.0), MUTED.dashed().thin());
    let depths = (2..80).map(|n| f64::from(n) / 2.0);
    panel.rules(depths.map(|d| [rail(-1.0, d), rail(1.0, d)]), SECOND.thin());
    for x in [-0.8, 0.8] {
        panel.line(rail(x, 1.0), limit, INK);
    }
    panel.point(limit, LabelSide::Above, &pair(limit), ACCENT);
    panel.label((-1.3, 0.0), LabelSide::BelowRight, "horizon", MUTED);
    figure.panel(panel);
    Ok(figure)
}

state! { pub(super) struct DollyZoomArgs { angle: f64 = 90.0 } }

pub(super) fn dolly_zoom(args: &DollyZoomArgs) -> Drawn {
    let mut figure = Figure::new("A row of gates, from near and from far.");
    let degrees = figure.slider(&args.angle, "$θ$", 15.0..=110.0, 1.0)?;
    for degrees in [30.0, degrees] {
        let tangent = (degrees / 2.0).to_radians().tan();
        // The camera stands where the first gate fills two thirds of the picture.
        let first = 1.5 / tangent;
        let gate = |n: i32| {
            let d = first + 1.2 * f64::from(n);
            [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
                .map(|(x, y)| image(vec3(x, y, -d)) / tangent)
        };
        let mut panel = Panel::sized(250.0, [-1.0, 1.0, -1.0, 1.0]);
        panel.frame();
        panel.polygon([gate(0)[0], gate(5)[0], gate(5)[3], gate(0)[3]], MUTED.thin());
        for n in 1..6 {
            panel.polyline(gate(n), SECOND);
        }
        panel.polyline(gate(0), ACCENT.thick());
        panel.title(&format!("{}°, from {} away", num(degrees), rounded(first, 1)));
        figure.panel(panel);
    }
    Ok(figure)
}
