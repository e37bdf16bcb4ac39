//! Real windows under the Wayland compositor weston. It runs inside Xvfb, which gives
//! it a seat: GLFW 3.4 cannot start without one.
#![cfg(target_os = "linux")]

use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

use pipeline::{Image, Size};
use tests::x11::{Desktop, Running, eventually};
use tests::{demo, played};

/// Whether the picture for these keys is anywhere on the screen: weston picks the place.
fn shows(screen: &Image, keys: &str, scale: i32) -> bool {
    let (width, height) = (160 * scale, 100 * scale);
    let picture = pipeline::render(&played(5, keys).frame(Size { width, height }));
    let grid =
        |columns, rows| (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)));
    let mut places =
        grid(screen.size().width - width + 1, screen.size().height - height + 1);
    places.any(|(left, bottom)| {
        grid(width, height)
            .all(|(x, y)| screen.pixel(left + x, bottom + y) == picture.pixel(x, y))
    })
}

fn assert_draws_and_takes_keys(scale: i32) {
    let desktop = Desktop::start();
    // Until some window is given the focus, X sends keys to the one under the pointer.
    // Giving it to weston is unsafe: weston 10 sometimes takes the keyboard from its
    // client as the focus moves, and never gives it back.
    desktop.xdotool("mousemove 1 1");

    let folder = tempfile::tempdir().unwrap();
    let mut weston = Command::new("weston");
    weston
        .args(["--backend=x11-backend.so", "--use-pixman", "--no-config"])
        .args(["--socket=test", "--width=500", "--height=400"])
        .arg(format!("--scale={scale}"))
        .env("XDG_RUNTIME_DIR", folder.path())
        .env_remove("WAYLAND_DISPLAY")
        .stderr(Stdio::null());
    let _weston = Running::start(desktop.host(&mut weston));
    // The socket's file appears before anything listens on it.
    let socket = folder.path().join("test");
    eventually("the compositor", || UnixStream::connect(&socket).is_ok());

    let mut demo = Running::start(
        demo(5)
            .args(["--keys", "w*10", "--size", "160x100"])
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("WAYLAND_DISPLAY", "test"),
    );
    let screen = Size { width: 500 * scale, height: 400 * scale };
    eventually("the frame", || shows(&desktop.screenshot(screen), "w*10", scale));
    desktop.xdotool("key r");
    eventually("the reset", || shows(&desktop.screenshot(screen), "", scale));
    desktop.close(&mut demo);
}

#[test]
fn keys_reach_a_wayland_window() {
    assert_draws_and_takes_keys(1);
}

#[test]
fn at_scale_2_the_picture_follows_the_framebuffer() {
    assert_draws_and_takes_keys(2);
}
