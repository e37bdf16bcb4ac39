//! The tree of spaces in a frame, and the things drawn in them.

use cgmath::{SquareMatrix, Vector3};
use pipeline::{Frame, Mode};
use spaces::format::bracketed;
use spaces::{Link, NDC, SourceLocation, Space, Step, Vertex4};

use super::{Journey, Matrix, inverse, place};
use crate::Request;
use crate::kit::{INK, Style, rounded};

/// A space, and the edge that leads from it towards NDC.
pub(crate) struct Node {
    pub name: Space,
    pub parent: Option<usize>,
    pub steps: Vec<(Step, SourceLocation)>,
}

/// One begin/end.
pub(crate) struct Thing {
    pub name: String,
    pub space: usize,
    pub style: Style,
    pub corners: Vec<Vertex4>,
    /// Where its steps are written. Before there is a stack, each thing repeats the
    /// edges that it shares.
    pub sources: Vec<SourceLocation>,
}

/// Spaces are known by their places in `nodes`, where NDC is first and a parent
/// comes before its children.
pub(crate) struct Scene {
    pub nodes: Vec<Node>,
    pub things: Vec<Thing>,
    /// Whether it lies in the plane.
    pub flat: bool,
}

impl Scene {
    pub const NDC: usize = 0;

    pub fn of(frame: &Frame) -> Result<Scene, String> {
        let root = Node { name: NDC, parent: None, steps: Vec::new() };
        let mut scene = Scene { nodes: vec![root], things: Vec::new(), flat: true };
        for object in common::trace::objects(frame) {
            let Some(trail) = object.trails.first() else {
                continue;
            };
            if !matches!(
                object.primitive.mode,
                Mode::Quads | Mode::TriangleFan | Mode::Triangles
            ) {
                continue;
            }
            let mut space = Scene::NDC;
            for edge in trail.chain.edges().into_iter().rev() {
                space = scene.named(edge.from).unwrap_or_else(|| {
                    let (name, parent, steps) = (edge.from, Some(space), edge.steps);
                    scene.nodes.push(Node { name, parent, steps });
                    scene.nodes.len() - 1
                });
            }
            scene.flat &= trail.flat;
            let source = |link: &Link| match *link {
                Link::Step(_, source) => Some(source),
                Link::Space(_) => None,
            };
            scene.things.push(Thing {
                sources: trail.chain.links().iter().filter_map(source).collect(),
                name: object.name,
                space,
                style: Style::of(object.vertices[0].color),
                corners: object.trails.iter().map(|trail| trail.start).collect(),
            });
        }
        if scene.things.is_empty() {
            return Err("this chapter draws no shapes".into());
        }
        Ok(scene)
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.name == name)
    }

    pub fn name(&self, space: usize) -> Space {
        self.nodes[space].name
    }

    /// "world space", or "NDC".
    pub fn title(&self, space: usize) -> String {
        format!(
            "{}{}",
            self.name(space),
            if space == Scene::NDC { "" } else { " space" }
        )
    }

    /// World space, or NDC in the chapters before there is one.
    pub fn world(&self) -> usize {
        self.named("world").unwrap_or(Scene::NDC)
    }

    /// The colour of the thing that is described in a space.
    pub fn style(&self, space: usize) -> Style {
        let owner = self.things.iter().find(|thing| thing.space == space);
        owner
            .filter(|_| space != Scene::NDC)
            .map_or(INK, |thing| thing.style)
    }

    /// Whether the edge from `space` is the inverse of placing the camera.
    pub fn undoes_placement(&self, space: usize) -> bool {
        self.nodes[space]
            .parent
            .is_some_and(|parent| self.name(parent) == "camera")
    }

    /// A space, its parent, and so on to NDC.
    pub fn lineage(&self, space: usize) -> Vec<usize> {
        std::iter::successors(Some(space), |&space| self.nodes[space].parent).collect()
    }

    pub fn matrix(&self, from: usize, to: usize) -> Matrix {
        let (up, down) = (self.lineage(from), self.lineage(to));
        let until_they_meet = |own: &[usize], other: &[usize]| {
            let apart = own.iter().take_while(|space| !other.contains(space));
            let steps = apart.flat_map(|&space| &self.nodes[space].steps);
            steps.fold(Matrix::identity(), |so_far, (step, _)| step.matrix() * so_far)
        };
        inverse(&until_they_meet(&down, &up)) * until_they_meet(&up, &down)
    }

    /// The corners of a thing, taken from `space` onwards by `onwards`.
    pub fn corners(
        &self,
        thing: &Thing,
        space: usize,
        onwards: &Matrix,
    ) -> Vec<Vector3<f64>> {
        let matrix = onwards * self.matrix(thing.space, space);
        thing
            .corners
            .iter()
            .filter_map(|&corner| place(&matrix, corner))
            .collect()
    }

    /// A point's two or three coordinates, or the reason that it has none.
    pub fn coordinates(&self, point: Option<Vector3<f64>>) -> String {
        let Some(point) = point else {
            return "behind the camera".into();
        };
        let numbers = &[point.x, point.y, point.z][..if self.flat { 2 } else { 3 }];
        let places = if numbers.iter().all(|number| number.abs() < 2.0) {
            3
        } else {
            2
        };
        bracketed(numbers, &|n| rounded(n, places))
    }

    /// The spaces that an argument lists, with commas between.
    pub fn spaces(
        &self,
        request: &Request,
        argument: &str,
    ) -> Result<Vec<usize>, String> {
        let find = |name: &str| {
            self.named(name.trim()).ok_or_else(|| {
                let names: Vec<&str> =
                    self.nodes.iter().rev().map(|node| node.name).collect();
                format!(
                    "`{argument}` names `{}`, but the spaces are: {}",
                    name.trim(),
                    names.join(", ")
                )
            })
        };
        request
            .text(argument, "")
            .split_terminator(',')
            .map(find)
            .collect()
    }

    /// The one space that an argument names.
    pub fn space(
        &self,
        request: &Request,
        argument: &str,
        default: usize,
    ) -> Result<usize, String> {
        match self.spaces(request, argument)?[..] {
            [] => Ok(default),
            [space] => Ok(space),
            _ => Err(format!("`{argument}` takes one space")),
        }
    }

    /// The thing that `object=` names: by default, the first with the longest path.
    pub fn thing(&self, request: &Request) -> Result<&Thing, String> {
        let mut things: Vec<&Thing> = self.things.iter().collect();
        let depth = |n: &usize| self.lineage(things[*n].space).len();
        let deepest = (0..things.len()).rev().max_by_key(depth).unwrap_or(0);
        things[..=deepest].rotate_right(1);
        let names: Vec<&str> = things.iter().map(|thing| &*thing.name).collect();
        let name = request.one_of("object", &names)?;
        Ok(things[names.iter().position(|other| *other == name).unwrap_or(0)])
    }

    /// The way between `from=`, by default the thing's own space, and `to=`.
    pub fn journey(
        &self,
        request: &Request,
        thing: &Thing,
        end: usize,
    ) -> Result<Journey, String> {
        let from = self.space(request, "from", thing.space)?;
        Ok(Journey::new(self, from, self.space(request, "to", end)?))
    }
}

impl Thing {
    /// How far it reaches from its origin, along x or y.
    pub fn reach(&self) -> f64 {
        let far = |corner: &Vertex4| corner.x.abs().max(corner.y.abs());
        self.corners.iter().map(far).fold(0.0, f64::max)
    }

    /// The corner that `corner=` gives, counted from 1.
    pub fn corner(&self, request: &Request) -> Result<Vertex4, String> {
        let (number, count) = (request.count("corner", 1)?, self.corners.len());
        let corner = number
            .checked_sub(1)
            .and_then(|index| self.corners.get(index));
        corner.copied().ok_or_else(|| {
            format!("`corner` must be from 1 to {count}, but is {number}")
        })
    }
}
