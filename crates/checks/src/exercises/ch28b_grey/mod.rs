//! A black-and-white photograph.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(f64, f64, f64) -> f64;

const FLAGS: [(&str, [f64; 3]); 5] = [
    ("red", [1.0, 0.0, 0.0]),
    ("green", [0.0, 1.0, 0.0]),
    ("blue", [0.0, 0.0, 1.0]),
    ("yellow", [1.0, 1.0, 0.0]),
    ("white", [1.0, 1.0, 1.0]),
];

fn weigh([r, g, b]: [f64; 3]) -> f64 {
    0.21 * r + 0.72 * g + 0.07 * b
}

fn decode(color: [f64; 3]) -> [f64; 3] {
    color.map(|stored| stored.powf(2.2))
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::grey)
        .cases(
            ["red", "green", "blue"],
            &[[0.9, 0.4, 0.1], [0.5, 0.5, 0.5], [0.0, 1.0, 0.0], [1.0, 0.0, 1.0]],
            |work, own, scene| {
                let flags = [("the case's colour", own)].into_iter().chain(FLAGS);
                for (n, (name, [r, g, b])) in (0..).zip(flags) {
                    let (grey, left) = (work(r, g, b), -90.0 + 30.0 * f64::from(n));
                    scene.value(format!("the grey for {name}"), grey);
                    for (color, bottom) in [([r, g, b], 2.0), ([grey; 3], -62.0)] {
                        let [r, g, b] = color.map(|it| it as f32);
                        let flag =
                            rectangle(left + 1.0, left + 29.0, bottom, bottom + 60.0);
                        scene.fill(Color::rgb(r, g, b), flag);
                    }
                }
            },
        )
        .starter(
            starter::grey,
            "Red, green and blue all turn into the same dark grey, though the green \
             looks far brighter than the blue.",
        )
        .mistake(
            |r, g, b| weigh([r, g, b]),
            "Strong colours come out too dark. The weights are for amounts of light, \
             and these numbers are sRGB.",
        )
        .mistake(
            |r, g, b| weigh(decode([r, g, b])),
            "That is the luminance, which is an amount of light. The screen expects \
             sRGB.",
        )
        .mistake(
            |r, g, b| weigh([r, g, b]).powf(1.0 / 2.2),
            "A grey should stay as it is, and yours gets lighter. The answer is \
             encoded, but the colour was never decoded.",
        )
        .mistake(
            |r, g, b| (decode([r, g, b]).iter().sum::<f64>() / 3.0).powf(1.0 / 2.2),
            "The round trip is right, but the three lamps don't look equally bright.",
        )
        .alternative(|r, g, b| (weigh(decode([r, g, b])).ln() / 2.2).exp())
}
