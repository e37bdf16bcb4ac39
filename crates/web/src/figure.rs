//! Draws a live figure again.

use course::ChapterId;
use figures::Request;
use pipeline::Frame;
use wasm_bindgen::prelude::*;

/// The HTML of the figure `name`, whose `data-args` were `args`, after `event`.
///
/// ```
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
        .with_chapters(None, &course::start)
        .with_live_frames(live);
    figures::draw(name, &request)
}
