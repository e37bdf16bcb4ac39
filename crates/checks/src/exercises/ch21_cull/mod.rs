//! The vanishing wall.

mod solution;
mod starter;

use pipeline::plane::{Outcode, Rect};

use crate::kit::*;

type Work = fn(&[u8]) -> &'static str;

fn unless_accepted(codes: &[u8], reject: bool) -> &'static str {
    match solution::sort_shape(codes) {
        "accept" => "accept",
        _ if reject => "reject",
        _ => "clip",
    }
}

/// Every triangle and quad, then longer shapes in which one corner differs from the rest.
fn every_shape(work: Work, _: [f64; 0], scene: &mut Scene) {
    let regions =
        [0b0000, 0b0001, 0b0010, 0b0100, 0b1000, 0b0101, 0b0110, 0b1001, 0b1010];
    let region = |n: usize, digit: u32| regions[n / 9_usize.pow(digit) % 9];
    let short = (3..=4).flat_map(|corners| {
        (0..9_usize.pow(corners))
            .map(move |n| (0..corners).map(|k| region(n, k)).collect())
    });
    let long =
        (0..7 * 81).map(|n| (0..7).map(|k| region(n, (k == n / 81).into())).collect());
    for codes in short.chain(long) {
        let codes: Vec<u8> = codes;
        ask(work, &codes, scene);
    }
}

fn ask(work: Work, codes: &[u8], scene: &mut Scene) -> &'static str {
    let mut label = "the answer for the outcodes".to_owned();
    label.extend(codes.iter().map(|code| format!(" {code:04b}")));
    let verdict = work(codes);
    scene.value(label, verdict);
    verdict
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::sort_shape)
        .cases(
            ["x", "y"],
            &[[0.0, 0.0], [25.0, 10.0], [-30.0, 40.0], [10.0, -45.0]],
            |work, [x, y], scene| {
                let window = Rect::centered(at(x, y), 90.0, 80.0);
                let shapes = [
                    rectangle(-85.0, 85.0, -30.0, -18.0),
                    rectangle(-25.0, -5.0, 0.0, 20.0),
                    rectangle(30.0, 65.0, 15.0, 55.0),
                    rectangle(-90.0, -65.0, 10.0, 70.0),
                    rectangle(-30.0, 60.0, -85.0, -65.0),
                ];
                for corners in shapes {
                    let codes = corners.map(|corner| Outcode::of(corner, window));
                    match ask(work, &codes.map(|code| code.0), scene) {
                        "accept" => scene.fill(PURPLE, corners),
                        "clip" => scene.fill(YELLOW, corners),
                        _ => scene.outline(GREY, corners),
                    }
                }
                scene.outline(WHITE, window.corners());
            },
        )
        .cases([], &[[]], every_shape)
        .starter(
            starter::sort_shape,
            "A shape is thrown away whenever none of its corners is inside.",
        )
        .alternative(|codes| {
            let all_beyond = |bit: u8| codes.iter().all(|code| code & bit != 0);
            if [1, 2, 4, 8].into_iter().any(all_beyond) {
                "reject"
            } else if codes.iter().any(|&code| code != 0) {
                "clip"
            } else {
                "accept"
            }
        })
        .mistake(
            |codes| unless_accepted(codes, !codes.contains(&0)),
            "Every corner is outside, but not outside the same border, so the shape \
             may still cross the window. Look for a bit that all the outcodes \
             share.",
        )
        .mistake(
            |codes| unless_accepted(codes, false),
            "Nothing is ever rejected. If you are combining the outcodes with &, \
             what did you start from?",
        )
        .mistake(
            |codes| unless_accepted(codes, codes.iter().all(|code| *code == codes[0])),
            "The outcodes need not be equal for a shape to be rejected. One shared \
             bit is enough.",
        )
        .mistake(
            |codes| {
                if codes.contains(&0) {
                    "accept"
                } else {
                    solution::sort_shape(codes)
                }
            },
            "One corner inside is not enough to accept a shape. All of them must \
             be.",
        )
}
