//! A report says only what is true of the answer.

#[path = "../src/exercises/ch19_project_solar/solution.rs"]
#[allow(dead_code, unused_imports)]
mod solar;

use cgmath::{Matrix4, SquareMatrix, vec2};
use checks::ch19_project_solar::{Body, Work, draw_orbit};
use checks::shapes::{FLAG, YELLOW, at3, polygon, rectangle};
use checks::{Exercise, Report};
use common::prelude::*;

fn text(report: Report) -> String {
    assert!(!report.passed());
    report
        .to_string()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn solar(work: Work) -> String {
    text(checks::ch19_project_solar::exercise().judge(work))
}

#[test]
fn a_function_is_called_right_only_if_it_passes_every_case() {
    let unfinished = Work { draw_globe: |_, _, _| {}, ..solar::WORK };
    assert!(solar(unfinished).contains("`globe_point` is right"));

    let report = solar(Work {
        globe_point: |north, east| at3(0.0, 0.0, 1.0).rotate_y(east).rotate_x(-north),
        ..unfinished
    });
    assert!(!report.contains("is right"), "{report}");
    assert!(report.contains("The turns are in the wrong order"), "{report}");
}

#[test]
fn a_reversed_view_matrix_is_not_called_right() {
    let report = solar(Work {
        world_to_camera: |it| {
            let moved = Chain::default().rotate_x(-it.pitch).rotate_y(-it.yaw);
            moved.translate(-it.position).matrix()
        },
        camera_to_clip: |_| cgmath::perspective(cgmath::Deg(45.0), 1.0, 1.0, 10_000.0),
        ..solar::WORK
    });
    assert!(!report.contains("is right"), "{report}");
    assert!(report.contains("Each step is undone, but in the wrong order"), "{report}");
}

#[test]
fn a_later_stage_is_not_called_the_start_of_the_exercise() {
    let report = solar(Work {
        world_to_ground: |_, _, _| Matrix4::identity(),
        ..solar::WORK
    });
    assert!(report.contains("This is how the stage starts"), "{report}");
}

#[test]
fn a_misplaced_pop_is_shown_as_another_path() {
    fn late_pop(gl: &mut Frame, stack: &mut MatrixStack, body: &Body, time: f64) {
        draw_orbit(gl, stack, body);
        stack.push("hub", solar::hub_to_parent(body, time));
        stack.push("globe", solar::globe_to_hub(body, time));
        solar::draw_globe(gl, stack, body.colors);
        body.moons
            .iter()
            .for_each(|moon| late_pop(gl, stack, moon, time));
        stack.pop();
        stack.pop();
    }
    let report = solar(Work { draw_body: late_pop, ..solar::WORK });
    assert!(!report.contains("first goes wrong"), "{report}");
    assert!(report.contains("inherited their parent's size"), "{report}");

    let report = text(checks::ch16_cart::exercise().judge(|stack, spin, draw| {
        let wheel = |x| {
            Chain::from_space("wheel")
                .rotate(spin)
                .translate(vec2(x, -15.0))
                .in_space("cart")
        };
        stack.push(wheel(-25.0));
        draw("wheel", stack);
        stack.pop();
        stack.push(wheel(25.0));
        draw("wheel", stack);
        draw("body", stack);
        stack.pop();
    }));
    assert!(!report.contains("first goes wrong"), "{report}");
    let paths = "expected cart > world > NDC yours wheel > cart > world > NDC";
    assert!(report.contains(paths), "{report}");
}

#[test]
fn advice_needs_a_match_in_the_extra_cases_too() {
    let exercise = Exercise::<fn(f64) -> f64>::new("double", |x| 2.0 * x)
        .cases(["x"], &[[1.0], [9.0]], |work, [x], scene| scene.value("it", work(x)))
        .mistake(|x| x * x, "You have squared it.");
    assert!(exercise.judge(|x| x.powi(2)).advice().is_some());
    assert_eq!(exercise.judge(|x| 10.0 * x - 9.0).advice(), None);
}

#[test]
fn a_space_after_which_a_vertex_is_right_again_is_not_blamed() {
    fn moved(corner: Vertex, [a, b, c]: [f64; 3]) -> Traced {
        let by = |x| vec2(x, 0.0);
        let first = corner.in_space("a").translate(by(a)).in_space("b");
        first
            .translate(by(b))
            .in_space("c")
            .translate(by(c))
            .in_space("world")
    }
    let exercise =
        Exercise::new("steps", [1.0, 1.0, 1.0]).cases([], &[[]], |steps, [], scene| {
            scene.shape("the flag", YELLOW, FLAG.map(|it| moved(it, steps)))
        });
    assert!(
        text(exercise.judge([2.0, 0.0, 5.0]))
            .contains("first goes wrong in the space \"world\"")
    );
    assert!(
        text(exercise.judge([2.0, 1.0, 1.0]))
            .contains("first goes wrong in the space \"b\"")
    );
}

#[test]
fn a_vertex_is_not_set_beside_one_of_another_shape() {
    let exercise =
        Exercise::new("boxes", [-0.5, 0.5]).cases([], &[[]], |places, [], scene| {
            for x in places {
                let corners = rectangle(-0.1, 0.1, -0.1, 0.1);
                polygon(
                    scene.gl(),
                    YELLOW,
                    corners.map(|it| it.in_space("box").translate(vec2(x, 0.0))),
                );
            }
        });
    assert!(exercise.judge([0.5, -0.5]).passed());
    let report = text(exercise.judge([0.55, -0.5]));
    assert!(report.contains("expected (0.4, -0.1) yours (0.45, -0.1)"), "{report}");
    let report = text(exercise.judge([0.55, -0.55]));
    assert!(
        report.contains("lands at (0.45, -0.1) in NDC, where the solution has none"),
        "{report}"
    );
}
