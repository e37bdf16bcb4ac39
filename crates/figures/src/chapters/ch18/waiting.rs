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

pub(super) fn same_point() -> Drawn {
    let mut figure = Figure::new("Three pairs (x, w) on one line through the origin.");
    let mut panel = flat_view(320.0, [-0.8, 8.0, -0.8, 4.7], AXES[0], ("$w$", INK));
    let point = vec2(1.5, 1.0);
    panel.line((-0.8, 1.0), (8.0, 1.0), SECOND.thick());
    panel.label((8.0, 1.0), LabelSide::AboveLeft, "$w = 1$: ordinary points", SECOND);
    panel.line((0.0, 0.0), point * 4.7, ACCENT.dashed());
    panel.point(point, LabelSide::BelowRight, &pair(point), ACCENT);
    for w in [2.0, 4.0] {
        panel.point(point * w, LabelSide::AboveLeft, &pair(point * w), INK);
    }
    figure.panel(panel);
    Ok(figure)
}
