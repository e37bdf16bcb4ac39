//! Chapter 5: a paddle's own space, and translation.

use spaces::Vertex;

use crate::prelude::*;
use crate::shared::screen::{in_ndc, ndc_panel};

pub(crate) const FIGURES: &[FigureSpec] =
    &[still!("own-paper", own_paper), live!("translate-point", translate_point)];

fn own_paper(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("A paddle in its own space and in NDC.");
    let graph = playback.scene()?;
    let own: Vec<Point> = graph.object("paddle 1")?.points().collect();

    let mut panel = Panel::sized(280.0, [-0.45, 0.45, -0.45, 0.45]);
    panel.title("a paddle's own space");
    panel.grid(0.1);
    panel.axes("$x$", "$y$");
    panel.polygon(own.clone(), MUTED);
    for &corner in &own {
        panel.point(corner, LabelSide::towards((corner.x, 0.0)), &pair(corner), INK);
    }
    figure.panel(panel);

    let mut panel = ndc_panel(320.0);
    panel.title("NDC");
    for (corners, style) in in_ndc(&graph) {
        let center = corners.iter().sum::<Point>() / corners.len() as f64;
        panel.polygon(corners, style);
        panel.arrow((0.0, 0.0), center, ACCENT.thick());
        let clear = center + vec2(-0.12 * center.x.signum(), 0.12 * center.y.signum());
        panel.label(clear, LabelSide::towards((-center.x, 0.0)), &pair(center), ACCENT);
    }
    figure.panel(panel);
    Ok(figure)
}

state! { struct TranslatePointArgs { to: Point = vec2(4.0, 6.0) } }

fn translate_point(args: &TranslatePointArgs) -> Drawn {
    let mut figure = Figure::new("A triangle, and the same one translated.");
    let triangle = [(1.0, 2.0), (-1.0, 3.0), (-1.0, 1.0)].map(|(x, y)| Vertex { x, y });
    let from = vec2(triangle[0].x, triangle[0].y);
    let to = *args.to;
    let offset = to - from;
    let moved = triangle.map(|corner| corner.translate(offset));

    let mut panel = Panel::new([-3.5, 7.5, -1.5, 7.8]);
    panel.paper(1.0);
    panel.polygon(triangle, MUTED);
    panel.polygon(moved, ACCENT);
    for (before, after) in triangle.into_iter().zip(moved) {
        panel.arrow(before, after, ACCENT.thin());
    }
    let bend = vec2(to.x, from.y);
    panel.line(from, bend, X.dashed());
    panel.line(bend, to, Y.dashed());
    panel.label_near((from + bend) / 2.0, LabelSide::Below, &num(offset.x), X);
    panel.label_near((bend + to) / 2.0, LabelSide::Right, &num(offset.y), Y);
    panel.point(from, LabelSide::Below, &pair(from), INK);
    panel.handle(&args.to, "the moved point", to, 1.0, ACCENT);
    panel.label_near(to, LabelSide::Right, &pair(moved[0]), ACCENT);
    figure.panel(panel);
    figure.note(&format!(
        "$T${} takes {} to {}.",
        pair(offset),
        pair(from),
        pair(moved[0])
    ));
    Ok(figure)
}
