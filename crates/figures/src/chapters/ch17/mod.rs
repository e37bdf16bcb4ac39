//! Chapter 17: aiming a camera, undoing that, and the box that it sees.

mod aiming;
mod floor;

use spaces::Volume;

use crate::prelude::*;
use crate::shared::solid::{AXES, PointMap, camera, flat_view, triple, vertex};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("yaw-and-pitch", aiming::yaw_and_pitch),
    still!("view-steps", aiming::view_steps),
    still!("heading", aiming::heading),
    live!("over-the-floor", floor::over_the_floor),
    still!("viewing-box", viewing_box),
    still!("box-to-cube", box_to_cube),
];

fn viewing_box() -> Drawn {
    let mut figure =
        Figure::new("A box in front of the camera, with its six sides named.");
    let view = View { yaw: 1.05, pitch: 0.3 };
    let (near, far) = (3.2, 7.0);
    let mut panel = Panel::new([-1.5, 8.8, -1.9, 3.4]);
    let faces = [near, far].map(|d| {
        [(-1.5, -1.2), (1.5, -1.2), (1.5, 1.2), (-1.5, 1.2)].map(|(x, y)| (x, y, -d))
    });
    panel.line((0.0, 0.0), view.at((0.0, 0.0, -far)), MUTED.dashed().thin());
    view.cage(&mut panel, faces, MUTED);
    for (face, style) in faces.into_iter().zip([ACCENT, SECOND]) {
        panel.polygon(face.map(|corner| view.at(corner)), style);
        panel.dot(view.at((0.0, 0.0, face[0].2)), style);
    }
    view.axes(&mut panel, 1.2);
    panel.dot((0.0, 0.0), INK);
    panel.label((-0.5, -0.35), LabelSide::Below, "camera", INK);
    panel.dot(view.at(faces[0][0]), INK);
    panel.label(
        view.at(faces[0][0]) - vec2(0.5, 0.25),
        LabelSide::Below,
        "$(l, b, -n)$",
        INK,
    );
    panel.point(view.at(faces[1][2]), LabelSide::Right, "$(r, t, -f)$", INK);
    panel.label(view.at(faces[0][1]), LabelSide::Below, "near plane, $z = -n$", ACCENT);
    panel.label(view.at(faces[1][3]), LabelSide::Above, "far plane, $z = -f$", SECOND);
    figure.panel(panel);
    Ok(figure)
}

state! { struct BoxToCubeArgs { r#box: [f64; 6] = [-4.0, 4.0, 1.0, 5.0, 1.0, 5.0] } }

fn box_to_cube(args: &BoxToCubeArgs) -> Drawn {
    let mut figure =
        Figure::new("A box moved to the origin, and scaled to the NDC cube.");
    let volume = Volume::from(*args.r#box);
    spaces::Step::Ortho(volume)
        .check()
        .map_err(|error| error.to_string())?;
    let maps: [(&str, f64, PointMap); 3] = [
        ("Camera space", 1.0, &|point| point),
        ("Translated", 1.0, &|point| point.translate(-volume.center())),
        ("Scaled: NDC", -1.0, &|point| point.ortho(volume)),
    ];
    for (title, z_way, map) in maps {
        let mut panel =
            flat_view(220.0, [3.0 * z_way, -6.0 * z_way, -2.6, 6.8], AXES[2], AXES[1]);
        let seen = |y, z| {
            let point = map(vertex(0.0, y, z));
            vec2(point.z, point.y)
        };
        let [near, far] = [volume.near, volume.far]
            .map(|d| [volume.bottom, volume.top].map(|y| seen(y, -d)));
        panel.polygon([near[0], far[0], far[1], near[1]], MUTED.thin());
        panel.polyline(near, ACCENT.thick());
        panel.polyline(far, SECOND.thick());
        panel.label(near[1], LabelSide::Above, "near", ACCENT);
        panel.label(far[1], LabelSide::Above, "far", SECOND);
        panel.dot(seen(4.0, -2.0), INK);
        if map(vertex(0.0, 0.0, 0.0)) == vertex(0.0, 0.0, 0.0) {
            camera(&mut panel, (0.0, 0.0), (-1.0, 0.0));
        }
        panel.title(title);
        panel.caption(&triple(map(vertex(2.0, 4.0, -2.0))));
        figure.panel(panel);
    }
    Ok(figure)
}
