//! What a glTF material's properties do.

use model::{Alpha, Material};
use serde_json::{Value, json};

use crate::gltf::{data_uri, load, triangle};
use crate::*;

fn with(material: Value) -> Value {
    let mut json = triangle();
    json["materials"][0] = material;
    json
}

fn material(material: Value) -> Material {
    load(&with(material)).parts[0].material
}

#[test]
fn a_material_has_one_side_unless_it_says_otherwise() {
    assert!(!material(json!({})).two_sided);
    assert!(material(json!({"doubleSided": true})).two_sided);
}

#[test]
fn emission_has_a_strength_and_a_texture_and_an_unlit_material_has_none() {
    let mut json = json!({"emissiveFactor": [1, 0.5, 0], "emissiveTexture": {"index": 0},
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}}});
    let lamp = material(json.clone());
    assert_eq!((lamp.emission, lamp.emission_texture), ([2.0, 1.0, 0.0], Some(0)));
    json["extensions"]["KHR_materials_unlit"] = json!({});
    let flat = material(json);
    assert_eq!((flat.unlit, flat.emission), (true, [0.0; 3]));
}

#[test]
fn an_emission_texture_that_cannot_be_shown_does_not_light_the_whole_part() {
    let model = load(&with(json!({"emissiveFactor": [1, 1, 1],
        "emissiveTexture": {"index": 0, "texCoord": 1},
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})));
    assert_eq!(model.parts[0].material.emission, [0.0; 3]);
    assert!(model.warnings[0].contains("second set of texture coordinates"));
}

#[test]
fn glass_is_see_through_where_its_texture_says() {
    let glass =
        |it: Value| with(json!({"extensions": {"KHR_materials_transmission": it}}));
    let model = load(&glass(json!({"transmissionFactor": 1})));
    let Material { color, alpha, .. } = model.parts[0].material;
    assert!(alpha == Alpha::Blend && (color[3] - 0.2).abs() < 1e-6);
    assert_eq!(model.warnings, ["these are left out: refraction"]);
    let model = load(&glass(
        json!({"transmissionFactor": 1, "transmissionTexture": {"index": 0}}),
    ));
    assert_eq!(alphas(&model.textures[0]), [255, 51]);
    assert_eq!(load(&glass(json!({}))).parts[0].material.alpha, Alpha::Opaque);
}

#[test]
fn a_webp_texture_is_read() {
    let mut json = triangle();
    json["extensionsRequired"] = json!(["EXT_texture_webp"]);
    json["textures"][0] = json!({"extensions": {"EXT_texture_webp": {"source": 0}}});
    json["images"][0]["uri"] =
        data_uri(include_bytes!("../files/red-over-blue.webp")).into();
    let model = load(&json);
    let texels = model.textures[0].pixels.as_chunks::<4>().0;
    let ends = [texels[0], texels[32 * 32 - 1]].concat();
    assert!(
        ends.iter()
            .zip(BLUE_THEN_RED)
            .all(|(a, b)| a.abs_diff(b) < 8),
        "{ends:?}"
    );
    assert_eq!(model.warnings, [""; 0]);
}

#[test]
fn a_required_kind_of_texture_that_we_lack_is_a_warning() {
    let mut json = triangle();
    json["extensionsRequired"] = json!(["KHR_texture_basisu"]);
    json["textures"][0] = json!({"extensions": {"KHR_texture_basisu": {"source": 0}}});
    assert!(load(&json).warnings.concat().contains("KHR_texture_basisu"));
}
