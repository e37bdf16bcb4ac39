//! A chain to play with: the reader edits its steps, and sees the result and the Rust.

mod editor;
mod steps;

use cgmath::{SquareMatrix, Vector3, Zero};
use spaces::{Step, Vertex4};

use crate::kit::code::{Line, Mark, block};
use crate::kit::*;
use crate::trace::{Focus, Matrix, ORIGIN, Scene, Stage, Thing, Tracing, place};

pub(crate) const FIGURES: &[FigureSpec] = &[FigureSpec::live("chain", chain)];

/// How near each corner must come to the goal's: half of a slider's stride.
const NEAR_ENOUGH: f64 = 2.5;

struct Bench<'a> {
    scene: &'a Scene,
    thing: &'a Thing,
    corner: Vertex4,
    steps: Vec<Step>,
    paper_moves: bool,
    is_camera: bool,
}

/// A camera, which sees a square as wide as `thing` is long.
fn camera(thing: &Thing) -> Thing {
    let reach = thing.reach();
    let corner = |(x, y)| Vertex4 { x: x * reach, y: y * reach, ..ORIGIN };
    let square: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    Thing {
        name: "camera".into(),
        space: thing.space,
        style: SECOND,
        corners: square.map(corner).into(),
        sources: Vec::new(),
    }
}

fn chain<'a>(request: &'a Request) -> Drawn<'a> {
    let scene = Scene::of(&request.frame()?)?;
    let (thing, is_camera) = (scene.thing(request)?, request.flag("camera", false)?);
    let camera = camera(thing);
    let thing = if is_camera { &camera } else { thing };
    let mut figure =
        Figure::new(request, "A chain of steps, and where it takes a shape.");
    let steps = editor::read(request)?;
    let goal = request
        .optional("goal")
        .map(|text| steps::parse(&text))
        .transpose()?;
    let last = steps.len() as f64;
    let at = request
        .list("at", &[])?
        .first()
        .map_or(last, |at| at.clamp(0.0, last));
    let readings = [("point", "The point moves"), ("paper", "The paper moves")];
    let paper_moves = figure.choice("reading", "", &readings)? == "paper";
    figure.play("at", at, 0.0..=last, (last * 1.3).max(0.1));
    let bench = Bench {
        scene: &scene,
        thing,
        corner: thing.corner(request)?,
        steps,
        paper_moves,
        is_camera,
    };

    let goal = goal.map(|steps| after(&steps, steps.len() as f64, false));
    let first = steps::parse(&request.text("first", ""))?;
    let mut stage = Stage::new(360.0, 330.0, bench.focus(&first, goal), None);
    if let Some(goal) = &goal {
        bench.shape(&mut stage, goal, GOOD.dashed(), GOOD.hollow());
    }
    let fault = bench.steps.iter().find_map(|step| step.check().err());
    bench.draw(&mut stage, at);
    stage.panel.caption(&match fault {
        Some(fault) => format!("The program would stop here: {fault}."),
        None => bench.verdict(goal),
    });

    let current = (at < last).then(|| if paper_moves { last - 1.0 - at.floor() } else { at } as usize);
    figure.html("<div class=\"fig-column\">");
    figure.panel(stage.panel);
    figure.controls_here();
    figure.html("</div><div class=\"fig-column\">");
    figure.html(&editor::draw(request, &bench.steps, current)?);
    figure.html(&bench.code(current));
    figure.html("</div>");
    Ok(figure)
}

/// What has been done after `at` steps: the first few, or if the paper moves, the
/// last few.
fn after(steps: &[Step], at: f64, paper_moves: bool) -> Matrix {
    let part = |n: usize| {
        (at - if paper_moves { steps.len() - 1 - n } else { n } as f64).clamp(0.0, 1.0)
    };
    let begun = steps.iter().enumerate().filter(|&(n, _)| part(n) > 0.0);
    begun.fold(Matrix::identity(), |so_far, (n, step)| {
        step.partly(part(n)).matrix() * so_far
    })
}

impl Bench<'_> {
    fn after(&self, at: f64, paper_moves: bool) -> Matrix {
        after(&self.steps, at, paper_moves)
    }

    fn outline(&self, matrix: &Matrix) -> Vec<Vector3<f64>> {
        self.scene.corners(self.thing, self.thing.space, matrix)
    }

    /// A view of the chain as it was `first` given, and of its goal. It keeps still
    /// until the reader's own chain would leave it, and then widens.
    fn focus(&self, first: &[Step], goal: Option<Matrix>) -> Focus {
        let visited = |steps: &[Step], paper_moves| {
            let mut points = vec![Vector3::zero()];
            for n in 0..=steps.len() {
                points.extend(self.outline(&after(steps, n as f64, paper_moves)));
            }
            points
        };
        let mut points = visited(first, false);
        points.extend(self.outline(&goal.unwrap_or(Matrix::identity())));
        let Focus { center, radius } = Focus::around(&points, true);
        let needed =
            Focus::about(center, &visited(&self.steps, self.paper_moves), true);
        Focus {
            center,
            radius: (needed.radius * 0.85).min(radius * 20.0).max(radius * 1.1),
        }
    }

    fn whole(&self) -> Matrix {
        self.after(self.steps.len() as f64, false)
    }

    fn shape(&self, stage: &mut Stage, matrix: &Matrix, style: Style, dot: Style) {
        stage.thing(&self.outline(matrix), style);
        if let Some(at) = stage.at(matrix, self.corner) {
            stage.panel.dot(at, dot);
        }
    }

    fn draw(&self, stage: &mut Stage, at: f64) {
        let (now, followed) = (
            self.after(at, self.paper_moves),
            if self.paper_moves {
                ORIGIN
            } else {
                self.corner
            },
        );
        stage.paper(&Matrix::identity(), 0.0, GRID);
        if self.paper_moves {
            Tracing::of(self.scene, self.thing).draw(stage, &now);
        }
        let mut numbers = Vec::new();
        for n in 0..at.ceil() as usize {
            let (from, length) = (n as f64, (at - n as f64).min(1.0));
            let matrix = |t: u32| {
                self.after(from + length * f64::from(t) / 24.0, self.paper_moves)
            };
            if !self.paper_moves {
                self.shape(stage, &matrix(0), MUTED.hollow().dashed().thin(), MUTED);
            }
            let path: Vec<Point> = (0..=24)
                .filter_map(|t| stage.at(&matrix(t), followed))
                .collect();
            let moves = path
                .iter()
                .any(|point| (point - path[0]).magnitude() > 8.0 * stage.panel.pixel());
            let number = if self.paper_moves {
                self.steps.len() - n
            } else {
                n + 1
            };
            numbers.push((path, number, moves));
        }
        if self.is_camera && !self.paper_moves && now.determinant().abs() > 1e-9 {
            stage.axes(&now, 36.0, "camera");
        }
        if !self.paper_moves || at == self.steps.len() as f64 {
            self.shape(stage, &now, self.thing.style, ACCENT.large());
        }
        for (path, number, moves) in numbers {
            if moves && stage.shows(path[12]) {
                stage.panel.label_near(
                    path[12],
                    Side::Above,
                    &number.to_string(),
                    ACCENT.thick(),
                );
            }
            stage.panel.arrow_along(path, ACCENT);
        }
    }

    fn verdict(&self, goal: Option<Matrix>) -> String {
        let [from, to] = [Matrix::identity(), self.whole()]
            .map(|matrix| self.scene.coordinates(place(&matrix, self.corner)));
        let Some(goal) = goal else {
            return format!("The corner {from} ends at {to}.");
        };
        let [ours, wanted] = [self.whole(), goal].map(|matrix| self.outline(&matrix));
        match ours
            .iter()
            .zip(wanted)
            .all(|(ours, wanted)| (ours - wanted).magnitude() <= NEAR_ENOUGH)
        {
            true => format!("✓ It is on the goal, with its corner at {to}."),
            false => format!(
                "The corner is at {to}, and the goal's at {}.",
                self.scene.coordinates(place(&goal, self.corner))
            ),
        }
    }

    fn code(&self, current: Option<usize>) -> String {
        let line = |text: String| Line { text, ..Line::default() };
        let name = if self.is_camera { "moved" } else { "world" };
        let mut lines = vec![
            line(format!("let {name} = corner")),
            line(format!("    .in_space(\"{}\")", self.thing.name)),
        ];
        lines.extend(
            self.steps
                .iter()
                .map(|&step| line(format!("    {}", steps::rust(step)))),
        );
        for (n, line) in lines[1..].iter_mut().enumerate() {
            line.note = self
                .scene
                .coordinates(place(&self.after(n as f64, false), self.corner));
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
