//! Clipping lines.

mod chopping;
mod regions;

use pipeline::plane::Rect;

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("lines-and-a-window", regions::lines_and_a_window),
    live!("outcodes", regions::outcodes),
    still!("accept-or-reject", regions::accept_or_reject),
    still!("one-chop", chopping::one_chop),
    live!("clip-line", chopping::step_by_step),
    still!("endless-chop", chopping::endless_chop),
];

const WINDOW: Rect = Rect { left: 4.0, right: 10.0, bottom: 4.0, top: 8.0 };
const VIEW: [f64; 4] = [0.0, 14.0, 0.4, 11.4];
