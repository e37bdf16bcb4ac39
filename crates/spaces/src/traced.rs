//! A vertex that remembers where it has been.

use std::cell::Cell;

use crate::{Chain, Link, Space, Trail, Transform, Vertex, Vertex3, Vertex4};

thread_local! {
    static KEEP_TRAILS: Cell<bool> = const { Cell::new(true) };
}

/// Runs `work` with no trails kept, by vertices or by new frames, for pictures that
/// show no trace.
///
/// ```
/// let corner = spaces::Vertex { x: 1.0, y: 2.0 };
/// let traced = spaces::without_trails(|| corner.in_space("world"));
/// assert_eq!(traced.trail().stops().count(), 0);
/// ```
pub fn without_trails<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            KEEP_TRAILS.set(self.0);
        }
    }
    let _guard = Restore(KEEP_TRAILS.replace(false));
    work()
}

/// Whether this thread is outside [`without_trails`].
pub fn keeps_trails() -> bool {
    KEEP_TRAILS.get()
}

/// A vertex on its way through the spaces. It has the methods of [`Transform`].
///
/// ```
/// use spaces::{Transform, Vertex};
///
/// let corner = Vertex { x: 1.0, y: 2.0 }.in_space("ship");
/// let moved = corner.translate(cgmath::vec2(3.0, 0.0));
/// assert_eq!((moved.trail().start.x, moved.at().x), (1.0, 4.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Traced {
    at: Vertex4,
    trail: Trail,
}

impl Traced {
    fn new(at: Vertex4, flat: bool) -> Traced {
        Traced {
            at,
            trail: Trail { start: at, flat, chain: Chain::default() },
        }
    }

    /// Where the vertex is now.
    pub fn at(&self) -> Vertex4 {
        self.at
    }

    /// Where it is now, as an ordinary point. Use it before any perspective, while w
    /// is still 1.
    pub fn xyz(&self) -> Vertex3 {
        Vertex3 { x: self.at.x, y: self.at.y, z: self.at.z }
    }

    /// How it got there.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// How it got there, without a copy.
    pub fn into_trail(self) -> Trail {
        self.trail
    }

    /// Moves to `at` in one go, and notes `links` as the way there.
    pub(crate) fn move_to(
        mut self,
        at: Vertex4,
        links: impl IntoIterator<Item = Link>,
    ) -> Traced {
        self.at = at;
        if keeps_trails() {
            self.trail.chain = links.into_iter().fold(self.trail.chain, Chain::link);
        }
        self
    }
}

impl Transform for Traced {
    fn link(self, link: Link) -> Traced {
        let at = match link {
            Link::Step(step, _) => step.apply(self.at),
            Link::Space(_) => self.at,
        };
        self.move_to(at, [link])
    }
}

impl From<Vertex> for Traced {
    fn from(vertex: Vertex) -> Traced {
        Traced::new(vertex.into(), true)
    }
}

impl From<Vertex3> for Traced {
    fn from(vertex: Vertex3) -> Traced {
        Traced::new(vertex.into(), false)
    }
}

impl From<Vertex4> for Traced {
    fn from(vertex: Vertex4) -> Traced {
        Traced::new(vertex, false)
    }
}

impl Vertex {
    /// Says which space this vertex is in, and starts its trail.
    pub fn in_space(self, name: Space) -> Traced {
        Traced::from(self).in_space(name)
    }
}

impl Vertex3 {
    /// Says which space this vertex is in, and starts its trail.
    pub fn in_space(self, name: Space) -> Traced {
        Traced::from(self).in_space(name)
    }
}
