//! Yaw and pitch, and the view transformation that undoes them.

use std::f64::consts::FRAC_PI_2;

use spaces::Vertex3;

use crate::prelude::*;
use crate::shared::solid::{
    AXES, PointMap, camera, flat_view, ground, sweep, triple, vertex,
};

const AHEAD: Vertex3 = vertex(0.0, 0.0, -1.0);

state! {
    pub(super) struct YawAndPitchArgs {
        yaw: f64 = 0.9,
        pitch: f64 = 0.6,
        view: View = View { yaw: 0.35, pitch: 0.5 },
    }
}

pub(super) fn yaw_and_pitch(args: &YawAndPitchArgs) -> Drawn {
    let mut figure = Figure::new("A camera aimed by two turns, in each order.");
    let yaw = figure.slider(&args.yaw, "yaw", -1.57..=1.57, 0.01)?;
    let pitch = figure.slider(&args.pitch, "pitch", -1.57..=1.57, 0.01)?;
    let view = *args.view;
    for (title, pitch_first) in [("Pitch, then yaw", true), ("Yaw, then pitch", false)]
    {
        let aimed = |point: Vertex3, yaw, pitch| match pitch_first {
            true => point.rotate_x(pitch).rotate_y(yaw),
            false => point.rotate_y(yaw).rotate_x(pitch),
        };
        let mut panel = Panel::new([-3.4, 3.5, -1.3, 3.8]);
        ground(&mut panel, view, 2, 1.0);
        view.axes(&mut panel, 1.3);
        let lens = vertex(0.0, 0.0, -3.4);
        panel.line((0.0, 0.0), view.at(lens), MUTED.dashed().thin());
        // Each turn starts where the one before it ended.
        let (yaw_before, pitch_before) = if pitch_first {
            (0.0, pitch)
        } else {
            (yaw, 0.0)
        };
        let arcs = [
            (
                sweep(view, pitch, &|angle| aimed(lens, yaw_before, angle)),
                "pitch",
                SECOND,
            ),
            (
                sweep(view, yaw, &|angle| aimed(lens, angle, pitch_before)),
                "yaw",
                ACCENT,
            ),
        ];
        for (arc, name, style) in arcs {
            let side = if name == "yaw" {
                LabelSide::Above
            } else {
                LabelSide::Right
            };
            panel.label_near(arc[arc.len() / 2], side, name, style);
            panel.arrow_along(arc, style.thick());
        }
        // Much nearer than the arcs, so that they pass clear of it.
        let picture = [(-0.5, -0.32), (0.5, -0.32), (0.5, 0.32), (-0.5, 0.32)]
            .map(|(x, y)| view.at(aimed(vertex(x, y, -1.5), yaw, pitch)));
        panel.line((0.0, 0.0), view.at(aimed(lens, yaw, pitch)), MUTED.dashed().thin());
        panel.rules(picture.map(|corner| [vec2(0.0, 0.0), corner]), MUTED);
        panel.polygon(picture, INK);
        panel.line(picture[0], picture[1], X.thick());

        let right = aimed(vertex(1.0, 0.0, 0.0), yaw, pitch);
        which_way_is_up(
            &mut panel,
            vec2(right.y, aimed(vertex(0.0, 1.0, 0.0), yaw, pitch).y),
        );
        let verdict = if right.y.abs() < 0.005 {
            "level"
        } else {
            "tilted"
        };
        panel.title(title);
        panel.caption(&format!("The camera's right is {}: {verdict}", triple(right)));
        panel.orbit(&args.view);
        figure.panel(panel);
    }
    Ok(figure)
}

/// A small copy of the camera's picture, in which the world's y axis points along `up`.
fn which_way_is_up(panel: &mut Panel, up: Point) {
    let (middle, up) = (vec2(2.65, 3.15), polar(0.45, up.y.atan2(up.x)));
    let level = vec2(up.y, -up.x);
    panel.rect([1.9, 3.4, 2.6, 3.7], INK.hollow());
    panel.line((1.9, 2.6), (3.4, 2.6), X.thick());
    panel.line(middle - level, middle + level, MUTED);
    panel.arrow(middle, middle + up, Y);
}

pub(super) fn view_steps() -> Drawn {
    let mut figure = Figure::new(
        "A camera and a point from above, as the camera's placement is undone.",
    );
    let (position, point, yaw) =
        (vec3(4.0, 1.0, 2.0), vertex(1.0, 2.0, 0.0), FRAC_PI_2);
    let maps: [(&str, PointMap); 3] = [
        ("World space", &|point| point),
        ("Position undone", &|point| point.translate(-position)),
        ("Yaw undone", &|point| point.translate(-position).rotate_y(-yaw)),
    ];
    for (title, map) in maps {
        let mut panel = flat_view(220.0, [-4.0, 5.2, 3.6, -4.4], AXES[0], AXES[2]);
        let seen = |point| vec2(map(point).x, map(point).z);
        let placed = |own: Vertex3| seen(own.rotate_y(yaw).translate(position));
        let eye = placed(vertex(0.0, 0.0, 0.0));
        panel.polyline(
            [eye, placed(vertex(0.0, 0.0, -3.0)), seen(point)],
            ACCENT.dashed(),
        );
        camera(&mut panel, eye, placed(AHEAD) - eye);
        panel.point(seen(point), LabelSide::Above, &triple(map(point)), ACCENT);
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

pub(super) fn heading() -> Drawn {
    let mut figure =
        Figure::new("The forward direction from above, with its two parts.");
    let yaw = 0.85;
    let ahead = vec2(AHEAD.rotate_y(yaw).x, AHEAD.rotate_y(yaw).z);
    let mut panel = flat_view(280.0, [-1.15, 0.6, 0.22, -1.12], AXES[0], AXES[2]);

    panel.angle((0.0, 0.0), -FRAC_PI_2 - yaw, -FRAC_PI_2, "yaw", INK);
    panel.arrow((0.0, 0.0), (0.0, ahead.y), Z.thick());
    panel.arrow((0.0, ahead.y), ahead, X.thick());
    panel.arrow((0.0, 0.0), ahead, ACCENT.thick());
    panel.label((0.0, ahead.y / 2.0), LabelSide::Right, "$-cos(yaw)$", Z);
    panel.label((ahead.x / 2.0, ahead.y), LabelSide::Above, "$-sin(yaw)$", X);
    panel.label(ahead / 2.0, LabelSide::BelowLeft, "forwards,\nlength 1", ACCENT);
    figure.panel(panel);
    Ok(figure)
}
