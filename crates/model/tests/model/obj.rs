//! OBJ files as tools really write them.

use cgmath::{InnerSpace, Vector3, vec3};
use model::{Alpha, Model};

use crate::*;

const SQUARE: &str = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n";
const PAINTED: &str = "mtllib paint.mtl\nv 0 0 0\nv 2 0 0\nv -1 2 0\n\
                       vt 0 0\nvt 1 0\nusemtl red\nf 1/1 2/2 3/1\n";

fn load(text: &str) -> Model {
    model::from_bytes("test.obj", text.as_bytes()).unwrap()
}

#[test]
fn every_spelling_gives_the_same_model() {
    let folder = Folder::new();
    folder.write("paint.mtl", "\u{feff}newmtl\tred\r\nKa 1\r\nKd\t1 0 0 # red\r\n");
    let plain = folder.load("plain.obj", PAINTED);
    assert_eq!(plain.parts[0].material.color, [1.0, 0.0, 0.0, 1.0]);
    assert_eq!(plain.warnings, [""; 0]);
    let utf16 = format!("\u{feff}{PAINTED}");
    let spellings: [Vec<u8>; _] = [
        PAINTED.replace('\n', "\r\n").into(),
        PAINTED.replace('\n', "\r").into(),
        PAINTED.replace('\n', "  \n\n  ").into(),
        PAINTED.replace(' ', "\t").into(),
        PAINTED.replace(' ', "\u{a0}").into(),
        PAINTED.replace(' ', " \\\n ").into(),
        PAINTED.replace('-', "\u{2212}").into(),
        PAINTED.replace(" 0\n", " 0 # a note\n").into(),
        PAINTED.replace("1/1 2/2 3/1", "-3/-2 -2/-1 -1/-2").into(),
        PAINTED.replace("vt 1 0", "vt 1").into(),
        PAINTED.replace("v 2 0 0", "v +2. .0 0e1 1.0").into(),
        PAINTED.replace("paint.mtl", "C:\\Art\\PAINT.MTL").into(),
        PAINTED.trim_end().into(),
        PAINTED.replace("\nv", "\nV").into(),
        PAINTED
            .replace("mtllib paint.mtl\n", "usemtl red\nmtllib paint.mtl # ours\n")
            .into(),
        format!("usemtl red\nf 1/1 2/2 3/1\n{}", PAINTED.replace("f ", "# ")).into(),
        format!("{PAINTED}\x1a").into(),
        format!("{PAINTED}s off\ng\no\n").into(),
        format!("\u{feff}{PAINTED}").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"# caf\xe9 \xff\n", PAINTED.as_bytes()].concat(),
    ];
    for bytes in spellings {
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(folder.load("Mon mod\u{e8}le.OBJ", &bytes), plain, "{text}");
    }
}

#[test]
fn a_concave_face_is_filled_exactly_from_any_corner_and_either_side() {
    let arch = [(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (3, 0), (3, 3), (0, 3)];
    let vertices: String = arch.map(|(x, y)| format!("v {x} 5 {y}\n")).concat();
    for (step, side) in [(1, -1.0), (7, 1.0)] {
        for start in 0..8 {
            let corner = |i: usize| format!(" {}", (start + i * step) % 8 + 1);
            let face: String = (0..8).map(corner).collect();
            let model = load(&format!("{vertices}f{face}\n"));
            assert_eq!(model.triangles(), 6);
            let areas = triangles(&model)
                .into_iter()
                .map(|t| facing(&model, t) / 2.0);
            assert_near(areas.clone().sum::<Vector3<f32>>(), [0.0, 7.0 * side, 0.0]);
            assert!((areas.map(|a| a.magnitude()).sum::<f32>() - 7.0).abs() < 1e-3);
        }
    }
}

#[test]
fn computed_normals_keep_sharp_edges_and_smooth_gentle_ones() {
    let roof = |drop: f32| {
        load(&format!(
            "v 0 0 0\nv 0 1 0\nv 1 0 {drop}\nv -1 0 {drop}\nvt 0 0\nvt 1 1\n\
             f 1/1 3/1 2/1\nf 1/2 2/2 4/2\n"
        ))
    };
    // The ridge is a seam in the texture, and must not be one in the light.
    for [ridge, ..] in triangles(&roof(-0.2)) {
        assert_near(ridge.normal, [0.0, 0.0, 1.0]);
    }
    let steep = roof(-1.0);
    for triangle in triangles(&steep) {
        for corner in triangle {
            assert_near(corner.normal, facing(&steep, triangle).normalize().into());
        }
    }
}

#[test]
fn faces_with_and_without_attributes_may_be_mixed() {
    let text = format!("{SQUARE}vt .25 .5\nvn 0 3 0\nf 1 2 3\nf 1/1/1 3/1/1 4/1/1\n");
    let [bare, full] = triangles(&load(&text))[..] else {
        panic!()
    };
    assert!(
        bare.iter()
            .all(|v| v.uv == [0.0; 2] && v.normal == [0.0, 0.0, 1.0])
    );
    assert!(
        full.iter()
            .all(|v| v.uv == [0.25, 0.5] && v.normal == [0.0, 1.0, 0.0])
    );
}

#[test]
fn vertex_colours_may_be_bytes_and_may_be_on_only_some_vertices() {
    for red in ["1 0 0", "255 0 0", "1 0 0 1"] {
        let model = load(&format!("v 0 0 0\nv 1 0 0 {red}\nv 0 1 0\nf 1 2 3\n"));
        let colors = triangles(&model)[0].map(|vertex| vertex.color);
        assert_eq!(colors, [[1.0; 4], [1.0, 0.0, 0.0, 1.0], [1.0; 4]]);
    }
}

#[test]
fn any_size_and_position_is_framed_alike() {
    for (at, size) in [(0.0, 1e-30), (0.0, 1e30), (6.0e6, 0.01)] {
        let (x, y) = (at + 4.0 * size, at + 3.0 * size);
        let model = load(&format!(
            "v {at} {at} 0\nv {x} {at} 0\nv {at} {y} 0\nv 9e9 9e9 9e9\nf 1 2 3\n"
        ));
        assert_eq!(model.bounds.max, vec3(x, y, 0.0));
        assert_near(model.vertices[1].position, [0.8, -0.6, 0.0]);
        assert_near(model.vertices[1].normal, [0.0, 0.0, 1.0]);
    }
}

#[test]
fn textures_are_found_beside_their_library_and_start_at_the_bottom() {
    let folder = Folder::new();
    folder.write("art/old oak.png", red_over_blue());
    let map = "map_Kd -s 1 1 1 -clamp off old oak.png";
    let library =
        format!("newmtl Material #1\nd 0.5\n{map}\nnewmtl b\nKd 0 0 0\n{map}");
    folder.write("art/my paint.mtl", library);
    let faces = "usemtl Material #1\nf 1 2 3\nusemtl b\nf 1 3 4\n";
    let text = format!("mtllib art\\my paint.mtl\n{SQUARE}{faces}");
    let model = folder.load("a.obj", text);
    assert_eq!(model.textures.len(), 1);
    assert_eq!(model.textures[0].pixels, BLUE_THEN_RED);
    let [first, last] = [0, 1].map(|part| model.parts[part].material);
    assert_eq!((first.color, first.texture), ([1.0; 4], Some(0)));
    assert_eq!((last.color[3], last.alpha), (0.5, Alpha::Blend));
}

#[test]
fn a_missing_material_or_texture_is_a_warning() {
    let folder = Folder::new();
    folder.write("cut.png", &red_over_blue()[..40]);
    let warnings = || folder.load("a.obj", PAINTED).warnings.join("\n");
    assert!(warnings().contains("\"paint.mtl\" are left out: there is no such file"));
    for (library, warning) in [
        ("newmtl blue", "the material \"red\" is not defined"),
        ("newmtl red\nKd 1 0", "line 2 of \"paint.mtl\""),
        ("newmtl red\nmap_Kd oak.png", "\"oak.png\" is left out: there is no such"),
        ("newmtl red\nmap_Kd cut.png", "damaged or cut off"),
        ("newmtl red\nmap_Kd a.obj", "is not a PNG"),
        ("newmtl red\nmap_Kd https://example.invalid/a.png", "nothing is fetched"),
    ] {
        folder.write("paint.mtl", library);
        assert!(warnings().contains(warning), "{}", warnings());
    }
}

#[test]
fn a_long_load_reports_its_progress() {
    let text = format!("{SQUARE}{}", "f 1 2 3\n".repeat(50_000));
    let folder = Folder::new();
    let mut reading = vec![];
    let note = |progress: model::Progress| {
        reading.extend((progress.stage == "reading").then_some(progress.percent));
    };
    model::load_with(folder.write("a.obj", text), Default::default(), note).unwrap();
    assert!(reading.is_sorted() && reading.len() > 10 && reading.last() > Some(&90));
}

#[test]
fn smoothing_groups_keep_a_gentle_edge_sharp() {
    let roof = |one: &str, other: &str| {
        let corners = "v 0 0 0\nv 0 1 0\nv 1 0 -0.2\nv -1 0 -0.2";
        let model = load(&format!("{corners}\ns {one}\nf 1 3 2\ns {other}\nf 1 2 4\n"));
        triangles(&model)
            .iter()
            .map(|it| it[0].normal[0])
            .collect::<Vec<_>>()
    };
    for (one, other, lean) in
        [("1", "1", 0.0), ("1", "2", 0.196), ("off", "0", 0.196), ("1", "off", 0.196)]
    {
        let [right, left] = roof(one, other)[..] else {
            panic!()
        };
        assert_near([right, left, 0.0], [lean, -lean, 0.0]);
    }
}

#[test]
fn lines_and_points_are_shown_and_framed_but_the_bounds_are_the_triangles() {
    let model = load(&format!("{SQUARE}v 9 0 0\nf 1 2 3\nl 1 2 5\np 1 4\n"));
    assert_sound(&model);
    assert_eq!(model.summary(), "1 triangle, 2 lines, 2 points");
    assert_eq!((model.bounds.max.x, model.scene_bounds.max.x), (2.0, 9.0));
    assert_eq!(
        Vec::from_iter(model.parts.iter().map(|it| it.material.unlit)),
        [false, true, true]
    );
}

#[test]
fn vertices_alone_are_a_cloud_of_points() {
    let model = load(SQUARE);
    assert_eq!((counts(&model), model.bounds.max), ([0, 0, 4], vec3(2.0, 2.0, 0.0)));
    assert!(model.warnings[0].contains("no faces"));
}

#[test]
fn what_is_not_shown_is_named() {
    let model = load(&format!("{SQUARE}f 1 2 3\ncurv 0 1 1 2\nwibble 1\nwobble\n"));
    assert!(model.warnings[0].starts_with("line 7, \"wibble 1\", is not understood"));
    assert_eq!(model.warnings[1..], ["these are left out: curves and curved surfaces"]);
}
