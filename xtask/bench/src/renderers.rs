//! The CPU pipeline beside OpenGL, on the same frames.

use anyhow::{Result, anyhow, ensure};
use common::opengl::{Offscreen, Replay};
use pipeline::{Renderer, Tolerance};

use crate::report::{Measurement, Results};
use crate::scenes::SCENES;
use crate::timing::best;

pub fn run(report: &mut Results) -> Result<()> {
    let mut offscreen =
        Offscreen::new(common::DEFAULT_SIZE).map_err(|it| anyhow!(it))?;
    let (mut replay, peer) = (Replay::new(), offscreen.renderer());
    report.table(&format!("The CPU pipeline beside {peer}"), "Scene", Some("OpenGL"));
    for (name, scene) in SCENES {
        if !report.wants(name) {
            continue;
        }
        let frame = spaces::without_trails(scene);
        offscreen.resize(frame.size()).map_err(|it| anyhow!(it))?;
        replay.upload(&frame);
        let mut renderer = Renderer::default();
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        // Taking turns gives both the same share of any other load on the machine.
        for _ in 0..3 {
            ours = ours.min(best(|| {
                std::hint::black_box(renderer.render(&frame));
            }));
            theirs = theirs.min(best(|| {
                replay.play_over(&frame);
                finish();
            }));
        }
        let pictures = (renderer.render(&frame), offscreen.read());
        let share =
            Tolerance::levels(2).share_differing(pictures.0, &pictures.1) * 100.0;
        ensure!(share < 0.2, "{name}: {share:.2}% of the two pictures differs");
        let note = format!("{share:.3}% of pixels differ");
        report.add(
            Measurement::new(name, ours)
                .against(&peer, theirs)
                .note(note),
        );
    }
    Ok(())
}

#[allow(unsafe_code)]
pub fn finish() {
    // SAFETY: the caller's context is current, and the call takes no pointers.
    unsafe { gl::Finish() };
}
