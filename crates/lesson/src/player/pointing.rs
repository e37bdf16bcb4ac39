//! How a [`Player`] passes on the mouse, and learns what its lesson hears.

use super::Player;
use super::erased::LessonEvent;
use crate::{DEFAULT_SIZE, Handler, Hover, Pointer, PointerAction};

/// The rows that stand in for a `POINTER` table.
const UNDESCRIBED: [(Handler, (&str, &str)); 3] = [
    (Handler::Hover, ("move the mouse", "point")),
    (Handler::Pointer, ("click, drag or wheel", "act")),
    (Handler::RightButton, ("right button", "act")),
];

/// Nobody should lose the mouse without being told how to get it back.
const CAPTURE: (&str, &str) = ("click, then move", "look around, until escape lets go");

impl Player {
    /// Whether the lesson has written this method.
    pub fn hears(&self, handler: Handler) -> bool {
        *self.written[handler as usize].get_or_init(|| {
            // The events that are least likely to do anything.
            let middle = Hover::middle(DEFAULT_SIZE);
            let event = match handler {
                Handler::IsMoving => {
                    return self.timed(|| self.start.is_moving()).is_some();
                }
                Handler::Pointer if !self.start.gestures().is_empty() => return true,
                Handler::Tick => LessonEvent::Tick,
                Handler::Pointer => {
                    LessonEvent::Pointer(middle.with(PointerAction::Scroll(0.0)))
                }
                Handler::RightButton => {
                    LessonEvent::RightButton(middle.with(PointerAction::Up))
                }
                Handler::Hover => LessonEvent::Hover(middle),
                Handler::MouseLook => LessonEvent::MouseLook(0.0, 0.0),
            };
            self.timed(|| self.start.copy().handle(event))
        })
    }

    /// What the pointer does: each gesture and its effect.
    pub fn gestures(&self) -> &[(&'static str, &'static str)] {
        self.gestures.get_or_init(|| {
            let mut rows = self.start.gestures().to_vec();
            if rows.is_empty() {
                let heard = UNDESCRIBED.iter().filter(|row| self.hears(row.0));
                rows.extend(heard.map(|row| row.1));
            }
            rows.extend(self.hears(Handler::MouseLook).then_some(CAPTURE));
            rows
        })
    }

    /// Passes on a use of the main button, the wheel or a finger.
    pub fn pointer(&mut self, pointer: Pointer) {
        if !pointer.size.is_empty() {
            self.send(LessonEvent::Pointer(pointer));
        }
    }

    /// Passes on a use of the right button.
    pub fn right_button(&mut self, pointer: Pointer) {
        if !pointer.size.is_empty() {
            self.send(LessonEvent::RightButton(pointer));
        }
    }

    /// Passes on a move of the pointer.
    pub fn hover(&mut self, pointer: Hover) {
        if !pointer.size.is_empty() {
            self.send(LessonEvent::Hover(pointer));
        }
    }

    /// Passes on a move of the captured mouse.
    pub fn mouse_look(&mut self, right: f64, up: f64) {
        self.send(LessonEvent::MouseLook(right, up));
    }
}
