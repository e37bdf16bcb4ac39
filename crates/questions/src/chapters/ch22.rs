//! Clipping polygons.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let stages = pipeline::plane::stages(
        [0.0, 10.0, 0.0, 10.0].into(),
        &[at(-4.0, 3.0), at(6.0, 3.0), at(6.0, 15.0)],
    )
    .expect("a triangle");
    let counts: Vec<f64> = stages[1..].iter().map(|it| it.len() as f64).collect();
    Question::numbers(
        "The triangle $(-4, 3)$, $(6, 3)$, $(6, 15)$ is clipped to a window from 0 \
         to 10 each way. How many corners has it after the left border, and how \
         many after the top border too?",
        "after left, after top",
        &counts[..2],
    )
    .slip(
        [2.0, 1.0],
        "A corner that is cut off is replaced by the crossings on either side of \
         it.",
    )
    .working(format!(
        "The left border cuts off one corner and adds two crossings, which makes \
         {}. The top border does the same to $(6, 15)$, which makes {}. The other \
         two borders change nothing.",
        counts[0], counts[1]
    ))
}

fn second() -> Question {
    let [left, ..] = pipeline::plane::Rect::from([0.0, 10.0, 0.0, 10.0]).borders();
    let kept = |edge| {
        left.keeps(edge)
            .into_iter()
            .flat_map(of)
            .collect::<Vec<_>>()
    };
    let (start, end) = (at(-2.0, 1.0), at(6.0, 5.0));
    let both = kept([start, end]);
    Question::numbers(
        "The stage for the left border, $x = 0$, is given the edge from $(-2, 1)$ \
         to $(6, 5)$. Which two points does it pass on, in order?",
        "x, y, x, y",
        both.clone(),
    )
    .slip(
        [&both[2..], &both[..2]].concat(),
        "Walking along the edge, you meet the crossing first.",
    )
    .working(format!(
        "The edge is entering, so it gives its crossing and then its end. The \
         border is 2 along out of 8, and a quarter of the rise of 4 is 1, so the \
         crossing is {}.",
        list(&both[..2])
    ))
}
