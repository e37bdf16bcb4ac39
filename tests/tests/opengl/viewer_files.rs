//! The viewer on files that are out to exhaust it, and on a folder of other people's.

use std::path::PathBuf;

use serde_json::{Value, json};
use tests::demo;

use super::viewer::extent;
use super::{png, trace};

/// `.ci/run` runs this if it finds the folder. Its `expected.json` has a key for each
/// file, whose value is such as `{"triangles": 12}`.
#[test]
#[ignore = "needs a folder of models, whose full path is in the variable MODELS"]
fn a_folder_of_models_is_counted_and_drawn() {
    let folder = PathBuf::from(std::env::var_os("MODELS").unwrap());
    let expected = std::fs::read(folder.join("expected.json")).unwrap();
    let expected: serde_json::Map<String, Value> =
        serde_json::from_slice(&expected).unwrap();
    assert!(!expected.is_empty());
    for (name, wanted) in expected {
        let answer = &trace(demo(30).arg(folder.join(&name)))["answer"];
        assert_eq!(answer["triangles"], wanted["triangles"], "{name}");
        let [left, right, ..] = extent(&png(demo(30).arg(folder.join(&name))));
        assert!(left < right, "{name} draws nothing");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_small_file_that_declares_a_huge_model_is_refused_under_a_cap() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap()
    };
    let gltf = |count: u64, nodes: usize| {
        let json = json!({"asset": {"version": "2.0"}, "nodes": vec![json!({"mesh": 0}); nodes],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"componentType": 5126, "count": count, "type": "VEC3"}]});
        json.to_string().into_bytes()
    };
    write("huge.gltf", &gltf(4_000_000_000, 1));
    write("copies.gltf", &gltf(3_000_000, 21));
    write("allowed.gltf", &gltf(59_000_000, 1));
    write("huge.stl", &[[0; 80].as_slice(), &[0xff; 54]].concat());
    let ply = "ply\nformat binary_big_endian 1.0\nelement vertex 59000000\nproperty float x\n";
    write("huge.ply", format!("{ply}end_header\n").as_bytes());
    // A TGA file's header, with none of its pixels.
    let tga = |side: u16| {
        [&[0, 0, 10][..], &[0; 9], &side.to_le_bytes().repeat(2), &[32, 8]].concat()
    };
    for (name, side, count) in
        [("side", 60_000, 1), ("sum", 16_384, 5), ("allowed", 16_384, 1)]
    {
        let (mut obj, mut mtl) =
            (format!("mtllib {name}.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"), String::new());
        for n in 0..count {
            write(&format!("{name}{n}.tga"), &tga(side));
            mtl += &format!("newmtl {n}\nmap_Kd {name}{n}.tga\n");
            obj += &format!("usemtl {n}\nf 1 2 3\n");
        }
        write(&format!("{name}.obj"), obj.as_bytes());
        write(&format!("{name}.mtl"), mtl.as_bytes());
    }

    for (name, cause) in [
        ("huge.gltf", "limit of 20000000 triangles"),
        ("copies.gltf", "limit of 20000000 triangles"),
        ("allowed.gltf", "not enough memory"),
        ("huge.stl", "limit of 20000000 triangles"),
        ("huge.ply", "cut off"),
        ("side.obj", "60000x60000"),
        ("sum.obj", "pixels in all"),
        ("allowed.obj", "not enough memory"),
    ] {
        // 200 MB of address space, and two seconds of the processor.
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", "ulimit -v 200000 && ulimit -t 2 && exec \"$@\"", "sh"]);
        capped
            .arg(demo(30).get_program())
            .arg(folder.path().join(name))
            .arg("--trace");
        let output = capped.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(cause),
            "{name}: {said}"
        );
    }
}
