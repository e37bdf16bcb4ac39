//! Programs of the reader's own: new ones, and the stored samples in `mine-1`. They are
//! put in `target`, which is as deep as `mine`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

use pipeline::Image;
use serde_json::Value;
use tests::{read_png, stdout};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The tests build the same libraries, and one of them deletes those.
fn in_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(|failed| failed.into_inner())
}

fn cargo(folder: &Path, words: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(folder)
        .env("XTASK_MINE", "target")
        .args(words.split(' '));
    cargo
}

fn new(name: &str, options: &str) -> PathBuf {
    let folder = root().join("target").join(name);
    _ = fs::remove_dir_all(&folder);
    stdout(&mut cargo(root(), &format!("xtask new {name}{options}")));
    folder
}

fn sample(name: &str) -> PathBuf {
    let (from, to) =
        (root().join("tests/mine-1").join(name), root().join("target").join(name));
    let files = walkdir::WalkDir::new(&from).into_iter().flatten();
    for file in files.filter(|it| it.file_type().is_file()) {
        let path = file.path().strip_prefix(&from).unwrap().to_string_lossy();
        let copy = to.join(path.replace("dot-cargo", ".cargo"));
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file.path(), copy).unwrap();
    }
    fs::copy(root().join("Cargo.lock"), to.join("Cargo.lock")).unwrap();
    to
}

fn picture(folder: &Path, keys: &str) -> Image {
    stdout(&mut cargo(
        folder,
        &format!("run -- --size 200x100 --png out.png --keys={keys}"),
    ));
    read_png(&folder.join("out.png"))
}

/// The `.rlib` and `.rmeta` files of a build, each with whether the course wrote its crate.
fn libraries(build: &mut Command) -> Vec<(bool, PathBuf)> {
    let messages = stdout(build.arg("--message-format=json"));
    let messages = messages.lines().flat_map(serde_json::from_str::<Value>);
    let mut files = Vec::new();
    for message in messages.filter(|it| it["target"]["kind"][0] == "lib") {
        let is_ours = message["package_id"].as_str().unwrap().starts_with("path+");
        let built = message["filenames"].as_array().into_iter().flatten();
        files.extend(
            built.map(|it| (is_ours, fs::canonicalize(it.as_str().unwrap()).unwrap())),
        );
    }
    files
}

#[test]
fn a_new_program_compiles_nothing_that_a_demo_has() {
    let _turn = in_turn();
    let demos = libraries(&mut cargo(root(), "build --package=demo05"));
    let own = libraries(&mut cargo(&new("test-first", ""), "build"));
    for (_, file) in own.iter().filter(|it| it.0) {
        fs::remove_file(file).unwrap();
    }
    let own = libraries(&mut cargo(&new("test-first", ""), "build"));
    let copies: Vec<_> = demos
        .iter()
        .filter(|it| it.0)
        .map(|it| fs::read(&it.1).unwrap())
        .collect();
    assert!(own.iter().filter(|it| it.0).count() > 10);
    for library @ (is_ours, file) in &own {
        let is_shared = demos.contains(library)
            || (*is_ours && copies.contains(&fs::read(file).unwrap()));
        assert!(
            is_shared,
            "{file:?} was compiled again; does .cargo/mine.toml match Cargo.toml?"
        );
    }
}

#[test]
fn a_new_program_moves_and_answers_the_mouse() {
    let _turn = in_turn();
    for (name, options, option) in
        [("test-flat", "", "--pixel=250,250"), ("test-gl", " --gl", "--trace")]
    {
        let folder = new(name, options);
        let [rest, later, clicked] =
            ["", "wait*30", "click(0.7,-0.7)"].map(|it| picture(&folder, it));
        let is_lit =
            |image: &Image| image.pixel(135, 15).iter().any(|&level| level > 60);
        assert!(rest != later && !is_lit(&rest) && is_lit(&clicked), "{name}");
        assert!(!stdout(&mut cargo(&folder, &format!("run -- {option}"))).is_empty());
    }
}

#[test]
fn a_mistake_gets_a_hint_and_stops_nothing_else() {
    let _turn = in_turn();
    let (broken, whole) = (new("test-broken", ""), new("test-flat", ""));
    fs::write(broken.join("src/main.rs"), "fn main() { let x = 0.5; let _ = 2 * x; }")
        .unwrap();
    for words in ["run", "xtask share test-broken --output out.gif"] {
        let output = cargo(&broken, words).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && said.contains("Write 2.0 in place of 2"),
            "{said}"
        );
    }
    assert!(!broken.join("out.gif").exists());
    fs::write(broken.join("Cargo.toml"), "[[[").unwrap();
    stdout(&mut cargo(
        root(),
        "xtask share test-flat --output target/test-flat/out.gif --keys w",
    ));
    assert!(whole.join("out.gif").exists());
}

/// A GIF's last picture as red, green and blue from the top, and its length in seconds.
fn ending(file: &Path) -> (Vec<[u8; 3]>, f64) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(fs::File::open(file).unwrap()).unwrap();
    let (mut screen, mut time) =
        (vec![[0; 3]; usize::from(gif.width()) * usize::from(gif.height())], 0);
    while let Some(frame) = gif.read_next_frame().unwrap() {
        let rows = screen
            .iter_mut()
            .skip(usize::from(frame.top) * usize::from(frame.width));
        for (pixel, &[r, g, b, _]) in rows
            .zip(frame.buffer.as_chunks().0)
            .filter(|it| it.1[3] > 0)
        {
            *pixel = [r, g, b];
        }
        time += frame.delay;
    }
    (screen, f64::from(time) / 100.0)
}

#[test]
fn the_stored_samples_run_and_their_gifs_end_on_the_same_picture() {
    let _turn = in_turn();
    for (name, keys, seconds, levels) in [
        ("sample-clicker", "click(0,0),wait*29,up*30", 1.0, 0.0),
        ("sample-cube", "look(1,0)*30", 0.5, 1.0),
        ("sample-cube", "", 3.0, 1.0),
    ] {
        let folder = sample(name);
        stdout(&mut cargo(
            &folder,
            &format!(
                "xtask share {name} --output out.gif --keys={keys} -- --size 200x100"
            ),
        ));
        let (last, length) = ending(&folder.join("out.gif"));
        let expected =
            picture(&folder, if keys.is_empty() { "wait*180" } else { keys });
        assert!(expected != picture(&folder, ""));
        let pairs = expected.rows_from_top().flatten().zip(&last);
        let apart = pairs.map(|(a, b)| {
            f64::from((0..3).map(|n| a[n].abs_diff(b[n])).max().unwrap())
        });
        let mean = apart.sum::<f64>() / last.len() as f64;
        assert!(
            length == seconds && mean <= levels,
            "{name}: {length} s, {mean} levels"
        );
    }
}

#[test]
fn a_script_that_is_too_long_for_a_gif_is_refused() {
    let words = "xtask share demo05 --output target/long.gif --keys wait*3601";
    let output = cargo(root(), words).output().unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("a minute")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_passes_on_hover_both_buttons_and_a_captured_mouse() {
    use tests::x11::{Desktop, eventually};

    let _turn = in_turn();
    let desktop = Desktop::start();
    let open = |name| {
        let folder = sample(name);
        stdout(&mut cargo(&folder, "build"));
        desktop.open(&mut cargo(&folder, "run --quiet -- --size 800x400"))
    };
    let title_has = |id: &str, text: &str| {
        eventually(text, || {
            desktop
                .xdotool(&format!("getwindowname {id}"))
                .contains(text)
        });
    };
    let (mut clicker, id) = open("sample-clicker");
    desktop.xdotool("mousemove 410 190 click 1 click 3 mousemove 100 100");
    title_has(&id, "score 1, aim -1.5 0.5, right 1");
    desktop.close(&mut clicker);

    let (mut cube, id) = open("sample-cube");
    // Capturing moves the pointer, which must be over before the test moves it.
    desktop.xdotool("mousemove 300 300 click 1");
    eventually("the capture", || {
        desktop
            .xdotool("getmouselocation")
            .starts_with("x:400 y:200")
    });
    desktop.xdotool("mousemove_relative -- 100 -50");
    title_has(&id, "yaw -0.30 pitch 0.15");
    desktop.xdotool("key Escape");
    eventually("the release", || {
        desktop
            .xdotool("getmouselocation")
            .starts_with("x:300 y:300")
    });
    assert!(cube.0.try_wait().unwrap().is_none());
    desktop.close(&mut cube);
}
