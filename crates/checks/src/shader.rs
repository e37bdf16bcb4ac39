//! An exercise whose whole answer is one shader, which can so be given as text.

use std::cell::Cell;

use pipeline::Image;

use crate::{Report, TestSuite};

type Answer = fn() -> &'static str;

/// How far a shader's later lines are indented in its Rust file.
const MARGIN: &str = "\n    ";

thread_local! {
    /// An answer is a plain function, which can hold no text of its own.
    static TEXT: Cell<&'static str> = const { Cell::new("") };
}

/// An exercise that the book can check, since a browser compiles GLSL.
pub struct ShaderExercise<'a>(&'a TestSuite);

impl TestSuite {
    /// This exercise, if its answer is a shader.
    pub fn as_shader(&self) -> Option<ShaderExercise<'_>> {
        (self.saved.is_some() && self.solution.is::<Answer>())
            .then_some(ShaderExercise(self))
    }
}

impl ShaderExercise<'_> {
    /// The shader as shipped.
    pub fn starter(&self) -> String {
        let starter = self.0.mistakes.iter().find(|it| it.is_starter);
        starter.map_or_else(String::new, |it| text_of(&*it.answer))
    }

    /// The solution, the other right answers, the starter and the known mistakes.
    pub fn known_answers(&self) -> impl Iterator<Item = String> {
        let TestSuite { solution, alternatives, mistakes, .. } = self.0;
        let wrong = mistakes.iter().map(|it| &it.answer);
        let all = [solution].into_iter().chain(alternatives).chain(wrong);
        all.map(|answer| text_of(&**answer))
    }

    /// Tries `text` on every case, as `cargo xtask exercise` tries a file that holds it.
    pub fn judge(&self, text: &str) -> Report {
        self.0.judge(&answer(text), &mut |_| {})
    }

    /// What `text` draws in the first case.
    pub fn picture(&self, text: &str) -> Result<Image, String> {
        self.0.first_picture(&answer(text))
    }
}

fn answer(text: &str) -> Answer {
    TEXT.set(text.to_owned().leak());
    || TEXT.get()
}

fn text_of(answer: &dyn std::any::Any) -> String {
    let answer: &Answer = answer.downcast_ref().expect("all answers have one type");
    answer().replace(MARGIN, "\n") + "\n"
}
