//! What must fit in a 60th of a second: each chapter's frame.

use anyhow::{Result, anyhow};
use common::opengl::{GlRenderer, Offscreen};
use common::{DEFAULT_SIZE, Player};
use course::Kind;
use pipeline::Renderer;

use crate::renderers::finish;
use crate::report::{Measurement, Results};
use crate::timing::best_within;

const FRAME_MS: f64 = 1000.0 / 60.0;

pub fn run(report: &mut Results) -> Result<()> {
    report.table("Redrawing", "Redraw", Some("Target"));
    if report.wants("chapter, on the CPU") {
        summarise(report, "chapter, on the CPU", on_the_cpu());
    }
    if report.wants("chapter, through OpenGL") {
        let times = through_opengl().map_err(|it| anyhow!(it))?;
        summarise(report, "chapter, through OpenGL", times);
    }
    Ok(())
}

fn on_the_cpu() -> Vec<(f64, String)> {
    let mut renderer = Renderer::default();
    let chapters = course::CHAPTERS.iter().filter(|it| it.kind != Kind::OpenGl);
    let times = chapters.map(|chapter| {
        let mut player = course::start(chapter.id).expect("it is in the list");
        let draw =
            |player: &Player| _ = player.next_picture(&mut renderer, DEFAULT_SIZE);
        (redraw(&mut player, draw), chapter.id.package())
    });
    times.collect()
}

fn through_opengl() -> Result<Vec<(f64, String)>, String> {
    let mut times = Vec::new();
    for chapter in course::CHAPTERS {
        let _context = Offscreen::new(DEFAULT_SIZE)?;
        let mut player = course::start(chapter.id)?;
        let (mut renderer, mut outcome) = (GlRenderer::new(&player)?, Ok(()));
        let ms = redraw(&mut player, |player| {
            outcome = renderer.render(player, DEFAULT_SIZE);
            finish();
        });
        outcome?;
        times.push((ms, chapter.id.package()));
    }
    Ok(times)
}

fn redraw(player: &mut Player, mut draw: impl FnMut(&Player)) -> f64 {
    best_within(60, || {
        player.tick();
        draw(player);
        player.status();
    })
}

fn summarise(report: &mut Results, kind: &str, mut times: Vec<(f64, String)>) {
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let count = times.len();
    for (rank, n) in [("median", count / 2), ("slowest", count.saturating_sub(1))] {
        if let Some((ms, name)) = times.get(n) {
            let row = Measurement::new(&format!("{rank} {kind}"), *ms).target(FRAME_MS);
            report.add(row.note(format!("{name}, of {count}")));
        }
    }
}
