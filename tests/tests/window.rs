//! Real windows under Xvfb, driven by xdotool.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;

use common::DEFAULT_SIZE;
use pipeline::{Image, Size};
use tests::x11::{Desktop, Running, eventually};
use tests::{demo, middle_of, played, refusal, stdout};

fn picture(keys: &str, size: Size) -> Image {
    pipeline::render(&played(5, keys).frame(size))
}

/// The lowest row of the left paddle, if any of it shows.
fn paddle_bottom(image: &Image) -> Option<i32> {
    let ([x, _], color) = middle_of(&played(5, ""), "paddle 1");
    (0..DEFAULT_SIZE.height).find(|&y| image.pixel(x, y) == color)
}

/// Whether the left paddle is as high as these keys take it, or has left by the top.
fn has_risen(desktop: &Desktop, keys: &str) -> bool {
    let goal = paddle_bottom(&picture(keys, DEFAULT_SIZE)).unwrap();
    paddle_bottom(&desktop.screenshot(DEFAULT_SIZE)).is_none_or(|y| y >= goal)
}

#[test]
fn a_held_key_moves_a_paddle_and_escape_closes() {
    let desktop = Desktop::start();
    let (mut demo, _) = desktop.open(demo(5).args(["--keys", "s*30"]));
    desktop.expect("the first frame", &picture("s*30", DEFAULT_SIZE));
    desktop.xdotool("keydown w");
    eventually("ten ticks", || has_risen(&desktop, "s*20"));
    desktop.xdotool("keyup w key r");
    desktop.expect("the reset", &picture("", DEFAULT_SIZE));
    desktop.close(&mut demo);
}

#[test]
fn no_short_tap_is_lost() {
    let desktop = Desktop::start();
    let (demo, _) = desktop.open(&mut demo(5));
    desktop.expect("the first frame", &picture("", DEFAULT_SIZE));
    desktop.tap(&demo, &["w"; 10]);
    desktop.expect("ten taps", &picture("w*10", DEFAULT_SIZE));
}

#[test]
fn resizing_keeps_proportions_even_after_a_tiny_size() {
    let desktop = Desktop::start();
    let (_demo, id) = desktop.open(&mut demo(5));
    for (width, height) in [(800, 500), (1, 1), (300, 601)] {
        desktop.xdotool(&format!("windowsize {id} {width} {height}"));
        desktop.expect("the resized frame", &picture("", Size { width, height }));
    }
    desktop.xdotool(&format!("windowunmap --sync {id} windowmap --sync {id}"));
    desktop.expect("the frame again", &picture("", Size { width: 300, height: 601 }));
}

/// How often the program's main thread has gone to sleep or been interrupted.
fn switches(demo: &Running) -> Vec<String> {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", demo.0.id())).unwrap();
    status
        .lines()
        .filter(|line| line.contains("ctxt_switches"))
        .map(String::from)
        .collect()
}

#[test]
fn losing_the_focus_releases_keys_and_the_loop_sleeps() {
    let desktop = Desktop::start();
    let (_other, other_id) = desktop.open(demo(5).args(["--size", "10x10"]));
    let (demo, _) = desktop.open(&mut demo(5));
    desktop.expect("the first frame", &picture("", DEFAULT_SIZE));
    desktop.xdotool("keydown w");
    eventually("the paddle move", || has_risen(&desktop, "w"));
    desktop.xdotool(&format!("windowfocus --sync {other_id}"));
    eventually("the loop asleep", || {
        let before = switches(&demo);
        std::thread::sleep(Duration::from_millis(500));
        !before.is_empty() && switches(&demo) == before
    });
}

#[test]
fn on_azerty_keys_are_places_with_local_labels() {
    let desktop = Desktop::start();
    stdout(desktop.host(Command::new("setxkbmap").arg("fr")));
    let row = "z (US: w)  paddle 1 up";
    assert!(stdout(desktop.host(demo(5).arg("--help"))).contains(row));
    let mut started = Running::start(desktop.host(&mut demo(5)));
    assert!(started.read_until("close the window").contains(row));
    drop(started);
    let (demo, _) = desktop.open(&mut demo(5));
    desktop.expect("the first frame", &picture("", DEFAULT_SIZE));
    // X's code for the key that is W on a US keyboard.
    desktop.tap(&demo, &["25"]);
    desktop.expect("the paddle move", &picture("w", DEFAULT_SIZE));
}

#[test]
fn an_old_driver_and_a_dead_display_are_named() {
    let desktop = Desktop::start();
    let sentence = refusal(
        desktop
            .host(&mut demo(5))
            .env("MESA_GL_VERSION_OVERRIDE", "2.1"),
    );
    assert!(sentence.contains("OpenGL 3.3"), "{sentence}");
    let sentence = refusal(demo(5).env("DISPLAY", "not a display"));
    assert!(sentence.contains("cannot reach the display"), "{sentence}");
}
