//! Primitives that Draco compressed.

use draco_core::{DecodeLimits, DecoderBuffer, ErrorKind, Mesh, MeshDecoder};
use gltf::accessor::DataType;
use gltf::json::Value;
use gltf::mesh::{Primitive, Semantic};
use gltf::{Accessor, Document};

use super::accessors::{Items, one};
use super::buffers::Buffers;
use super::geometry::declared_items;
use super::whole;
use crate::Limits;
use crate::load::Outcome;

pub const EXTENSION: &str = "KHR_draco_mesh_compression";
const DAMAGED: &str = "its Draco data is damaged or cut off";

pub struct Decoded<'a> {
    mesh: Mesh,
    /// Draco's number for each attribute, by its name.
    ids: &'a Value,
}

/// Nothing, if the primitive is not compressed.
pub fn decode<'a>(
    primitive: &'a Primitive,
    document: &Document,
    buffers: &Buffers,
    limits: Limits,
) -> Outcome<Option<Decoded<'a>>> {
    let Some(json) = primitive.extension_value(EXTENSION) else {
        return Ok(None);
    };
    let view = whole(&json["bufferView"]).and_then(|it| document.views().nth(it));
    let bytes = buffers.view(&view.ok_or(DAMAGED)?)?;
    // The limit was checked against the JSON, so the data must keep to what that said.
    // Without indices, the JSON gives only the vertices, and each may have two faces.
    let declared = declared_items(primitive) as u64;
    let most = if primitive.indices().is_some() {
        declared
    } else {
        8 * declared
    };
    let limits = DecodeLimits::default()
        .with_max_faces(most)
        .with_max_points(3 * most)
        .with_max_decoded_bytes(limits.file_bytes);
    let mut mesh = Mesh::new();
    let decoded = MeshDecoder::new()
        .decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh);
    match decoded.map_err(|error| error.kind()) {
        Ok(()) => Ok(Some(Decoded { mesh, ids: &json["attributes"] })),
        Err(ErrorKind::LimitExceeded) => {
            Err("its Draco data is larger than the file declares, or than the limit"
                .into())
        }
        Err(_) => Err(DAMAGED.into()),
    }
}

impl Decoded<'_> {
    /// Three for each triangle. A cloud of points has none.
    pub fn indices(&self) -> Option<Items<'static>> {
        let corners = self.mesh.faces().as_flattened();
        let bytes = corners
            .iter()
            .flat_map(|point| point.0.to_le_bytes())
            .collect();
        (!corners.is_empty()).then(|| Items::decoded(bytes, DataType::U32, 1, None))
    }

    /// Nothing, if this attribute was left uncompressed.
    pub fn attribute(
        &self,
        semantic: &Semantic,
        accessor: &Accessor,
    ) -> Outcome<Option<Items<'static>>> {
        let Some(id) = self.ids[semantic.to_string()].as_u64() else {
            return Ok(None);
        };
        let attribute = self.mesh.attribute_by_unique_id(id as u32).ok_or(DAMAGED)?;
        let width = usize::from(attribute.num_components()).clamp(1, 4);
        let numbers = attribute.read_f32s(self.mesh.num_points(), width);
        let bytes = numbers.iter().flat_map(|n| n.to_le_bytes()).collect();
        let is_whole = attribute.data_type() != draco_core::DataType::Float32;
        Ok(Some(Items::decoded(
            bytes,
            DataType::F32,
            width,
            one(accessor).filter(|_| is_whole),
        )))
    }
}
