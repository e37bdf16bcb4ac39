//! Everything that happened to one pixel, found by observing the plain loop.

mod sentences;

use spaces::{NDC, Space};

use crate::commands::{DrawCommand, commands};
use crate::merge::Pixel;
use crate::plain::execute;
use crate::{Frame, Framebuffer, PixelCause, PixelEvent, Size, ranges};

/// The clears and shapes that came to one pixel. It prints as sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    at: (i32, i32),
    size: Size,
    /// Each with the name of the object that it came from. A clear's is empty.
    events: Vec<(PixelEvent, String)>,
    pixel: Pixel,
}

/// What became of the pixel at column `x` and row `y`, counted from the lower left.
/// If the frame keeps [trails](Frame::trails), each object is named after its own space.
///
/// ```
/// use pipeline::{Buffer, Color, Frame, Size};
///
/// let mut gl = Frame::new(Size { width: 4, height: 4 });
/// gl.clear_color(Color::WHITE);
/// gl.clear(Buffer::Color);
/// let history = pipeline::history(&gl, 1, 2);
/// assert_eq!(history.pixel().color, [255; 3]);
/// assert!(history.to_string().contains("colour (0, 0, 0) -> (255, 255, 255)"));
/// ```
pub fn history(frame: &Frame, x: i32, y: i32) -> History {
    let (size, pixel) = (frame.size(), Pixel::UNTOUCHED);
    let mut history = History { at: (x, y), size, events: Vec::new(), pixel };
    if !history.is_in_picture() {
        return history;
    }
    let (mut target, mut draws) = (Framebuffer::observing(x, y), 0);
    for (command, state) in commands(frame) {
        execute(frame, &command, state, &mut target);
        draws += usize::from(matches!(command, DrawCommand::Draw(_)));
        for event in target.take_log() {
            let name = match (&command, event.cause) {
                (
                    DrawCommand::Draw(range),
                    PixelCause::BackFace(shape) | PixelCause::Fragment(shape, _),
                ) => {
                    let [first, ..] = state.mode.corners(range.len(), shape);
                    object_name(frame, range.start + first, draws)
                }
                _ => String::new(),
            };
            history.events.push((event, name));
        }
    }
    History { pixel: target.pixel(x, y), ..history }
}

impl History {
    /// The pixel at the end of the frame.
    pub fn pixel(&self) -> Pixel {
        self.pixel
    }

    /// What came to the pixel, in order.
    pub fn events(&self) -> impl Iterator<Item = &PixelEvent> {
        self.events.iter().map(|(event, _)| event)
    }

    fn is_in_picture(&self) -> bool {
        ranges::contains(self.size.into(), self.at.0, self.at.1)
    }
}

/// The space that a vertex started in, or else the number of its draw.
fn object_name(frame: &Frame, vertex: usize, draw: usize) -> String {
    let trail = frame.trails().get(vertex);
    let space: Option<Space> = trail.and_then(|trail| trail.chain.spaces().next());
    match space.filter(|&space| space != NDC) {
        Some(space) => space.to_owned(),
        None => format!("primitive {draw}"),
    }
}
