//! Wrong answers that the checks recognise, and other right ones.

use std::f64::consts::TAU;

use cgmath::{Vector2, vec2};
use common::prelude::*;

use super::solution::{WORK, draw_box, into_paddle, out_of_paddle, turned};
use super::*;

pub fn add_to(stages: Exercise<Work>) -> Exercise<Work> {
    let court = |draw_court| Work { draw_court, ..WORK };
    let flight = |fly| Work { fly, ..WORK };
    let into = |into_paddle| Work { into_paddle, ..WORK };
    let out = |out_of_paddle| Work { out_of_paddle, ..WORK };
    let rebound = |bounce| Work { bounce, ..WORK };
    let dials = |draw_score| Work { draw_score, ..WORK };
    let view = |world_to_ndc| Work { world_to_ndc, ..WORK };
    stages
        .starter(starter::WORK, "Project 1 in the book describes this stage.")
        .mistake(
            court(|gl, game| {
                placing(gl, game, |it, p| it.translate(p.position).rotate(p.angle));
            }),
            "The paddles swing round the centre spot. Turn each while it is still at \
             the origin, and move it afterwards.",
        )
        .mistake(
            court(|gl, game| {
                placing(gl, game, |it, p| {
                    let square = it.scale(vec2(1.0 / PADDLE.x, 1.0 / PADDLE.y));
                    square.rotate(p.angle).scale(PADDLE).translate(p.position)
                });
            }),
            "The box is turned and then stretched, which skews it. Scale first.",
        )
        .mistake(
            court(|gl, game| placing(gl, game, |it, p| it.translate(p.position))),
            "The paddles stay upright, whatever their `angle`.",
        )
        .mistake(
            flight(|ball| {
                off_walls(
                    ball,
                    if ball.center.y > 0.0 {
                        WALL - BALL
                    } else {
                        500.0
                    },
                    2.0,
                )
            }),
            "The top wall works, but the ball goes through the bottom one.",
        )
        .mistake(
            flight(|ball| off_walls(ball, WALL, 2.0)),
            "The ball sinks into the wall. Its edge gets there when its centre is \
             still `BALL` away.",
        )
        .mistake(
            flight(|ball| off_walls(ball, WALL - BALL, 1.0)),
            "The ball stops at the wall, and loses the rest of its step. It should \
             come back by as much as it overshot.",
        )
        .mistake(
            flight(|ball| off_walls(ball, WALL - BALL, 0.0)),
            "The velocity is reversed, but the ball is left inside the wall.",
        )
        .mistake(
            into(|ball, p| {
                let velocity = turned(ball.velocity - p.position, -p.angle);
                Ball { velocity, ..into_paddle(ball, p) }
            }),
            "The velocity has been translated. A vector has no position: only turn it.",
        )
        .mistake(
            into(|ball, p| Ball { velocity: ball.velocity, ..into_paddle(ball, p) }),
            "The velocity is still measured along the world's axes. It must be turned \
             too.",
        )
        .mistake(
            into(|ball, p| {
                let center = ball.center.rotate(-p.angle).translate(-p.position);
                Ball { center, ..into_paddle(ball, p) }
            }),
            "The steps are undone in the wrong order. The paddle was moved last, so \
             undo that first.",
        )
        .mistake(
            into(|ball, p| into_paddle(ball, Paddle { angle: -p.angle, ..p })),
            "The turn goes the wrong way. To undo a rotation, negate its angle.",
        )
        .mistake(
            out(|ball, _| ball),
            "`into_paddle` is right. `out_of_paddle` has yet to do anything.",
        )
        .mistake(
            out(|ball, p| {
                let center = ball.center.translate(p.position).rotate(p.angle);
                Ball { center, ..out_of_paddle(ball, p) }
            }),
            "The way out is the path that a corner of the paddle takes: turn, and \
             then move.",
        )
        .mistake(
            out(|ball, p| Ball { velocity: ball.velocity, ..out_of_paddle(ball, p) }),
            "The velocity is still measured along the paddle's axes. Turn it back.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::NoMargin)),
            "The ball touches when its centre is within `BALL` of the paddle. Grow the \
             paddle by that much on every side.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::EitherAxis)),
            "This ball is outside, and should be left alone. To be inside, it must be \
             within reach in both x and y.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::AlwaysRight)),
            "This ball is on the left of the paddle, and has been sent to the right. \
             The sign of its x says which side is nearer.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::LeftInside)),
            "The ball is left inside the paddle. Move its centre out to the side.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::AlwaysReversed)),
            "This ball was already on its way out, and you have sent it back in. Make \
             the velocity point outwards, whichever way it pointed before.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::FacesOnly)),
            "This ball is nearer to an end than to a face, so it leaves by the end.",
        )
        .mistake(
            rebound(|ball, p| bouncing(ball, p, BounceMistake::NotReturned)),
            "The answer is still in the paddle's space. Take it back to the world.",
        )
        .mistake(
            rebound(|ball, p| (WORK.bounce)(ball, Paddle { angle: 0.0, ..p })),
            "The paddle is treated as upright in the world. It is upright only in its \
             own space, so ask there.",
        )
        .mistake(
            Work {
                referee: |game| {
                    game.score.reverse();
                    (WORK.referee)(game);
                    game.score.reverse();
                },
                ..WORK
            },
            "The point has gone to the player who missed.",
        )
        .mistake(
            dials(|_, _| {}),
            "`referee` is right. `draw_score` has yet to draw anything.",
        )
        .mistake(
            dials(|gl, game| {
                pips(gl, game, |it, a| it.translate(UP).rotate(-a - TAU / 5.0))
            }),
            "Every square is one place too far round. The first has no turn at all.",
        )
        .mistake(
            dials(|gl, game| pips(gl, game, |it, a| it.translate(UP).rotate(a))),
            "The points go round counter-clockwise. Clockwise angles are negative.",
        )
        .mistake(
            dials(|gl, game| pips(gl, game, |it, a| it.rotate(-a).translate(UP))),
            "The squares spin on one spot. To orbit, go out first and then turn.",
        )
        .mistake(
            view(|world, game| {
                riding(world, game, |it, p| {
                    it.rotate(-p.angle).translate(-p.position - AHEAD)
                })
            }),
            "The paddle's steps are undone in the wrong order. It is the same path as \
             in stage 3.",
        )
        .mistake(
            view(|world, game| {
                riding(world, game, |it, p| {
                    it.translate(-p.position - AHEAD).rotate(-p.angle)
                })
            }),
            "The 80 is measured along the world's x axis. The camera is the paddle's \
             child, so get to the paddle's space before you undo it.",
        )
        .mistake(
            view(|world, game| {
                riding(world, game, |it, p| {
                    it.translate(-p.position).rotate(-p.angle).translate(AHEAD)
                })
            }),
            "The camera's arrow is walked backwards too, so subtract its position.",
        )
        .alternative(into(|ball, p| {
            // A velocity is the way from where the ball is to where it will be.
            let [now, next] = [ball.center, ball.center.translate(ball.velocity)]
                .map(|it| it.translate(-p.position).rotate(-p.angle));
            Ball { center: now, velocity: vec2(next.x - now.x, next.y - now.y) }
        }))
        .alternative(dials(|gl, game| {
            pips(gl, game, |it, a| it.translate(vec2(8.0, 0.0)).rotate(TAU / 4.0 - a));
        }))
}

const UP: Vector2<f64> = vec2(0.0, 8.0);
const AHEAD: Vector2<f64> = vec2(80.0, 0.0);

fn placing(gl: &mut Frame, game: &Game, place: fn(Traced, Paddle) -> Traced) {
    let out_of_sight = Paddle { position: vec2(500.0, 0.0), angle: 0.0 };
    (WORK.draw_court)(gl, &Game { paddles: [out_of_sight; 2], ..*game });
    for (paddle, color) in game.paddles.into_iter().zip([PURPLE, YELLOW]) {
        draw_box(gl, game, color, PADDLE, |it| place(it, paddle));
    }
}

fn off_walls(ball: Ball, limit: f64, overshoots_undone: f64) -> Ball {
    let Vertex { x, y } = ball.center.translate(ball.velocity);
    let overshoot = y - y.clamp(-limit, limit);
    let way = if overshoot == 0.0 { 1.0 } else { -1.0 };
    let y = y - overshoots_undone * overshoot;
    Ball::new(x, y, ball.velocity.x, way * ball.velocity.y)
}

enum BounceMistake {
    NoMargin,
    EitherAxis,
    AlwaysRight,
    LeftInside,
    AlwaysReversed,
    FacesOnly,
    NotReturned,
}

fn bouncing(ball: Ball, paddle: Paddle, mistake: BounceMistake) -> Ball {
    let before = into_paddle(ball, paddle);
    let margin = if matches!(mistake, BounceMistake::NoMargin) {
        0.0
    } else {
        BALL
    };
    let mut center = vec2(before.center.x, before.center.y);
    let mut velocity = before.velocity;
    let depth = PADDLE + vec2(margin, margin) - center.map(f64::abs);
    let within = [depth.x, depth.y].iter().filter(|&&it| it > 0.0).count();
    if within + usize::from(matches!(mistake, BounceMistake::EitherAxis)) < 2 {
        return ball;
    }
    let axis =
        usize::from(depth.y < depth.x && !matches!(mistake, BounceMistake::FacesOnly));
    if !matches!(mistake, BounceMistake::LeftInside) {
        center[axis] += depth[axis] * center[axis].signum();
    }
    velocity[axis] = match mistake {
        BounceMistake::AlwaysReversed => -velocity[axis],
        _ => velocity[axis].copysign(center[axis]),
    };
    if matches!(mistake, BounceMistake::AlwaysRight) && axis == 0 {
        (center.x, velocity.x) = (center.x.abs(), velocity.x.abs());
    }
    let after = Ball::new(center.x, center.y, velocity.x, velocity.y);
    match mistake {
        BounceMistake::NotReturned => after,
        _ => out_of_paddle(after, paddle),
    }
}

fn pips(gl: &mut Frame, game: &Game, place: fn(Traced, f64) -> Traced) {
    for (player, color, x) in [(0, PURPLE, -30.0), (1, YELLOW, 30.0)] {
        for angle in (0..game.score[player]).map(|n| TAU * f64::from(n) / 5.0) {
            let on_dial = |it| place(it, angle).translate(vec2(x, 86.0));
            draw_box(gl, game, color, vec2(2.5, 2.5), on_dial);
        }
    }
}

fn riding(world: Traced, game: &Game, view: fn(Traced, Paddle) -> Traced) -> Traced {
    match game.riding {
        true => view(world, game.paddles[0]).scale(vec2(0.008, 0.008)),
        false => (WORK.world_to_ndc)(world, game),
    }
}
