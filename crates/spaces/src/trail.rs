//! The record of the spaces that one vertex has passed through.

use std::fmt;

use crate::format::{coordinates, fixed};
use crate::{Chain, Link, Space, Vertex4};

/// Where a vertex started, and the chain that it followed.
///
/// ```
/// use spaces::{Transform, Vertex};
///
/// let corner = Vertex { x: 1.0, y: 2.0 }.in_space("ship");
/// let moved = corner.translate(cgmath::vec2(3.0, 0.0)).in_space("world");
/// let stops = moved.trail().stops().map(|stop| (stop.space, stop.at.x));
/// assert!(stops.eq([("ship", 1.0), ("world", 4.0)]));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The vertex before any step.
    pub start: Vertex4,
    /// Whether it started as a point of the plane, and so is shown without z.
    pub flat: bool,
    /// Its steps and spaces.
    pub chain: Chain,
}

/// A vertex's coordinates in one named space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// The space.
    pub space: Space,
    /// The coordinates, before any division by w.
    pub at: Vertex4,
}

impl Trail {
    /// Each link, with the vertex as it stands just after it.
    pub fn walk(&self) -> impl Iterator<Item = (Link, Vertex4)> + '_ {
        self.chain.links().iter().scan(self.start, |at, &link| {
            if let Link::Step(step, _) = link {
                *at = step.apply(*at);
            }
            Some((link, *at))
        })
    }

    /// The vertex in each named space.
    pub fn stops(&self) -> impl Iterator<Item = Stop> + '_ {
        self.walk().filter_map(|(link, at)| match link {
            Link::Space(space) => Some(Stop { space, at }),
            Link::Step(..) => None,
        })
    }

    /// The two or three coordinates to show for `at`; none if it is behind the camera.
    pub fn shown(&self, at: Vertex4) -> Option<Vec<f64>> {
        let point: [f64; 3] = at.divide()?.into();
        let count = if self.flat && point[2] == 0.0 { 2 } else { 3 };
        Some(point[..count].to_vec())
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.chain.spaces().map(|name| name.chars().count());
        let width = names.max().unwrap_or(0);
        for (link, at) in self.walk() {
            match link {
                Link::Step(step, _) => {
                    for line in step.to_string().lines() {
                        writeln!(f, "    {line}")?;
                    }
                }
                Link::Space(name) => {
                    if at.w != 1.0 {
                        let xyz = coordinates(&[at.x, at.y, at.z]);
                        writeln!(f, "    divide {xyz} by w = {}", fixed(at.w))?;
                    }
                    match self.shown(at) {
                        Some(point) => {
                            writeln!(f, "{name:width$} {}", coordinates(&point))?
                        }
                        None => writeln!(
                            f,
                            "{name:width$} none: not in front of the camera"
                        )?,
                    }
                }
            }
        }
        Ok(())
    }
}
