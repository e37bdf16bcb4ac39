//! A chain to play with: the reader edits its steps, and sees the result and the Rust.

mod editor;
mod edits;
mod sliders;
mod steps;

use cgmath::{SquareMatrix, Vector3, Zero};
use editor::ChainArgs;
use pipeline::Mode;
use spaces::{Step, Vertex4};

use crate::kit::code::{CodeLine, Mark, block};
use crate::prelude::*;
use crate::shared::readings::choose_reading;
use crate::trace::{
    Framing, IDENTITY, Matrix, ORIGIN, Reading, SceneObject, ScenePanel, Sheet,
    SheetPose, cube_faces, fractions, place,
};

pub(crate) const FIGURES: &[FigureSpec] = &[live!("chain", chain)];

/// How near each corner must come to the goal's. This allows only for an `f64`'s rounding.
const NEAR_ENOUGH: f64 = 1e-6;

/// How much the view widens at a time.
const WIDENING: f64 = 1.2;

/// The reader's steps, and the object that takes them.
struct EditedChain<'a> {
    sheet: Sheet<'a>,
    steps: &'a [Step],
    is_camera: bool,
}

/// A camera, which sees a square as wide as `object` is long.
fn camera(object: &SceneObject) -> SceneObject {
    let reach = object.reach();
    let corner =
        |it: Vertex4| (Vertex4 { x: it.x * reach, y: it.y * reach, ..ORIGIN }, SECOND);
    let mut camera = SceneObject::new("camera".into(), object.space, SECOND);
    camera.add(Mode::Quads, &cube_faces(1.0)[0].map(corner));
    camera
}

fn chain(args: &ChainArgs, playback: &Playback) -> Drawn {
    let given = args.steps.0.len();
    if *args.fixed > given {
        return Err(format!("`fixed` may be at most {given}, the number of `steps`"));
    }
    let graph = &playback.model()?.pass(*args.pass)?;
    let (object, is_camera) = (graph.object(&args.object)?, *args.camera);
    let camera = camera(object);
    let object = if is_camera { &camera } else { object };
    let mut figure = Figure::new("A chain of steps, and where it takes a shape.");
    let (steps, last) = (args.chain(), args.chain().len() as f64);
    let playhead = args.at.unwrap_or(Playhead::at(last));
    let at = playhead.value.clamp(0.0, last);
    let reading = match *args.switch {
        true => choose_reading(&mut figure, &args.reading)?,
        false => *args.reading,
    };
    let assign = |playhead| args.at.becomes(Some(playhead));
    figure.play_button(playhead, 0.0..=last, (last * 1.3).max(0.1), &assign);
    let sheet = Sheet { graph, object, corner: object.corner(*args.corner)?, reading };
    let chain = EditedChain { sheet, steps, is_camera };

    let goal = args.goal.as_ref().map(|goal| whole(&goal.0));
    let mut panel =
        ScenePanel::new(360.0, 330.0, chain.framing(&args.steps.0, goal), None);
    if let Some(pose) = goal.map(|goal| SheetPose::moved(Reading::Point, goal)) {
        panel.facets(sheet.facets(&pose, &|_| GOOD.dashed()));
        sheet.mark(&mut panel, &pose, GOOD.hollow());
    }
    chain.draw(&mut panel, at);
    panel.caption(&match steps.iter().find_map(|step| step.check().err()) {
        Some(error) => format!("The program would stop here: {error}."),
        None => chain.verdict(goal),
    });

    let current = (at < last).then(|| turn_of(at as usize, steps, reading));
    figure.html("<div class=\"fig-column\">");
    figure.panel(panel.panel);
    figure.controls_here();
    figure.html("</div><div class=\"fig-column\">");
    figure.html(&editor::draw(args, current));
    figure.html(&chain.code(current));
    figure.html("</div>");
    Ok(figure)
}

/// When a step is taken, counted from 0; or the other way about.
fn turn_of(n: usize, steps: &[Step], reading: Reading) -> usize {
    match reading {
        Reading::Point => n,
        Reading::Paper => steps.len() - 1 - n,
    }
}

/// What has been done after `at` steps: the first few, or if the paper moves, the
/// last few.
fn after(steps: &[Step], at: f64, reading: Reading) -> Matrix {
    let part = |n: usize| (at - turn_of(n, steps, reading) as f64).clamp(0.0, 1.0);
    let begun = steps.iter().enumerate().filter(|&(n, _)| part(n) > 0.0);
    begun.fold(IDENTITY, |so_far, (n, step)| step.partly(part(n)).matrix() * so_far)
}

fn whole(steps: &[Step]) -> Matrix {
    after(steps, steps.len() as f64, Reading::Point)
}

impl EditedChain<'_> {
    fn outline(&self, matrix: &Matrix) -> Vec<Vector3<f64>> {
        let Sheet { graph, object, .. } = self.sheet;
        graph.corners(object, object.space, matrix)
    }

    /// Those of the followed corner, after `matrix`.
    fn coordinates(&self, matrix: &Matrix) -> String {
        self.sheet
            .graph
            .coordinates(place(matrix, self.sheet.corner))
    }

    /// A view of the chain as it was `first` given, and of its goal. It keeps still
    /// until the reader's own chain would leave it, and then widens.
    fn framing(&self, first: &[Step], goal: Option<Matrix>) -> Framing {
        let visited = |steps: &[Step], reading| {
            let mut points = vec![Vector3::zero()];
            for n in 0..=steps.len() {
                points.extend(self.outline(&after(steps, n as f64, reading)));
            }
            points
        };
        let mut points = visited(first, Reading::Point);
        points.extend(self.outline(&goal.unwrap_or(IDENTITY)));
        let Framing { center, radius } = Framing::around(&points, true);
        let needed =
            Framing::about(center, &visited(self.steps, self.sheet.reading), true);
        // In strides, so that the paper and its numbers are seldom drawn again.
        let wider = (needed.radius * 0.85 / radius).clamp(1.1, 20.0) / 1.1;
        Framing {
            center,
            radius: radius * 1.1 * WIDENING.powf(wider.log(WIDENING).ceil()),
        }
    }

    fn draw(&self, panel: &mut ScenePanel, at: f64) {
        let (sheet, reading) = (self.sheet, self.sheet.reading);
        let pose = |at| SheetPose::moved(reading, after(self.steps, at, reading));
        let (now, point_moves) = (pose(at), reading == Reading::Point);
        sheet.papers(panel, &now, Some((0.0, GRID)));
        let begun = 0..at.ceil() as usize;
        for start in begun
            .clone()
            .filter(|_| point_moves)
            .map(|n| pose(n as f64))
        {
            sheet.ghost(panel, &start);
            sheet.mark(panel, &start, MUTED);
        }
        if self.is_camera && point_moves && now.object.determinant().abs() > 1e-9 {
            panel.space_axes(&now.object, 36.0, "camera");
        }
        if point_moves || at == self.steps.len() as f64 {
            panel.facets(sheet.facets(&now, &|style| style));
            sheet.mark(panel, &now, ACCENT.large());
        }
        for n in begun {
            let (from, length) = (n as f64, (at - n as f64).min(1.0));
            let poses: Vec<SheetPose> =
                fractions().map(|t| pose(from + length * t)).collect();
            let trail = sheet.trail(panel, &poses);
            let is_away =
                |point: &Point| (point - trail[0]).magnitude() > 8.0 * panel.pixel();
            let middle = trail[trail.len() / 2];
            if trail.iter().any(is_away) && panel.shows(middle) {
                let number = turn_of(n, self.steps, reading) + 1;
                panel.label_near(
                    middle,
                    LabelSide::Above,
                    &number.to_string(),
                    ACCENT.thick(),
                );
            }
            panel.arrow_along(trail, ACCENT);
        }
    }

    fn verdict(&self, goal: Option<Matrix>) -> String {
        let [from, to] = [IDENTITY, whole(self.steps)].map(|it| self.coordinates(&it));
        let Some(goal) = goal else {
            return format!("The corner {from} ends at {to}.");
        };
        let [ours, wanted] =
            [whole(self.steps), goal].map(|matrix| self.outline(&matrix));
        let is_there = |(ours, wanted): (&Vector3<f64>, Vector3<f64>)| {
            (ours - wanted).magnitude() <= NEAR_ENOUGH
        };
        if ours.iter().zip(wanted).all(is_there) {
            return format!("✓ It is on the goal, with its corner at {to}.");
        }
        match self.coordinates(&goal) {
            wanted if wanted == to => {
                format!("The corner is right, at {to}, but not the rest.")
            }
            wanted => format!("The corner is at {to}, and the goal's at {wanted}."),
        }
    }

    fn code(&self, current: Option<usize>) -> String {
        let line = |text: String| CodeLine { text, ..CodeLine::default() };
        let name = if self.is_camera { "moved" } else { "world" };
        let mut lines = vec![
            line(format!("let {name} = corner")),
            line(format!("    .in_space(\"{}\")", self.sheet.object.name)),
        ];
        lines.extend(
            self.steps
                .iter()
                .map(|&step| line(format!("    {}", steps::rust(step)))),
        );
        for (n, line) in lines[1..].iter_mut().enumerate() {
            line.note = self.coordinates(&whole(&self.steps[..n]));
        }
        if let Some(step) = current {
            lines[step + 2].mark = Mark::Now;
        }
        // A camera's chain is there to be undone, so it need not end in the world.
        if !self.is_camera {
            lines.push(line("    .in_space(\"world\")".into()));
        }
        let last = lines.len() - 1;
        lines[last].text.push(';');
        block("The chain in Rust, and the corner after each line", &lines)
    }
}
