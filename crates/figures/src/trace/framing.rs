//! How much of a space a panel takes in.

use cgmath::{InnerSpace, Vector3, Zero};

/// The ball that a view is fitted to. In the plane it is a square.
#[derive(Clone, Copy)]
pub(crate) struct Framing {
    pub center: Vector3<f64>,
    pub radius: f64,
}

impl Framing {
    pub fn around(points: &[Vector3<f64>], flat: bool) -> Framing {
        let extreme = |pick: fn(f64, f64) -> f64| {
            points
                .iter()
                .copied()
                .reduce(|a, b| a.zip(b, pick))
                .unwrap_or(Vector3::zero())
        };
        Framing::about((extreme(f64::min) + extreme(f64::max)) / 2.0, points, flat)
    }

    pub fn about(center: Vector3<f64>, points: &[Vector3<f64>], flat: bool) -> Framing {
        let distance = |point: &Vector3<f64>| match point - center {
            away if flat => away.x.abs().max(away.y.abs()),
            away => away.magnitude(),
        };
        Framing {
            center,
            radius: points.iter().map(distance).fold(1e-3, f64::max),
        }
    }

    /// Part of the way to another, zooming steadily about one fixed point.
    pub fn towards(self, other: Framing, t: f64) -> Framing {
        let radius = self.radius * (other.radius / self.radius).powf(t);
        let change = other.radius - self.radius;
        let share = if change.abs() > self.radius * 1e-6 {
            (radius - self.radius) / change
        } else {
            t
        };
        Framing {
            center: self.center + (other.center - self.center) * share,
            radius,
        }
    }
}
