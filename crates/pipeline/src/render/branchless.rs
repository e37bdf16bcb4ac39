//! [`DrawState::merge`] with no jumps. A `match` on a setting that is not a constant
//! keeps a loop from being vectorised, which makes it over ten times slower. So such
//! settings become numbers beforehand, found by trying the rules on a few values.

use std::hint::select_unpredictable as select;

use crate::merge::Pixel;
use crate::raster::Fragment;
use crate::{Blend, BlendFactor, Color, DepthFunc, DrawState};

#[derive(Clone, Copy)]
pub struct BranchlessMerge {
    /// Whether a nearer, an equal and a farther fragment pass.
    passes: [bool; 3],
    /// The source's factor and the destination's, if blending is done here.
    factors: Option<[FactorMasks; 2]>,
    /// What is left for [`DrawState::merge`] to do.
    rest: DrawState,
}

impl BranchlessMerge {
    /// For a `state` whose blend function is a constant.
    #[inline(always)]
    pub fn with_constant_blend(state: DrawState) -> BranchlessMerge {
        let func = state.depth_test.unwrap_or(DepthFunc::Always);
        let depth_test = state.depth_test.map(|_| DepthFunc::Always);
        BranchlessMerge {
            passes: [
                func.passes(0.0, 1.0),
                func.passes(1.0, 1.0),
                func.passes(1.0, 0.0),
            ],
            factors: None,
            rest: DrawState { depth_test, ..state },
        }
    }

    /// For any `state`.
    #[inline(always)]
    pub fn new(state: DrawState) -> BranchlessMerge {
        let factors = |Blend { source, destination }| {
            [FactorMasks::new(source), FactorMasks::new(destination)]
        };
        BranchlessMerge {
            factors: state.blend.map(factors),
            ..BranchlessMerge::with_constant_blend(DrawState { blend: None, ..state })
        }
    }

    #[inline(always)]
    pub fn uses_depth(&self) -> bool {
        self.rest.depth_test.is_some()
    }

    /// Whether the fragment passes, and the pixel that it leaves if it does.
    #[inline(always)]
    pub fn merge(&self, mut fragment: Fragment, pixel: Pixel) -> (bool, Pixel) {
        let [nearer, equal, farther] = self.passes;
        let otherwise = select(fragment.depth == pixel.depth, equal, farther);
        let passes = select(fragment.depth < pixel.depth, nearer, otherwise);
        if let Some(factors) = self.factors {
            let (new, old) = (fragment.color.clamped(), Color::from_bytes(pixel.color));
            fragment.color = Color::rgb(
                channel(factors, new.r, new.a, old.r),
                channel(factors, new.g, new.a, old.g),
                channel(factors, new.b, new.a, old.b),
            );
        }
        (passes, self.rest.merge(fragment, pixel).unwrap_or(pixel))
    }
}

#[inline(always)]
fn channel(
    factors: [FactorMasks; 2],
    source: f32,
    alpha: f32,
    destination: f32,
) -> f32 {
    source * factors[0].value(source, alpha, destination)
        + destination * factors[1].value(source, alpha, destination)
}

/// A blend factor is 0, the source, its alpha or the destination, or 1 minus one of those.
#[derive(Clone, Copy)]
struct FactorMasks {
    /// For the source, its alpha and the destination: all ones if that is the one.
    masks: [u32; 3],
    /// 1 if it is taken from 1, and otherwise 0.
    from: f32,
}

impl FactorMasks {
    #[inline(always)]
    fn new(factor: BlendFactor) -> FactorMasks {
        use BlendFactor::*;
        // A new factor belongs in this list only if it has that form.
        let (Zero | One | SrcColor | OneMinusSrcColor | DstColor | OneMinusDstColor
        | SrcAlpha | OneMinusSrcAlpha) = factor;
        let from = factor.value(0.0, 0.0, 0.0);
        let mask = |value: f32| if value == from { 0 } else { u32::MAX };
        let masks = [
            mask(factor.value(1.0, 0.0, 0.0)),
            mask(factor.value(0.0, 1.0, 0.0)),
            mask(factor.value(0.0, 0.0, 1.0)),
        ];
        FactorMasks { masks, from }
    }

    #[inline(always)]
    fn value(self, source: f32, alpha: f32, destination: f32) -> f32 {
        let bits = destination.to_bits() & self.masks[2]
            | alpha.to_bits() & self.masks[1]
            | source.to_bits() & self.masks[0];
        (self.from - f32::from_bits(bits)).abs()
    }
}
