//! What the viewer draws for each property of a material.

use std::fs;

use pipeline::Image;
use serde_json::{Value, json};
use tests::demo;

use super::viewer::{FROM_THE_FRONT, write};
use super::{BACKGROUND, is_near, places, png};

/// Squares that face along +z, one for each node, which also gives its material.
fn squares(nodes: &[(Value, Value)], keys: [&str; 2]) -> Image {
    let folder = tempfile::tempdir().unwrap();
    let corners = [-1., -1., 0., 1., -1., 0., -1., 1., 0., 1., 1., 0.];
    fs::write(folder.path().join("a.bin"), corners.map(f32::to_le_bytes).concat())
        .unwrap();
    let (mut nodes, materials): (Vec<_>, Vec<_>) = nodes.iter().cloned().unzip();
    let mut meshes = vec![];
    for (n, node) in nodes.iter_mut().enumerate() {
        node["mesh"] = n.into();
        meshes.push(json!({"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": n}]}));
    }
    let json = json!({"asset": {"version": "2.0"},
        "nodes": nodes, "meshes": meshes, "materials": materials,
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}],
        "buffers": [{"byteLength": 48, "uri": "a.bin"}]});
    png(demo(30)
        .arg(write(folder.path(), "a.gltf", &json.to_string()))
        .args(keys))
}

fn unlit(color: [f32; 4]) -> Value {
    json!({"pbrMetallicRoughness": {"baseColorFactor": color},
        "alphaMode": if color[3] < 1.0 { "BLEND" } else { "OPAQUE" },
        "extensions": {"KHR_materials_unlit": {}}})
}

#[track_caller]
fn assert_middle(image: Image, wanted: [u8; 3]) {
    let found = image.pixel(250, 250);
    assert!(is_near(found, wanted, 2), "{found:?} is not {wanted:?}");
}

#[test]
fn the_back_of_a_one_sided_square_is_not_drawn_even_in_a_mirror() {
    let (turned, mirrored) =
        (json!({"rotation": [0, 1, 0, 0]}), json!({"scale": [-1, 1, 1]}));
    let mut red = unlit([1.0, 0.0, 0.0, 1.0]);
    let draw = |node: &Value, red: &Value| {
        squares(&[(node.clone(), red.clone())], FROM_THE_FRONT)
    };
    assert_middle(draw(&turned, &red), BACKGROUND);
    assert_middle(draw(&mirrored, &red), [255, 0, 0]);
    assert_middle(draw(&json!({"scale": [1, 1, -1]}), &red), BACKGROUND);
    red["doubleSided"] = true.into();
    assert_middle(draw(&turned, &red), [255, 0, 0]);
}

#[test]
fn emission_shines_on_a_black_surface() {
    let lamp = json!({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
        "emissiveFactor": [1, 0.5, 0]});
    let [r, g, b] = squares(&[(json!({}), lamp)], FROM_THE_FRONT).pixel(250, 250);
    assert!(r == 255 && (188..194).contains(&g) && b < 50, "{r} {g} {b}");
}

#[test]
fn the_nearer_pane_is_blended_last_from_either_side() {
    let pane = |z: f32, color| {
        let mut material = unlit(color);
        material["doubleSided"] = true.into();
        (json!({"translation": [0, 0, z]}), material)
    };
    let panes = [pane(0.1, [1.0, 0.0, 0.0, 0.5]), pane(-0.1, [0.0, 0.0, 1.0, 0.5])];
    assert_middle(squares(&panes, FROM_THE_FRONT), [130, 5, 72]);
    assert_middle(squares(&panes, ["--keys", "right*75,down*10"]), [66, 5, 135]);
}

#[test]
fn points_and_lines_are_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let red_pixels = |elements: &str| {
        let text =
            format!("v -1 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\n{elements}\n");
        let image = png(demo(30)
            .arg(write(folder.path(), "a.obj", &text))
            .args(FROM_THE_FRONT));
        places(&image)
            .filter(|&(x, y)| image.pixel(x, y) == [255, 0, 0])
            .count()
    };
    assert_eq!(red_pixels("p 1 2 3"), 3 * 9);
    assert!((400..500).contains(&red_pixels("l 1 2")));
}
