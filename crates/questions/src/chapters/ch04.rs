//! Moving the paddles.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let rise = |keys| middle(4, keys, "1", "NDC").y - middle(4, "", "1", "NDC").y;
    let (step, y) = (short(rise("w")), rise("w*30,s*12"));
    Question::numbers(
        &format!(
            "You hold <kbd>w</kbd> for half a second, and then <kbd>s</kbd> for a \
             fifth of a second, on a screen that draws 144 frames a second. Each tick \
             moves the paddle {step}. How far above its starting place does it end?"
        ),
        "distance",
        [y],
    )
    .slip([y * 144.0 / 60.0], "The paddle moves once a tick, not once a frame.")
    .working(format!(
        "There are 60 ticks in a second on any screen. That makes 30 ticks up and \
         12 down, and $18 \\times {step} = {}$.",
        short(y)
    ))
}

fn second() -> Question {
    Question::pictures(
        "Which picture does `--keys 'w*20,s+i*35'` give?",
        picture(4, "w*20,s+i*35"),
        [
            (
                "Purple a little high, yellow very high",
                picture(4, "w*20,i*35"),
                "The second item holds s as well as i.",
            ),
            (
                "Purple very low, yellow very high",
                picture(4, "s+i*35"),
                "The state lasts: paddle 1 starts down from where w left it.",
            ),
            ("Purple a little low, yellow very high", picture(4, "s*15,i*35"), ""),
        ],
    )
    .working(format!(
        "Paddle 1 goes up for 20 ticks and down for 35, and ends with its centre at \
         $y = {}$. Paddle 2 goes up for the same 35 ticks, to ${}$.",
        short(middle(4, "w*20,s+i*35", "1", "NDC").y),
        short(middle(4, "w*20,s+i*35", "2", "NDC").y)
    ))
}
