//! Chapter 11: an offset in the wrong space and the right one, and a frame.

use std::f64::consts::PI;

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{
    PaddleAndSquare, apply, draw_object, rotation, small_paper, translation,
};
use crate::shared::screen::{
    WIDE_WINDOW, draw_pointer, from_window, scene_of, window_with_bars,
};
use crate::trace::{SceneGraph, ScenePanel, TracingPaper};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("square-attempts", square_attempts),
    still!("three-sheets", three_sheets),
    live!("frame-walk", frame_walk),
    live!("click-to-square", click_to_square),
];

state! { struct SquareAttemptsArgs { height: f64 = 10.0, angle: f64 = 0.8 } }

fn square_attempts(args: &SquareAttemptsArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("Two ways to put a square beside a paddle.");
    let height = figure.slider(&args.height, "height", -20.0..=20.0, 1.0)?;
    let angle = figure.slider(&args.angle, "angle", -PI..=PI, 0.01)?;
    let graph = playback.scene()?;
    let PaddleAndSquare { paddle, square, square_to_paddle, position } =
        PaddleAndSquare::of(&graph)?;
    let moved = translation(position + vec2(0.0, height));
    let paddle_to_world = rotation(angle).follow(&moved);
    let Point { x, y } = position;
    for (title, parent) in
        [("The obvious plan", &moved), ("What we want", &paddle_to_world)]
    {
        let mut panel = Panel::sized(260.0, [x - 50.0, x + 50.0, y - 52.0, y + 52.0]);
        panel.title(title);
        panel.grid(10.0);
        let square_to_world = square_to_paddle.clone().follow(parent);
        draw_object(&mut panel, paddle, &paddle_to_world, paddle.style);
        draw_object(&mut panel, square, &square_to_world, square.style);
        let [from, to] =
            [parent, &square_to_world].map(|chain| apply(chain, (0.0, 0.0)));
        panel.arrow(from, to, ACCENT.thick());
        panel.dot(from, INK);
        figure.panel(panel);
    }
    Ok(figure)
}

fn three_sheets(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The paddle and the square in three spaces.");
    let graph = playback.scene()?;
    let PaddleAndSquare { paddle, square, .. } = PaddleAndSquare::of(&graph)?;
    for space in [square.space, paddle.space, graph.world()] {
        let [square_to_here, paddle_to_here] =
            [square, paddle].map(|object| graph.chain(object.space, space));
        let Point { x, y } = apply(&paddle_to_here, (0.0, 0.0));
        let bounds = [x - 30.0, x + 56.0, y - 38.0, y + 38.0];
        let mut panel = small_paper(&graph.title(space), bounds, 10.0);
        draw_object(&mut panel, paddle, &paddle_to_here, paddle.style);
        draw_object(&mut panel, square, &square_to_here, square.style);
        let at = graph.points_in(square, space)[0];
        panel.dot(at, ACCENT);
        panel.caption(&format!("The corner is {}.", pair(at)));
        figure.panel(panel);
    }
    Ok(figure)
}

state! { struct FrameWalkArgs { angle: f64 = 0.5 } }

fn frame_walk(args: &FrameWalkArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("A walk along the axes of the paddle's frame.");
    let angle = figure.slider(&args.angle, "$A$", -PI..=PI, 0.01)?;
    let graph = playback.scene()?;
    let PaddleAndSquare { paddle, square, square_to_paddle, position } =
        PaddleAndSquare::of(&graph)?;
    let frame = rotation(angle).translate(position);
    let corner = graph.points_in(square, paddle.space)[0];
    let [origin, knee, end] =
        [vec2(0.0, 0.0), vec2(corner.x, 0.0), corner].map(|at| apply(&frame, at));

    let Point { x, y } = position;
    let mut panel = ScenePanel::on(
        Panel::sized(360.0, [x - 30.0, x + 32.0, y - 27.0, y + 27.0]),
        None,
    );
    TracingPaper { unit: 5.0, squares: 9 }.grid(
        &mut panel,
        &frame.matrix(),
        SECOND.faint(),
    );
    draw_object(&mut panel, paddle, &frame, paddle.style.faint());
    draw_object(
        &mut panel,
        square,
        &square_to_paddle.follow(&frame),
        square.style.faint(),
    );
    panel.arrow(origin, knee, X.thick());
    panel.arrow(knee, end, Y.thick());
    panel.label(
        (origin + knee) / 2.0,
        LabelSide::towards(knee - end),
        &format!("{} $X$", num(corner.x)),
        X,
    );
    panel.label(
        (knee + end) / 2.0,
        LabelSide::towards(knee - origin),
        &format!("{} $Y$", num(corner.y)),
        Y,
    );
    panel.point(origin, LabelSide::towards(origin - knee), "$O$", INK);
    panel.point(end, LabelSide::towards(end - knee), &pair(end), ACCENT);
    figure.panel(panel.panel);
    let [x, y] =
        [(1.0, 0.0), (0.0, 1.0)].map(|step| pair(apply(&frame, step) - origin));
    figure.note(&format!(
        "In the world, $O$ = {}, $X$ = {x} and $Y$ = {y}.",
        pair(origin)
    ));
    Ok(figure)
}

/// From the pointer's tip to its handle, which at the tip would hide the square.
const TIP_TO_GRIP: Point = vec2(20.0, -60.0);

state! { struct ClickToSquareArgs { grip: Point = vec2(250.0, 300.0) + TIP_TO_GRIP } }

fn click_to_square(args: &ClickToSquareArgs, playback: &Playback) -> Drawn {
    let mut figure =
        Figure::new("A pointer's pixel, taken back to the square's space.");
    figure.follow(playback.chapter()?);
    // Only the bars come from a frame of this size: the scene is the running demo's.
    let frame = playback.frame_at(WIDE_WINDOW)?;
    let mut graph = scene_of(&playback.live_frame()?)?;
    graph.viewport = scene_of(&frame)?.viewport;
    let square = graph.object("square")?;
    let pointer = *args.grip - TIP_TO_GRIP;
    let ndc = from_window(pointer, graph.viewport);
    let in_space = |space| apply(&graph.chain(SceneGraph::NDC, space), ndc);

    let mut table = Table::new(&["space", "the pointer"]);
    table.row(&["window", &pair(pointer)]);
    for space in graph.lineage(square.space).into_iter().rev() {
        table.row(&[graph.name(space), &pair(in_space(space))]);
    }
    let half = square.points().map(|corner| corner.x).fold(0.0, f64::max);
    let Point { x, y } = in_space(square.space);
    let is_in_picture = ndc.x.abs() <= 1.0 && ndc.y.abs() <= 1.0;
    let (verdict, style) = match x.abs() <= half && y.abs() <= half {
        _ if !is_in_picture => ("In a bar", BAD),
        true => ("A hit", GOOD),
        false => ("A miss", BAD),
    };
    table.styled_row(&[verdict, ""], style.solid().thick());

    let mut panel = window_with_bars(&frame, &graph, 0.0);
    draw_pointer(&mut panel, pointer);
    panel.handle(&args.grip, "the pointer", *args.grip, 5.0, ACCENT);
    figure.panel(panel);
    figure.table(table);

    let mut close_up = Panel::sized(165.0, [-3.0, 3.0, -3.0, 3.0].map(|it| it * half));
    close_up.title(&graph.title(square.space));
    close_up.paper(half);
    close_up.polygon(square.points(), square.style);
    close_up.dot((x, y), style.large());
    figure.panel(close_up);
    Ok(figure)
}
