//! The two ways from camera space to NDC.

use crate::{Step, Vertex3, Vertex4, Volume};

impl Vertex3 {
    // doc-region-begin ortho
    /// Where this vertex goes when the box `volume` becomes the NDC cube.
    #[must_use]
    pub fn ortho(self, volume: Volume) -> Vertex3 {
        Step::Ortho(volume).assert_invertible();
        self.translate(-volume.center()).scale(volume.factors())
    }
    // doc-region-end ortho

    // doc-region-begin perspective
    /// Where this vertex goes when the frustum `volume` becomes the NDC cube.
    #[must_use]
    pub fn perspective(self, volume: Volume) -> Vertex4 {
        Step::Perspective(volume).assert_invertible();
        let Volume { near, far, .. } = volume;
        let in_box = Vertex4 {
            x: near * self.x,
            y: near * self.y,
            z: (near + far) * self.z + near * far,
            w: -self.z,
        };
        in_box.translate(-volume.center()).scale(volume.factors())
    }
    // doc-region-end perspective
}
