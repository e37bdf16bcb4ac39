//! Parses a glTF file's JSON, and checks it so that `gltf` cannot panic on it.

use gltf::json::mesh::Semantic;
use gltf::json::validation::{Checked, Error as Fault};
use gltf::json::{Root, Value};
use gltf::{Document, Glb, Gltf};

use crate::load::job::quote;
use crate::load::{Outcome, files};

/// The extensions that a file may require.
const EXTENSIONS: [&str; 4] = [
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

pub fn parse(bytes: &[u8]) -> Outcome<Gltf> {
    let (json, blob) = match bytes.starts_with(b"glTF") {
        true => split(bytes).map(|glb| (glb.json, glb.bin.map(Into::into)))?,
        false => (bytes.into(), None),
    };
    // Some exporters pad a GLB's JSON with zeros rather than spaces.
    let text = files::text(&json);
    let text = text.trim_end_matches('\0');
    let json: Value = gltf::json::deserialize::from_str(text).map_err(|error| {
        let why = if error.is_eof() {
            "it is cut off"
        } else {
            "it is not glTF"
        };
        format!("{why} ({error})")
    })?;
    check_features(&json)?;
    let mut root: Root =
        gltf::json::deserialize::from_value(json).map_err(|error| {
            format!("it is not valid glTF: {}", quote(&error.to_string()))
        })?;
    root.extensions_required.clear();
    prepare_positions(&mut root)?;
    let document = Document::from_json(root).map_err(explain)?;
    Ok(Gltf { document, blob })
}

fn split(bytes: &[u8]) -> Outcome<Glb<'_>> {
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    match (word(4), word(8)) {
        (Some(2), Some(0..12)) => Err("it is damaged (its length is wrong)".into()),
        (Some(2), Some(length)) if length as usize <= bytes.len() => {
            Glb::from_slice(&bytes[..length as usize])
                .map_err(|error| format!("it is damaged ({error})"))
        }
        (Some(2), Some(length)) => {
            Err(format!("it is cut off: it has {} of its {length} bytes", bytes.len()))
        }
        (Some(version), Some(_)) => Err(old_version(&version.to_string())),
        _ => Err("it is cut off".into()),
    }
}

fn old_version(version: &str) -> String {
    format!("it is glTF version {}; export it as glTF 2.0", quote(version))
}

fn check_features(json: &Value) -> Outcome<()> {
    if let Some(version) = json["asset"]["version"].as_str()
        && version.split('.').next() != Some("2")
    {
        return Err(old_version(version));
    }
    let required = json["extensionsRequired"].as_array().into_iter().flatten();
    match required
        .filter_map(Value::as_str)
        .find(|name| !EXTENSIONS.contains(name))
    {
        Some(name) => Err(format!(
            "it requires the extension {}, which this viewer lacks; export it without",
            quote(name)
        )),
        None => Ok(()),
    }
}

/// `gltf` assumes that a primitive's positions exist, and insists on their bounds,
/// which we work out for ourselves.
fn prepare_positions(root: &mut Root) -> Outcome<()> {
    let key = Checked::Valid(Semantic::Positions);
    for (number, mesh) in root.meshes.iter_mut().enumerate() {
        // The format says to skip these.
        mesh.primitives
            .retain(|primitive| primitive.attributes.contains_key(&key));
        for primitive in &mesh.primitives {
            let index = primitive.attributes[&key].value();
            let accessor = root.accessors.get_mut(index).ok_or_else(|| {
                format!("mesh {number} names accessor {index}, which is out of range")
            })?;
            accessor.min = Some([0, 0, 0].into());
            accessor.max = accessor.min.clone();
        }
    }
    Ok(())
}

fn explain(error: gltf::Error) -> String {
    let gltf::Error::Validation(faults) = &error else {
        return error.to_string();
    };
    let Some((path, error)) = faults.first() else {
        return error.to_string();
    };
    let error = match error {
        Fault::IndexOutOfBounds => "an index out of range",
        Fault::Missing => "missing",
        _ => "not valid",
    };
    format!("{} is {error}", quote(path.as_str()))
}
