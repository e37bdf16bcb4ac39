//! A court measured in metres.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, f64) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::court_to_ndc)
        .cases(
            ["length", "width"],
            &[[28.0, 15.0], [105.0, 68.0], [2.74, 1.525], [20.0, 20.0]],
            |work, [length, width], scene| {
                scene.assume(length > width);
                scene.space("NDC", 1.0);
                let place = |point| work(point, length, width);
                scene.shape(
                    "the court",
                    PURPLE,
                    rectangle(0.0, length, 0.0, width).map(place),
                );
                scene.line(
                    WHITE,
                    [at(length / 2.0, 0.0), at(length / 2.0, width)].map(place),
                );
                let circle = ring(width / 5.0, 32)
                    .map(|it| it.translate(vec2(length, width) / 2.0));
                scene.outline(WHITE, circle.map(place));
            },
        )
        .vary(&["length", "width"], 1.0..=110.0, 0.1)
        .starter(
            starter::court_to_ndc,
            "The court is drawn as if it were the lessons' world.",
        )
        .mistake(
            |it, l, w| solution::court_to_ndc(it, l, w).scale(vec2(1.0, l / w)),
            "The court fills the view, and its centre circle is an oval. To keep \
             proportions, both factors must be the same.",
        )
        .mistake(
            |it, l, w| solution::court_to_ndc(it, l, w).scale(vec2(0.5, 0.5)),
            "The court is half the size that it should be. NDC is 2 wide.",
        )
        .mistake(
            |it, l, w| {
                it.scale(vec2(2.0, 2.0) / l)
                    .translate(vec2(l, w) / -2.0)
                    .into()
            },
            "The offset is in metres, but it comes after the scale, when the point \
             is no longer in metres.",
        )
        .mistake(
            |it, l, _| solution::court_to_ndc(it, l, l),
            "The court sits at the bottom. Its centre is half its width up, not \
             half its length.",
        )
        .mistake(
            |it, l, _| it.scale(vec2(2.0, 2.0) / l).into(),
            "The size is right, but the court's corner is in the middle of the \
             view. A scale leaves the origin where it is.",
        )
        .alternative(|it, l, w| {
            it.scale(vec2(2.0, 2.0) / l)
                .translate(vec2(-1.0, -w / l))
                .into()
        })
}
