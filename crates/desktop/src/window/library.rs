//! Starting GLFW, and what it knows about the desktop.

use std::cell::RefCell;

use glfw::{Glfw, InitHint, Platform};
use lesson::Key;

macro_rules! glfw_keys {
    ($($key:ident $names:literal,)*) => { &[$((Key::$key, glfw::Key::$key),)*] };
}

/// Each of our keys, in order, beside GLFW's.
pub(super) const GLFW_KEYS: &[(Key, glfw::Key)] = lesson::with_keys!(glfw_keys);

thread_local! {
    /// GLFW gives its reasons only to a callback.
    static LAST_ERROR: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Whether there is a desktop to try.
pub fn has_display() -> bool {
    platform().is_some()
}

/// Left to guess, GLFW prints a complaint about whichever platform is absent.
fn platform() -> Option<Platform> {
    if !cfg!(target_os = "linux") {
        return Some(Platform::Any);
    }
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match (is_set("WAYLAND_DISPLAY"), is_set("DISPLAY")) {
        (true, true) => Some(Platform::Any),
        (true, false) => Some(Platform::Wayland),
        (false, true) => Some(Platform::X11),
        (false, false) => None,
    }
}

pub(super) fn start() -> Result<Glfw, String> {
    glfw::init_hint(InitHint::Platform(platform().unwrap_or(Platform::Any)));
    glfw::init(|_, text| LAST_ERROR.set(text)).map_err(|_| {
        format!(
            "cannot reach the display ({}); check DISPLAY or WAYLAND_DISPLAY, or draw \
             into a file with --png",
            LAST_ERROR.take()
        )
    })
}

pub(super) fn why_no_window() -> String {
    format!(
        "cannot open a window with OpenGL 3.3 ({}); install or update the graphics \
         driver, or draw into a file with --png",
        LAST_ERROR.take()
    )
}

/// Wayland tells the layout only to a window with the focus, and asking GLFW for a
/// label before then crashes.
pub(super) fn knows_layout(glfw: &Glfw) -> bool {
    glfw.get_platform() != Platform::Wayland
}

/// What the user's layout prints on a key, if it prints a character.
pub(super) fn label(key: Key) -> Option<String> {
    let label = GLFW_KEYS[key as usize].1.get_name()?;
    Some(if label == "," {
        Key::Comma.name().to_owned()
    } else {
        label
    })
}

/// Calls `work` with a way to find each key's local label, without opening a window.
pub fn with_key_labels<T>(work: impl FnOnce(&dyn Fn(Key) -> Option<String>) -> T) -> T {
    match platform().and_then(|_| start().ok()).filter(knows_layout) {
        Some(_running) => work(&label),
        None => work(&|_| None),
    }
}
