//! Project 1: Pong.

mod known;
mod parts;
pub(crate) mod solution;
mod starter;

use cgmath::vec2;
use common::prelude::*;

pub use self::parts::*;
use crate::shapes::{FAINT, at};
use crate::{Exercise, Scene, Value};

/// The function or functions of each stage.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is described where it is written")]
pub struct Work {
    pub draw_court: fn(&mut Frame, &Game),
    pub fly: fn(Ball) -> Ball,
    pub into_paddle: fn(Ball, Paddle) -> Ball,
    pub out_of_paddle: fn(Ball, Paddle) -> Ball,
    pub bounce: fn(Ball, Paddle) -> Ball,
    pub referee: fn(&mut Game),
    pub draw_score: fn(&mut Frame, &Game),
    pub world_to_ndc: fn(Traced, &Game) -> Traced,
}

const PADDLES: &[[f64; 3]] =
    &[[-85.0, 20.0, 0.0], [-85.0, 20.0, 0.5], [85.0, -30.0, -0.3]];
const RIDES: &[[f64; 3]] =
    &[[0.0, 20.0, 0.5], [1.0, 20.0, 0.0], [1.0, 20.0, 0.5], [1.0, -40.0, -0.3]];

/// Its stages and known mistakes.
pub fn exercise() -> Exercise<Work> {
    let stages = Exercise::new(module_path!(), solution::WORK)
        .lesson::<solution::Demo>()
        .stage(
            "the court",
            ["purple's y", "its angle", "yellow's y", "its angle"],
            &[[0.0; 4], [30.0, 0.0, -45.0, 0.0], [20.0, 0.5, -10.0, -0.3]],
            court,
        )
        .vary(&["purple's y", "yellow's y"], -50.0..=50.0, 1.0)
        .vary(&["its angle"], -0.6..=0.6, 0.01)
        .extra_cases(8)
        .stage(
            "flight",
            ["x", "y", "velocity x", "velocity y"],
            &[
                [10.0, 20.0, 2.0, -1.5],
                [-40.0, 66.0, 1.0, 3.0],
                [30.0, -66.5, -2.0, -2.5],
                [0.0, 66.0, 1.0, -2.0],
                [99.0, 0.0, 3.0, 0.0],
            ],
            flight,
        )
        .vary(&["x"], -99.0..=99.0, 1.0)
        .vary(&["y"], -66.9..=66.9, 0.1)
        .vary(&["velocity x", "velocity y"], -3.5..=3.5, 0.1)
        .stage(
            "the paddle's space",
            ["paddle x", "paddle y", "angle"],
            PADDLES,
            into_paddle,
        )
        .cases(["paddle x", "paddle y", "angle"], PADDLES, out_of_paddle)
        .stage(
            "the bounce",
            ["angle", "in the paddle's space, x", "y", "velocity x", "velocity y"],
            &[
                [0.0, 5.0, 4.0, -2.0, 1.0],
                [0.0, 2.0, -6.0, -3.0, 0.0],
                [0.0, 7.0, 4.0, -2.0, 1.0],
                [0.0, 2.0, 25.0, -2.0, 1.0],
                [0.5, 4.5, 12.0, -2.0, 0.5],
                [-0.4, -4.0, -8.0, 3.0, 1.0],
                [0.3, 5.0, 0.0, 2.0, 1.0],
                [0.6, 1.0, 20.0, -0.5, -2.0],
                [-0.2, 4.0, -20.5, -1.0, 2.0],
                [0.2, 5.5, 19.0, -2.0, -1.0],
                [0.2, -1.0, -19.5, 1.0, -0.5],
                [0.1, 5.98, 3.0, -1.0, 1.0],
                [0.1, 6.02, 3.0, -1.0, 1.0],
                [0.1, 2.0, 20.98, 1.0, -1.0],
                [0.1, 2.0, 21.02, 1.0, -1.0],
            ],
            rebound,
        )
        .vary(&["angle"], -0.6..=0.6, 0.1)
        .vary(&["in the paddle's space, x"], -7.0..=7.0, 0.1)
        .vary(&["y"], -23.0..=23.0, 0.1)
        .vary(&["velocity x", "velocity y"], -3.0..=3.0, 0.1)
        .stage(
            "the score",
            ["ball x", "purple's points", "yellow's points"],
            &[
                [101.0, 0.0, 0.0],
                [-102.0, 2.0, 3.0],
                [99.0, 1.0, 2.0],
                [-99.0, 5.0, 4.0],
                [100.1, 4.0, 4.0],
                [-99.9, 0.0, 0.0],
            ],
            referee,
        )
        .vary(&["ball x"], -104.0..=104.0, 0.1)
        .vary(&["purple's points", "yellow's points"], 0.0..=4.0, 1.0)
        .cases(
            ["purple's points", "yellow's points"],
            &[[1.0, 0.0], [2.0, 4.0], [5.0, 4.0], [0.0, 5.0]],
            dials,
        )
        .extra_cases(6)
        .stage(
            "a camera on the paddle",
            ["riding", "purple's y", "its angle"],
            RIDES,
            camera,
        )
        .cases(["riding", "purple's y", "its angle"], RIDES, ride)
        .extra_cases(4);
    known::add_to(stages)
}

fn purple_at(y: f64, angle: f64) -> Game {
    let mut game = Game { ball: Ball::new(35.0, -20.0, 1.0, 1.0), ..Game::default() };
    game.paddles[0] = Paddle { position: vec2(-85.0, y), angle };
    game
}

fn court(work: Work, [y1, angle1, y2, angle2]: [f64; 4], scene: &mut Scene) {
    let mut game = purple_at(y1, angle1);
    game.paddles[1] = Paddle { position: vec2(85.0, y2), angle: angle2 };
    let [x, y] = scene.inputs([("ball x", 35.0), ("ball y", -20.0)], -60.0..=60.0, 1.0);
    game.ball.center = at(x, y);
    scene.look(Chain::default());
    scene.count_vertices();
    (work.draw_court)(scene.gl(), &game);
    let drawn = !scene.gl().vertices().is_empty();
    scene.value("whether `draw_court` draws anything", drawn);
}

fn flight(work: Work, [x, y, across, up]: [f64; 4], scene: &mut Scene) {
    let ball = Ball::new(x, y, across, up);
    // Mostly near a wall, but never stopping on one: it might then turn now or later.
    let gap = (WALL - BALL - (y + up).abs()).abs();
    scene.assume(gap > 0.05 && (gap < 4.0 || y.fract() == 0.0));
    for y in [-WALL, WALL] {
        scene.line(GREY, [at(-100.0, y), at(100.0, y)]);
    }
    draw_ball(scene, GREY, ball);
    count_ball(scene, "after one tick", (work.fly)(ball));
}

fn into_paddle(work: Work, [x, y, angle]: [f64; 3], scene: &mut Scene) {
    let paddle = Paddle { position: vec2(x, y), angle };
    let ball = any_ball(scene, Ball::new(x * 0.8, y + 10.0, -2.0, 1.0));
    change_of_space(scene, "into_paddle", ball, (work.into_paddle)(ball, paddle));
}

fn out_of_paddle(work: Work, [x, y, angle]: [f64; 3], scene: &mut Scene) {
    let paddle = Paddle { position: vec2(x, y), angle };
    let ball = any_ball(scene, Ball::new(10.0, 5.0, 3.0, -1.0));
    change_of_space(scene, "out_of_paddle", ball, (work.out_of_paddle)(ball, paddle));
}

fn any_ball(scene: &mut Scene, Ball { center, velocity }: Ball) -> Ball {
    let [x, y] =
        scene.inputs([("ball x", center.x), ("ball y", center.y)], -60.0..=60.0, 1.0);
    let usual = [("velocity x", velocity.x), ("velocity y", velocity.y)];
    let [across, up] = scene.inputs(usual, -3.0..=3.0, 0.1);
    Ball::new(x, y, across, up)
}

fn change_of_space(scene: &mut Scene, function: &str, before: Ball, after: Ball) {
    scene.fill(PURPLE, BOX.map(|it| it.scale(PADDLE)));
    let (center, velocity) = (Value::from(before.center), Value::from(before.velocity));
    let ball = format!("a ball at {center} with velocity {velocity}");
    count_ball(scene, &format!("that `{function}` gives {ball}"), after);
}

/// The case and the verdict are both in the paddle's space, where the numbers are plain.
fn rebound(work: Work, [angle, x, y, across, up]: [f64; 5], scene: &mut Scene) {
    let usual = [("paddle x", -85.0), ("paddle y", 10.0)];
    let paddle = Paddle {
        position: scene.inputs(usual, -85.0..=85.0, 5.0).into(),
        angle,
    };
    // No ties: not on a side, nor equally near to two.
    let depth = PADDLE + vec2(BALL - x.abs(), BALL - y.abs());
    scene.assume(
        [depth.x, depth.y, depth.x - depth.y, x]
            .iter()
            .all(|it| it.abs() > 0.05),
    );
    let ball = Ball::new(x, y, across, up);
    let after = (work.bounce)(solution::out_of_paddle(ball, paddle), paddle);
    scene.space("paddle", 35.0);
    scene.fill(PURPLE, BOX.map(|it| it.scale(PADDLE)));
    scene.outline(FAINT, BOX.map(|it| it.scale(PADDLE + vec2(BALL, BALL))));
    draw_ball(scene, GREY, ball);
    let after = solution::into_paddle(after, paddle);
    count_ball(scene, "afterwards, measured in the paddle's space,", after);
}

fn referee(work: Work, [x, purple, yellow]: [f64; 3], scene: &mut Scene) {
    scene.assume(x.abs() > 90.0 && x.abs() != 100.0);
    let mut game = Game {
        ball: Ball::new(x, 12.0, 2.0 * x.signum(), 1.0),
        score: [purple as u32, yellow as u32],
        ..Game::default()
    };
    (work.referee)(&mut game);
    scene.value("the score after `referee`", game.score.map(f64::from));
    scene.value("the ball's centre after `referee`", game.ball.center);
    scene.value("the ball's velocity after `referee`", game.ball.velocity);
}

fn dials(work: Work, points: [f64; 2], scene: &mut Scene) {
    let game = Game { score: points.map(|it| it as u32), ..Game::default() };
    scene.count_vertices();
    // Twice the usual size, since the squares are small.
    let gl = scene.canvas(600.0, 600.0);
    draw_in_square_viewport(gl, BACKGROUND);
    (work.draw_score)(gl, &game);
}

fn riding([riding, y, angle]: [f64; 3]) -> Game {
    Game { riding: riding > 0.5, score: [2, 1], ..purple_at(y, angle) }
}

fn camera(work: Work, inputs: [f64; 3], scene: &mut Scene) {
    for (name, point) in [
        ("the centre spot", at(0.0, 0.0)),
        ("the ball", at(35.0, -20.0)),
        ("the top wall's middle", at(0.0, WALL)),
    ] {
        let ndc = (work.world_to_ndc)(point.in_space("world"), &riding(inputs));
        scene.space("NDC", 1.0);
        scene.point(name, WHITE, ndc);
    }
}

fn ride(work: Work, inputs: [f64; 3], scene: &mut Scene) {
    scene.look(Chain::default());
    (work.draw_court)(scene.gl(), &riding(inputs));
    (work.draw_score)(scene.gl(), &riding(inputs));
}

/// Draws a ball, and the way that it would go in the next few ticks.
fn draw_ball(scene: &mut Scene, color: Color, ball: Ball) {
    scene.dot(color, ball.center);
    scene.line(color, [ball.center, ball.center.translate(ball.velocity * 6.0)]);
}

fn count_ball(scene: &mut Scene, when: &str, ball: Ball) {
    draw_ball(scene, WHITE, ball);
    scene.value(format!("the centre {when}"), ball.center);
    scene.value(format!("the velocity {when}"), ball.velocity);
}
