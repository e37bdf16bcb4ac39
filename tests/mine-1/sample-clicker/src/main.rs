//! A game: click the ball.

use common::prelude::*;

#[derive(Clone)]
struct Game {
    ball: Vertex,
    aim: Vertex,
    score: i32,
    right_clicks: i32,
    reloads: i32,
}

impl Default for Game {
    fn default() -> Game {
        let origin = Vertex { x: 0.0, y: 0.0 };
        Game { ball: origin, aim: origin, score: 0, right_clicks: 0, reloads: 0 }
    }
}

impl Lesson for Game {
    const TITLE: &str = "</title></script><b>Tom & \"Jerry\"</b>";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Up, "<i>up</i>", |game| game.ball.y += 0.02),
        press(Key::R, "reload", |game| game.reloads += 1),
    ];

    fn hover(&mut self, pointer: Hover) {
        self.aim = pointer.ndc();
    }

    fn pointer(&mut self, pointer: Pointer) {
        let Vertex { x, y } = pointer.ndc();
        let is_hit = (x - self.ball.x).hypot(y - self.ball.y) < 0.2;
        if pointer.action == PointerAction::Down && is_hit {
            self.score += 1;
            self.ball.x += 0.5;
        }
    }

    fn right_button(&mut self, pointer: Pointer) {
        if pointer.action == PointerAction::Up {
            self.right_clicks += 1;
        }
    }

    fn status(&self) -> String {
        let Game { ball, aim, score, right_clicks, reloads } = self;
        format!(
            "score {score}, aim {:.1} {:.1}, right {right_clicks}, reloads {reloads}, raised {}",
            aim.x,
            aim.y,
            ball.y > 0.0
        )
    }
}

impl Draw for Game {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, Color::BLACK);
        gl.color(Color::rgb(1.0, 0.8, 0.0));
        draw_circle(gl, self.ball, 0.2);
        let text = format!("{} in {:.1}", self.score, seconds());
        draw_text(gl, Vertex { x: -0.9, y: 0.8 }, 0.1, &text);
    }
}

fn main() -> std::process::ExitCode {
    common::run::<Game>()
}
