//! What a scene does differently in the extra cases, which no page shows.

use std::ops::RangeInclusive;

use pipeline::Tolerance;

use crate::Scene;
use crate::input::Input;

impl Scene {
    /// An input that the table has no column for. It is `usual` in the listed cases, and
    /// a multiple of `step` in the extra ones. Ask for the same ones in every case.
    pub fn input(
        &mut self,
        name: &'static str,
        usual: f64,
        range: RangeInclusive<f64>,
        step: f64,
    ) -> f64 {
        let given = self.extra.as_ref().map(|numbers| numbers[self.asked.len()]);
        self.asked.push(Input::new(name, range, step));
        given.unwrap_or(usual)
    }

    /// Several [`input`](Self::input)s with one range.
    pub fn inputs<const N: usize>(
        &mut self,
        usual: [(&'static str, f64); N],
        range: RangeInclusive<f64>,
        step: f64,
    ) -> [f64; N] {
        usual.map(|(name, usual)| self.input(name, usual, range.clone(), step))
    }

    /// Drops an extra case unless `fair` holds when the solution runs it. That keeps out
    /// ties, and inputs that the task does not promise. Says whether the case is kept.
    pub fn assume(&mut self, fair: bool) -> bool {
        self.is_fair &= fair || !self.is_extra();
        self.is_fair
    }

    /// Whether this is an extra case, in which a scene may ask finer questions.
    pub fn is_extra(&self) -> bool {
        self.extra.is_some()
    }

    /// In the extra cases, no edge may be a pixel out. For a task that is set in pixels.
    pub fn count_every_pixel(&mut self) {
        if self.is_extra() {
            self.tolerance = Tolerance::levels(self.tolerance.levels);
        }
    }

    /// In the extra cases, the answer must draw each of the solution's vertices, in any
    /// order. For a task whose shapes have only one set of corners.
    pub fn count_vertices(&mut self) {
        self.vertices_count = self.is_extra();
    }
}
