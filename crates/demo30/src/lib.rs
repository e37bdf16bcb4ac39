//! Chapter 30: a model viewer.
#![allow(unsafe_code)]

mod gpu;
mod orbit;

use std::f32::consts::PI;
use std::rc::Rc;

use cgmath::{Deg, Matrix4};
use common::opengl::prelude::*;
use gpu::Gpu;
use model::Model;
use orbit::Orbit;
use serde_json::{Value, json};

/// The model, and where it is seen from.
#[derive(Clone)]
pub struct Demo {
    /// Shared, so that starting again does not copy it.
    model: Rc<Model>,
    camera: Orbit,
    z_is_up: bool,
    outlines: bool,
    last_pointer: (f64, f64),
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            model: Rc::new(harbour::model()),
            camera: Orbit::default(),
            z_is_up: false,
            outlines: false,
            last_pointer: (0.0, 0.0),
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "A model viewer";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "orbit left", |demo| demo.camera.turn(-0.03, 0.0)),
        hold(Key::Right, "orbit right", |demo| demo.camera.turn(0.03, 0.0)),
        hold(Key::Up, "orbit up", |demo| demo.camera.turn(0.0, -0.03)),
        hold(Key::Down, "orbit down", |demo| demo.camera.turn(0.0, 0.03)),
        hold(Key::Equal, "zoom in", |demo| demo.camera.zoom_by(1.02)),
        hold(Key::Minus, "zoom out", |demo| demo.camera.zoom_by(1.0 / 1.02)),
        hold(Key::A, "slide left", |demo| demo.camera.slide(-0.015, 0.0)),
        hold(Key::D, "slide right", |demo| demo.camera.slide(0.015, 0.0)),
        hold(Key::W, "slide up", |demo| demo.camera.slide(0.0, 0.015)),
        hold(Key::S, "slide down", |demo| demo.camera.slide(0.0, -0.015)),
        press(Key::Z, "the model's y or z is up", |demo| demo.z_is_up = !demo.z_is_up),
        press(Key::Space, "outlines on or off", |demo| demo.outlines = !demo.outlines),
    ];
    const POINTER: &[(&str, &str)] = &[("drag", "orbit"), ("wheel", "zoom")];
    const SETTINGS: &[Setting<Self>] =
        &[Setting::new("file", "FILE", "A glTF, OBJ, PLY or STL file", Demo::open)
            .positional()];

    // doc-region-begin pointer
    fn pointer(&mut self, Pointer { action, x, y, size }: Pointer) {
        match action {
            PointerAction::Drag => {
                let radians_per_pixel = PI / size.height as f32;
                let right = (x - self.last_pointer.0) as f32 * radians_per_pixel;
                let up = (y - self.last_pointer.1) as f32 * radians_per_pixel;
                self.camera.turn(-right, up);
            }
            PointerAction::Scroll(notches) => {
                self.camera.zoom_by(1.1_f32.powf(notches as f32));
            }
            PointerAction::Down | PointerAction::Up => {}
        }
        self.last_pointer = (x, y);
    }
    // doc-region-end pointer

    fn status(&self) -> String {
        self.model.summary()
    }

    fn working(&self, _: Size) -> String {
        let (min, max) = self.corners();
        format!("{}, from {min:?} to {max:?}\n", self.status())
    }

    fn answer(&self, _: Size) -> Value {
        let (min, max) = self.corners();
        json!({"triangles": self.model.triangles(), "min": min, "max": max})
    }
}

impl Demo {
    fn open(&mut self, file: &str) -> Result<(), String> {
        self.model = Rc::new(model::open(file)?);
        Ok(())
    }

    fn corners(&self) -> ([f64; 3], [f64; 3]) {
        (self.model.bounds.min.into(), self.model.bounds.max.into())
    }
}

impl DrawWithGl for Demo {
    type Gpu = Gpu;

    const SHADERS: [Source; 2] = [shader!("viewer.vert"), shader!("viewer.frag")];

    fn upload(&self) -> Result<Gpu, String> {
        Gpu::upload(&self.model)
    }

    // doc-region-begin draw
    fn draw(&self, gpu: &Gpu, program: &Program, Size { width, height }: Size) {
        let style = if self.outlines { gl::LINE } else { gl::FILL };
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::Viewport(0, 0, width, height);
            gl::ClearColor(0.04, 0.08, 0.12, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            gl::Enable(gl::DEPTH_TEST);
            gl::Enable(gl::PROGRAM_POINT_SIZE);
            gl::PolygonMode(gl::FRONT_AND_BACK, style);
        }
        let aspect = width as f32 / height as f32;
        let stand_up =
            Matrix4::from_angle_x(Deg(if self.z_is_up { -90.0 } else { 0.0 }));
        let model_to_camera = self.camera.world_to_camera(aspect) * stand_up;
        program.bind();
        program.set_matrix4(c"model_to_camera", model_to_camera);
        program.set_matrix4(c"projection", self.camera.camera_to_clip(aspect));
        program.set_int(c"emission_picture", 1);

        for part in self.model.opaque_parts() {
            gpu.draw(part, program);
        }
        let (indices, see_through) = self.model.far_to_near(model_to_camera);
        gpu.mesh.replace_last_indices(&indices);
        for part in &see_through {
            gpu.draw(part, program);
        }
    }
    // doc-region-end draw
}
