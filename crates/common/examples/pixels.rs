//! A lesson that computes its own pixels: a disc on a ramp of blue.

use common::prelude::*;

#[derive(Clone, Default)]
struct Demo {
    radius: f64,
}

impl Lesson for Demo {
    const TITLE: &str = "A disc";
    const KEYS: &[Binding<Self>] = &[hold(Key::W, "grow", |demo| demo.radius += 1.0)];
}

impl DrawPixels for Demo {
    fn draw(&self, size: Size) -> Image {
        Image::from_fn(size, |x, y| {
            let (right, up) = (x - size.width / 2, y - size.height / 2);
            if f64::from(right).hypot(f64::from(up)) < self.radius {
                Color::WHITE
            } else {
                Color::rgb(0.0, 0.0, y as f32 / size.height as f32)
            }
        })
    }
}

fn main() -> std::process::ExitCode {
    common::run_with_pixels::<Demo>()
}
