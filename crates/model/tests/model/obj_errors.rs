//! OBJ files that cannot be shown, and the limits.

use model::Limits;
use proptest::prelude::*;

use crate::*;

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

#[test]
fn a_bad_statement_is_named_with_its_line() {
    for (ending, cause) in [
        ("f 1 2 9\nf 1 2 3\n", "line 4 names vertex 9, which is out of range"),
        ("f 1 2 0\n", "line 4, \"f 1 2 0\", names vertex 0"),
        ("f 1 2 -4\n", "names vertex -4"),
        ("f 1 2 99999999999\n", "out of range"),
        ("vt 0 0\nf 1/1 2/1 3/2\n", "line 5 names texture coordinate 2"),
        ("vn 0 0 1\nf 1//1 2//1 3//-2\n", "names normal -2"),
        ("f 1 2 three\n", "should list corners"),
        ("v 1 NaN 0\n", "line 4, \"v 1 NaN 0\", is not a finite position"),
        ("v 1 1e999 0\nf 1 2 4\n", "not a finite position"),
        ("v 1,5 0 0\n", "line 4, \"v 1,5 0 0\", should hold only numbers"),
        ("v 1 \x1b[2J 0\n", "should hold only numbers"),
        ("v 1 0", "cut off"),
        ("f 1 2 3\nf 1 2", "cut off"),
        ("vt 0 0\nf 1/1 2/1 3", "cut off"),
        ("vt 0 0\n", "no faces"),
    ] {
        assert_refused("a.obj", format!("{CORNERS}{ending}"), cause);
    }
}

#[test]
fn what_is_not_a_model_is_refused() {
    assert_refused("a.obj", "", "empty");
    assert_refused("a.glb", " \r\n", "empty");
    assert_refused("a.fbx", CORNERS, ".obj, .gltf or .glb");
    let folder = Folder::new();
    let cause = |file: PathBuf| model::load(file).unwrap_err().cause;
    assert_eq!(cause(folder.0.path().join("a.obj")), "there is no such file");
    assert!(cause(folder.0.path().into()).contains("folder"));
}

#[test]
fn a_download_that_went_wrong_is_named_whatever_the_file_is_called() {
    let pointer =
        b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    for name in ["a.obj", "a.glb", "a.gltf", "a.ply", "a.stl", "a.zip"] {
        for (bytes, cause) in [
            (&pointer[..], "Git LFS pointer"),
            (b"\n\n<!DOCTYPE html>\n<html>", "saved web page"),
            (b"\xef\xbb\xbf<!-- saved -->\n<HTML>", "saved web page"),
            (b"PK\x03\x04\x14\0", "zip archive"),
            (b"\x1f\x8b\x08\0", "gzip archive"),
            (b"Kaydara FBX Binary  \0", "FBX file"),
            (b"; FBX 7.4.0 project file", "FBX file"),
        ] {
            assert_refused(name, bytes, cause);
        }
    }
    let folder = Folder::new();
    folder.write("a.png", pointer);
    folder.write("a.mtl", "newmtl a\nmap_Kd a.png");
    let model =
        folder.load("a.obj", format!("mtllib a.mtl\nusemtl a\n{CORNERS}f 1 2 3"));
    assert!(model.warnings[0].contains("Git LFS pointer"));
}

#[test]
fn each_limit_admits_its_own_size_and_no_more() {
    let folder = Folder::new();
    folder.write("a.png", red_over_blue());
    folder.write("a.mtl", "newmtl a\nmap_Kd a.png");
    let padding = " ".repeat(200);
    let text = format!("mtllib a.mtl\nusemtl a\n{CORNERS}f 1 2 3 1\n{padding}");
    let file = folder.write("a.obj", &text);
    let file_bytes = text.len() as u64;
    let just = Limits { file_bytes, triangles: 2, texture_side: 2, texture_pixels: 2 };
    let load = |limits| model::load_with(&file, limits, |_| {});
    assert_eq!(load(just).unwrap().textures.len(), 1);
    for (limits, cause) in [
        (Limits { file_bytes: file_bytes - 1, ..just }, "bytes and the limit"),
        (Limits { triangles: 1, ..just }, "limit of 1 triangles"),
        (Limits { texture_side: 1, ..just }, "\"a.png\" is 1x2"),
        (Limits { texture_pixels: 1, ..just }, "pixels in all"),
    ] {
        assert!(load(limits).unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn a_file_past_a_gibibyte_is_refused_unread() {
    let folder = Folder::new();
    let file = folder.write("big.obj", "");
    std::fs::File::create(&file)
        .unwrap()
        .set_len((1 << 30) + 1)
        .unwrap();
    assert!(
        model::load(file)
            .unwrap_err()
            .cause
            .contains("limit is 1073741824")
    );
}

proptest! {
    #[test]
    fn any_statements_give_a_sound_model_or_an_error(
        text in "((v|vt|vn)( (-?[0-2]|1e-44|nan)){1,7}\n|\
                 f( -?[1-3](/-?[0-3]?){0,2}){2,7}\n|usemtl [ab]\n){0,6}"
    ) {
        let text = format!("{CORNERS}{text}");
        if let Ok(model) = model::from_bytes("a.obj", text.as_bytes()) {
            assert_sound(&model);
        }
    }
}
