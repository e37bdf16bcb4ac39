//! The box of glOrtho and the frustum of glFrustum, from outside and from the camera.

use std::f64::consts::{PI, TAU};

use cgmath::Vector3;
use pipeline::clip;
use pipeline::plane::Rect;
use spaces::{Step, Vertex3, Vertex4, Volume};

use super::{divided, project};
use crate::prelude::*;

type Wire = [Vector3<f64>; 2];

pub fn near_and_far() -> Drawn {
    let mut figure = Figure::new("Near and far are distances, seen from the side.");
    for (near, far) in [(1.0, 4.0), (-2.0, 2.0)] {
        let mut panel = Panel::new([3.2, -5.2, -2.4, 2.4]);
        panel.frame();
        panel.title(&format!("$n$ = {}, $f$ = {}", num(near), num(far)));
        panel.rect([-near, -far, -1.3, 1.3], SECOND);
        panel.arrow((-0.1, 0.0), (-5.0, 0.0), MUTED.thin());
        panel.label((-5.1, 0.0), LabelSide::AboveLeft, "$-z$", MUTED);
        panel.camera((0.0, 0.0), [vec2(0.0, 0.0), vec2(0.0, 1.4), vec2(1.4, 0.0)], INK);
        panel.label((0.55, -0.25), LabelSide::Below, "camera", INK.borderless());
        for (name, distance) in [("near", near), ("far", far)] {
            panel.line((-distance, -1.3), (-distance, 1.3), SECOND.thick());
            panel.label((-distance, 1.3), LabelSide::Above, name, SECOND);
            panel.label(
                (-distance, -1.3),
                LabelSide::Below,
                &format!("$z$ = {}", num(-distance)),
                Z,
            );
        }
        figure.panel(panel);
    }
    Ok(figure)
}

state! {
    pub(super) struct OrthoArgs {
        l: f64 = 0.0,
        r: f64 = 1.5,
        b: f64 = -1.5,
        t: f64 = 1.5,
        n: f64 = -2.0,
        f: f64 = 2.0,
        view: View = View { yaw: 0.85, pitch: 0.3 },
    }
}

pub(super) fn ortho(args: &OrthoArgs) -> Drawn {
    let mut figure = Figure::new("A sphere, and the box of glOrtho.");
    let OrthoArgs { l, r, b, t, n, f, view } = args;
    let volume = sliders(&mut figure, 1.5, [-2.0, 2.0], [l, r, b, t, n, f])?;
    let at = |ring: u32, slice: u32| {
        let pole = Vertex3 { x: 0.0, y: 0.0, z: 1.0 };
        let tipped = pole.rotate_y(PI * f64::from(ring) / 12.0);
        tipped.rotate_z(TAU * f64::from(slice) / 24.0).at3()
    };
    let mut wires = Vec::new();
    for (ring, slice) in
        (0..12).flat_map(|ring| (0..24).map(move |slice| (ring, slice)))
    {
        wires.extend((slice % 3 == 0).then(|| [at(ring, slice), at(ring + 1, slice)]));
        wires.extend((ring % 3 == 0).then(|| [at(ring, slice), at(ring, slice + 1)]));
    }
    let scene = WireScene {
        wires,
        center: vec3(0.0, 0.0, 0.0),
        reach: 2.8,
        is_ball: true,
    };
    scene.draw(figure, view, "glOrtho", Step::Ortho(volume))
}

state! {
    pub(super) struct FrustumArgs {
        l: f64 = -0.4,
        r: f64 = 0.4,
        b: f64 = -0.4,
        t: f64 = 0.2,
        n: f64 = 1.0,
        f: f64 = 6.0,
        view: View = View { yaw: 1.0, pitch: 0.4 },
    }
}

pub(super) fn frustum(args: &FrustumArgs) -> Drawn {
    let mut figure = Figure::new("A railway track, and the frustum of glFrustum.");
    let FrustumArgs { l, r, b, t, n, f, view } = args;
    let volume = sliders(&mut figure, 1.0, [0.1, 8.0], [l, r, b, t, n, f])?;
    let rails = [-0.3, 0.3].map(|x| [vec3(x, -0.6, 1.0), vec3(x, -0.6, -8.0)]);
    let sleepers =
        (-2..=16).map(|n| [-0.45, 0.45].map(|x| vec3(x, -0.6, -0.5 * f64::from(n))));
    let wires = sleepers.chain(rails).collect();
    let scene = WireScene {
        wires,
        center: vec3(0.0, -0.4, -3.6),
        reach: 4.7,
        is_ball: false,
    };
    scene.draw(figure, view, "glFrustum", Step::Perspective(volume))
}

fn sliders(
    figure: &mut Figure,
    widest: f64,
    [nearest, farthest]: [f64; 2],
    args: [&Arg<f64>; 6],
) -> Result<Volume, String> {
    let mut sides = [0.0; 6];
    for (n, arg) in args.into_iter().enumerate() {
        let range = if n < 4 {
            -widest..=widest
        } else {
            nearest..=farthest
        };
        sides[n] = figure.slider(arg, &format!("${}$", arg.name()), range, 0.1)?;
    }
    Ok(sides.into())
}

/// A scene in camera space, and how much of it the view from outside takes in.
struct WireScene {
    wires: Vec<Wire>,
    center: Vector3<f64>,
    reach: f64,
    /// Whether it is the unit sphere, whose far side is then drawn faint.
    is_ball: bool,
}

impl WireScene {
    fn draw_wires(&self, panel: &mut Panel, view: View, wires: &[Wire], style: Style) {
        let towards_reader = view.towards_reader();
        let is_hidden =
            |[a, b]: &Wire| self.is_ball && (a + b).dot(towards_reader) < 0.0;
        for (hidden, style) in [(true, style.ruled()), (false, style)] {
            let wires = wires.iter().filter(|wire| is_hidden(wire) == hidden);
            panel.rules(wires.map(|wire| wire.map(|end| view.at(end))), style);
        }
    }

    fn draw(
        self,
        mut figure: Figure,
        view_arg: &Arg<View>,
        call: &str,
        projection: Step,
    ) -> Drawn {
        let view = **view_arg;
        let middle = crate::shared::windows::vertex(view.at(self.center));
        let bounds = Rect::centered(middle, 2.0 * self.reach, 1.8 * self.reach);
        let mut outside = Panel::new(bounds.into());
        outside.title("From outside");
        outside.frame();
        outside.orbit(view_arg);
        self.draw_wires(&mut outside, view, &self.wires, MUTED.faint());

        let mut picture = Panel::sized(220.0, [-1.0, 1.0, -1.0, 1.0]);
        picture.title("In NDC");
        picture.frame();
        let note = match projection.check() {
            Err(error) => format!("OpenGL refuses this: {error}."),
            Ok(()) => {
                let clipped = self.wires.iter().filter_map(|wire| {
                    clip::line(wire.map(|end| project(projection, end)))
                });
                let clipped: Vec<_> = clipped.collect();
                picture.rules(clipped.iter().map(|ends| ends.map(divided)), ACCENT);

                let undo = projection.inverse().matrix();
                let back = |at: Vertex4| {
                    let at = at.multiply(undo);
                    vec3(at.x, at.y, at.z) / at.w
                };
                let faces = [-1.0, 1.0].map(|z| {
                    Rect::NDC
                        .corners()
                        .map(|at| back(Vertex4 { x: at.x, y: at.y, z, w: 1.0 }))
                });
                outside.polygon(faces[0].map(|corner| view.at(corner)), SECOND.faint());
                view.cage(&mut outside, faces, SECOND.thin());
                let kept = clipped
                    .iter()
                    .map(|ends| ends.map(|end| back(end.position)));
                self.draw_wires(&mut outside, view, &kept.collect::<Vec<_>>(), ACCENT);
                for (face, name) in faces.into_iter().zip(["near", "far"]) {
                    outside.label_near(
                        view.at(face[3]),
                        LabelSide::Above,
                        name,
                        SECOND,
                    );
                }
                format!("`{call}{}`", tuple(&projection.numbers()))
            }
        };
        view.axes(&mut outside, if self.is_ball { 2.4 } else { 1.4 });
        figure.panel(outside);
        figure.panel(picture);
        figure.note(&note);
        figure.hint("Drag the first picture to walk round it.");
        Ok(figure)
    }
}
