//! Vectors.

use cgmath::{InnerSpace, VectorSpace};

use crate::kit::*;

pub const QUESTIONS: Questions = &[angle_between, part_of_the_way];

fn angle_between() -> Question {
    let (a, b) = (vec2(3.0, 4.0), vec2(12.0, 5.0));
    let cosine: f64 = a.normalize().dot(b.normalize());
    let degrees = cosine.acos().to_degrees();
    Question::numbers(
        "One ship sails along $(3, 4)$, and another along $(12, 5)$. What is the \
         angle between their courses, in degrees?",
        "degrees",
        [degrees],
    )
    .slip([cosine], "That is the angle's cosine. Undo the cosine with acos.")
    .slip([cosine.acos()], "That is right in radians. Multiply by 180 / π.")
    .slip([a.dot(b)], "That is the dot product. Divide it by both lengths.")
    .working(format!(
        "The dot product is $36 + 20 = {}$, and the lengths are {} and {}. The cosine \
         is $56 / 65$, or {}, which belongs to {degrees:.2} degrees.",
        short(a.dot(b)),
        short(a.magnitude()),
        short(b.magnitude()),
        short(cosine)
    ))
}

fn part_of_the_way() -> Question {
    let (from, to) = (vec2(2.0, 10.0), vec2(10.0, -2.0));
    let at = |t: f64| -> [f64; 2] { from.lerp(to, t).into() };
    Question::numbers(
        "A gull flies from $(2, 10)$ to $(10, -2)$ in a straight line, at a steady \
         speed. It takes 8 seconds. Where is it after 2?",
        "x, y",
        at(0.25),
    )
    .slip(at(0.75), "That is 2 seconds before the end. The vector is end minus start.")
    .slip(at(2.0), "t is the fraction of the journey, so divide 2 seconds by 8.")
    .slip([2.0, -3.0], "That is how far it has moved. Add the place where it began.")
    .working(format!(
        "The whole journey is the vector $(8, -12)$, and $t = 2/8$. A quarter of the \
         journey is $(2, -3)$, which takes it from the start to {}.",
        list(&at(0.25))
    ))
}
