//! Makes the OpenGL mistakes of "My window is blank", and holds the page to the results.
#![cfg(feature = "window")]
#![allow(unsafe_code)]

mod cube;
#[path = "../saved/mod.rs"]
mod saved;

use cube::Alteration::{self, *};
use pipeline::Image;

const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../book/src/pictures/blank");

const PICTURES: &[(&str, &[Alteration])] = &[
    ("right", &[]),
    ("nothing", &[NoVertexArray]),
    ("stride", &[StrideInFloats]),
    ("offset", &[OffsetInFloats]),
    ("transposed", &[Transposed]),
    ("no-depth-test", &[NoDepthTest, NoCulling]),
    ("clockwise", &[Clockwise]),
    ("no-mipmaps", &[NoMipmaps]),
    ("top-row-first", &[TopRowFirst]),
    ("misaligned", &[Misaligned]),
    ("not-encoded", &[NotEncoded]),
    ("not-decoded", &[NotDecoded]),
    ("normals-left-behind", &[NormalsLeftBehind]),
    ("normals-too-short", &[NormalsTooShort]),
    ("magenta", &[ShowMagenta]),
    ("normals", &[ShowNormals]),
    ("places", &[ShowPlaces]),
];

fn is_blank(image: &Image) -> bool {
    image.pixels().iter().all(|it| *it == image.pixels()[0])
}

#[test]
fn the_saved_pictures_are_what_the_mistakes_draw() {
    let stale = PICTURES.iter().filter_map(|(name, changes)| {
        let (error, image) = cube::draw(changes);
        assert_eq!(error == gl::NO_ERROR, *name != "nothing", "{name}");
        let fresh = common::png::encode(&image);
        let saved = std::fs::read(format!("{FOLDER}/{name}.png")).unwrap_or_default();
        saved::stale(&format!("book/src/pictures/blank/{name}.png"), &fresh, &saved)
    });
    let stale: Vec<String> = stale.collect();
    assert!(
        stale.is_empty(),
        "these have changed; if that was meant, run `cargo xtask review`: {stale:#?}"
    );
}

#[test]
fn these_draw_nothing_and_only_some_are_errors() {
    for (mistake, expected) in [
        (NoVertexArray, gl::INVALID_OPERATION),
        (BrokenShader, gl::INVALID_OPERATION),
        (UniformTooEarly, gl::INVALID_OPERATION),
        (NoProgram, gl::NO_ERROR),
        (NotEnabled, gl::NO_ERROR),
        (UniformMisspelt, gl::NO_ERROR),
        (Reversed, gl::NO_ERROR),
        (DepthNotCleared, gl::NO_ERROR),
    ] {
        let (error, image) = cube::draw(&[mistake]);
        assert_eq!((error, is_blank(&image)), (expected, true), "{mistake:?}");
    }
}

#[test]
fn each_check_brings_the_cube_back() {
    for changes in [
        [UniformMisspelt, NoMatrices, NoCulling].as_slice(),
        &[Reversed, NoMatrices, NoCulling],
        &[DepthNotCleared, NoDepthTest],
    ] {
        assert!(!is_blank(&cube::draw(changes).1), "{changes:?}");
    }
    for (mistake, check) in [(NoMipmaps, ShowPlaces), (NoMipmaps, ShowMagenta)] {
        let [with, without] = [&[mistake, check][..], &[check]].map(cube::draw);
        assert!(with.1.pixels() == without.1.pixels(), "{check:?}");
    }
}

#[test]
fn a_grey_texture_shows_which_half_of_srgb_is_missing() {
    for (changes, expected) in [
        ([UnlitGrey].as_slice(), 128),
        (&[UnlitGrey, NotEncoded], 55),
        (&[UnlitGrey, NotDecoded], 188),
    ] {
        let [level, ..] = cube::draw(changes).1.pixel(200, 200);
        assert!(level.abs_diff(expected) <= 2, "{changes:?} gives {level}");
    }
}

#[test]
fn without_culling_the_winding_does_not_matter() {
    let [clockwise, right] = [&[Clockwise, NoCulling][..], &[]]
        .map(|changes| common::png::encode(&cube::draw(changes).1));
    assert_eq!(saved::stale("unculled", &clockwise, &right), None);
}

#[test]
fn normals_left_in_model_space_show_in_their_colours() {
    let right_face = |changes| cube::draw(changes).1.pixel(290, 220);
    let [red, _, blue] = right_face(&[ShowNormals]);
    assert!(red > 128 && blue > 128, "it faces right and towards us");
    let [red, ..] = right_face(&[ShowNormals, NormalsLeftBehind]);
    assert_eq!(red, 0, "in the model, it faces left");
}
