//! Model space and scale.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (corner, position) = (corner(6, "paddle 2", 3), offset(6, "k*20", "paddle 2"));
    let factors = factors(6).truncate();
    let world = corner.translate(position);
    let ndc = world.scale(factors);
    Question::numbers(
        &format!(
            "Paddle 2 is at {} in the world. Where in NDC is its corner {}?",
            list(&[position.x, position.y]),
            show(corner)
        ),
        "x, y",
        of(ndc),
    )
    .slip(of(world), "That's in world space. There's one more arrow to walk.")
    .slip(
        of(corner.scale(factors).translate(position)),
        "The translation comes first, while the corner is still in world units.",
    )
    .working(format!(
        "The translation gives {} in the world. Scaling by $1/{}$ gives {}.",
        show(world),
        short(1.0 / factors.x),
        show(ndc)
    ))
}

fn second() -> Question {
    let chain = Chain::default()
        .translate(vec2(2.0, -1.0))
        .scale(vec2(3.0, 0.5));
    let start = chain.inverse().apply(at(12.0, 2.0));
    Question::numbers(
        "A point is translated by $(2, -1)$, then scaled by 3 in $x$ and 0.5 in \
         $y$. It ends at $(12, 2)$. Where did it start?",
        "x, y",
        of(start.clone()),
    )
    .slip(of(at(10.0, 3.0).scale(vec2(1.0 / 3.0, 2.0))), "Undo the last step first.")
    .slip(
        of(chain.apply(at(12.0, 2.0))),
        "That goes forwards again. Each step needs its inverse.",
    )
    .working(format!(
        "Undo the scale by dividing, which gives {}. Then undo the translation by \
         subtracting $(2, -1)$, which gives {}.",
        show(at(12.0, 2.0).scale(vec2(1.0 / 3.0, 2.0))),
        show(start)
    ))
}
