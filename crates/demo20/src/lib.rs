//! Chapter 20: world windows and viewports.

mod drawing;

use cgmath::vec2;
use common::plane::{Mapping, Rect, exact, read, working};
use common::prelude::*;
use serde_json::{Value, json};

const GREY: Color = Color::rgb(0.2, 0.2, 0.2);
const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);

/// How the viewport is chosen.
#[derive(Clone, Copy, PartialEq)]
enum Viewport {
    Undistorted,
    WholeScreen,
    Given(Rect),
}

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    window: Rect,
    viewport: Viewport,
    overview: bool,
    /// The point of the world that the pointer took hold of.
    held: Option<Vertex>,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            window: Rect { left: -4.0, right: 8.0, bottom: -1.0, top: 5.0 },
            viewport: Viewport::Undistorted,
            overview: true,
            held: None,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "World windows and viewports";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "world window left", |demo| demo.pan(-0.01, 0.0)),
        hold(Key::Right, "world window right", |demo| demo.pan(0.01, 0.0)),
        hold(Key::Up, "world window up", |demo| demo.pan(0.0, 0.01)),
        hold(Key::Down, "world window down", |demo| demo.pan(0.0, -0.01)),
        hold(Key::W, "zoom in: a smaller window", |demo| demo.resize(0.98, 0.98)),
        hold(Key::S, "zoom out", |demo| demo.resize(1.0 / 0.98, 1.0 / 0.98)),
        hold(Key::A, "a narrower window", |demo| demo.resize(0.98, 1.0)),
        hold(Key::D, "a wider window", |demo| demo.resize(1.0 / 0.98, 1.0)),
        press(Key::F, "fit the window to the drawing", Demo::fit),
        press(Key::V, "viewport: undistorted, or the whole screen", |demo| {
            demo.viewport = match demo.viewport {
                Viewport::WholeScreen => Viewport::Undistorted,
                _ => Viewport::WholeScreen,
            }
        }),
        press(Key::O, "hide or show the overview", |demo| {
            demo.overview = !demo.overview
        }),
    ];
    const POINTER: &[(&str, &str)] =
        &[("drag", "pan"), ("wheel", "zoom about the pointer")];
    const SETTINGS: &[Setting<Self>] = &[
        Setting::new("world", "l,r,b,t", "The world window", |demo, text| {
            demo.window = read::rect("world window", text)?;
            Ok(())
        }),
        Setting::new(
            "viewport",
            "l,r,b,t",
            "The viewport, in pixels [default: the largest undistorted one]",
            |demo, text| {
                demo.viewport = Viewport::Given(read::rect("viewport", text)?);
                Ok(())
            },
        ),
    ];

    // doc-region-begin pointer
    fn pointer(&mut self, Pointer { action, x, y, size }: Pointer) {
        let to_world = self.mapping(size).inverse();
        let under = to_world.apply(Vertex { x, y });
        match (action, self.held) {
            (PointerAction::Down, _) => self.held = Some(under),
            (PointerAction::Drag, Some(held)) => {
                self.set_window(
                    self.window.pan(vec2(held.x - under.x, held.y - under.y)),
                );
            }
            (PointerAction::Scroll(notches), _) => {
                self.set_window(self.window.zoom(0.85_f64.powf(notches), under));
            }
            _ => self.held = None,
        }
    }
    // doc-region-end pointer

    fn status(&self) -> String {
        let edges: [f64; 4] = self.window.into();
        format!("world window {}", working::list(&edges))
    }

    fn working(&self, size: Size) -> String {
        working::mapping(self.window, self.fixed_viewport(size), size)
    }

    fn answer(&self, size: Size) -> Value {
        let (viewport, Mapping { a, b, c, d }) =
            exact::mapping(self.window, self.fixed_viewport(size), size);
        let viewport: [f64; 4] = viewport.into();
        json!({"a": a, "b": b, "c": c, "d": d, "viewport": viewport})
    }
}

impl Demo {
    /// The viewport, unless it follows the world window's shape.
    fn fixed_viewport(&self, screen: Size) -> Option<Rect> {
        match self.viewport {
            Viewport::Undistorted => None,
            Viewport::WholeScreen => Some(screen.into()),
            Viewport::Given(viewport) => Some(viewport),
        }
    }

    fn viewport(&self, screen: Size) -> Rect {
        let undistorted = Rect::from(screen).largest_inside(self.window.aspect());
        self.fixed_viewport(screen).unwrap_or(undistorted)
    }

    fn mapping(&self, screen: Size) -> Mapping {
        Mapping::between(self.window, self.viewport(screen))
    }

    /// Moves by fractions of the window, so that the picture's speed suits any zoom.
    fn pan(&mut self, across: f64, up: f64) {
        let width = self.window.width().abs();
        let height = self.window.height().abs();
        self.set_window(self.window.pan(vec2(across * width, up * height)));
    }

    fn resize(&mut self, across: f64, up: f64) {
        let (width, height) = (self.window.width() * across, self.window.height() * up);
        self.set_window(Rect::centered(self.window.center(), width, height));
    }

    fn fit(&mut self) {
        let bounds = drawing::bounds();
        self.set_window(bounds.zoom(1.1, bounds.center()));
    }

    /// Stops short of a window that is too large or too small to compute with.
    fn set_window(&mut self, window: Rect) {
        if window.check("world window").is_ok() {
            self.window = window;
        }
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        gl.clear_color(GREY);
        gl.clear(Buffer::Color);
        if let Some(to_ndc) = open(gl, self.window, self.viewport(gl.size())) {
            drawing::draw(gl, &to_ndc);
        }
        if self.overview {
            self.draw_overview(gl);
        }
    }
}

impl Demo {
    /// The same drawing through a second window, into a second viewport.
    fn draw_overview(&self, gl: &mut Frame) {
        let screen = Rect::from(gl.size());
        let unit = screen.width().min(screen.height()) / 100.0;
        let corner = [
            2.0 * unit,
            44.0 * unit,
            screen.top - 23.0 * unit,
            screen.top - 2.0 * unit,
        ];
        let both = [drawing::bounds().corners(), self.window.corners()].concat();
        let all = Rect::around(both)
            .unwrap_or(self.window)
            .smallest_around(2.0);
        if let Some(to_ndc) = open(gl, all.zoom(1.15, all.center()), corner.into()) {
            drawing::draw(gl, &to_ndc);
            gl.color(Color::WHITE);
            gl.begin(Mode::LineLoop);
            for corner in self.window.corners() {
                gl.vertex(corner.in_space("world").follow(&to_ndc));
            }
            gl.end();
        }
    }
}

/// Clears `viewport`, and gives the chain that shows `window` in it.
fn open(gl: &mut Frame, window: Rect, viewport: Rect) -> Option<Chain> {
    let screen = Rect::from(gl.size());
    let pixels = viewport
        .map_corners(|corner| screen.clamp(corner))
        .to_pixels();
    if pixels.width == 0 || pixels.height == 0 {
        return None;
    }
    draw_in_viewport(gl, pixels, BACKGROUND);

    // doc-region-begin open
    let to_screen = Mapping::between(window, viewport).chain();
    let to_ndc = Mapping::between(pixels.into(), Rect::NDC).chain();
    Some(to_screen.in_space("screen").follow(&to_ndc))
    // doc-region-end open
}
