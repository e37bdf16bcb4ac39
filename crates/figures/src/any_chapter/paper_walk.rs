//! One object's chain as one large animation, in either reading.

use crate::prelude::*;
use crate::shared::arguments::PanelBounds;
use crate::shared::readings::{add_transport, choose_reading, steps_taken};
use crate::trace::{
    Reading, ScenePanel, Sheet, SheetContents, SheetPose, SpacePath, fractions,
    step_words,
};

state! {
    pub(super) struct PaperWalkArgs {
        object: String = String::new(),
        corner: usize = 1,
        from: String = String::new(),
        to: String = String::new(),
        reading: Reading = Reading::Paper,
        at: Playhead = Playhead::at(0.0),
    }
}

pub(super) fn paper_walk(args: &PaperWalkArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("An object's chain, played step by step.");
    let graph = &playback.scene()?;
    let object = graph.object(&args.object)?;
    let path = graph.path((&args.from, object.space), (&args.to, graph.world()))?;
    let count = path.steps.len();
    if !graph.flat || count == 0 {
        return Err("it needs a flat scene, and a path with a step in it".into());
    }
    let reading = choose_reading(&mut figure, &args.reading)?;
    let taken = steps_taken(&args.at, count)?;
    let sheet = Sheet { graph, object, corner: object.corner(*args.corner)?, reading };
    // The paper takes the steps from the far end.
    let position = |taken: f64| match reading {
        Reading::Point => taken,
        Reading::Paper => count as f64 - taken,
    };
    let pose_after = |taken: f64| {
        let step = (position(taken) as usize).min(count - 1);
        sheet.pose(&path, &path.partly(step, position(taken) - step as f64))
    };

    let mut panel = ScenePanel::on(Panel::sized(360.0, bounds(sheet, &path)), None);
    let (pose, last_stop) = (pose_after(taken), (taken.ceil() - 1.0).max(0.0));
    let trail: Vec<SheetPose> = fractions()
        .map(|t| pose_after(last_stop + t * (taken - last_stop)))
        .collect();
    let contents = SheetContents {
        pose,
        position: position(taken),
        trail: &trail,
        has_arrowhead: true,
        paper: Some((0.0, GRID)),
        others: None,
    };
    sheet.draw(&mut panel, &path, contents);
    if reading == Reading::Point || taken == count as f64 {
        sheet.mark(&mut panel, &pose, ACCENT);
    }
    let step = position(last_stop + 0.5) as usize;
    panel.title(&match taken {
        0.0 => format!("The desk is {}", graph.title(path.to)),
        _ => format!("{}. {}", taken.ceil(), step_words(path.steps[step].step)),
    });
    figure.panel(panel.panel);
    add_transport(&mut figure, &args.at, count);
    Ok(figure)
}

/// Room for every stop of both readings, so that the desk keeps still.
fn bounds(sheet: Sheet, path: &SpacePath) -> [f64; 4] {
    let mut points = Vec::new();
    for (n, stop) in path.stops.iter().enumerate() {
        for reading in [Reading::Point, Reading::Paper] {
            let sheet = Sheet { reading, ..sheet };
            let pose = sheet.pose(path, &stop.matrix);
            let own = sheet.facets(&pose, &|style| style);
            let facets = own.into_iter().chain(sheet.passed(path, &pose, n as f64));
            points.extend(facets.flat_map(|facet| facet.corners));
            points.extend(sheet.tracing_paper().outline(&pose.measure()));
        }
    }
    PanelBounds::fit(points.into_iter().map(|it| it.truncate()), 0.04, 0.55).0
}
