//! Why the division waits, and the numbers that wait for it.

use super::{FRUSTUM, corners, side_view};
use crate::prelude::*;
use crate::shared::solid::{AXES, flat_view};

pub(super) fn behind_the_eye() -> Drawn {
    let mut figure =
        Figure::new("A rail that passes over the eye, divided too soon and cut first.");
    let (near, height) = (FRUSTUM.near, 1.0);
    let image = |end: Point| end * near / end.x;
    let (ahead, behind, cut) =
        (vec2(4.0, height), vec2(-4.0, height), vec2(near, height));
    for (title, end, style) in
        [("Divide both ends", behind, BAD), ("Cut first, then divide", cut, GOOD)]
    {
        let mut panel = side_view(340.0, [-4.6, 4.8, -1.9, 2.3]);
        panel.polygon(corners(), MUTED.thin());
        panel.line(behind, ahead, SECOND.dotted());
        panel.line(end, ahead, SECOND.thick());
        panel.line((0.0, 0.0), ahead, INK.dashed().thin());
        let through_eye = if end.x < 0.0 {
            image(end)
        } else {
            vec2(0.0, 0.0)
        };
        panel.line(end, through_eye, INK.dashed().thin());
        panel.line(image(ahead), image(end), style.thick());
        for point in [ahead, end] {
            panel.dot(point, SECOND);
            panel.dot(image(point), style);
        }
        panel.label((-2.0, height), LabelSide::Above, "rail", SECOND);
        panel.title(title);
        panel.caption(&format!(
            "Drawn from $y' = {}$ to ${}$",
            num(image(ahead).y),
            num(image(end).y)
        ));
        figure.panel(panel);
    }
    Ok(figure)
}

state! { pub(super) struct SamePointArgs { pair: Point = vec2(6.0, 4.0) } }

pub(super) fn same_point(args: &SamePointArgs) -> Drawn {
    let mut figure = Figure::new("Pairs (x, w) on one line through the origin.");
    let mut panel = flat_view(340.0, [-0.8, 8.0, -0.8, 4.7], AXES[0], ("$w$", INK));
    let given = vec2(args.pair.x, args.pair.y.max(0.5));
    let point = given / given.y;
    panel.line((-0.8, 1.0), (8.0, 1.0), SECOND.thick());
    panel.line((0.0, 0.0), point * 4.7, ACCENT.dashed());
    panel.handle(&args.pair, "the pair", given, 0.5, INK);
    panel.label_near(given, LabelSide::AboveLeft, &pair(given), INK);
    panel.dot(point, ACCENT);
    panel.label((8.0, 1.0), LabelSide::AboveLeft, "$w = 1$: ordinary points", SECOND);
    figure.panel(panel);
    let sum = format!("It stands for {} / {}", num(given.x), num(given.y));
    figure.note(&equation(&sum, point.x));
    Ok(figure)
}
