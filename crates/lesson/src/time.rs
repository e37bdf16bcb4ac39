//! The time, as a lesson reads it.

use std::cell::Cell;

/// How long one lesson has run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    pub ticks: u64,
    /// A lesson that has read the time needs it to go on passing.
    pub was_read: bool,
}

thread_local! {
    /// That of the lesson whose code is running.
    static CURRENT: Cell<Stopwatch> = Cell::default();
}

/// The seconds since the lesson started, or was last reset. They are counted in ticks,
/// so a key script gives the same picture every time.
///
/// Any method of a lesson may ask, and the lesson then keeps running. Anywhere else,
/// another thread included, the answer is 0.
///
/// ```
/// use common::prelude::*;
///
/// #[derive(Clone, Default)]
/// struct Demo;
///
/// impl Lesson for Demo {
///     const TITLE: &str = "Dawn";
/// }
///
/// impl Draw for Demo {
///     fn draw(&self, gl: &mut Frame) {
///         draw_in_square_viewport(gl, Color::rgb(seconds() as f32, 0.0, 0.0));
///     }
/// }
///
/// let mut player = common::Player::new::<Demo>();
/// player.play(&"wait*12".parse().unwrap());
/// assert_eq!(player.picture(common::DEFAULT_SIZE).unwrap().pixel(0, 0), [51, 0, 0]);
/// ```
pub fn seconds() -> f64 {
    let Stopwatch { ticks, .. } = CURRENT.get();
    CURRENT.set(Stopwatch { ticks, was_read: true });
    ticks as f64 / 60.0
}

/// Runs a lesson's code, with [`seconds`] reading `stopwatch`.
pub(crate) fn timed<T>(stopwatch: &Cell<Stopwatch>, work: impl FnOnce() -> T) -> T {
    let outer = CURRENT.replace(stopwatch.get());
    let result = work();
    stopwatch.set(CURRENT.replace(outer));
    result
}
