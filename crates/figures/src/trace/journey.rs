//! A path through the Cayley graph, step by step.

use cgmath::SquareMatrix;
use spaces::{SourceLocation, Step};

use super::{Matrix, Scene};

/// One step of a journey.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    /// The chapter's step, or its inverse on the way from NDC.
    pub step: Step,
    pub source: SourceLocation,
    /// The space whose edge towards NDC this is part of.
    pub edge: usize,
}

/// The place between two steps.
pub(crate) struct Stop {
    /// From the journey's first space to here.
    pub matrix: Matrix,
    /// The space reached, if it has a name.
    pub space: Option<usize>,
}

/// Leg `n` leads from stop `n` to stop `n + 1`.
pub(crate) struct Journey {
    pub from: usize,
    pub to: usize,
    pub legs: Vec<Leg>,
    pub stops: Vec<Stop>,
}

impl Journey {
    pub fn new(scene: &Scene, from: usize, to: usize) -> Journey {
        let start = Stop { matrix: Matrix::identity(), space: Some(from) };
        let mut journey = Journey { from, to, legs: Vec::new(), stops: vec![start] };
        let (up, down) = (scene.lineage(from), scene.lineage(to));
        for &edge in up.iter().filter(|space| !down.contains(space)) {
            for &(step, source) in &scene.nodes[edge].steps {
                journey.push(Leg { step, source, edge });
            }
            journey.arrive(scene.nodes[edge].parent);
        }
        for &edge in down.iter().rev().filter(|space| !up.contains(space)) {
            for &(step, source) in scene.nodes[edge].steps.iter().rev() {
                journey.push(Leg { step: step.inverse(), source, edge });
            }
            journey.arrive(Some(edge));
        }
        journey
    }

    fn push(&mut self, leg: Leg) {
        let matrix = leg.step.matrix() * self.stops[self.legs.len()].matrix;
        self.legs.push(leg);
        self.stops.push(Stop { matrix, space: None });
    }

    fn arrive(&mut self, space: Option<usize>) {
        self.stops[self.legs.len()].space = space;
    }

    /// The matrix from the first space to a fraction `t` of the way along a leg.
    pub fn partly(&self, leg: usize, t: f64) -> Matrix {
        self.legs[leg].step.partly(t).matrix() * self.stops[leg].matrix
    }

    /// The number of the stop at a named space.
    pub fn stop_at(&self, space: usize) -> Option<usize> {
        self.stops.iter().position(|stop| stop.space == Some(space))
    }
}

impl Leg {
    /// Whether the step keeps the size of things, so that one view suits both ends.
    pub fn is_rigid(&self) -> bool {
        let matrix = self.step.matrix();
        !super::is_projective(&matrix) && (matrix.determinant() - 1.0).abs() < 1e-6
    }
}
