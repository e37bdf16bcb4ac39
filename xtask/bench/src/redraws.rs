//! What must fit in a 60th of a second: each chapter's frame, and each live figure.

use std::fs;

use anyhow::{Result, anyhow};
use common::opengl::{DrawWithGl, Offscreen, Program, Replay, check_errors};
use common::{DEFAULT_SIZE, Lesson};
use course::Kind;
use figures::Request;
use pipeline::Renderer;

use crate::renderers::finish;
use crate::report::{Report, Row};
use crate::timing::{best, best_within};

const FRAME_MS: f64 = 1000.0 / 60.0;

pub fn run(report: &mut Report) -> Result<()> {
    report.table("Redrawing", "Redraw", Some("Target"));
    if report.wants("chapter, on the CPU") {
        let mut renderer = Renderer::default();
        let times = chapters(|frame| _ = renderer.render(frame));
        summarise(report, "chapter, on the CPU", times);
    }
    if report.wants("chapter, through OpenGL") {
        let times = through_opengl().map_err(|it| anyhow!(it))?;
        summarise(report, "chapter, through OpenGL", times);
    }
    if report.wants("live figure") {
        summarise(report, "live figure", live_figures()?);
    }
    Ok(())
}

fn through_opengl() -> Result<Vec<(f64, String)>, String> {
    let mut times = vec![
        (direct::<demo26::Demo>()?, "demo26".to_owned()),
        (direct::<demo27::Demo>()?, "demo27".to_owned()),
        (direct::<demo28::Demo>()?, "demo28".to_owned()),
        (direct::<demo29::Demo>()?, "demo29".to_owned()),
        (direct::<demo30::Demo>()?, "demo30".to_owned()),
    ];
    let _context = Offscreen::new(DEFAULT_SIZE)?;
    let mut replay = Replay::new();
    times.extend(chapters(|frame| {
        replay.draw(frame);
        finish();
    }));
    Ok(times)
}

/// A chapter that calls OpenGL itself, in a context of its own.
fn direct<L: Lesson + DrawWithGl>() -> Result<f64, String> {
    let _context = Offscreen::new(DEFAULT_SIZE)?;
    let (lesson, [vertex, fragment]) = (L::default(), L::SHADERS);
    let (program, gpu) = (Program::new(&vertex, &fragment)?, lesson.upload()?);
    let ms = best(|| {
        lesson.draw(&gpu, &program, DEFAULT_SIZE);
        finish();
    });
    check_errors().map(|()| ms)
}

fn chapters(mut draw: impl FnMut(&pipeline::Frame)) -> Vec<(f64, String)> {
    let mut times = Vec::new();
    for chapter in course::CHAPTERS {
        if chapter.kind == Kind::Frame {
            let mut player = course::start(chapter.id).expect("it is in the list");
            let ms = best_within(60, || {
                player.tick();
                draw(&player.frame(DEFAULT_SIZE));
                player.status();
            });
            times.push((ms, chapter.id.package()));
        }
    }
    times
}

/// Each live figure, on each page that shows it, with its default arguments.
fn live_figures() -> Result<Vec<(f64, String)>> {
    let mut times = Vec::new();
    for id in course::CHAPTERS.iter().map(|chapter| chapter.id) {
        let page = xtask::root()?.join(format!("book/src/ch{id}.md"));
        let page = fs::read_to_string(page)?;
        let shown = page
            .split("{{#figure")
            .filter_map(|rest| rest.split_whitespace().next());
        let shown: Vec<&str> = shown.collect();
        for entry in figures::all().filter(|it| it.live && shown.contains(&it.name)) {
            let draw = || {
                let request = Request::new(None::<(&str, &str)>);
                figures::draw(
                    entry.name,
                    &request.with_chapters(Some(id), &course::start),
                )
            };
            // A few figures cannot be drawn without the page's arguments.
            if draw().is_ok() {
                let name = format!("`{}` in chapter {}", entry.name, id.label());
                times.push((best_within(20, || _ = draw()), name));
            }
        }
    }
    Ok(times)
}

fn summarise(report: &mut Report, kind: &str, mut times: Vec<(f64, String)>) {
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let count = times.len();
    for (rank, n) in [("median", count / 2), ("slowest", count.saturating_sub(1))] {
        if let Some((ms, name)) = times.get(n) {
            let row = Row::new(&format!("{rank} {kind}"), *ms).target(FRAME_MS);
            report.add(row.note(format!("{name}, of {count}")));
        }
    }
}
