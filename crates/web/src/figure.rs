//! Draws a live figure again.

use chapter_list::ChapterId;
use figures::Request;
use pipeline::Frame;
use wasm_bindgen::prelude::*;

use crate::installed;

/// The HTML of the figure `name`, whose `data-args` were `args`, after `event`.
///
/// ```
/// const FIGURES: &[web::FigureSpec] = &[web::FigureSpec::named("quarter-turn").unwrap()];
/// web::install(&[], FIGURES, &[]);
/// assert!(web::figure("explorer", "", "redraw").is_err());
/// let html = web::figure("quarter-turn", "", "set p=1,2")?;
/// assert!(html.contains("(1, 2)"));
/// # Ok::<(), String>(())
/// ```
#[wasm_bindgen]
pub fn figure(name: &str, args: &str, event: &str) -> Result<String, String> {
    draw(name, args, event, &|_| None)
}

/// `live` gives a chapter's present frame, if the figure is to follow it.
pub(crate) fn draw(
    name: &str,
    args: &str,
    event: &str,
    live: &dyn Fn(ChapterId) -> Option<Frame>,
) -> Result<String, String> {
    let request = Request::resume(args, event)?
        .with_chapters(None, &installed::start)
        .with_sources(&installed::source)
        .with_live_frames(live);
    installed::figure(name)?.draw(&request)
}
