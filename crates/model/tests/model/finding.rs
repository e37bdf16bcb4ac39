//! Textures that are not quite where their model says.

use crate::*;

const OBJ: &str = "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// With `right` holding the picture that is meant, on disk and then in memory.
fn both_ways(written: &[u8], right: &str, others: &[&str]) -> [Model; 2] {
    let mut files = vec![
        ("top/model/a.obj", OBJ.into()),
        ("top/model/a.mtl", [b"newmtl a\nmap_Kd ", written].concat()),
        (right, red_over_blue()),
    ];
    files.extend(others.iter().map(|&name| (name, white_with_alphas(&[255]))));
    let folder = Folder::new();
    let paths: Vec<_> = files
        .iter()
        .map(|(name, bytes)| folder.write(name, bytes))
        .collect();
    let files: Vec<_> = files
        .iter()
        .map(|(name, bytes)| (*name, &bytes[..]))
        .collect();
    [model::load(&paths[0]), model::from_files(&files, Default::default(), |_| {})]
        .map(Result::unwrap)
}

#[test]
fn the_file_whose_path_ends_most_like_it_is_taken() {
    for (written, right, others) in [
        (
            &b"textures\\wood.png"[..],
            "top/model/Textures/Wood.png",
            &["top/model/wood.png"][..],
        ),
        (
            b"C:\\art\\oak\\a.png",
            "top/model/maps/oak/a.png",
            &["top/model/maps/elm/a.png"],
        ),
        (b"\\\\studio\\art\\a.png", "top/model/maps/a.png", &[]),
        (b"file:///Users/artist/a.png", "top/model/a.png", &["top/model/old/a.png"]),
        (b"../maps/a.png", "top/maps/a.png", &["top/model/a.png"]),
        (b"Material #25.png", "top/model/Material #25.png", &["top/model/Material"]),
        (b"#1.png # the first", "top/model/#1.png", &[]),
        (b"\"ch\xeane.png\"", "top/model/ch\u{ea}ne.png", &[]),
    ] {
        for model in both_ways(written, right, others) {
            assert_eq!(model.warnings, [""; 0], "{right}");
            assert_eq!(model.textures[0].pixels, BLUE_THEN_RED, "{right}");
        }
    }
}

#[test]
fn a_search_stays_below_the_models_folder() {
    let [on_disk, _] = both_ways(b"a.png", "top/a.png", &["top/other/a.png"]);
    assert!(on_disk.warnings[0].contains("there is no such file"));
}

#[test]
fn a_guess_between_two_files_is_a_warning() {
    for model in both_ways(b"a.png", "top/model/1/a.png", &["top/model/2/a.png"]) {
        assert!(model.warnings[0].starts_with("several files could be \"a.png\""));
    }
}

#[test]
fn files_in_memory_never_lead_to_the_disk() {
    let folder = Folder::new();
    let mtl = format!(
        "newmtl a\nmap_Kd {}",
        folder.write("a.png", red_over_blue()).display()
    );
    let files = [("a.obj", OBJ.as_bytes()), ("a.mtl", mtl.as_bytes())];
    let model = model::from_files(&files, Default::default(), |_| {}).unwrap();
    assert!(model.warnings[0].contains("there is no such file"));
}

#[test]
fn of_several_files_the_model_is_chosen() {
    assert_eq!(model::choose(&["a.png", "._a.obj", "z.OBJ", "a.mtl"]), Some("z.OBJ"));
    assert_eq!(model::choose(&["a.stl", "a.glb"]), Some("a.glb"));
    assert_eq!(model::choose(&["a.png", "b.fbx"]), Some("b.fbx"));
    let load =
        |files: &[(&str, &[u8])]| model::from_files(files, Default::default(), |_| {});
    assert!(
        load(&[("a.mtl", b"newmtl a")])
            .unwrap_err()
            .cause
            .contains("not a model")
    );
    let two = load(&[("a.obj", OBJ.as_bytes()), ("b.obj", b"")]).unwrap();
    assert!(two.warnings[0].contains("other models"));
}
