//! What OpenGL does with a vertex. A [`Frame`] records a chapter's calls as plain
//! data. [`draw`] is the pipeline as one plain loop: [`clip`], then [`raster`], then
//! [`merge`]. [`render`] draws a frame by the same rules, quickly.

mod assemble;
mod boundary;
mod call;
pub mod clip;
mod color;
mod commands;
mod compare;
mod frame;
mod history;
mod image;
pub mod merge;
mod plain;
pub mod plane;
mod ranges;
pub mod raster;
mod render;
mod rounding;
mod state;
pub mod sutherland_hodgman;
mod values;

pub use assemble::{Mode, Shape};
pub use call::{BlendFactor, Buffer, Call, DepthFunc, Feature, PixelRect, Size};
pub use color::Color;
pub use compare::{PixelShift, Tolerance, levels_apart};
pub use frame::{ClipVertex, Frame, Primitive};
pub use history::{History, history};
pub use image::Image;
pub use merge::Blend;
pub use plain::{Framebuffer, PixelCause, PixelEvent, PixelOutcome, draw, draw_frame};
pub use render::{Renderer, render};
pub use state::DrawState;
pub use values::Interpolate;
