//! Someone who walks about the harbour, from chapter 18 on.

use std::f64::consts::{PI, TAU};

use cgmath::{Matrix4, Vector3, vec3};
use common::prelude::*;

// doc-region-begin frustum
/// It reaches farther up than down, which lowers the horizon and keeps walls upright.
pub const FRUSTUM: Volume = Volume {
    left: -0.7,
    right: 0.7,
    bottom: -0.315,
    top: 0.56,
    near: 1.0,
    far: 2500.0,
};
// doc-region-end frustum

/// Which way the walker faces at first: towards the big wheel.
const FIRST_YAW: f64 = -0.8;

/// A camera that stays level.
#[derive(Clone)]
pub struct Walker {
    /// Where its eye is.
    pub position: Vector3<f64>,
    /// How far it has turned to the left from looking down -z.
    pub yaw: f64,
}

impl Default for Walker {
    fn default() -> Walker {
        Walker { position: vec3(-98.0, 10.0, 64.0), yaw: FIRST_YAW }
    }
}

impl Walker {
    /// Goes forwards, but not into the houses or far out to sea. The first view is from
    /// a height, and the eye comes down to the street as it nears the quay.
    pub fn walk(&mut self, distance: f64) {
        let to = self.position + vec3(-self.yaw.sin(), 0.0, -self.yaw.cos()) * distance;
        let (x, z) = (to.x.clamp(-130.0, 100.0), to.z.clamp(-4.0, 130.0));
        self.position = vec3(x, (6.0 + z / 16.0).clamp(6.0, 10.0), z);
    }

    // doc-region-begin world to ndc
    /// The whole way from the world to the screen.
    pub fn world_to_ndc(&self) -> Chain {
        let camera_to_world = Chain::from_space("camera")
            .rotate_y(self.yaw)
            .translate(self.position)
            .in_space("world");
        camera_to_world
            .inverse()
            .perspective(FRUSTUM)
            .in_space("NDC")
    }
    // doc-region-end world to ndc

    /// The same, as one matrix.
    pub fn matrix(&self) -> Matrix4<f64> {
        self.world_to_ndc().matrix()
    }

    /// How far to the right a drawing of the sky has slid, on the flat stages' paper.
    /// `x` is its middle, which goes the short way round.
    pub fn sky_shift(&self, x: f64) -> f64 {
        let paper_per_radian = 80.0 / FRUSTUM.right;
        let angle = self.yaw - FIRST_YAW + x / paper_per_radian;
        ((angle + PI).rem_euclid(TAU) - PI) * paper_per_radian - x
    }

    /// The place, `distance` ahead, that is seen at a point of that paper.
    pub fn far_away(&self, paper: Vertex, distance: f64) -> Vertex3 {
        let scale = distance * FRUSTUM.right / 80.0;
        Vertex3 { x: paper.x * scale, y: (paper.y + 6.0) * scale, z: -distance }
            .rotate_y(self.yaw)
            .translate(vec3(self.position.x, 0.0, self.position.z))
    }
}
