//! What must hold of every figure, in every state. A new figure is found by itself.

use rayon::prelude::*;
use tests::fixture::{DEEP, FLAT, MATRICES};

use super::shown::{Shown, try_show};

/// Arguments that a figure cannot do without, or that make it show more.
const ARGUMENTS: &[(&str, (&str, &str))] = &[
    ("chain", ("goal", "rotate(1)")),
    (
        "cube-indices",
        (
            "indices",
            "0,1,2,0,2,3,1,5,6,1,6,2,3,2,6,3,6,7,5,4,7,5,7,6,4,0,3,4,3,7,4,5,1,4,1,0",
        ),
    ),
    ("outside", ("squash", "yes")),
    ("path-matrices", ("path", "square, world, camera")),
];

/// A figure by itself, or else with each of the fixtures that it can draw, or else with
/// the first chapter that suits it.
fn openings(name: &str) -> Vec<Shown> {
    let more = ARGUMENTS.iter().filter(|(figure, _)| *figure == name);
    let mut found = Vec::new();
    for given in more.map(|it| vec![it.1]).chain([Vec::new()]) {
        let with =
            |demo: &str| try_show(name, &[&given[..], &[("demo", demo)]].concat()).ok();
        match try_show(name, &given) {
            Ok(shown) => found.push(shown),
            Err(_) => found.extend([FLAT, DEEP, MATRICES].into_iter().filter_map(with)),
        }
        if found.is_empty() {
            found.extend(
                course::CHAPTERS
                    .iter()
                    .find_map(|it| with(&it.id.to_string())),
            );
        }
    }
    assert!(!found.is_empty(), "add the arguments that {name} needs to ARGUMENTS");
    found
}

#[track_caller]
fn assert_of_every_figure(check: fn(&Shown) -> Result<(), String>) {
    let all: Vec<Shown> = figures::all()
        .flat_map(|spec| openings(spec.name))
        .collect();
    let fault = |shown: &Shown| shown.over_its_range(check).err();
    let faults: Vec<String> = all.par_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_two_figures_have_one_name() {
    let mut seen = std::collections::HashSet::new();
    for spec in figures::all() {
        assert!(seen.insert(spec.name), "two figures are called {}", spec.name);
    }
}

#[test]
fn each_sum_holds_when_worked_from_its_printed_digits() {
    assert_of_every_figure(|shown| shown.check_sums().map(drop));
}

#[test]
fn the_figures_that_print_sums_have_them_read() {
    for (name, count) in [
        ("rotation-formula", 1),
        ("similar-triangles", 1),
        ("row-times-column", 4),
        ("matrix-columns", 1),
        ("clip-wedge", 3),
        ("edge-function", 1),
        ("corner-weights", 6),
        ("alpha-coverage", 1),
        ("dot-product", 1),
    ] {
        assert_eq!(openings(name)[0].check_sums(), Ok(count), "{name}");
    }
}

#[test]
fn no_label_is_printed_over_another() {
    assert_of_every_figure(|shown| {
        for panel in shown.panels() {
            for (n, a) in panel.texts.iter().enumerate() {
                for b in &panel.texts[..n] {
                    if a.left < b.right
                        && b.left < a.right
                        && a.top < b.bottom
                        && b.top < a.bottom
                    {
                        return Err(format!("{:?} is over {:?}", a.text, b.text));
                    }
                }
            }
        }
        Ok(())
    });
}

#[test]
fn a_shape_that_only_sliders_move_stays_in_its_panel() {
    for name in [
        "robot-arm",
        "scale-shape",
        "about-a-point",
        "square-attempts",
        "where-to-turn",
    ] {
        let stays = openings(name)[0].over_its_range(|shown| {
            for panel in shown.panels() {
                let shapes = panel
                    .paths
                    .iter()
                    .filter(|it| it.class.starts_with("shape"));
                let is_inside = |at: &[f64; 2]| {
                    (0..2).all(|n| (0.0..=panel.size[n]).contains(&at[n]))
                };
                if let Some(at) =
                    shapes.flat_map(|it| &it.points).find(|at| !is_inside(at))
                {
                    return Err(format!("{at:?} is outside"));
                }
            }
            Ok(())
        });
        assert_eq!(stays, Ok(()));
    }
}
