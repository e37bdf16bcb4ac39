//! What the viewer does with a model once it is loaded.

use cgmath::{Deg, Matrix4};
use model::Alpha;

use crate::gltf::{load, triangle};
use crate::*;

/// A wall at z = 0, and panes at z = 1, 2 and so on, which are red and blue by turns.
fn panes(count: usize) -> Model {
    let mut obj = String::from("mtllib a.mtl\n");
    for z in (0..=count).rev() {
        let material = if z == 0 {
            "wall"
        } else {
            ["red", "blue"][z % 2]
        };
        obj += &format!(
            "usemtl {material}\nv 0 0 {z}\nv 1 0 {z}\nv 0 1 {z}\nf -3 -2 -1\n"
        );
    }
    let mtl =
        b"newmtl wall\nnewmtl red\nKd 1 0 0\nd 0.5\nnewmtl blue\nKd 0 0 1\nd 0.5\n";
    let files = [("a.obj", obj.as_bytes()), ("a.mtl", mtl)];
    model::from_files(&files, Default::default(), |_| {}).unwrap()
}

/// The z of each pane as it is drawn, and the number of draw calls.
fn drawn(model: &Model, turn: f32) -> (Vec<usize>, usize) {
    let (sorted, parts) = model.far_to_near(Matrix4::from_angle_y(Deg(turn)));
    let indices = [&model.indices[..3], &sorted].concat();
    assert_eq!(indices.len(), model.indices.len());
    let mut depths = vec![];
    for part in &parts {
        for &index in indices[part.indices.clone()].iter().step_by(3) {
            let z = f64::from(model.vertices[index as usize].position[2]);
            let z =
                (z * model.bounds.radius() + model.bounds.center().z).round() as usize;
            assert_eq!(
                (part.material.color[2], part.material.alpha),
                ((z % 2) as f32, Alpha::Blend)
            );
            depths.push(z);
        }
    }
    (depths, parts.len())
}

#[test]
fn see_through_triangles_go_from_far_to_near_from_either_side() {
    let model = panes(4);
    assert_eq!(model.opaque_parts().count(), 1);
    assert_eq!(drawn(&model, 20.0), (vec![1, 2, 3, 4], 4));
    assert_eq!(drawn(&model, 160.0), (vec![4, 3, 2, 1], 4));
}

#[test]
fn thousands_of_mixed_panes_take_few_draw_calls_and_stay_nearly_in_order() {
    let (depths, calls) = drawn(&panes(5000), 0.0);
    assert!(calls <= 1000, "{calls}");
    assert!(
        (1..)
            .zip(depths)
            .all(|(place, z): (usize, _)| place.abs_diff(z) < 10)
    );
}

#[test]
fn a_packed_model_comes_back_whole_and_only_once() {
    let mut json = triangle();
    json["materials"][0]["emissiveFactor"] = serde_json::json!([1, 0.5, 0]);
    json["materials"][0]["emissiveTexture"]["index"] = 0.into();
    let mixed = model::from_bytes(
        "a.obj",
        b"v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 9\nf 1 2 3\nl 1 4\np 2\n",
    );
    for model in [load(&json), panes(2), mixed.unwrap()] {
        model::offer(model.pack());
        assert_eq!(model::open_offered("a"), Ok(model));
    }
    assert!(model::open_offered("a").is_err());
}
