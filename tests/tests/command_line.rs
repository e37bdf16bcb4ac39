//! The options that every chapter takes, given to a real program.

use common::{DEFAULT_SIZE, trace};
use serde_json::{Value, json};
use tests::{demo, fixture, middle_of, played, read_png, refusal, stdout};

#[test]
fn both_renderers_write_a_square_between_grey_bars() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a picture é.png");
    for renderer in ["cpu", "gl"] {
        let options =
            ["--size", "800X500", "--keys", "W*15, k*10", "--renderer", renderer];
        stdout(demo(5).args(options).arg("--png").arg(&path));
        let image = read_png(&path);
        let is_grey = [149, 150, 649, 650].map(|x| image.pixel(x, 10) == [51; 3]);
        assert_eq!(is_grey, [true, false, false, true]);
        assert!(image == pipeline::render(&played(5, "w*15,k*10").frame(image.size())));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_json_trace_has_each_space() {
    let trace = trace::json(&fixture::live_frame(fixture::FLAT, ""), Value::Null);
    assert_eq!((&trace["size"], &trace["answer"]), (&json!([500, 500]), &Value::Null));
    let square = &trace["primitives"][1];
    assert_eq!(
        (&square["mode"], &square["viewport"]),
        (&json!("quads"), &json!([0, 500, 0, 500]))
    );
    let expected = json!({
        "color": [0.0, 0.0, 1.0, 1.0],
        "spaces": [
            {"name": "square", "at": [-5.0, -5.0, 0.0]},
            {"name": "paddle 1", "at": [15.0, -5.0, 0.0]},
            {"name": "world", "at": [-75.0, -5.0, 0.0]},
            {"name": "camera", "at": [-75.0, -5.0, 0.0]},
            {"name": "NDC", "at": [-0.75, -0.05, 0.0]},
        ],
        "clip": [-0.75, -0.05, 0.0, 1.0],
        "ndc": [-0.75, -0.05, 0.0],
        "window": [62.5, 237.5, 0.5],
    });
    assert_eq!(square["vertices"][0], expected);
}

#[test]
fn the_trace_is_text_unless_json_is_asked_for_and_empty_keys_are_allowed() {
    let frame = played(11, "").traced_frame(DEFAULT_SIZE);
    let text = stdout(demo(11).args(["--trace", "--keys", ""]));
    assert!(
        text.contains("paddle 1 (") && text.contains(&trace::text(&frame)),
        "{text}"
    );
    let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(
        parsed(&stdout(demo(11).args(["--trace", "json"]))),
        parsed(&trace::json(&frame, Value::Null).to_string())
    );
}

#[test]
fn a_pixel_names_what_drew_it() {
    let ([x, y], _) = middle_of(&played(11, ""), "square");
    let history = stdout(demo(11).args(["--pixel", &format!("({x}, {y})")]));
    assert!(history.contains("square"), "{history}");
}

#[test]
fn the_help_lists_options_and_keys() {
    let help = stdout(demo(5).arg("--help"));
    for text in
        ["Translation", "--keys", "--png", "w       paddle 1 up", "r       start again"]
    {
        assert!(help.contains(text), "no {text:?} in {help}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_picture_goes_to_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = || {
        stdout(
            demo(5)
                .args(["--size", "30x20"])
                .env("TMPDIR", folder.path()),
        )
    };
    let (first, second) = (run(), run());
    assert_ne!(first, second);
    assert_eq!(read_png(first.trim().as_ref()).size().width, 30);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn bad_input_gets_one_sentence_and_spoils_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept.png");
    std::fs::write(&kept, "earlier work").unwrap();
    for (option, value, cause) in [
        ("--keys", "w,wibble*3", "no key named \"wibble\""),
        ("--keys", "w*999999,s*2", "1,000,000 ticks"),
        ("--keys", "w*99999999999999999999999", "1,000,000 ticks"),
        ("--keys", "w*-1", "whole number"),
        ("--keys", "w\nx", "no key named"),
        ("--size", "0x600", "width must be a whole number from 1 to 16384"),
        ("--size", "5x16385", "height must be a whole number from 1 to 16384"),
        ("--size", "-5x5", "width must be"),
        ("--size", "big", "not a size"),
        ("--pixel", "500,0", "X must be a whole number from 0 to 499"),
        ("--pixel", "3", "expected 2 numbers"),
        ("--renderer", "vulkan", "cpu, gl"),
        ("--colour", "red", "--colour"),
    ] {
        let sentence = refusal(demo(5).args([option, value, "--png"]).arg(&kept));
        assert!(sentence.contains(cause), "{option} {value}: {sentence}");
    }
    for path in [
        folder.path().join("missing/out.png"),
        folder.path().into(),
        kept.join("x.png"),
    ] {
        assert!(refusal(demo(5).arg("--png").arg(path)).contains("cannot write"));
    }
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), "earlier work");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    for name in ["boat.obj", "notes", "misnamed.png"] {
        let path = folder.path().join(name);
        std::fs::write(&path, model).unwrap();
        for chapter in [5, 30] {
            let sentence = refusal(demo(chapter).arg("--png").arg(&path));
            assert!(
                sentence.contains(name) && sentence.contains("not a PNG"),
                "{sentence}"
            );
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), model);
    }
    let picture = folder.path().join("picture");
    std::fs::write(&picture, "").unwrap();
    for (size, width) in [("4x4", 4), ("6x4", 6)] {
        stdout(demo(5).args(["--size", size, "--png"]).arg(&picture));
        assert_eq!(read_png(&picture).size().width, width);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [real, link] = ["real.png", "link.png"].map(|name| folder.path().join(name));
    std::fs::write(&real, "earlier work").unwrap();
    symlink(&real, &link).unwrap();
    assert!(refusal(demo(5).arg("--png").arg(&link)).contains("not a PNG"));
    std::fs::write(&real, "").unwrap();
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    stdout(demo(5).arg("--png").arg(&link));
    assert!(link.is_symlink() && read_png(&real).size().width == 500);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_that_is_killed_leaves_no_draft() {
    // The limit on a file's size kills the program while it writes.
    let folder = tempfile::tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -c 0 && ulimit -f 1 && exec \"$0\" --png out.png"]);
    let status = shell
        .arg(demo(24).get_program())
        .current_dir(&folder)
        .status()
        .unwrap();
    assert_eq!(status.code(), None, "it was not killed");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_an_old_driver_are_named() {
    assert!(refusal(demo(5).args(["--png", "/dev/full"])).contains("No space left"));
    let folder = tempfile::tempdir().unwrap();
    let mut old = demo(5);
    old.env("MESA_GL_VERSION_OVERRIDE", "2.1")
        .current_dir(&folder);
    assert!(
        refusal(old.args(["--renderer", "gl", "--png", "x.png"]))
            .contains("OpenGL 3.3")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
