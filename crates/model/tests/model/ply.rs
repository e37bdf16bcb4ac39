//! PLY files, as text and as bytes.

use cgmath::vec3;
use model::Alpha;

use crate::*;

const VERTICES: &str = "element vertex 4\nproperty float x\nproperty float y\nproperty double z\n\
    property uchar red\nproperty uchar green\nproperty uchar blue\n";
const FACES: &str = "element face 1\nproperty list uchar int vertex_indices\n";
const ROWS: &str = "0 0 0 255 0 0\n4 0 0 0 255 0\n4 3 0 0 0 255\n0 3 0 128 128 128\n";

fn text(elements: &str, rows: &str) -> String {
    format!(
        "ply\nformat ascii 1.0\ncomment a #1\n{VERTICES}{elements}end_header\n{ROWS}{rows}"
    )
}

pub fn square() -> String {
    text(FACES, "4 0 1 2 3\n")
}

pub fn binary(order: &str, line_end: &str) -> Vec<u8> {
    let header =
        format!("ply\nformat binary_{order}_endian 1.0\n{VERTICES}{FACES}end_header\n");
    let mut bytes = header.replace('\n', line_end).into_bytes();
    let mut put = |little: &[u8]| match order {
        "big" => bytes.extend(little.iter().rev()),
        _ => bytes.extend(little),
    };
    for row in ROWS.lines() {
        let row: Vec<u8> = row.split(' ').map(|it| it.parse().unwrap()).collect();
        row[..2]
            .iter()
            .for_each(|&n| put(&f32::from(n).to_le_bytes()));
        put(&f64::from(row[2]).to_le_bytes());
        row[3..].iter().for_each(|&level| put(&[level]));
    }
    put(&[4]);
    (0..4_i32).for_each(|index| put(&index.to_le_bytes()));
    bytes
}

fn load(bytes: impl AsRef<[u8]>) -> Model {
    model::from_bytes("a.ply", bytes.as_ref()).unwrap()
}

#[test]
fn every_spelling_gives_the_same_model() {
    let plain = load(square());
    assert_eq!((counts(&plain), plain.bounds.max), ([2, 0, 0], vec3(4.0, 3.0, 0.0)));
    assert_eq!((plain.vertices[0].normal, plain.warnings.len()), ([0.0, 0.0, 1.0], 0));
    assert_eq!(plain.vertices[1].color, [0.0, 1.0, 0.0, 1.0]);
    assert!((plain.vertices[3].color[0] - 0.216).abs() < 1e-3);
    let spellings: [Vec<u8>; _] = [
        square().replace('\n', " \r\n\r\n").into(),
        square().replace('\n', "\r").into(),
        square()
            .replace("uchar", "uint8")
            .replace("indices", "index")
            .into(),
        square().replace("uchar red", "uchar diffuse_red").into(),
        square()
            .replace("element face", "element none 99\nelement face")
            .into(),
        format!("\u{feff}{}", square().trim_end()).into(),
        binary("little", "\n"),
        binary("little", "\r\n"),
        binary("big", "\r"),
    ];
    for bytes in spellings {
        assert_eq!(load(&bytes), plain, "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(model::from_bytes("misnamed.obj", square().as_bytes()).unwrap(), plain);
}

#[test]
fn points_edges_and_strips_are_read() {
    let cloud = load(text("", "").replace("4 3 0", "nan nan nan"));
    assert_eq!((counts(&cloud), cloud.parts[0].material.unlit), ([0, 0, 3], true));
    let edges = "element edge 2\nproperty int vertex1\nproperty int vertex2\n";
    assert_eq!(counts(&load(text(edges, "0 1\n1 2\n"))), [0, 2, 0]);
    let strips = "element tristrips 1\nproperty list int int vertex_indices\n";
    let model = load(text(strips, "8 0 1 3 2 -1 0 1 2\n"));
    assert_eq!(model.triangles(), 3);
    assert!(
        triangles(&model)
            .into_iter()
            .all(|it| facing(&model, it).z > 0.0)
    );
}

#[test]
fn a_face_may_have_its_own_colour_alpha_and_texture_coordinates() {
    let own = "property float red\nproperty float green\nproperty float blue\n\
               property float alpha\nproperty list uchar float texcoord\n\
               comment TextureFile old oak.png\n";
    let ply = text(&format!("{FACES}{own}"), "3 0 1 2 1 1 0 0.5 6 0 0 1 0 1 0.5\n");
    let files = [("a.ply", ply.as_bytes()), ("old oak.png", &red_over_blue())];
    let model = model::from_files(&files, Default::default(), |_| {}).unwrap();
    let corners = triangles(&model)[0];
    assert_eq!(corners.map(|it| it.color), [[1.0, 1.0, 0.0, 0.5]; 3]);
    assert_eq!(corners.map(|it| it.uv), [[0.0, 0.0], [1.0, 0.0], [1.0, 0.5]]);
    let material = model.parts[0].material;
    assert_eq!((material.texture, material.alpha), (Some(0), Alpha::Blend));
}

#[test]
fn what_is_not_shown_is_named() {
    let model = load(text(
        &format!("{FACES}element cell 1\nproperty list uchar int a\n"),
        "3 0 1 2\n1 7\n",
    ));
    assert!(model.warnings[0].contains("the element \"cell\""));
    assert!(
        load(square() + "3 0 1 2\n").warnings[0]
            .contains("more than the header declares")
    );
}

#[test]
fn each_fault_is_named() {
    for (old, new, cause) in [
        ("4 0 1 2 3", "4 0 1 2 4", "index 4 is out of range"),
        ("4 0 1 2 3", "4 0 1 2 -1", "index -1 is out of range"),
        ("4 3 0 0 0 255", "4 3 0 0 0", "line 16, \"4 3 0 0 0\", needs more numbers"),
        ("4 3 0 0 0 255", "4 3 0 0 0 255 1", "more numbers than the header declares"),
        ("4 3 0 0", "4,0 3 0 0", "should hold only numbers"),
        ("4 3 0 0", "inf 3 0 0", "not a finite position"),
        ("double", "quad", "line 7, \"property quad z\", names no type"),
        ("float x", "float w", "an x and a y"),
        ("face 1", "face 20000001", "limit of 20000000 triangles"),
        ("vertex 4", "vertex 999999999999", "limit of 20000000 triangles"),
        ("vertex 4", "vertex 5000000", "cut off"),
        ("4 0 1 2 3", "999999999 0 1 2 3", "past the limit"),
    ] {
        assert_refused("a.ply", square().replace(old, new), cause);
    }
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    for bytes in [binary("little", "\n"), square().trim_end().into()] {
        for length in 3..bytes.len() {
            assert_refused("a.ply", &bytes[..length], "cut off");
        }
    }
}
