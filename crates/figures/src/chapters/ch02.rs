//! Chapter 2: NDC, window space and quads.

use common::DEFAULT_SIZE;
use pipeline::{Mode, Size};

use super::sketch::{Shape, edges, in_window, ndc_panel};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::still("pixels-go-wrong", pixels_go_wrong),
    FigureSpec::still("ndc-frame", ndc_frame),
    FigureSpec::live("ndc-to-window", ndc_to_window),
    FigureSpec::still("quad-order", quad_order),
];

fn pixels_go_wrong<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "The same pixel positions in two windows.");
    let paddles = Shape::all(&request.frame()?);
    for width in [500.0, 800.0] {
        let mut panel =
            Panel::sized((width + 80.0) * 0.38, [-30.0, width + 50.0, -70.0, 510.0]);
        panel.rect([0.0, width, 0.0, 500.0], INK.hollow());
        for paddle in &paddles {
            panel.polygon(paddle.in_window(DEFAULT_SIZE.into()), paddle.style.solid());
        }
        for x in [0.0, 500.0, 800.0].into_iter().filter(|&x| x <= width) {
            panel.line((x, 0.0), (x, -15.0), INK);
            panel.text((x, -42.0), &num(x), MUTED);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn ndc_frame<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "The paddles on the NDC square.");
    let frame = request.frame()?;
    let mut panel = ndc_panel(360.0);
    for shape in Shape::all(&frame) {
        panel.polygon(shape.ndc, shape.style);
    }
    let sides = [Side::Below, Side::Right, Side::Right, Side::Above];
    for (corner, side) in Shape::first(&frame)?.ndc.into_iter().zip(sides) {
        panel.point(corner, side, &pair(corner), INK);
    }
    figure.panel(panel);
    Ok(figure)
}

fn ndc_to_window<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "One point in NDC and in window space.");
    let ndc = request
        .point("at", (0.5, -0.5))?
        .map(|n| n.clamp(-1.0, 1.0));
    let width = figure.slider("width", "width", 200.0..=800.0, 100.0, 800.0)?;
    let size = Size { width: width as i32, height: 500 };

    let mut panel = ndc_panel(280.0);
    panel.title("NDC");
    panel.handle("at", "the point", ndc, 0.1, ACCENT);
    panel.label(ndc, Side::Auto, &pair(ndc), ACCENT);
    figure.panel(panel);

    let at = in_window(ndc, size.into());
    let mut panel = Panel::sized(360.0, [-110.0, 880.0, -135.0, 635.0]);
    panel.title("window space");
    panel.grid_over(edges(size), 100.0, MUTED.faint().thin());
    panel.rect(edges(size), INK.hollow().thin());
    panel.polyline([vec2(at.x, 0.0), at, vec2(0.0, at.y)], ACCENT.dashed().thin());
    panel.label((0.0, 0.0), Side::Below, "0", MUTED);
    panel.label((width, 0.0), Side::Below, &num(width), MUTED);
    panel.label((0.0, 500.0), Side::Left, "500", MUTED);
    panel.point(at, Side::Auto, &pair(at), ACCENT);
    figure.panel(panel);
    Ok(figure)
}

fn quad_order<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "A quad with its corners in two orders.");
    let round = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let rows = [round[0], round[1], round[3], round[2]];
    for (title, corners) in [("Round the edge", round), ("Row by row", rows)] {
        let mut panel = Panel::sized(165.0, [-1.5, 1.5, -1.4, 1.4]);
        panel.title(title);
        for (n, style) in [ACCENT, SECOND].into_iter().enumerate() {
            panel.polygon(
                Mode::Quads.corners(4, n).map(|corner| corners[corner]),
                style,
            );
        }
        for (n, corner) in corners.into_iter().enumerate() {
            panel.point(corner, Side::towards(corner), &(n + 1).to_string(), INK);
        }
        figure.panel(panel);
    }
    Ok(figure)
}
