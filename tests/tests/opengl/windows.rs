//! These chapters in real windows.

use std::fs::{self, File};

use common::DEFAULT_SIZE;
use tests::demo;
use tests::x11::{Desktop, eventually};

use super::{look_alike, png, root};

#[test]
fn a_saved_shader_reloads_and_a_broken_one_keeps_the_picture() {
    let checkout = tempfile::tempdir().unwrap();
    let folder = "crates/demo26/shaders";
    let (real, copy) = (root().join(folder), checkout.path().join(folder));
    fs::create_dir_all(&copy).unwrap();
    for name in ["colors.vert", "colors.frag"] {
        fs::copy(real.join(name), copy.join(name)).unwrap();
    }
    let log = checkout.path().join("log");
    let mut command = demo(26);
    command
        .current_dir(&checkout)
        .stderr(File::create(&log).unwrap());
    let desktop = Desktop::start();
    let (mut demo, _) = desktop.open(&mut command);
    let shows = |x, color| desktop.screenshot(DEFAULT_SIZE).pixel(x, 250) == color;
    let said = |text| fs::read_to_string(&log).unwrap().contains(text);
    let save = |body: &str| {
        let text =
            format!("\u{feff}#version 330 core\r\nout vec4 result;\r\n{body}\r\n");
        fs::write(copy.join("colors.frag"), text).unwrap();
    };
    eventually("the first frame", || shows(20, [153, 51, 255]));

    save("void main() { result = vec4(0.0, 1.0, 0.0, 1.0); }");
    eventually("green paddles", || shows(20, [0, 255, 0]) && shows(480, [0, 255, 0]));

    save("void main() { result = oops; }");
    eventually("the complaint", || said("shaders/colors.frag:3: ") && said("oops"));
    save("in vec4 shade; void main() { result = shade; }");
    eventually("the link error", || said("cannot link") && said("colors.vert"));
    desktop.xdotool("key --delay 100 Down Down Down Down");
    eventually("a new picture", || !shows(480, [0, 255, 0]) && shows(20, [0, 255, 0]));

    save("void main() { result = vec4(1.0); }");
    eventually("the mended shader", || shows(20, [255; 3]));
    desktop.close(&mut demo);
}

#[test]
fn the_mouse_orbits_and_zooms_the_viewer() {
    let desktop = Desktop::start();
    let _demo = desktop.open(&mut demo(30));
    let expect = |keys: &str| {
        let expected = png(demo(30).args(["--keys", keys]));
        eventually(keys, || {
            look_alike(&desktop.screenshot(DEFAULT_SIZE), &expected, 4)
        });
    };
    expect("");
    // 500 pixels are half a turn, so 105 and 43 are 22 and 9 ticks of 0.03 radians.
    desktop.xdotool("mousemove 200 200 mousedown 1 mousemove 305 243 mouseup 1");
    expect("left*22,up*9");
    // 1.1 to the fifth power is 1.02 to the 24th, near enough.
    desktop.xdotool("click --repeat 5 4");
    expect("left*22,up*9,=*24");
}
