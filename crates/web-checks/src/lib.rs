//! The exercises whose answer is a shader, judged in the page by the code that judges
//! them on the command line. The page makes a context current first.

use checks::{ShaderExercise, TestSuite};
use wasm_bindgen::prelude::*;

/// What the checker says of an answer.
#[wasm_bindgen(getter_with_clone)]
pub struct Verdict {
    /// Whether every case passed.
    pub passed: bool,
    /// The report, as the command prints it.
    pub words: String,
    /// A PNG of the failed case as expected, as answered, and their difference.
    pub picture: Option<Vec<u8>>,
}

/// One exercise.
#[wasm_bindgen]
pub struct Checker(TestSuite);

#[wasm_bindgen]
impl Checker {
    /// The exercise of this name.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<Checker, String> {
        let mut suites = checks::ALL.iter().map(|suite| suite());
        let suite = suites.find(|it| it.name == name && it.as_shader().is_some());
        suite
            .map(Checker)
            .ok_or_else(|| format!("there is no shader exercise `{name}`"))
    }

    fn exercise(&self) -> ShaderExercise<'_> {
        self.0
            .as_shader()
            .expect("`new` took only a shader exercise")
    }

    /// Draws the first case with `text`, into framebuffer 0.
    pub fn draw(&self, text: &str) -> Result<(), String> {
        self.exercise().picture(text).map(drop)
    }

    /// Tries `text` on every case.
    pub fn judge(&self, text: &str) -> Verdict {
        let report = self.exercise().judge(text);
        Verdict {
            passed: report.passed(),
            words: report.to_string(),
            picture: report.picture().map(|it| png_codec::encode(&it)),
        }
    }

    /// The right answers and the known mistakes, for the tests to give to the page.
    #[wasm_bindgen(js_name = knownAnswers)]
    pub fn known_answers(&self) -> Vec<String> {
        self.exercise().known_answers().collect()
    }
}
