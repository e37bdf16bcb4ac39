//! Primitive assembly: which vertices make up each point, line or triangle.

/// How the vertices between `begin` and `end` are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A pixel for each vertex.
    Points,
    /// A line for each two.
    Lines,
    /// A line from each vertex to the next.
    LineStrip,
    /// A line strip that returns to its start.
    LineLoop,
    /// A triangle for each three.
    Triangles,
    /// Triangles that all share the first vertex: a convex polygon.
    TriangleFan,
    /// Two triangles for each four.
    Quads,
}

/// The three things that OpenGL can draw. The number is how many corners each has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One pixel.
    Point = 1,
    /// A line, one pixel wide.
    Line = 2,
    /// A filled triangle.
    Triangle = 3,
}

impl Mode {
    /// What this mode's vertices are assembled into.
    pub fn shape(self) -> Shape {
        match self {
            Mode::Points => Shape::Point,
            Mode::Lines | Mode::LineStrip | Mode::LineLoop => Shape::Line,
            Mode::Triangles | Mode::TriangleFan | Mode::Quads => Shape::Triangle,
        }
    }

    /// How many shapes `count` vertices make. Leftover vertices are ignored.
    pub fn shapes(self, count: usize) -> usize {
        match self {
            Mode::Points => count,
            Mode::Lines => count / 2,
            Mode::LineLoop if count > 1 => count,
            Mode::LineStrip | Mode::LineLoop => count.saturating_sub(1),
            Mode::Triangles => count / 3,
            Mode::TriangleFan => count.saturating_sub(2),
            Mode::Quads => count / 4 * 2,
        }
    }

    /// Which of `count` vertices make shape `n`. Points and lines repeat their last.
    pub fn corners(self, count: usize, n: usize) -> [usize; 3] {
        match self {
            Mode::Points => [n; 3],
            Mode::Lines => [2 * n, 2 * n + 1, 2 * n + 1],
            Mode::LineStrip | Mode::LineLoop => [n, (n + 1) % count, (n + 1) % count],
            Mode::Triangles => [3 * n, 3 * n + 1, 3 * n + 2],
            Mode::TriangleFan => [0, n + 1, n + 2],
            Mode::Quads => {
                let (first, half) = (n / 2 * 4, n % 2);
                [first, first + half + 1, first + half + 2]
            }
        }
    }

    /// The corners of each shape that these vertices make.
    pub fn assemble<T: Copy>(self, vertices: &[T]) -> impl Iterator<Item = [T; 3]> {
        let count = vertices.len();
        (0..self.shapes(count))
            .map(move |n| self.corners(count, n).map(|at| vertices[at]))
    }

    /// The mode's name in a JSON trace.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Points => "points",
            Mode::Lines => "lines",
            Mode::LineStrip => "line_strip",
            Mode::LineLoop => "line_loop",
            Mode::Triangles => "triangles",
            Mode::TriangleFan => "triangle_fan",
            Mode::Quads => "quads",
        }
    }
}
