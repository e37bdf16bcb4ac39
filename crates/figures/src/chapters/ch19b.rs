//! Chapter 19b: a camera's axes, and the matrices that are made from them.

use cgmath::{Deg, EuclideanSpace, Matrix, Matrix4, Point3, perspective};

use crate::prelude::*;
use crate::shared::matrix_line::{COLUMN_STYLES, matrix_panel};
use crate::shared::solid::{AXES, camera, flat_view, ground, triple, vertex};

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("camera-axes", camera_axes),
    live!("view-rows", view_rows),
    live!("look-at", look_at),
    live!("projection-entries", projection_entries),
];

fn camera_axes() -> Drawn {
    let mut figure =
        Figure::new("A camera's right, up and back, as the world sees them.");
    let (view, position) = (View { yaw: 0.7, pitch: 0.2 }, vec3(4.0, 1.0, 2.0));
    let aimed = |x, y, z| {
        vertex(x, y, z)
            .rotate_x(0.6_f64.asin())
            .rotate_y(std::f64::consts::FRAC_PI_2)
            .at3()
    };
    let mut panel = Panel::new([-1.1, 4.9, -1.3, 1.8]);
    panel.frame();
    let eye = view.at(position);
    ground(&mut panel, view, 5, 1.0);
    view.axes(&mut panel, 1.0);
    panel.line(eye, view.at((position.x, 0.0, position.z)), MUTED.dotted());
    let sight = view.at(position + aimed(0.0, 0.0, -1.7));
    panel.arrow(eye, sight, MUTED.dashed());
    panel.label(sight, LabelSide::Above, "looking", MUTED);
    for (name, axis, side, style) in [
        ("right $U$", aimed(1.0, 0.0, 0.0), LabelSide::Right, X),
        ("up $V$", aimed(0.0, 1.0, 0.0), LabelSide::AboveRight, Y),
        ("back $N$", aimed(0.0, 0.0, 1.0), LabelSide::Right, Z),
    ] {
        let tip = view.at(position + axis);
        panel.arrow(eye, tip, style.thick());
        panel.label(tip, side, &format!("{name} {}", triple(axis)), style);
    }
    panel.point(eye, LabelSide::BelowLeft, &triple(position), INK);
    figure.panel(panel);
    Ok(figure)
}

state! {
    struct ViewRowsArgs { lamp: Point = vec2(3.0, -3.0), yaw: f64 = -37.0 }
}

fn view_rows(args: &ViewRowsArgs) -> Drawn {
    let mut figure = Figure::new("A lamp's projections onto a camera's axes.");
    let yaw = figure
        .slider(&args.yaw, "yaw", -90.0..=90.0, 1.0)?
        .to_radians();
    // Seen from above, a point of the panel is (x, z), and z runs down the page.
    let (eye, lamp) = (vec2(-2.0, 0.0), *args.lamp);
    let (right, back) = (vec2(yaw.cos(), -yaw.sin()), vec2(yaw.sin(), yaw.cos()));
    let mut panel = flat_view(360.0, [-5.0, 5.0, 2.8, -5.0], AXES[0], AXES[2]);
    panel.arrow(eye, lamp, ACCENT);
    let mut amounts = Vec::new();
    for (axis, name, style) in [(right, "U", X), (back, "N", Z)] {
        let amount = axis.dot(lamp - eye);
        panel.line(eye - axis * 12.0, eye + axis * 12.0, style.dashed().thin());
        panel.line(eye, eye + axis * amount, style);
        panel.line(eye + axis * amount, lamp, MUTED.dotted());
        panel.arrow(eye, eye + axis, style.thick());
        panel.label_near(eye + axis, LabelSide::Auto, &format!("${name}$"), style);
        amounts.push(equation(&format!("${name} · (p − C)$"), amount));
    }
    camera(&mut panel, eye, -back);
    panel.label_near(eye, LabelSide::Left, "$C$", INK);
    panel.handle(&args.lamp, "the lamp", lamp, 0.5, ACCENT);
    panel.label_near(lamp, LabelSide::AboveRight, "$p$", ACCENT);
    figure.panel(panel);
    figure.note(&amounts.join(" and "));
    Ok(figure)
}

state! {
    struct LookAtArgs {
        step: usize = 3,
        round: f64 = 90.0,
        up: f64 = 35.0,
        view: View = View { yaw: 0.95, pitch: 0.3 },
    }
}

fn look_at(args: &LookAtArgs) -> Drawn {
    let mut figure = Figure::new("A camera's axes, found from an eye and a target.");
    let step = figure.stepper(&args.step, 3);
    let round = figure.slider(&args.round, "round", -180.0..=180.0, 5.0)?;
    let lift = figure.slider(&args.up, "up", 0.0..=90.0, 5.0)?;
    let view = *args.view;
    let aimed = vertex(0.0, 0.0, 2.6).rotate_x(-lift.to_radians());
    let (eye, up) = (aimed.rotate_y(round.to_radians()).at3(), vec3(0.0, 1.0, 0.0));
    let is_overhead = up.cross(eye).magnitude() < 1e-9;
    let hint = if is_overhead {
        vec3(0.0, 0.0, -1.0)
    } else {
        up
    };
    let matrix = Matrix4::look_at_rh(Point3::from_vec(eye), Point3::origin(), hint);

    let mut panel = Panel::sized(350.0, [-3.9, 3.9, -1.6, 4.3]);
    panel.frame();
    panel.orbit(&args.view);
    ground(&mut panel, view, 3, 1.0);
    let at = view.at(eye);
    panel.line(at, view.at((eye.x, 0.0, eye.z)), MUTED.dotted());
    panel.line(at, (0.0, 0.0), ACCENT.dashed());
    panel.arrow(at, view.at(eye + up * 1.5), MUTED.dashed());
    let found = [2, 0, 1].into_iter().take(step);
    for row in found.clone() {
        let tip = view.at(eye + matrix.row(row).truncate() * 1.5);
        panel.arrow(at, tip, COLUMN_STYLES[row].thick());
        let name = ["$U$", "$V$", "$N$"][row];
        panel.label_near(tip, LabelSide::towards(tip - at), name, COLUMN_STYLES[row]);
    }
    panel.label_near(view.at(eye + up * 1.5), LabelSide::Above, "up", MUTED);
    panel.point((0.0, 0.0), LabelSide::Below, "target", ACCENT);
    panel.point(at, LabelSide::BelowRight, "eye", INK);
    figure.panel(panel);
    figure.panel(matrix_panel(matrix, &|row, _| {
        if found.clone().any(|it| it == row) {
            COLUMN_STYLES[row].thick()
        } else {
            MUTED
        }
    }));
    figure.note(match step {
        0 => "We know the eye, the target, and which way is up in the world.",
        1 => "$N$ points from the target, through the eye, and out behind.",
        _ if is_overhead => "Up and $N$ are in line, so a spare up has been used.",
        2 => "$U$ is at right angles to up and to $N$, so it's level.",
        _ => "$V$ is at right angles to $N$ and $U$. It's up, tipped over.",
    });
    Ok(figure)
}

state! {
    struct ProjectionEntriesArgs {
        angle: f64 = 90.0,
        aspect: f64 = 1.0,
        near: f64 = 2.0,
        far: f64 = 6.0,
    }
}

fn projection_entries(args: &ProjectionEntriesArgs) -> Drawn {
    let mut figure = Figure::new("A frustum from above, and its projection matrix.");
    let degrees = figure.slider(&args.angle, "$θ$", 20.0..=120.0, 1.0)?;
    let aspect = figure.slider(&args.aspect, "$a$", 0.5..=2.0, 0.1)?;
    let near = figure.slider(&args.near, "$n$", 0.5..=3.0, 0.5)?;
    let far = figure.slider(&args.far, "$f$", 4.0..=7.0, 0.5)?;
    let matrix = perspective(Deg(degrees), aspect, near, far);
    let corner = |side: f64, d: f64| vec2(side * d / matrix.x.x, -d);
    let mut panel = flat_view(340.0, [-7.5, 7.5, 1.3, -7.7], AXES[0], AXES[2]);
    let corners = [(-1.0, near), (1.0, near), (1.0, far), (-1.0, far)];
    panel.polygon(corners.map(|(side, d)| corner(side, d)), SECOND);
    panel.polyline(
        [corner(-1.0, near), vec2(0.0, 0.0), corner(1.0, near)],
        MUTED.dashed(),
    );
    figure.panel(panel);
    figure.panel(matrix_panel(matrix, &|row, column| match (row, column) {
        (0, 0) | (1, 1) | (2, 2 | 3) | (3, 2) => COLUMN_STYLES[row].thick(),
        _ => MUTED,
    }));
    Ok(figure)
}
