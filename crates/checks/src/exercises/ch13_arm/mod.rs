//! A robot's arm.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, usize, &[f64]) -> Traced;

const ALONG: Vector2<f64> = vec2(30.0, 0.0);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::segment_to_world)
        .cases(
            ["shoulder", "elbow", "wrist", "finger"],
            &[
                [1.6, -0.9, -0.5, -1.1],
                [0.0, 0.0, 0.0, 3.0],
                [3.0, 0.4, 1.0, 0.7],
                [-1.0, 2.0, -1.5, 0.2],
            ],
            |work, angles, scene| {
                // A longer arm repeats the angles.
                let segments = scene.input("segments", 4.0, 1.0..=12.0, 1.0) as usize;
                let angles: Vec<_> =
                    angles.into_iter().cycle().take(segments).collect();
                for (n, color) in
                    (0..segments).zip([PURPLE, YELLOW, BLUE, WHITE].repeat(3))
                {
                    let corners =
                        rectangle(0.0, 30.0, -4.0, 4.0).map(|it| work(it, n, &angles));
                    scene.shape(&format!("segment {n}"), color, corners);
                }
            },
        )
        .vary(&["shoulder", "elbow", "wrist", "finger"], -3.2..=3.2, 0.01)
        .starter(
            starter::segment_to_world,
            "Every segment is drawn as though it were segment 0.",
        )
        .mistake(
            |it, n, angles| {
                let backwards: Vec<f64> = angles[..=n].iter().rev().copied().collect();
                solution::segment_to_world(it, n, &backwards)
            },
            "The angles are used from the shoulder outwards. A vertex meets its own \
             joint first, and the shoulder last.",
        )
        .mistake(
            |it, n, angles| {
                let turns = angles[..=n].iter().rev();
                turns
                    .fold(it, |it, &angle| it.rotate(angle).translate(ALONG))
                    .into()
            },
            "The whole arm is one length too far to the right. Segment 0 is hinged \
             at the origin, so it has no translation.",
        )
        .mistake(
            |it, n, angles| {
                let turns = angles[1..=n].iter().rev();
                turns
                    .fold(it, |it, &angle| it.translate(ALONG).rotate(angle))
                    .rotate(angles[0])
                    .into()
            },
            "Each segment orbits its parent's joint. It must turn about its own \
             joint first, and then go to its parent's end.",
        )
        .alternative(|it, n, angles| {
            let heading = |n: usize| angles[..=n].iter().sum();
            let reach = |n| at(30.0, 0.0).rotate(heading(n));
            (0..n)
                .map(reach)
                .fold(it.rotate(heading(n)), |it, by| it.translate(vec2(by.x, by.y)))
                .into()
        })
}
