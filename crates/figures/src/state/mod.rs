//! A figure's state: a struct whose fields are its arguments.

mod arg;
mod event;
mod playhead;
mod values;

pub use arg::{AnyArg, Arg, Assignment, refuse};
pub(crate) use arg::{decode, encode, give};
pub use event::FigureEvent;
pub(crate) use event::{Motion, drag_token};
pub use playhead::Playhead;
pub use values::{ArgValue, one_of};

/// Declares a figure's state. Each field is an [`Arg`] with the default given, and a
/// page names it with `-` for `_`. `=> function` after the struct handles its events.
///
/// ```
/// use figures::prelude::*;
///
/// state! {
///     struct Spiral { turns: f64 = 2.5, start_at: Point = vec2(1.0, 0.0) }
/// }
/// let spiral = Spiral::default();
/// assert_eq!((*spiral.turns, &*spiral.start_at.name()), (2.5, "start-at"));
/// ```
#[macro_export]
macro_rules! state {
    (
        $(#[$about:meta])*
        $visible:vis struct $name:ident {
            $($(#[$doc:meta])* $access:vis $field:ident: $type:ty = $default:expr),* $(,)?
        }
        $(=> $update:path)?
    ) => {
        $(#[$about])*
        $visible struct $name {
            $($(#[$doc])* $access $field: $crate::prelude::Arg<$type>,)*
        }

        impl Default for $name {
            fn default() -> $name {
                use $crate::prelude::Arg;
                $name { $($field: Arg::new(stringify!($field), $default),)* }
            }
        }

        impl $crate::prelude::FigureState for $name {
            fn args(&mut self) -> Vec<&mut dyn $crate::prelude::AnyArg> {
                vec![$(&mut self.$field),*]
            }

            $(fn update(
                &mut self,
                event: &$crate::prelude::FigureEvent,
            ) -> Result<(), String> {
                $update(self, event)
            })?
        }
    };
}

/// What [`state!`] implements.
pub trait FigureState {
    /// Every field.
    fn args(&mut self) -> Vec<&mut dyn AnyArg>;

    /// Changes the state as an event asks. Nothing else does.
    fn update(&mut self, event: &FigureEvent) -> Result<(), String> {
        event.apply(&mut self.args())
    }
}

impl FigureState for () {
    fn args(&mut self) -> Vec<&mut dyn AnyArg> {
        Vec::new()
    }
}
