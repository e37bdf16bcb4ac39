//! Colour.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

const GAMMA: f64 = 2.2;

fn first() -> Question {
    let one = 0.4_f64.powf(GAMMA);
    let both = (2.0 * one).powf(1.0 / GAMMA);
    Question::numbers(
        "One lamp lights a wall so that its pixel is stored as 0.4, in sRGB. A second \
         lamp, just as bright, is switched on. What should be stored now? Use the \
         rough rule, with a gamma of 2.2.",
        "stored number",
        [both],
    )
    .slip([0.8], "It is the light that doubles. Decode first.")
    .slip([2.0 * one], "That is the amount of light. It still has to be encoded.")
    .working(format!(
        "One lamp gives $0.4^{{2.2}} \\approx {one:.3}$ of full light, so two give \
         {:.3}. Raising that to the power $1 / 2.2$ encodes it as {both:.2}. Storing \
         0.8 would have meant more than four lamps.",
        2.0 * one
    ))
}

fn second() -> Question {
    let share = 0.1_f64.powf(1.0 / GAMMA);
    Question::numbers(
        "What fraction of an sRGB picture's levels stand for less than a tenth of full \
         light? Use the rough rule, with a gamma of 2.2.",
        "fraction",
        [share],
    )
    .slip([0.1], "That would be so if the levels were evenly spaced in light.")
    .slip(
        [0.1_f64.powf(GAMMA)],
        "That decodes. A tenth is light already, so encode it.",
    )
    .working(format!(
        "A tenth of full light is stored as $0.1^{{1 / 2.2}} \\approx {share:.2}$, so \
         that fraction of the levels lie below it. About {:.0} of the 256 are spent on \
         the darkest tenth, where we notice small steps most.",
        256.0 * share
    ))
}
