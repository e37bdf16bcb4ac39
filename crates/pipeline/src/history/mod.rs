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
    entries: Vec<Entry>,
    pixel: Pixel,
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    event: PixelEvent,
    /// The name of the object that it came from. A clear's is empty.
    object: String,
    /// What a caller's own fragment stage was given.
    values: Vec<f32>,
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
    let mut history = History::new(frame.size(), x, y);
    if !history.is_in_picture() {
        return history;
    }
    let (mut target, mut draws) = (Framebuffer::observing(frame.size(), x, y), 0);
    for (command, state) in commands(frame) {
        execute(frame, &command, state, &mut target);
        draws += usize::from(matches!(command, DrawCommand::Draw(_)));
        for (event, _) in target.take_log() {
            let object = match (&command, event.cause) {
                (
                    DrawCommand::Draw(range),
                    PixelCause::BackFace(shape) | PixelCause::Fragment(shape, _),
                ) => {
                    let [first, ..] = state.mode.corners(range.len(), shape);
                    object_name(frame, range.start + first, draws)
                }
                _ => String::new(),
            };
            history
                .entries
                .push(Entry { event, object, values: Vec::new() });
        }
    }
    History { pixel: target.pixel(x, y), ..history }
}

/// As [`history`], for the picture that `paint` makes with [`draw`](crate::draw) in a
/// new [`Framebuffer`] of this size. Only the one pixel is drawn.
pub fn history_of_draws(
    size: Size,
    x: i32,
    y: i32,
    paint: impl FnOnce(&mut Framebuffer),
) -> History {
    let mut history = History::new(size, x, y);
    if !history.is_in_picture() {
        return history;
    }
    let mut target = Framebuffer::observing(size, x, y);
    paint(&mut target);
    for (event, values) in target.take_log() {
        let object = match event.cause {
            PixelCause::Clear(_) => String::new(),
            PixelCause::BackFace(n) | PixelCause::Fragment(n, _) => {
                format!("{:?} {}", event.state.mode.shape(), n + 1).to_lowercase()
            }
        };
        history.entries.push(Entry { event, object, values });
    }
    History { pixel: target.pixel(x, y), ..history }
}

impl History {
    fn new(size: Size, x: i32, y: i32) -> History {
        History {
            at: (x, y),
            size,
            entries: Vec::new(),
            pixel: Pixel::UNTOUCHED,
        }
    }

    /// The pixel at the end of the frame.
    pub fn pixel(&self) -> Pixel {
        self.pixel
    }

    /// What came to the pixel, in order.
    pub fn events(&self) -> impl Iterator<Item = &PixelEvent> {
        self.entries.iter().map(|entry| &entry.event)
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
