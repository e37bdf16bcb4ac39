//! What is said of an answer that matches no known mistake.

use cgmath::vec2;
use checks::Exercise;
use checks::shapes::{FLAG, YELLOW, at};
use common::prelude::*;

type Work = fn(Vertex, f64) -> Vertex;

fn report(yours: Work) -> String {
    let exercise = Exercise::<Work>::new("slide", |it, x| it.translate(vec2(x, 0.0)))
        .cases(["x"], &[[10.0], [0.0]], |work, [x], scene| {
            scene.shape("the flag", YELLOW, FLAG.map(|it| work(it, x)))
        });
    let report = exercise.judge(yours);
    assert!(!report.passed());
    report.to_string().replace('\n', " ")
}

#[test]
fn the_way_in_which_a_shape_is_wrong_is_named() {
    let answers: [(Work, &str); 8] = [
        (|it, x| it.translate(vec2(0.0, x)), "out of place by (-10, 10)"),
        (|it, x| it.translate(vec2(0.0, x)), "It passes when x = 0."),
        (|it, _| it.rotate(-0.5), "turned -0.5 radians"),
        (|it, _| it.scale(vec2(3.0, 3.0)), "3 times the size"),
        (|it, _| at(it.y, it.x), "mirror image"),
        (|it, _| at(it.x + it.y, it.y), "bent"),
        (|it, _| at(it.x, f64::NAN), "NaN means"),
        (|_, _| unimplemented!(), "Your answer led to an error: not implemented"),
    ];
    for (answer, said) in answers {
        assert!(report(answer).contains(said), "{said}: {}", report(answer));
    }
}

#[test]
fn a_shape_with_too_few_corners_gets_a_report() {
    let exercise =
        Exercise::new("corners", FLAG.len()).cases([], &[[]], |count, [], scene| {
            scene.shape("the flag", YELLOW, FLAG.into_iter().take(count))
        });
    assert!(
        exercise
            .judge(3)
            .to_string()
            .contains("The number of results is wrong")
    );
}
