//! Buffer views that meshoptimizer compressed.

use std::borrow::Cow;

use draco_gltf::meshopt::{MeshoptFilter, MeshoptMode, decode_buffer_view};
use gltf::buffer::{Buffer, View};
use gltf::json::Value;

use super::whole;
use crate::load::Outcome;
use crate::load::memory::reserve;

pub const EXTENSIONS: [&str; 2] =
    ["EXT_meshopt_compression", "KHR_meshopt_compression"];

/// Even a block of 256 zeros takes two bits.
const BEST_RATIO: usize = 1024;

pub fn of_view<'a>(view: &'a View) -> Option<&'a Value> {
    EXTENSIONS
        .iter()
        .find_map(|name| view.extension_value(name))
}

/// Whether it holds, or only makes room for, what the compressed views hold too.
pub fn is_fallback(buffer: &Buffer) -> bool {
    let marks = EXTENSIONS
        .iter()
        .filter_map(|name| buffer.extension_value(name));
    let has_no_bytes =
        buffer.index() > 0 && matches!(buffer.source(), gltf::buffer::Source::Bin);
    has_no_bytes || marks.into_iter().any(|it| it["fallback"] == true)
}

pub fn decode(view: &View, buffers: &[Cow<[u8]>]) -> Outcome<Vec<u8>> {
    let damaged = || {
        format!(
            "the meshopt data of buffer view {} is damaged or cut off",
            view.index()
        )
    };
    let json = of_view(view).ok_or_else(damaged)?;
    let source = source(json, buffers).ok_or_else(damaged)?;
    let (count, stride) = whole(&json["count"])
        .zip(whole(&json["byteStride"]))
        .ok_or_else(damaged)?;
    // The view's length is what was held to the limit.
    let length = count.saturating_mul(stride);
    if length > view.length() || length / BEST_RATIO > source.len() {
        return Err(damaged());
    }
    let mode = MeshoptMode::from_name(json["mode"].as_str().unwrap_or_default());
    let filter = MeshoptFilter::from_name(json["filter"].as_str().unwrap_or("NONE"));
    let (mode, filter) = mode.ok().zip(filter.ok()).ok_or_else(damaged)?;
    let mut bytes = vec![];
    reserve(&mut bytes, length)?;
    bytes.resize(length, 0);
    decode_buffer_view(&mut bytes, source, mode, filter, count, stride)
        .map_err(|_| damaged())?;
    Ok(bytes)
}

fn source<'a>(json: &Value, buffers: &'a [Cow<[u8]>]) -> Option<&'a [u8]> {
    let start = whole(&json["byteOffset"]).unwrap_or(0);
    let from_start = buffers.get(whole(&json["buffer"])?)?.get(start..)?;
    from_start.get(..whole(&json["byteLength"])?)
}
