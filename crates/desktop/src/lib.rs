//! OpenGL contexts on this computer: in a window, or off screen.

#[allow(unsafe_code)]
pub mod capture;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod egl;
#[allow(unsafe_code)]
mod offscreen;
mod window;

pub use offscreen::Offscreen;
pub use window::{Window, has_display, with_key_labels};
