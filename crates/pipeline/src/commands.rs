//! OpenGL's state machine: turns a frame's calls into clears and draws, each with the
//! settings that were current.

use std::ops::Range;

use spaces::Vertex4;

use crate::{
    Blend, Buffer, Call, ClipVertex, Color, DepthFunc, DrawState, Feature, Frame,
    PixelRect, Size,
};

/// Something that a frame asks to have done to its pixels.
#[derive(Clone, Debug)]
pub(crate) enum DrawCommand {
    ClearColor(Color),
    ClearDepth,
    /// Draws these of the frame's vertices.
    Draw(Range<usize>),
}

/// A frame's clears and draws, in order.
pub(crate) fn commands(
    frame: &Frame,
) -> impl Iterator<Item = (DrawCommand, DrawState)> {
    let mut machine = StateMachine::new(frame.size());
    frame.calls().iter().filter_map(move |call| {
        let command = machine.apply(call)?;
        Some((command, machine.draw_state()))
    })
}

/// A frame's vertices are in clip space already, so this is all that they need.
#[inline(always)]
pub(crate) fn fixed_vertex_stage(vertex: &ClipVertex) -> (Vertex4, Color) {
    (vertex.position, vertex.color.clamped())
}

/// A feature keeps its settings while it is off, so those are held apart from `state`.
struct StateMachine {
    state: DrawState,
    clear_color: Color,
    scissor: Switched<PixelRect>,
    depth_func: Switched<DepthFunc>,
    blend: Switched<Blend>,
}

struct Switched<T> {
    enabled: bool,
    setting: T,
}

impl<T: Copy> Switched<T> {
    fn off(setting: T) -> Switched<T> {
        Switched { enabled: false, setting }
    }

    fn if_enabled(&self) -> Option<T> {
        self.enabled.then_some(self.setting)
    }
}

impl StateMachine {
    fn new(size: Size) -> StateMachine {
        StateMachine {
            state: DrawState::new(size),
            clear_color: Color::BLACK,
            scissor: Switched::off(size.into()),
            depth_func: Switched::off(DepthFunc::Less),
            blend: Switched::off(Blend::REPLACE),
        }
    }

    fn apply(&mut self, call: &Call) -> Option<DrawCommand> {
        match *call {
            Call::ClearColor(color) => self.clear_color = color.clamped(),
            Call::Viewport(rect) => self.state.viewport = rect,
            Call::Scissor(rect) => self.scissor.setting = rect,
            Call::Enable(feature) => *self.switch(feature) = true,
            Call::Disable(feature) => *self.switch(feature) = false,
            Call::DepthFunc(func) => self.depth_func.setting = func,
            Call::DepthMask(writable) => self.state.depth_mask = writable,
            Call::BlendFunc(source, destination) => {
                self.blend.setting = Blend { source, destination }
            }
            Call::Clear(Buffer::Color) => {
                return Some(DrawCommand::ClearColor(self.clear_color));
            }
            Call::Clear(Buffer::Depth) => return Some(DrawCommand::ClearDepth),
            Call::Draw(ref primitive) => {
                self.state.mode = primitive.mode;
                return Some(DrawCommand::Draw(primitive.range.clone()));
            }
        }
        None
    }

    fn switch(&mut self, feature: Feature) -> &mut bool {
        match feature {
            Feature::ScissorTest => &mut self.scissor.enabled,
            Feature::DepthTest => &mut self.depth_func.enabled,
            Feature::Blend => &mut self.blend.enabled,
            Feature::CullFace => &mut self.state.cull,
        }
    }

    fn draw_state(&self) -> DrawState {
        DrawState {
            scissor: self.scissor.if_enabled(),
            depth_test: self.depth_func.if_enabled(),
            blend: self.blend.if_enabled(),
            ..self.state
        }
    }
}
