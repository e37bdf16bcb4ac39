//! The chapters and live figures, as the browser sees them. The scripts in
//! `book/theme/live` pass events in and pictures out; `docs/live.md` tells how.
//!
//! ```
//! web::install(&[("05", || course::start(5).unwrap())], &[], &[]);
//! let mut demo = web::Demo::new("05".into(), "", Vec::new())?;
//! demo.resize(500, 500);
//! demo.key_down("KeyW");
//! demo.key_up("KeyW");
//! assert!(demo.advance(0.0));
//! assert!(demo.history(20, 250).contains("ends as"));
//! # Ok::<(), String>(())
//! ```

mod demo;
#[cfg(feature = "figures")]
mod figure;
mod gl_painter;
mod installed;
mod panic;

// For the crate that the book's builder writes for each page.
pub use common::Player;
#[cfg(feature = "figures")]
pub use figures::FigureSpec;

pub use demo::Demo;
#[cfg(feature = "figures")]
pub use figure::figure;
pub use gl_painter::{GlPainter, install_gl};
#[cfg(feature = "figures")]
pub use installed::with_figures::{InstalledSource, install};
pub use installed::{InstalledLesson, install_lessons};
pub use panic::{rehearse_panic, report_panics};
