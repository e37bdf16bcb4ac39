//! Chapter 2: NDC, window space and quads.

use pipeline::{Mode, Size};

use crate::prelude::*;
use crate::shared::screen::{draw_in_window, edges, in_ndc, in_window, ndc_panel};

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("pixels-go-wrong", pixels_go_wrong),
    still!("ndc-frame", ndc_frame),
    live!("ndc-to-window", ndc_to_window),
    still!("quad-order", quad_order),
];

fn pixels_go_wrong(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The same pixel positions in two windows.");
    let graph = playback.scene()?;
    for width in [500.0, 800.0] {
        let mut panel =
            Panel::sized((width + 80.0) * 0.38, [-30.0, width + 50.0, -70.0, 510.0]);
        panel.rect([0.0, width, 0.0, 500.0], INK.hollow());
        draw_in_window(&mut panel, &graph, graph.viewport, Style::solid);
        for x in [0.0, 500.0, 800.0].into_iter().filter(|&x| x <= width) {
            panel.line((x, 0.0), (x, -15.0), INK);
            panel.text((x, -42.0), &num(x), MUTED);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn ndc_frame(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The paddles on the NDC square.");
    let paddles = in_ndc(&playback.scene()?);
    let mut panel = ndc_panel(360.0);
    for (corners, style) in &paddles {
        panel.polygon(corners.clone(), *style);
    }
    let sides =
        [LabelSide::Below, LabelSide::Right, LabelSide::Right, LabelSide::Above];
    for (&corner, side) in paddles[0].0.iter().zip(sides) {
        panel.point(corner, side, &pair(corner), INK);
    }
    figure.panel(panel);
    Ok(figure)
}

state! { struct NdcToWindowArgs { width: f64 = 800.0, at: Point = vec2(0.5, -0.5) } }

fn ndc_to_window(args: &NdcToWindowArgs) -> Drawn {
    let mut figure = Figure::new("One point in NDC and in window space.");
    let ndc = args.at.map(|n| n.clamp(-1.0, 1.0));
    let width = figure.slider(&args.width, "width", 200.0..=800.0, 100.0)?;
    let size = Size { width: width as i32, height: 500 };

    let mut panel = ndc_panel(280.0);
    panel.title("NDC");
    panel.handle(&args.at, "the point", ndc, 0.1, ACCENT);
    panel.label(ndc, LabelSide::Auto, &pair(ndc), ACCENT);
    figure.panel(panel);

    let at = in_window(ndc, size.into());
    let mut panel = Panel::sized(360.0, [-110.0, 880.0, -135.0, 635.0]);
    panel.title("window space");
    panel.grid_over(edges(size), 100.0, MUTED.faint().thin());
    panel.rect(edges(size), INK.hollow().thin());
    panel.polyline([vec2(at.x, 0.0), at, vec2(0.0, at.y)], ACCENT.dashed().thin());
    panel.label((0.0, 0.0), LabelSide::Below, "0", MUTED);
    panel.label((width, 0.0), LabelSide::Below, &num(width), MUTED);
    panel.label((0.0, 500.0), LabelSide::Left, "500", MUTED);
    panel.point(at, LabelSide::Auto, &pair(at), ACCENT);
    figure.panel(panel);
    Ok(figure)
}

fn quad_order() -> Drawn {
    let mut figure = Figure::new("A quad with its corners in two orders.");
    let round = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let rows = [round[0], round[1], round[3], round[2]];
    for (title, corners) in [("Round the outline", round), ("Row by row", rows)] {
        let mut panel = Panel::sized(165.0, [-1.5, 1.5, -1.4, 1.4]);
        panel.title(title);
        for (n, style) in [ACCENT, SECOND].into_iter().enumerate() {
            panel.polygon(
                Mode::Quads.corners(4, n).map(|corner| corners[corner]),
                style,
            );
        }
        for (n, corner) in corners.into_iter().enumerate() {
            panel.point(corner, LabelSide::towards(corner), &(n + 1).to_string(), INK);
        }
        figure.panel(panel);
    }
    Ok(figure)
}
