//! What every chapter shares: the shape of a lesson, input, the command line and the
//! window.
//!
//! ```
//! use common::prelude::*;
//!
//! #[derive(Clone, Default)]
//! struct Demo {
//!     red: f32,
//! }
//!
//! impl Lesson for Demo {
//!     const TITLE: &str = "Blushing";
//!     const KEYS: &[Binding<Self>] = &[hold(Key::W, "redder", |demo| demo.red += 0.1)];
//! }
//!
//! impl Draw for Demo {
//!     fn draw(&self, gl: &mut Frame) {
//!         gl.clear_color(Color::rgb(self.red, 0.0, 0.0));
//!         gl.clear(Buffer::Color);
//!     }
//! }
//!
//! let mut player = common::Player::new::<Demo>();
//! player.play(&"w*2".parse().unwrap());
//! let image = pipeline::render(&player.frame(common::DEFAULT_SIZE));
//! assert_eq!(image.pixel(0, 0), [51, 0, 0]);
//! ```

#[cfg(feature = "window")]
mod app;
mod board;
mod clock;
pub mod help;
mod key;
mod keyboard;
mod lesson;
#[cfg(not(target_arch = "wasm32"))]
pub mod opengl;
pub mod parse;
mod player;
#[cfg(not(target_arch = "wasm32"))]
pub mod png;
mod script;
mod setting;
pub mod trace;
mod viewport;
#[cfg(feature = "window")]
mod window;

#[cfg(feature = "window")]
pub use app::{run, run_with_gl};
pub use board::Board;
pub use clock::TICK;
pub use key::Key;
pub use lesson::{Binding, Draw, Lesson, Pointer, PointerAction, Trigger, hold, press};
pub use numerals::format;
pub use plane::{self, working};
pub use player::Player;
pub use script::Script;
pub use setting::{Setting, SettingInfo};
pub use viewport::{draw_in_square_viewport, draw_in_viewport};

/// The size of a new window, and of a picture for which no size is given.
pub const DEFAULT_SIZE: pipeline::Size = pipeline::Size { width: 500, height: 500 };

/// The names that a lesson needs.
pub mod prelude {
    pub use pipeline::{
        BlendFactor, Buffer, Color, DepthFunc, Feature, Frame, Mode, Size,
    };
    pub use spaces::{
        Chain, FunctionStack, MatrixStack, Traced, Transform, Vertex, Vertex3, Volume,
    };

    pub use crate::{
        Binding, Draw, Key, Lesson, Pointer, PointerAction, Setting,
        draw_in_square_viewport, draw_in_viewport, hold, press,
    };
}
