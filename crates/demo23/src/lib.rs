//! Chapter 23: the viewing volume.

pub mod clipper;
mod floor;
mod scenes;

use common::plane::Projection::{self, Frustum, Ortho};
use common::plane::{Rect, exact, read, working};
use common::prelude::*;
use pipeline::clip::visible;
use serde_json::{Value, json};

const GREY: Color = Color::rgb(0.2, 0.2, 0.2);
const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);

#[derive(Clone, Copy)]
enum Subject {
    Sphere,
    Railway,
    Floor,
}

use Subject::{Floor, Railway, Sphere};

/// What keys 1 to 6 show. The numbers are left, right, bottom, top, near, far.
const VIEWS: [(Subject, Projection, [f64; 6]); 6] = [
    (Sphere, Ortho, [-1.5, 1.5, -1.5, 1.5, -10.0, 10.0]),
    (Sphere, Ortho, [0.0, 1.5, -1.5, 1.5, -10.0, 10.0]),
    (Sphere, Ortho, [0.0, 1.5, 0.0, 1.5, -10.0, 10.0]),
    (Railway, Ortho, [-2.5, 2.5, -2.5, 2.5, 1.0, 60.0]),
    (Railway, Frustum, [-0.5, 0.5, -0.5, 0.5, 1.0, 60.0]),
    (Floor, Frustum, [-1.0, 1.0, -1.0, 1.0, 1.0, 10.0]),
];

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    subject: Subject,
    projection: Projection,
    volume: Volume,
    /// A point of camera space to ask about.
    point: Vertex3,
    /// Where the pointer was, while it is dragging.
    held: Option<(f64, f64)>,
    /// Whether the floor is clipped before it is divided.
    clip_first: bool,
}

impl Default for Demo {
    fn default() -> Demo {
        let (subject, projection, sides) = VIEWS[0];
        let point = Vertex3 { x: 1.2, y: -1.0, z: -4.0 };
        Demo {
            subject,
            projection,
            volume: sides.into(),
            point,
            held: None,
            clip_first: true,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "The viewing volume";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Num1, "the whole sphere", |demo| demo.view(0)),
        press(Key::Num2, "its right half", |demo| demo.view(1)),
        press(Key::Num3, "its upper right quarter", |demo| demo.view(2)),
        press(Key::Num4, "the railway, through glOrtho", |demo| demo.view(3)),
        press(Key::Num5, "the railway, through glFrustum", |demo| demo.view(4)),
        press(Key::Num6, "the floor, through our own clipper", |demo| demo.view(5)),
        press(Key::C, "that clipper off or on", |demo| {
            demo.clip_first = !demo.clip_first
        }),
        hold(Key::A, "decrease left", |demo| demo.change(|v| v.left -= 0.02)),
        hold(Key::D, "increase left", |demo| demo.change(|v| v.left += 0.02)),
        hold(Key::S, "decrease bottom", |demo| demo.change(|v| v.bottom -= 0.02)),
        hold(Key::W, "increase bottom", |demo| demo.change(|v| v.bottom += 0.02)),
        hold(Key::J, "decrease right", |demo| demo.change(|v| v.right -= 0.02)),
        hold(Key::L, "increase right", |demo| demo.change(|v| v.right += 0.02)),
        hold(Key::K, "decrease top", |demo| demo.change(|v| v.top -= 0.02)),
        hold(Key::I, "increase top", |demo| demo.change(|v| v.top += 0.02)),
        hold(Key::Down, "decrease near", |demo| {
            demo.change(|v| v.near -= stride(v.near))
        }),
        hold(Key::Up, "increase near", |demo| {
            demo.change(|v| v.near += stride(v.near))
        }),
        hold(Key::Left, "decrease far", |demo| demo.change(|v| v.far -= stride(v.far))),
        hold(Key::Right, "increase far", |demo| {
            demo.change(|v| v.far += stride(v.far))
        }),
    ];
    const POINTER: &[(&str, &str)] = &[("drag", "slide left, right, bottom and top")];
    const SETTINGS: &[Setting<Self>] = &[
        Setting::new("ortho", "l,r,b,t,n,f", "A box, as for glOrtho", |demo, text| {
            demo.show(Sphere, Ortho, read::volume(Ortho, text)?);
            Ok(())
        }),
        Setting::<Self>::new(
            "frustum",
            "l,r,b,t,n,f",
            "As for glFrustum",
            |demo, text| {
                demo.show(Railway, Frustum, read::volume(Frustum, text)?);
                Ok(())
            },
        )
        .instead_of("ortho"),
        Setting::new("point", "x,y,z", "A point in camera space", |demo, text| {
            demo.point = read::point(text)?;
            Ok(())
        }),
    ];

    fn pointer(&mut self, Pointer { action, x, y, size }: Pointer) {
        if let (PointerAction::Drag, Some((from_x, from_y))) = (action, self.held) {
            let (face, viewport) = (self.face(), self.viewport(size));
            let across = (from_x - x) * face.width() / viewport.width();
            let up = (from_y - y) * face.height() / viewport.height();
            self.change(|v| {
                (v.left, v.right) = (v.left + across, v.right + across);
                (v.bottom, v.top) = (v.bottom + up, v.top + up);
            });
        }
        self.held = if action == PointerAction::Up {
            None
        } else {
            Some((x, y))
        };
    }

    fn status(&self) -> String {
        let sides: [f64; 6] = self.volume.into();
        let call = format!("{}{}", self.projection.name(), working::list(&sides));
        match (self.subject, self.clip_first) {
            (Floor, true) => call + ", clipped",
            (Floor, false) => call + ", not clipped",
            _ => call,
        }
    }

    fn working(&self, _: Size) -> String {
        working::projection(self.projection, self.volume, self.point)
    }

    fn answer(&self, _: Size) -> Value {
        let point = exact::project(self.projection, self.volume, self.point);
        let ndc = point.divide().map(<[f64; 3]>::from);
        json!({"ndc": ndc, "visible": visible(point)})
    }
}

/// Quick when far away, and slow enough near the camera to slice the sphere.
fn stride(distance: f64) -> f64 {
    (distance.abs() / 40.0).max(0.01)
}

impl Demo {
    fn view(&mut self, n: usize) {
        let (subject, projection, sides) = VIEWS[n];
        self.show(subject, projection, sides.into());
    }

    fn show(&mut self, subject: Subject, projection: Projection, volume: Volume) {
        *self = Demo { subject, projection, volume, ..*self };
    }

    /// Stops before two opposite faces meet, or a frustum reaches the camera.
    fn change(&mut self, change: impl Fn(&mut Volume)) {
        let mut volume = self.volume;
        change(&mut volume);
        let signs = |volume: Volume| volume.factors().map(f64::signum);
        if signs(volume) == signs(self.volume) && self.projection.check(volume).is_ok()
        {
            self.volume = volume;
        }
    }

    /// The volume's near face.
    fn face(&self) -> Rect {
        self.volume.into()
    }

    fn viewport(&self, screen: Size) -> Rect {
        Rect::from(screen).largest_inside(self.face().aspect())
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        gl.clear_color(GREY);
        gl.clear(Buffer::Color);
        draw_in_viewport(gl, self.viewport(gl.size()).to_pixels(), BACKGROUND);

        let camera = Chain::from_space("camera");
        let camera_to_ndc = match self.projection {
            Ortho => camera.ortho(self.volume),
            Frustum => camera.perspective(self.volume),
        };
        match self.subject {
            Sphere => scenes::sphere(gl, &camera_to_ndc),
            Railway => scenes::railway(gl, &camera_to_ndc),
            Floor => floor::draw(gl, self.volume, self.clip_first),
        }

        let point = exact::project(self.projection, self.volume, self.point);
        if visible(point)
            && let Some(ndc) = point.divide()
        {
            scenes::cross(gl, ndc, self.face().aspect());
        }
    }
}
