//! X-ray spectacles.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(usize, &[(usize, f64, Color)]) -> Vec<Color>;

type RowFragment = (usize, f64, Color);

const NAMES: [(Color, &str); 5] = [
    (GREY, "grey"),
    (PURPLE, "purple"),
    (YELLOW, "yellow"),
    (BLUE, "blue"),
    (Color::BLACK, "black"),
];

/// `pick` chooses from the fragments of each column, in the order in which they came.
fn picked(
    width: usize,
    all: &[RowFragment],
    pick: fn(Vec<RowFragment>) -> Option<RowFragment>,
) -> Vec<Color> {
    let column = |n| all.iter().filter(|it| it.0 == n).copied().collect();
    (0..width)
        .map(|n| pick(column(n)).map_or(Color::BLACK, |it| it.2))
        .collect()
}

fn sorted(mut fragments: Vec<RowFragment>) -> Vec<RowFragment> {
    fragments.sort_by(|a, b| a.1.total_cmp(&b.1));
    fragments
}

/// The fragments that are the nearest so far as they come, or those that are not.
fn winning(fragments: &[RowFragment], wins: bool) -> Vec<RowFragment> {
    let won = |n: usize| fragments[..n].iter().all(|it| fragments[n].1 < it.1);
    (0..fragments.len())
        .filter(|&n| won(n) == wins)
        .map(|n| fragments[n])
        .collect()
}

fn has_no_ties(all: &[RowFragment]) -> bool {
    let ties =
        |a: &RowFragment, b: &RowFragment| a.0 == b.0 && (a.1 - b.1).abs() < 1e-4;
    (0..all.len()).all(|n| !all[..n].iter().any(|earlier| ties(earlier, &all[n])))
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::x_ray)
        .cases(
            ["yellow's slope", "blue's depth"],
            &[[0.07, 0.78], [-0.05, 0.21], [0.01, 0.9], [-0.06, 0.44]],
            |work, [slope, blue], scene| {
                let purple = (2..12).map(|column| (column, 0.5, PURPLE));
                let yellow = (4..15).map(|column| {
                    (column, 0.5 + slope * (column as f64 - 8.5), YELLOW)
                });
                let mut fragments: Vec<_> = purple
                    .chain(yellow)
                    .chain((6..15).map(|column| (column, blue, BLUE)))
                    .collect();
                let grey = scene.input("grey's depth", 1.0, 0.01..=0.99, 0.01);
                let reversed = scene.input("in reverse order", 0.0, 0.0..=1.0, 1.0);
                let width = scene.input("width", 16.0, 15.0..=18.0, 1.0) as usize;
                if scene.is_extra() {
                    fragments.extend((0..10).map(|column| (column, grey, GREY)));
                    scene.assume(has_no_ties(&fragments));
                }
                if reversed > 0.5 {
                    fragments.reverse();
                }
                // Seen from above: the row of pixels at the bottom, and depth rising up the picture.
                scene.look(
                    Chain::default()
                        .translate(vec2(-8.0, -8.0))
                        .scale(vec2(0.125, 0.125)),
                );
                for &(column, depth, color) in &fragments {
                    scene.dot(color, at(column as f64 + 0.5, 2.0 + 13.0 * depth));
                }
                for (column, color) in work(width, &fragments).into_iter().enumerate() {
                    scene.fill(color, cell(column, 1));
                    let name = NAMES.into_iter().find(|it| it.0 == color);
                    scene.value(
                        format!("pixel {column}"),
                        name.map_or("another colour", |it| it.1),
                    );
                }
            },
        )
        .vary(&["yellow's slope"], -0.07..=0.07, 0.001)
        .vary(&["blue's depth"], 0.01..=0.99, 0.01)
        .starter(starter::x_ray, "You see the nearest surface, as usual.")
        .mistake(
            |width, all| {
                picked(width, all, |it| winning(&it, true).into_iter().nth_back(1))
            },
            "A fragment that loses to the nearest is thrown away, though it may be \
             the second nearest. It needs a second test.",
        )
        .mistake(
            |width, all| {
                picked(width, all, |it| sorted(winning(&it, false)).first().copied())
            },
            "When a new fragment becomes the nearest, the old nearest is forgotten. \
             It is now the second.",
        )
        .mistake(
            |width, all| picked(width, all, |it| sorted(it).into_iter().skip(1).last()),
            "Where there are three fragments, that is the farthest. The second place \
             needs a depth test of its own.",
        )
        .alternative(|width, all| picked(width, all, |it| sorted(it).get(1).copied()))
}
