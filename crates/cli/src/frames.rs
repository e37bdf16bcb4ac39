//! The frames of a film, for `cargo xtask share` to make a GIF of.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use desktop::Offscreen;
use lesson::{GlRenderer, Kind, Player, Script};
use pipeline::Size;

/// A GIF cannot show sixty frames in a second, but it can show thirty.
const TICKS_PER_FRAME: u64 = 2;
const LONGEST_SIDE: i32 = 2048;

/// Plays `script`, and puts PNGs named for their ticks in a new `folder`.
pub fn write(
    player: &mut Player,
    script: &Script,
    size: Size,
    folder: &Path,
) -> Result<(), String> {
    if size.width.max(size.height) > LONGEST_SIDE {
        return Err(format!(
            "--size: a GIF may have up to {LONGEST_SIDE} pixels a side"
        ));
    }
    let cannot = |error| format!("cannot write in {folder:?}: {error}");
    fs::create_dir(folder).map_err(cannot)?;
    let offscreen = (player.kind() == Kind::OpenGl)
        .then(|| Offscreen::new(size))
        .transpose()?;
    let mut renderer = offscreen
        .as_ref()
        .map(|_| GlRenderer::new(player))
        .transpose()?;
    let mut save = |player: &Player, tick: u64| {
        let image = match (&mut renderer, &offscreen) {
            (Some(renderer), Some(offscreen)) => {
                renderer.render(player, size).map(|()| offscreen.read())?
            }
            _ => player.picture(size).unwrap_or_default(),
        };
        let file = File::create_new(folder.join(format!("{tick:07}.png")));
        file.and_then(|mut file| file.write_all(&png_codec::encode(&image)))
            .map_err(cannot)
    };
    let (last, mut tick, mut outcome) = (script.ticks(), 0, Ok(()));
    player.play_watched(script, size, &mut |player| {
        tick += 1;
        if outcome.is_ok() && (tick % TICKS_PER_FRAME == 0 || tick == last) {
            outcome = save(player, tick);
            if io::stderr().is_terminal() {
                eprint!("Drawing tick {tick} of {last}\r");
            }
        }
    });
    outcome
}
