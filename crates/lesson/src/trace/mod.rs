//! A traced frame as text and as JSON, and its objects by name.
//!
//! ```
//! use common::{prelude::*, trace};
//!
//! let mut gl = Frame::new(common::DEFAULT_SIZE);
//! gl.begin(Mode::Points);
//! gl.vertex(Vertex { x: 0.5, y: 0.0 }.in_space("star"));
//! gl.end();
//!
//! assert!(trace::text(&gl).contains("lands at (375.0000, 250.0000)"));
//! assert_eq!(trace::json(&gl, ().into())["primitives"][0]["mode"], "points");
//! assert_eq!(trace::object(&gl, "star").unwrap().vertices.len(), 1);
//! ```

mod json;
mod text;

pub use json::json;
use pipeline::raster::stretch;
use pipeline::{ClipVertex, Frame, PixelRect, Primitive};
use spaces::{NDC, Trail};
pub use text::{calls, text, vertex_text};

/// One begin/end of a traced frame.
#[derive(Clone, Debug)]
pub struct Object<'a> {
    /// The space that its vertices start in. Where that is NDC, its number from 1.
    pub name: String,
    /// Its mode and viewport.
    pub primitive: &'a Primitive,
    /// Its vertices, in clip space.
    pub vertices: &'a [ClipVertex],
    /// How each got there.
    pub trails: &'a [Trail],
}

/// The objects of a frame that keeps its trails, in the order drawn.
pub fn objects(frame: &Frame) -> Vec<Object<'_>> {
    let objects = frame.primitives().enumerate().map(|(n, primitive)| {
        let range = &primitive.range;
        let trails = &frame.trails()[range.clone()];
        let space = trails.first().and_then(|trail| trail.chain.spaces().next());
        let name = match space {
            Some(NDC) | None => (n + 1).to_string(),
            Some(space) => space.to_owned(),
        };
        Object {
            name,
            primitive,
            vertices: &frame.vertices()[range.clone()],
            trails,
        }
    });
    objects.collect()
}

/// The first object with this name, or the one with this number.
pub fn object<'a>(frame: &'a Frame, name: &str) -> Result<Object<'a>, String> {
    let objects = objects(frame);
    let numbered = || objects.get(name.parse::<usize>().ok()?.checked_sub(1)?);
    let found = objects
        .iter()
        .find(|object| object.name == name)
        .or_else(numbered);
    found.cloned().ok_or_else(|| {
        let names: Vec<&str> = objects.iter().map(|object| &*object.name).collect();
        format!("the frame has no object {name:?}; it has {names:?}")
    })
}

/// Where a vertex lands: pixels from the lower left, and depth.
pub fn window_position(vertex: &ClipVertex, viewport: PixelRect) -> Option<[f64; 3]> {
    let ndc = vertex.position.divide()?;
    let PixelRect { x, y, width, height } = viewport;
    Some([stretch(ndc.x, x, width), stretch(ndc.y, y, height), stretch(ndc.z, 0, 1)])
}
