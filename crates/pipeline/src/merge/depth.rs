//! The depth test.

use crate::DepthFunc;

impl DepthFunc {
    /// Whether a fragment at one depth may change a pixel that holds another.
    #[inline(always)]
    pub fn passes(self, fragment: f32, pixel: f32) -> bool {
        match self {
            DepthFunc::Never => false,
            DepthFunc::Less => fragment < pixel,
            DepthFunc::Equal => fragment == pixel,
            DepthFunc::LessOrEqual => fragment <= pixel,
            DepthFunc::Greater => fragment > pixel,
            DepthFunc::NotEqual => fragment != pixel,
            DepthFunc::GreaterOrEqual => fragment >= pixel,
            DepthFunc::Always => true,
        }
    }
}
