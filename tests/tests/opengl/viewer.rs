//! The model viewer, from a file to pixels. The readers' own tests are in `model`.

use std::fs;
use std::path::{Path, PathBuf};

use pipeline::Image;
use serde_json::json;
use tests::{demo, refusal};

use super::{BACKGROUND, is_near, look_alike, places, png, trace};

/// Turns the camera to look straight down the z axis.
pub const FROM_THE_FRONT: [&str; 2] = ["--keys", "left*30,down*10"];

pub fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name)
}

fn tetrahedron(at: f64, size: f64) -> String {
    let (a, b) = (at, at + size);
    format!(
        "v {a} {a} {a}\nv {b} {b} {a}\nv {b} {a} {b}\nv {a} {b} {b}\n\
         f 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n"
    )
}

/// The left, right, bottom and top of what is not background.
pub fn extent(image: &Image) -> [i32; 4] {
    let drawn =
        places(image).filter(|&(x, y)| !is_near(image.pixel(x, y), BACKGROUND, 1));
    drawn.fold([i32::MAX, 0, i32::MAX, 0], |[l, r, b, t], (x, y)| {
        [l.min(x), r.max(x), b.min(y), t.max(y)]
    })
}

#[test]
fn a_model_is_framed_alike_whatever_its_size_and_position() {
    let folder = tempfile::tempdir().unwrap();
    for size in ["300x300", "600x200", "120x500"] {
        let draw = |at, scale| {
            let file = write(folder.path(), "a b\u{e9}.OBJ", &tetrahedron(at, scale));
            png(demo(30).arg(file).args(["--size", size]))
        };
        let plain = draw(0.0, 1.0);
        let ([left, right, bottom, top], all) = (extent(&plain), plain.size());
        assert!(
            left > 0 && bottom > 0 && right < all.width - 1 && top < all.height - 1
        );
        assert!(2 * (top - bottom) > all.width.min(all.height), "too small in {size}");
        for (at, scale) in [(0.0, 1e-20), (-1e20, 1e20), (5e6, 0.01)] {
            assert!(look_alike(&draw(at, scale), &plain, 2), "{scale} at {at}");
        }
    }
}

#[test]
fn the_answer_is_in_the_files_own_units() {
    let folder = tempfile::tempdir().unwrap();
    let file = write(folder.path(), "a.obj", &tetrahedron(10.0, 2.5));
    let expected = json!({"triangles": 4, "min": ([10.0; 3]), "max": ([12.5; 3])});
    assert_eq!(trace(demo(30).arg(file))["answer"], expected);
}

#[test]
fn a_texture_of_three_by_three_has_its_colours_the_right_way_up() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.mtl", "newmtl a\nmap_Kd a.png");
    let square = "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n\
                  vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4";
    let file = write(folder.path(), "a.obj", square);
    let colors = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    let grays = [[0; 4], [90; 4], [170; 4], [255; 4]];
    for (kind, corners) in [
        (png::ColorType::Rgb, colors),
        (png::ColorType::Rgba, colors),
        (png::ColorType::Grayscale, grays),
    ] {
        let texels = [0, 0, 1, 0, 0, 1, 2, 2, 3].map(|n| &corners[n][..kind.samples()]);
        let out = fs::File::create(folder.path().join("a.png")).unwrap();
        let mut encoder = png::Encoder::new(out, 3, 3);
        encoder.set_color(kind);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&texels.concat())
            .unwrap();

        let image = png(demo(30).arg(&file).args(FROM_THE_FRONT));
        let [left, right, bottom, top] = extent(&image);
        let inset = (right - left) / 6;
        let (left, right, bottom, top) =
            (left + inset, right - inset, bottom + inset, top - inset);
        let places = [(left, top), (right, top), (left, bottom), (right, bottom)];
        for ((x, y), [r, g, b, _]) in places.into_iter().zip(corners) {
            // Facing the camera, a surface gets 0.63 of its colour and a faint glint.
            let light = |level: u8| (f32::from(level) / 255.0).powf(2.2);
            let found = image.pixel(x, y);
            for (found, level) in found.into_iter().zip([r, g, b]) {
                let glint = light(found) - 0.63 * light(level);
                assert!((-0.01..0.04).contains(&glint), "{kind:?}: {found}, {level}");
            }
        }
    }
}

#[test]
fn glass_shows_what_is_behind_it_whichever_comes_first_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        "a.mtl",
        "newmtl glass\nKd 0 0 1\nd 0.5\nnewmtl red\nKd 1 0 0",
    );
    let pane = |z| format!("v -1 -1 {z}\nv 1 -1 {z}\nv 0 1 {z}\nf -3 -2 -1\n");
    let text =
        format!("mtllib a.mtl\nusemtl glass\n{}usemtl red\n{}", pane(1), pane(0));
    let file = write(folder.path(), "a.obj", &text);
    let center = png(demo(30).arg(file).args(FROM_THE_FRONT)).pixel(250, 250);
    assert!(is_near(center, [103, 0, 103], 8), "{center:?}");
}

#[test]
fn a_bad_file_gets_one_sentence_and_a_missing_material_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        refusal(demo(30).arg("gone.glb")).contains("gone.glb: there is no such file")
    );
    let file = write(folder.path(), "bad.obj", "v 0 0 0\nf 1 2 3\n");
    assert!(refusal(demo(30).arg(file)).contains("bad.obj: line 2 names vertex 3"));
    let text = format!("mtllib gone.mtl\n{}", tetrahedron(0.0, 1.0));
    let file = write(folder.path(), "bare.obj", &text);
    let output = demo(30).arg(file).arg("--trace").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success()
            && said.contains("warning")
            && said.contains("gone.mtl")
    );
}
