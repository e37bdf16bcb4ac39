//! Seeded frames that mix every call.

use std::f64::consts::FRAC_PI_3;

use fastrand::Rng;
use pipeline::{BlendFactor, Buffer, Color, DepthFunc, Feature, Frame, Mode, Size};
use spaces::{Vertex3, Vertex4, Volume};

const MODES: [Mode; 7] = {
    use Mode::*;
    [Points, Lines, LineStrip, LineLoop, Triangles, TriangleFan, Quads]
};
pub const DEPTH_FUNCS: [DepthFunc; 8] = {
    use DepthFunc::*;
    [Never, Less, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual, Always]
};
pub const FACTORS: [BlendFactor; 8] = {
    use BlendFactor::*;
    [
        Zero,
        One,
        SrcColor,
        OneMinusSrcColor,
        DstColor,
        OneMinusDstColor,
        SrcAlpha,
        OneMinusSrcAlpha,
    ]
};

/// A frame being filled at random.
pub struct Random {
    rng: Rng,
    gl: Frame,
}

impl Random {
    fn new(seed: u64) -> Random {
        let mut rng = Rng::with_seed(seed);
        let size = Size { width: rng.i32(200..400), height: rng.i32(200..400) };
        Random { rng, gl: Frame::new(size) }
    }

    /// Opaque rectangles (or their outlines or corners), each of one colour and depth.
    /// Half have their sides on pixel centres or between pixels.
    pub fn flat(seed: u64, mode: Mode) -> Frame {
        let mut it = Random::new(seed);
        for _ in 0..8 {
            let viewport = it.change_state();
            let (color, z) = (it.color(), it.layer());
            let on_grid = it.rng.bool();
            let [left, right, bottom, top] = [0, 0, 1, 1].map(|axis| {
                let (ndc, pixels) = (it.within(1.0), f64::from(viewport[axis]));
                if on_grid {
                    (ndc * pixels).round() / pixels
                } else {
                    ndc
                }
            });
            it.gl.color(color);
            it.gl.begin(mode);
            for (x, y) in [(left, bottom), (right, bottom), (right, top), (left, top)] {
                it.gl.vertex(Vertex3 { x, y, z });
            }
            it.gl.end();
        }
        it.gl
    }

    /// Any shapes under any state, with vertices off screen and behind the camera.
    pub fn mixed(seed: u64) -> Frame {
        Random::shapes(seed, 6, |_, position| position)
    }

    /// As [`Random::mixed`], with `draws` primitives whose vertices go through `alter`.
    pub fn shapes(
        seed: u64,
        draws: usize,
        alter: impl Fn(&mut Rng, Vertex4) -> Vertex4,
    ) -> Frame {
        let mut it = Random::new(seed);
        let frustum = Volume::field_of_view(FRAC_PI_3, 1.0, 0.5, 6.0);
        for _ in 0..draws {
            it.change_state();
            it.change_blending();
            let (mode, smooth) = (it.pick(MODES), it.rng.bool());
            let (projection, layer, color) = (it.rng.u8(0..3), it.layer(), it.color());
            it.gl.begin(mode);
            for _ in 0..it.rng.usize(2..9) {
                let (x, y, z) = (it.within(1.4), it.within(1.4), it.within(1.2));
                let position = match projection {
                    0 => Vertex3 { x, y, z: layer }.into(),
                    1 => Vertex3 { x, y, z }.into(),
                    _ => Vertex3 { x, y, z: z * 3.5 - 2.5 }.perspective(frustum),
                };
                let color = if smooth { it.color() } else { color };
                it.gl.color(color);
                it.gl.vertex(alter(&mut it.rng, position));
            }
            it.gl.end();
        }
        it.gl
    }

    /// A backdrop, and then shapes of each mode, flat and smooth, under these settings.
    pub fn under(
        seed: u64,
        depth_test: Option<DepthFunc>,
        blend: Option<(BlendFactor, BlendFactor)>,
    ) -> Frame {
        let gl = Frame::new(Size { width: 60, height: 40 });
        let mut it = Random { rng: Rng::with_seed(seed), gl };
        it.gl.enable(Feature::DepthTest);
        it.layered(Mode::Triangles, true, 30);
        it.gl.disable(Feature::DepthTest);
        if let Some(func) = depth_test {
            it.gl.enable(Feature::DepthTest);
            it.gl.depth_func(func);
        }
        if let Some((source, destination)) = blend {
            it.gl.enable(Feature::Blend);
            it.gl.blend_func(source, destination);
        }
        for mode in MODES {
            for smooth in [false, true] {
                it.gl.depth_mask(it.rng.bool());
                it.layered(mode, smooth, 4);
            }
        }
        it.gl
    }

    /// One primitive, in which each three vertices share a depth.
    fn layered(&mut self, mode: Mode, smooth: bool, vertices: usize) {
        let (mut z, flat) = (0.0, self.color());
        self.gl.begin(mode);
        for n in 0..vertices {
            if n % 3 == 0 {
                z = self.layer();
            }
            let color = if smooth { self.color() } else { flat };
            let (x, y) = (self.within(1.2), self.within(1.2));
            self.gl.color(color);
            self.gl.vertex(Vertex3 { x, y, z });
        }
        self.gl.end();
    }

    /// Makes a few calls, and gives the width and height of the new viewport.
    fn change_state(&mut self) -> [i32; 2] {
        let [x, y, width, height] = self.rectangle();
        self.gl.scissor(x, y, width, height);
        self.switch(Feature::ScissorTest, 0.3);
        self.switch(Feature::DepthTest, 0.6);
        self.switch(Feature::CullFace, 0.25);
        let func = if self.rng.bool() {
            DepthFunc::Less
        } else {
            self.pick(DEPTH_FUNCS)
        };
        self.gl.depth_func(func);
        self.gl.depth_mask(self.rng.f64() < 0.75);
        let color = self.color();
        self.gl.clear_color(color);
        for buffer in [Buffer::Color, Buffer::Depth] {
            if self.rng.f64() < 0.12 {
                self.gl.clear(buffer);
            }
        }
        let Size { width, height } = self.gl.size();
        let [x, y, width, height] = if self.rng.bool() {
            [0, 0, width, height]
        } else {
            self.rectangle()
        };
        self.gl.viewport(x, y, width, height);
        [width, height]
    }

    fn change_blending(&mut self) {
        self.switch(Feature::Blend, 0.4);
        let (source, destination) = if self.rng.bool() {
            (BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha)
        } else {
            (self.pick(FACTORS), self.pick(FACTORS))
        };
        self.gl.blend_func(source, destination);
    }

    fn switch(&mut self, feature: Feature, chance: f64) {
        if self.rng.f64() < chance {
            self.gl.enable(feature);
        } else {
            self.gl.disable(feature);
        }
    }

    /// It may overhang the framebuffer on any side.
    fn rectangle(&mut self) -> [i32; 4] {
        [-50..120, -50..120, 20..400, 20..400].map(|range| self.rng.i32(range))
    }

    /// One of a few depths, so that equal depths meet.
    fn layer(&mut self) -> f64 {
        self.pick([-1.0, -0.5, 0.0, 0.25, 1.0])
    }

    /// A part is sometimes outside 0 to 1.
    fn color(&mut self) -> Color {
        let [r, g, b, a] = [(); 4].map(|()| self.rng.f32() * 1.1 - 0.05);
        Color { r, g, b, a }
    }

    fn within(&mut self, limit: f64) -> f64 {
        (self.rng.f64() * 2.0 - 1.0) * limit
    }

    fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.rng.usize(..N)]
    }
}
