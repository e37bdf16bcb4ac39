//! Finds out which methods a lesson has written, so that it need not say so twice.
//!
//! Rust cannot be asked that. So each of these methods, as the trait provides it, leaves
//! a note, and a call that leaves none has reached the lesson's own code.

use std::any::TypeId;
use std::cell::Cell;

/// A method of [`Lesson`](crate::Lesson) that has an effect merely by being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handler {
    /// `tick`.
    Tick,
    /// `is_moving`.
    IsMoving,
    /// `pointer`.
    Pointer,
    /// `right_button`.
    RightButton,
    /// `hover`.
    Hover,
    /// `mouse_look`.
    MouseLook,
}

thread_local! {
    /// The type matters because one lesson may pass a call on to another.
    static NOTE: Cell<Option<(TypeId, Handler)>> = const { Cell::new(None) };
}

impl Handler {
    /// Leaves the note that `L` has not written this method.
    pub(crate) fn left_out<L: 'static>(self) {
        NOTE.set(Some((TypeId::of::<L>(), self)));
    }

    /// What `call` returns, if `L` has written the method that it calls.
    pub(crate) fn if_written<L: 'static, T>(
        self,
        call: impl FnOnce() -> T,
    ) -> Option<T> {
        NOTE.set(None);
        let result = call();
        (NOTE.take() != Some((TypeId::of::<L>(), self))).then_some(result)
    }
}
