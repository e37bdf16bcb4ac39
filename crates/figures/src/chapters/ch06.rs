//! Chapter 6: scale.

use spaces::Vertex;

use crate::prelude::*;
use crate::shared::chains::flag;

pub(crate) const FIGURES: &[FigureSpec] = &[live!("scale-shape", scale_shape)];

state! { struct ScaleShapeArgs { a: f64 = 2.0, b: f64 = 1.5 } }

fn scale_shape(args: &ScaleShapeArgs) -> Drawn {
    let mut figure = Figure::new("A flag, and the same flag scaled.");
    let a = figure.slider(&args.a, "$a$", -2.0..=2.0, 0.25)?;
    let b = figure.slider(&args.b, "$b$", -1.0..=2.0, 0.25)?;
    let stand = |at: Point| at + vec2(1.0, 1.0);
    // Not a chain, which would refuse the factor of 0 that this figure is to show.
    let scale = |at: Point| {
        let Vertex { x, y } = Vertex { x: at.x, y: at.y }.scale(vec2(a, b));
        vec2(x, y)
    };
    let mut panel = Panel::sized(360.0, [-6.9, 6.9, -3.2, 5.7]);
    panel.paper(1.0);
    let before = flag(&mut panel, stand, MUTED);
    let after = flag(&mut panel, |at| scale(stand(at)), ACCENT);
    panel.dot(before, MUTED);
    panel.point(after, LabelSide::Auto, &pair(after), ACCENT);
    figure.panel(panel);
    figure.note(&format!(
        "$S${} takes {} to {}.",
        pair((a, b)),
        pair(before),
        pair(after)
    ));
    Ok(figure)
}
