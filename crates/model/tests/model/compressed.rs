//! Draco and meshopt files from the reference encoders, against the file that they took.

use serde_json::{Value, json};

use crate::gltf::data_uri;
use crate::*;

pub const DRACO: &[u8] = include_bytes!("../files/hill-draco.glb");
pub const MESHOPT: &[u8] = include_bytes!("../files/hill-meshopt.glb");

/// A GLB file as JSON with its bytes embedded, which is easier to change.
pub fn as_json(glb: &[u8]) -> Value {
    let length = u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    let mut json: Value = serde_json::from_slice(&glb[20..][..length]).unwrap();
    json["buffers"][0]["uri"] = data_uri(&glb[28 + length..]).into();
    json
}

fn is_alike(a: &Vertex, b: &Vertex) -> bool {
    let near =
        |a: &[f32], b: &[f32], by| a.iter().zip(b).all(|(a, b)| (a - b).abs() < by);
    near(&a.position, &b.position, 0.002)
        && near(&a.normal, &b.normal, 0.03)
        && near(&a.uv, &b.uv, 0.002)
        && near(&a.color, &b.color, 0.02)
}

#[test]
fn each_gives_the_triangles_of_the_plain_file() {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/files");
    let plain = model::load(folder.join("hill.glb")).unwrap();
    for name in
        ["draco", "draco-sequential", "draco-smallest", "meshopt", "meshopt-khr"]
    {
        let model = model::load(folder.join(format!("hill-{name}.glb"))).unwrap();
        assert_eq!((model.triangles(), &model.warnings[..]), (72, &[][..]), "{name}");
        assert!((model.bounds.max - plain.bounds.max).magnitude() < 0.001, "{name}");
        // An encoder may reorder the triangles, and start each from any corner.
        let found = triangles(&model);
        for wanted in triangles(&plain) {
            let is_it = |found: &[Vertex; 3]| {
                (0..3).any(|turn| {
                    (0..3).all(|n| is_alike(&found[(n + turn) % 3], &wanted[n]))
                })
            };
            assert!(found.iter().any(is_it), "{name} lacks {wanted:?}");
        }
    }
}

#[test]
fn draco_data_may_not_be_larger_than_the_json_says() {
    let mut json = as_json(DRACO);
    let indices = json["meshes"][0]["primitives"][0]["indices"]
        .as_u64()
        .unwrap() as usize;
    for (count, cause) in
        [(213, "larger than the file declares"), (60_000_003, "limit of")]
    {
        json["accessors"][indices]["count"] = count.into();
        assert_refused("a.gltf", json.to_string(), cause);
    }
}

#[test]
fn a_meshopt_view_is_measured_before_it_is_decompressed() {
    let mut json = as_json(MESHOPT);
    let views = json["bufferViews"].as_array().unwrap();
    let view = views
        .iter()
        .position(|it| it["extensions"].is_object())
        .unwrap();
    for (length, cause) in
        [(1_u64 << 31, "bytes and the limit is"), (1 << 29, "damaged")]
    {
        let view = &mut json["bufferViews"][view];
        view["byteLength"] = length.into();
        view["extensions"]["EXT_meshopt_compression"]["count"] = json!(length / 16);
        assert_refused("a.gltf", json.to_string(), cause);
    }
}

#[test]
fn damaged_data_is_named() {
    for (glb, cause) in [(DRACO, "Draco data is damaged"), (MESHOPT, "meshopt data of")]
    {
        let mut json = as_json(glb);
        json["buffers"][0]["uri"] = data_uri(&[7; 4000]).into();
        assert_refused("a.gltf", json.to_string(), cause);
    }
}
