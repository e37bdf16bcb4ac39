//! One corner of one object, and its way through the spaces.

use anyhow::{Context, Error, Result, bail};
use common::trace;
use pipeline::Frame;
use spaces::{Step, Trail, Vertex4};

use crate::list;
use crate::value::PageValue;

const SIDES: [&str; 6] = ["left", "right", "bottom", "top", "near", "far"];

/// One corner of one object of a traced frame.
pub struct Corner {
    /// The arguments with which a directive would ask for it.
    pub(crate) arguments: [(String, String); 2],
    trail: Trail,
    clip: Vertex4,
    window: Option<[f64; 3]>,
}

impl Corner {
    /// The object is named as [`trace::object`] has it, and corners count from 1.
    pub fn find(frame: &Frame, object: &str, corner: &str) -> Result<Corner> {
        let found = trace::object(frame, object).map_err(Error::msg)?;
        let index = Corner::index(corner, found.trails.len())?;
        let vertex = &found.vertices[index];
        Ok(Corner {
            arguments: [("object", object), ("corner", corner)]
                .map(|(k, v)| (k.into(), v.into())),
            trail: found.trails[index].clone(),
            clip: vertex.position,
            window: trace::window_position(vertex, found.primitive.viewport),
        })
    }

    /// The place, among `count` corners, of the one whose number is `corner`.
    pub fn index(corner: &str, count: usize) -> Result<usize> {
        let number = corner
            .parse()
            .ok()
            .filter(|number| (1..=count).contains(number));
        let number: usize = number.with_context(|| {
            format!("`corner` is `{corner}`, but must be from 1 to {count}")
        })?;
        Ok(number - 1)
    }

    /// Its two or three coordinates in a space.
    pub fn at(&self, space: &str) -> Result<Vec<f64>> {
        let stop = self.trail.stops().find(|stop| stop.space == space);
        let stop = stop.with_context(|| {
            let (object, spaces) =
                (&self.arguments[0].1, list(self.trail.chain.spaces()));
            format!("`{object}` is never in `{space}`, only in {spaces}")
        })?;
        self.trail.shown(stop.at).context(BEHIND)
    }

    /// The arguments of each step on the edge by which it leaves a space, under the
    /// step's name. A second `translate` is `translate_2`.
    pub(crate) fn edge(&self, space: &str) -> Result<PageValue> {
        let edges = self.trail.chain.edges();
        let edge = edges
            .iter()
            .find(|edge| edge.from == space)
            .with_context(|| {
                let spaces = list(edges.iter().map(|edge| edge.from));
                format!("no edge on this corner's path leaves `{space}`, only {spaces}")
            })?;
        let fields = edge.steps.iter().enumerate().map(|(n, &(step, _))| {
            let name = step.name().replace(' ', "_");
            match edge.steps[..n]
                .iter()
                .filter(|it| it.0.name() == step.name())
                .count()
            {
                0 => (name, arguments(step)),
                earlier => (format!("{name}_{}", earlier + 1), arguments(step)),
            }
        });
        Ok(PageValue::with_fields(fields))
    }

    pub(crate) fn field(&self, name: &str) -> Result<PageValue> {
        Ok(match name {
            "clip" => <[f64; 4]>::from(self.clip).into_iter().collect(),
            "window" => self.window.context(BEHIND)?[..2].iter().copied().collect(),
            "depth" => self.window.context(BEHIND)?[2].into(),
            "steps" => (self.trail.chain.steps().count() as f64).into(),
            _ => bail!(
                "a corner has no `{name}`, only `clip`, `window`, `depth` and `steps`"
            ),
        })
    }
}

const BEHIND: &str = "that corner is behind the camera";

fn arguments(step: Step) -> PageValue {
    let numbers = step.numbers();
    match step {
        Step::Rotate(angle) | Step::RotateAbout(_, angle) => angle.into(),
        Step::Translate(_) | Step::Scale(_) => numbers.into_iter().collect(),
        Step::Matrix(_) => numbers
            .chunks(4)
            .map(|row| PageValue::from_iter(row.to_vec()))
            .collect(),
        Step::Ortho(_)
        | Step::UndoOrtho(_)
        | Step::Perspective(_)
        | Step::UndoPerspective(_) => {
            PageValue::with_fields(SIDES.into_iter().zip(numbers))
        }
    }
}
