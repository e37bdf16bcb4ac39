//! Chapter 28b: colour.

use common::opengl::prelude::*;

const BACKGROUND: [f32; 3] = [0.04, 0.08, 0.12];
/// The whole viewport. The fragment shader paints the wheel on it.
const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

/// How much the wheel is blurred, and which part is blurred in which way.
#[derive(Clone)]
pub struct Demo {
    /// At 1, a whole pair of stripes passes each pixel.
    blur: f32,
    /// An x in NDC. Bytes are mixed to its left, and light to its right.
    divider: f32,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo { blur: 0.4, divider: 0.0 }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Colour";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Up, "more blur", |demo| demo.blur_by(0.01)),
        hold(Key::Down, "less blur", |demo| demo.blur_by(-0.01)),
        hold(Key::Left, "the divider goes left", |demo| demo.slide(-0.02)),
        hold(Key::Right, "the divider goes right", |demo| demo.slide(0.02)),
    ];

    fn status(&self) -> String {
        format!("blur {:.2}: bytes on the left, light on the right", self.blur)
    }
}

impl Demo {
    fn blur_by(&mut self, amount: f32) {
        self.blur = (self.blur + amount).clamp(0.0, 1.0);
    }

    fn slide(&mut self, amount: f32) {
        self.divider = (self.divider + amount).clamp(-1.0, 1.0);
    }
}

impl DrawWithGl for Demo {
    type Gpu = Mesh;

    const SHADERS: [Source; 2] = [shader!("wheel.vert"), shader!("wheel.frag")];

    // doc-region-begin draw
    fn upload(&self) -> Result<Mesh, String> {
        Ok(Mesh::new(&CORNERS, &[2], &[0, 1, 2, 0, 2, 3]))
    }

    fn draw(&self, quad: &Mesh, program: &Program, size: Size) {
        draw_in_square_viewport(size, BACKGROUND);
        program.bind();
        program.set_float(c"blur", self.blur);
        program.set_float(c"divider", self.divider);
        quad.draw();
    }
    // doc-region-end draw
}
