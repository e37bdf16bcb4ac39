//! How big a model may be.

use crate::load::Outcome;

/// Sizes past which a model is refused before the work on it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes in any one file; in all of a glTF file's buffers, once decompressed; and in
    /// all the pictures' files.
    pub file_bytes: u64,
    /// Triangles, lines and points together, counting each copy of a mesh.
    pub triangles: usize,
    /// Pixels along one side of a texture.
    pub texture_side: u32,
    /// Pixels in all the textures together.
    pub texture_pixels: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            file_bytes: 1 << 30,
            triangles: 20_000_000,
            texture_side: 16_384,
            texture_pixels: 1 << 30,
        }
    }
}

impl Limits {
    pub(crate) fn check_bytes(self, bytes: u64) -> Outcome<()> {
        let limit = self.file_bytes;
        if bytes <= limit {
            return Ok(());
        }
        Err(format!(
            "it holds {bytes} bytes and the limit is {limit}; export a simpler model"
        ))
    }

    pub(crate) fn check_triangles(self, triangles: usize) -> Outcome<()> {
        let limit = self.triangles;
        if triangles <= limit {
            return Ok(());
        }
        Err(self.too_many_triangles())
    }

    #[cold]
    pub(crate) fn too_many_triangles(self) -> String {
        format!(
            "it has more than the limit of {} triangles, lines or points; export a \
             simpler model",
            self.triangles
        )
    }
}
