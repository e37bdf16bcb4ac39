//! Solids.

use cgmath::InnerSpace;
use common::solids::{AMBIENT, normal, shade};

use crate::kit::*;

pub const QUESTIONS: Questions = &[which_way, how_bright];

fn which_way() -> Question {
    let [a, b, c] = [at3(1.0, 0.0, 0.0), at3(1.0, 0.0, 2.0), at3(5.0, -3.0, 0.0)];
    let crossed: [f64; 3] = (b - a).cross(c - a).into();
    let right: [f64; 3] = normal([a, b, c]).into();
    Question::numbers(
        "Seen from outside, a triangle's corners run counter-clockwise from \
         $(1, 0, 0)$ to $(1, 0, 2)$ to $(5, -3, 0)$. What is its unit normal?",
        "x, y, z",
        right,
    )
    .slip(crossed, "That points the right way. Divide it by its length.")
    .slip(
        right.map(|n| -n),
        "That points inwards. The side to the second corner goes first.",
    )
    .working(format!(
        "The sides from the first corner are $(0, 0, 2)$ and $(4, -3, 0)$. Their cross \
         product is {}, whose length is 10, so the normal is {}.",
        list(&crossed),
        list(&right)
    ))
}

fn how_bright() -> Question {
    let (facing, towards) = (vec3(0.0, 0.6, 0.8), vec3(2.0, 2.0, 1.0));
    let light = |to_sun| f64::from(shade(Color::WHITE, facing, to_sun).r);
    let (cosine, right) = (facing.dot(towards.normalize()), light(towards.normalize()));
    Question::numbers(
        &format!(
            "A roof has the normal $(0, 0.6, 0.8)$, and the sun lies along \
             $(2, 2, 1)$. With an ambient light of {AMBIENT}, what is the roof's colour \
             multiplied by?"
        ),
        "light",
        [right],
    )
    .slip([light(towards)], "Nothing can be brighter than 1. Normalise the way to the sun.")
    .slip([cosine], "That is the share of the sunlight. Now allow for the ambient light.")
    .working(format!(
        "$(2, 2, 1)$ has length 3, so the cosine is $(0 + 1.2 + 0.8) / 3$, or \
         {cosine:.3}. The roof gets that share of the {} that the sun can add to the \
         ambient {AMBIENT}, which makes {right:.2}.",
        short(1.0 - AMBIENT)
    ))
}
