//! Chapter 11: an offset in the wrong space and the right one, and a frame.

use std::f64::consts::PI;

use spaces::Transform;

use super::props::{Model, rod, send, sheet, slide, steps_of, tracing_paper, turn};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::live("square-attempts", square_attempts),
    FigureSpec::still("three-sheets", three_sheets),
    FigureSpec::live("frame-walk", frame_walk),
];

fn square_attempts<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "Two ways to put a square beside a paddle.");
    let height = figure.slider("height", "height", -20.0..=20.0, 1.0, 10.0)?;
    let angle = figure.slider("angle", "angle", -PI..=PI, 0.01, 0.8)?;
    let (paddle, square) =
        (Model::of(request, "paddle 1")?, Model::of(request, "square")?);
    let position = slide((-90.0, height));
    let paddle_to_world = turn(angle).follow(&position);
    for (title, parent) in
        [("The obvious plan", &position), ("What we want", &paddle_to_world)]
    {
        let mut panel = Panel::sized(260.0, [-140.0, -40.0, -52.0, 52.0]);
        panel.title(title);
        panel.grid(10.0);
        let square_to_world = rod(request)?.follow(parent);
        paddle.draw(&mut panel, &paddle_to_world, PADDLE1);
        square.draw(&mut panel, &square_to_world, SQUARE);
        let [from, to] =
            [parent, &square_to_world].map(|chain| send(chain, (0.0, 0.0)));
        panel.arrow(from, to, ACCENT.thick());
        panel.dot(from, INK);
        figure.panel(panel);
    }
    Ok(figure)
}

fn three_sheets<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "The paddle and the square in three spaces.");
    let frame = request.frame()?;
    let corner = common::trace::object(&frame, "square")?.trails.first();
    let corner = corner.ok_or("the square is empty")?;
    let (paddle, square) =
        (Model::of(request, "paddle 1")?, Model::of(request, "square")?);
    let mut square_to_here = turn(0.0);
    for (stop, edge) in corner.stops().zip(corner.chain.edges()).take(3) {
        let paddle_to_here = rod(request)?.inverse().follow(&square_to_here);
        let Point { x, y } = send(&paddle_to_here, (0.0, 0.0));
        let bounds = [x - 30.0, x + 56.0, y - 38.0, y + 38.0];
        let mut panel = sheet(&format!("{} space", stop.space), bounds, 10.0);
        paddle.draw(&mut panel, &paddle_to_here, PADDLE1);
        square.draw(&mut panel, &square_to_here, SQUARE);
        let at = vec2(stop.at.x, stop.at.y);
        panel.dot(at, ACCENT);
        panel.caption(&format!("The corner is {}.", pair(at)));
        figure.panel(panel);
        square_to_here = square_to_here.follow(&steps_of(edge));
    }
    Ok(figure)
}

fn frame_walk<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "A walk along the axes of the paddle's frame.");
    let angle = figure.slider("angle", "$A$", -PI..=PI, 0.01, 0.5)?;
    let frame = turn(angle).translate(vec2(-90.0, 10.0));
    let (square, rod) = (Model::of(request, "square")?, rod(request)?);
    let corner = send(&rod, *square.corners().first().ok_or("the square is empty")?);
    let [origin, knee, end] =
        [vec2(0.0, 0.0), vec2(corner.x, 0.0), corner].map(|at| send(&frame, at));

    let mut panel = Panel::sized(360.0, [-120.0, -58.0, -17.0, 37.0]);
    panel.frame();
    tracing_paper(&mut panel, &frame, 5.0, 9);
    Model::of(request, "paddle 1")?.draw(&mut panel, &frame, PADDLE1.faint());
    square.draw(&mut panel, &rod.follow(&frame), SQUARE.faint());
    panel.arrow(origin, knee, X.thick());
    panel.arrow(knee, end, Y.thick());
    panel.label(
        (origin + knee) / 2.0,
        Side::towards(knee - end),
        &format!("{} $X$", num(corner.x)),
        X,
    );
    panel.label(
        (knee + end) / 2.0,
        Side::towards(knee - origin),
        &format!("{} $Y$", num(corner.y)),
        Y,
    );
    panel.point(origin, Side::towards(origin - knee), "$O$", INK);
    panel.point(end, Side::towards(end - knee), &pair(end), ACCENT);
    figure.panel(panel);
    let [x, y] = [(1.0, 0.0), (0.0, 1.0)].map(|step| pair(send(&frame, step) - origin));
    figure.note(&format!(
        "In the world, $O$ = {}, $X$ = {x} and $Y$ = {y}.",
        pair(origin)
    ));
    Ok(figure)
}
