//! glTF files that cannot be shown.

use serde_json::{Value, json};

use crate::gltf::{buffer, data_uri, glb, sparse, triangle};
use crate::*;

#[test]
fn each_fault_is_named() {
    let with = |at: usize, bytes: &[u8]| {
        let mut buffer = buffer();
        buffer[at..][..bytes.len()].copy_from_slice(bytes);
        Value::from(data_uri(&buffer))
    };
    for (path, value, cause) in [
        ("/asset/version", json!("1.0"), "export it as glTF 2.0"),
        ("/nodes", json!([{"children": [0]}]), "cycle"),
        ("/nodes", json!([{"mesh": 0}, {"children": [2]}, {"children": [1]}]), "cycle"),
        ("/nodes", json!([{"children": [1]}, {"children": [1]}]), "cycle"),
        ("/nodes/0/mesh", json!(7), "\"nodes[0].mesh\" is an index out of range"),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(9), "out of range"),
        ("/accessors/0/count", json!(5), "accessor 0 does not fit"),
        ("/accessors/3/count", json!(60_000_003), "limit of 20000000 triangles"),
        ("/accessors/3/componentType", json!(5126), "wrong type"),
        ("/buffers/0/uri", with(128, &[9]), "index 9 is out of range"),
        ("/buffers/0/uri", with(0, &f32::NAN.to_le_bytes()), "(NaN, "),
        ("/buffers/0/uri", data_uri(&[0; 9]).into(), "cut off"),
        ("/buffers/0/uri", json!("gone.bin"), "\"gone.bin\" cannot be read"),
        ("/buffers/0/uri", json!("https://example.invalid/a"), "nothing is fetched"),
    ] {
        let mut json = triangle();
        *json.pointer_mut(path).unwrap() = value;
        assert_refused("a.gltf", json.to_string(), cause);
    }
}

#[test]
fn only_an_extension_that_is_required_matters() {
    let mut json = triangle();
    json["extensionsUsed"] = json!(["ACME_voxels"]);
    model::from_bytes("a.gltf", json.to_string().as_bytes()).unwrap();
    json["extensionsRequired"] = json["extensionsUsed"].clone();
    assert_refused("a.gltf", json.to_string(), "ACME_voxels");
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    for (name, bytes) in [("a.glb", glb()), ("a.gltf", triangle().to_string().into())] {
        for length in 4..bytes.len() {
            assert_refused(name, &bytes[..length], "cut off");
        }
    }
}

#[test]
fn a_very_deep_tree_is_walked() {
    let mut json = triangle();
    let link = |n| json!({"children": [n], "translation": [1, 0, 0]});
    json["nodes"] = (1..=20_000).map(link).chain([json!({"mesh": 0})]).collect();
    let model = model::from_bytes("a.gltf", json.to_string().as_bytes()).unwrap();
    assert_eq!(model.bounds.min.x, 20_000.0);
}

fn pointers(json: &Value, at: String, found: &mut Vec<String>) {
    for (key, value) in json.as_object().into_iter().flatten() {
        pointers(value, format!("{at}/{key}"), found);
    }
    for (index, value) in json.as_array().into_iter().flatten().enumerate() {
        pointers(value, format!("{at}/{index}"), found);
    }
    found.push(at);
}

#[test]
fn no_one_wrong_value_causes_a_panic() {
    let mut paths = vec![];
    pointers(&sparse(), String::new(), &mut paths);
    let wrong = json!([
        0,
        1,
        2,
        4,
        6,
        252,
        5120,
        5125,
        u32::MAX,
        u64::MAX,
        1e38,
        null,
        "",
        "MAT4",
        "VEC4",
        [],
        {}
    ]);
    for path in paths {
        for value in wrong.as_array().unwrap() {
            let mut json = sparse();
            *json.pointer_mut(&path).unwrap() = value.clone();
            if let Ok(model) = model::from_bytes("a.gltf", json.to_string().as_bytes())
            {
                assert_sound(&model);
            }
        }
    }
    for at in 0..glb().len() {
        let mut bytes = glb();
        bytes[at] = 0;
        model::from_bytes("a.glb", &bytes)
            .iter()
            .for_each(assert_sound);
    }
}
