//! What the reader does to a live figure.

use spaces::format::short;

use super::arg::{AnyArg, Assignment, decode, give};

/// One thing that happens to a live figure. `docs/figures.md` says how a page writes it.
#[derive(Clone, Debug, PartialEq)]
pub enum FigureEvent {
    /// Nothing changes but, perhaps, the demo that the figure follows.
    Redraw,
    /// A button is pressed.
    Set(Vec<Assignment>),
    /// A slider is moved.
    Input {
        /// The slider's.
        name: String,
        /// Its new value.
        value: f64,
    },
    /// A handle is moved, by the pointer or by an arrow key.
    Drag {
        /// The argument that the handle sets.
        name: String,
        /// Its two numbers, snapped and within their limits.
        to: [f64; 2],
    },
    /// So many seconds pass.
    Tick(f64),
}

/// How one of a handle's two numbers answers the pointer and the arrow keys.
pub(crate) struct Motion {
    pub start: f64,
    pub per_pixel: f64,
    /// The pointer moves it to multiples of this.
    pub snap: f64,
    pub per_key: f64,
    pub limits: [f64; 2],
}

/// The text of a `data-drag` attribute.
pub(crate) fn drag_token(name: &str, motions: [Motion; 2]) -> String {
    let mut token = name.to_owned();
    for Motion { start, per_pixel, snap, per_key, limits: [low, high] } in motions {
        for number in [start, per_pixel, snap, per_key, low, high] {
            token += &format!(" {}", (number * 1e8).round() / 1e8);
        }
    }
    token
}

impl FigureEvent {
    pub(crate) fn parse(text: &str) -> Option<FigureEvent> {
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        Some(match kind {
            "redraw" => FigureEvent::Redraw,
            "set" => FigureEvent::Set(decode(rest)),
            "input" => {
                let (name, value) = rest.split_once(' ')?;
                FigureEvent::Input { name: name.to_owned(), value: number(value)? }
            }
            "drag" | "key" => parse_drag(kind == "key", rest)?,
            "tick" => FigureEvent::Tick(number(rest)?),
            _ => return None,
        })
    }

    /// Whether it gives this argument a value, as time passing does not.
    pub fn sets(&self, arg: &dyn AnyArg) -> bool {
        match self {
            FigureEvent::Set(assignments) => {
                assignments.iter().any(|it| it.name == arg.name())
            }
            FigureEvent::Input { name, .. } | FigureEvent::Drag { name, .. } => {
                *name == arg.name()
            }
            FigureEvent::Redraw | FigureEvent::Tick(_) => false,
        }
    }

    /// Changes the arguments that it concerns.
    pub fn apply(&self, args: &mut [&mut dyn AnyArg]) -> Result<(), String> {
        match self {
            FigureEvent::Redraw => Ok(()),
            FigureEvent::Set(assignments) => assignments.iter().try_for_each(|it| {
                give(args, &it.name, Some(&*it.text).filter(|it| !it.is_empty()))
            }),
            FigureEvent::Input { name, value } => {
                give(args, name, Some(&value.to_string()))
            }
            FigureEvent::Drag { name, to: [x, y] } => {
                give(args, name, Some(&format!("{},{}", short(*x), short(*y))))
            }
            FigureEvent::Tick(seconds) => {
                let playheads = args.iter_mut().filter_map(|arg| arg.playhead());
                playheads.for_each(|playhead| playhead.advance(*seconds));
                Ok(())
            }
        }
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn parse_drag(by_key: bool, words: &str) -> Option<FigureEvent> {
    let words: Vec<&str> = words.split(' ').collect();
    let [dx, dy, name, motions @ ..] = &words[..] else {
        return None;
    };
    let motions: Vec<f64> = motions.iter().map(|n| number(n)).collect::<Option<_>>()?;
    let moved = |by: &str, motion: &[f64]| {
        let &[start, per_pixel, snap, per_key, low, high] = motion else {
            return None;
        };
        let by = number(by)?;
        let value = if by_key {
            start + by * per_key * per_pixel.signum()
        } else if snap > 0.0 {
            ((start + by * per_pixel) / snap).round() * snap
        } else {
            start + by * per_pixel
        };
        Some(value.max(low).min(high))
    };
    let (across, down) = motions.split_at_checked(6)?;
    let to = [moved(dx, across)?, moved(dy, down)?];
    Some(FigureEvent::Drag { name: (*name).to_owned(), to })
}
