//! A window with slanting sides.

mod solution;
mod starter;

use pipeline::plane::{Rect, clip_line};

use crate::kit::*;

type Work = fn(Vertex, Vertex, f64) -> Option<[Vertex; 2]>;

fn inside(point: Vertex, size: f64) -> bool {
    point.x.abs() + point.y.abs() <= size
}

fn in_square(ends: [Vertex; 2], half: f64) -> Option<[Vertex; 2]> {
    clip_line(Rect::from([-half, half, -half, half]), ends)
        .ok()?
        .clipped
}

/// Lines along the axes and the borders, where a careless division is by zero.
const PARALLEL: [[Vertex; 2]; 4] = [
    [at(-95.0, 10.5), at(95.0, 10.5)],
    [at(30.5, 95.0), at(30.5, -5.0)],
    [at(-60.0, -19.5), at(40.0, 80.5)],
    [at(20.0, -80.5), at(-70.0, 9.5)],
];

fn ask(work: Work, [a, b]: [Vertex; 2], size: f64, scene: &mut Scene) {
    let meets = |growth: f64| solution::clip_to_diamond(a, b, size * growth).is_some();
    // A line that only grazes the diamond may be kept or not.
    scene.assume(meets(0.998) == meets(1.002));
    let clipped = work(a, b, size);
    scene.line(FAINT, [a, b]);
    scene.line(YELLOW, clipped.into_iter().flatten());
    let mut line = Value::from(vec![a, b]).to_string();
    if size < 1.0 {
        line += &format!(" in a diamond of size {}", Value::from(size));
    }
    scene.value(
        format!("whether anything is left of the line {line}"),
        clipped.is_some(),
    );
    // Whatever is kept of a line that misses, the mistake is the same.
    if meets(1.0) {
        scene.value(format!("what is left of the line {line}"), clipped.map(Vec::from));
    }
}

/// Lines that only touch the diamond. Rounding may keep any part of what touches, or none.
fn grazing(work: Work, _: [f64; 0], scene: &mut Scene) {
    scene.outline(WHITE, ring(60.0, 4));
    for (a, b) in [(at(20.0, 40.0), at(40.0, 20.0)), (at(30.0, 30.0), at(50.0, 70.0))] {
        // Each border in turn, from each end.
        for signs in
            [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)]
        {
            for [a, b] in [[a, b], [b, a]].map(|line| line.map(|it| it.scale(signs))) {
                let kept = work(a, b, 60.0);
                scene.line(YELLOW, kept.into_iter().flatten());
                let line = Value::from(vec![a, b]);
                scene.value(
                    format!(
                        "whether all that is left of {line} is in a diamond of size 60"
                    ),
                    kept.iter().flatten().all(|&end| inside(end, 60.01)),
                );
            }
        }
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::clip_to_diamond)
        .cases(
            ["size", "turn"],
            &[[60.0, 0.0], [80.0, 1.0], [35.0, 2.5], [50.0, 4.0]],
            |work, [size, turn], scene| {
                scene.outline(WHITE, ring(size, 4));
                let lines = [
                    [at(-10.0, 5.0), at(80.0, 50.0)],
                    [at(-90.0, -30.0), at(85.0, -10.0)],
                    [at(-20.0, 10.0), at(-5.0, 25.0)],
                    [at(-85.0, 25.0), at(-15.0, 80.0)],
                    [at(10.0, -90.0), at(15.0, -25.0)],
                    [at(-60.0, -55.0), at(70.0, -80.0)],
                ];
                let lines = lines.map(|line| line.map(|end| end.rotate(turn)));
                lines.iter().for_each(|&line| ask(work, line, size, scene));
                if scene.is_extra() {
                    PARALLEL
                        .iter()
                        .for_each(|&line| ask(work, line, size, scene));
                    // In a small diamond, a small margin is a large mistake.
                    for line in lines {
                        ask(
                            work,
                            line.map(|end| end.scale(vec2(0.01, 0.01))),
                            size / 100.0,
                            scene,
                        );
                    }
                }
            },
        )
        .vary(&["size"], 20.0..=90.0, 1.0)
        .vary(&["turn"], -3.2..=3.2, 0.01)
        .cases([], &[[]], grazing)
        .starter(starter::clip_to_diamond, "Nothing is clipped.")
        .mistake(
            |a, b, size| solution::clip_to_diamond(a, b, size).or(Some([a, b])),
            "Lines that cross the diamond are right, but those that miss it are \
             kept. When both ends are outside the same border, there is no crossing \
             to chop at.",
        )
        .mistake(
            |a, b, size| {
                solution::clip_to_diamond(a, b, size)
                    .filter(|_| inside(a, size) || inside(b, size))
            },
            "A line with both ends outside has been dropped, although it passes \
             through. Drop it only if both are outside the same border.",
        )
        .mistake(
            |a, b, size| in_square([a, b], size),
            "That is the square round the diamond. The diamond's borders are where \
             x + y, x - y and their opposites reach `size`.",
        )
        .mistake(
            |a, b, size| {
                solution::clip_to_diamond(a, b, size).map(|[start, _]| [start, b])
            },
            "Only the first end is ever chopped.",
        )
        .mistake(
            |a, b, size| solution::clip_to_diamond(a, b, size).map(|[_, end]| [a, end]),
            "Only the second end is ever chopped.",
        )
        .alternative(|a, b, size| {
            let eighth = std::f64::consts::FRAC_PI_4;
            let ends =
                in_square([a, b].map(|it| it.rotate(eighth)), size * eighth.cos())?;
            Some(ends.map(|it| it.rotate(-eighth)))
        })
}
