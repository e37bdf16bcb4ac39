//! An exercise as a lesson, so that its cases can be watched and varied in a window.

use std::any::Any;
use std::rc::Rc;

use common::prelude::*;

use crate::cases::CaseSet;
use crate::compare::CaseResult;
use crate::{Scene, TestSuite, timeout};

/// Ticks for an input to go from its least value to its greatest.
const SWEEP: f64 = 180.0;

#[derive(Clone)]
pub struct Viewer {
    suite: Rc<TestSuite>,
    yours: Rc<dyn Any>,
    /// Counted through all the stages.
    case: usize,
    set: usize,
    inputs: Vec<f64>,
    chosen: usize,
    solution: bool,
}

impl Viewer {
    pub fn new(suite: TestSuite, yours: Rc<dyn Any>) -> Viewer {
        let (inputs, suite) = (suite.sets[0].table[0].clone(), Rc::new(suite));
        Viewer {
            suite,
            yours,
            case: 0,
            set: 0,
            inputs,
            chosen: 0,
            solution: false,
        }
    }

    fn set(&self) -> &CaseSet {
        &self.suite.sets[self.set]
    }

    fn step(&mut self, by: isize) {
        let sets = self.suite.sets.iter().enumerate();
        let all: Vec<_> = sets
            .flat_map(|(n, it)| it.table.iter().map(move |case| (n, case)))
            .collect();
        self.case = (self.case + all.len()).saturating_add_signed(by) % all.len();
        let (set, inputs) = all[self.case];
        (self.set, self.inputs) = (set, inputs.clone());
    }

    fn chosen(&self) -> Option<usize> {
        self.chosen.checked_rem(self.inputs.len())
    }

    fn vary(&mut self, direction: f64) {
        let Some(n) = self.chosen() else { return };
        let values = || self.set().table.iter().map(|case| case[n]);
        let least = values().fold(f64::INFINITY, f64::min);
        let most = values().fold(least, f64::max);
        let moved = self.inputs[n] + direction * (most - least) / SWEEP;
        self.inputs[n] = moved.clamp(least, most);
    }

    fn scene(&self, size: Size) -> CaseResult {
        let Viewer { suite, yours, .. } = self;
        let work = if self.solution {
            &suite.solution
        } else {
            yours
        };
        timeout::in_time(self.set().describe(&self.inputs), || {
            self.set()
                .fill_in(Scene::new(size, true), &**work, &self.inputs, false)
        })
    }
}

impl Lesson for Viewer {
    const TITLE: &str = "Exercise";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Right, "next case", |viewer| viewer.step(1)),
        press(Key::Left, "previous case", |viewer| viewer.step(-1)),
        press(Key::Tab, "choose the next input", |viewer| viewer.chosen += 1),
        hold(Key::Up, "raise that input", |viewer| viewer.vary(1.0)),
        hold(Key::Down, "lower it", |viewer| viewer.vary(-1.0)),
        press(Key::Space, "yours, or what is expected", |viewer| {
            viewer.solution ^= true
        }),
    ];

    fn status(&self) -> String {
        if let Err(panic) = self.scene(common::DEFAULT_SIZE) {
            return format!("your code stopped: {panic}");
        }
        let whose = if self.solution { "expected" } else { "yours" };
        let inputs = self.set().describe(&self.inputs);
        match self.chosen() {
            Some(n) => {
                format!("{whose}: {inputs} (varying {})", self.set().inputs[n].name)
            }
            None => whose.to_owned(),
        }
    }
}

impl Draw for Viewer {
    fn draw(&self, gl: &mut Frame) {
        match self.scene(gl.size()) {
            Ok(scene) => *gl = scene.frame,
            Err(_) => gl.clear(Buffer::Color),
        }
    }
}
