//! Chapter 28: textures.
#![allow(unsafe_code)]

pub mod boat;

use cgmath::{Deg, Matrix4, perspective, vec3};
use common::opengl::prelude::*;
use gl::types::GLenum;

const BACKGROUND: [f32; 3] = [0.04, 0.08, 0.12];

// doc-region-begin vertices
/// x, y and z in the world, then u and v.
const VERTICES: [[f32; 5]; 8] = [
    // A sign, which shows the picture once.
    [-1.0, 0.5, 0.0, 0.0, 0.0],
    [1.0, 0.5, 0.0, 1.0, 0.0],
    [1.0, 2.5, 0.0, 1.0, 1.0],
    [-1.0, 2.5, 0.0, 0.0, 1.0],
    // The floor, where u and v run far past 0 and 1.
    [-60.0, 0.0, 60.0, -59.5, -58.5],
    [60.0, 0.0, 60.0, 60.5, -58.5],
    [60.0, 0.0, -60.0, 60.5, 61.5],
    [-60.0, 0.0, -60.0, -59.5, 61.5],
];

const INDICES: [u32; 12] = [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7];
// doc-region-end vertices

const WRAPS: [(GLenum, &str); 3] = [
    (gl::REPEAT, "repeat"),
    (gl::MIRRORED_REPEAT, "mirror"),
    (gl::CLAMP_TO_EDGE, "clamp"),
];

/// Where the camera is, and how the texture is read.
#[derive(Clone, Default)]
pub struct Demo {
    walked: f32,
    linear: bool,
    mipmaps: bool,
    srgb: bool,
    tiles: bool,
    /// A place in `WRAPS`.
    wrap: usize,
}

impl Lesson for Demo {
    const TITLE: &str = "Textures";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Up, "walk forwards", |demo| demo.walked += 0.02),
        hold(Key::Down, "walk backwards", |demo| demo.walked -= 0.02),
        press(Key::F, "nearest or linear filter", |demo| demo.linear = !demo.linear),
        press(Key::W, "repeat, mirror or clamp", |demo| {
            demo.wrap = (demo.wrap + 1) % 3
        }),
        press(Key::M, "mipmaps on or off", |demo| demo.mipmaps = !demo.mipmaps),
        press(Key::S, "sRGB on or off", |demo| demo.srgb = !demo.srgb),
        press(Key::P, "the boat, or a picture from a file", |demo| {
            demo.tiles = !demo.tiles
        }),
    ];

    fn status(&self) -> String {
        let filter = if self.linear { "linear" } else { "nearest" };
        let mipmaps = if self.mipmaps { ", mipmaps" } else { "" };
        let srgb = if self.srgb || self.tiles {
            ", sRGB"
        } else {
            ""
        };
        format!("{filter}, {}{mipmaps}{srgb}", WRAPS[self.wrap].1)
    }
}

/// The mesh, the boat in two formats so that they can be compared, and the tile.
pub struct Scenery {
    mesh: Mesh,
    plain_boat: u32,
    srgb_boat: u32,
    tile: Texture,
}

impl DrawWithGl for Demo {
    type Gpu = Scenery;

    const SHADERS: [Source; 2] = [shader!("textured.vert"), shader!("textured.frag")];

    // doc-region-begin upload
    fn upload(&self) -> Result<Scenery, String> {
        Ok(Scenery {
            mesh: Mesh::new(&VERTICES, &[3, 2], &INDICES),
            plain_boat: upload_texture(gl::RGB8),
            srgb_boat: upload_texture(gl::SRGB8),
            tile: image_file!("tile.png").texture()?,
        })
    }
    // doc-region-end upload

    fn draw(&self, scenery: &Scenery, program: &Program, size: Size) {
        draw_in_square_viewport(size, BACKGROUND);
        program.bind();
        let camera = vec3(0.0, 1.5, 7.0 - self.walked);
        program.set_matrix4(c"view", Matrix4::from_translation(-camera));
        program.set_matrix4(c"projection", perspective(Deg(45.0), 1.0, 0.1, 200.0));
        program.set_int(c"srgb", (self.srgb || self.tiles).into());
        // SAFETY: this call takes no pointers.
        unsafe { gl::Enable(gl::DEPTH_TEST) };

        let boat = if self.srgb {
            scenery.srgb_boat
        } else {
            scenery.plain_boat
        };
        // doc-region-begin bind
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::ActiveTexture(gl::TEXTURE0);
            gl::BindTexture(gl::TEXTURE_2D, boat);
        }
        if self.tiles {
            scenery.tile.bind();
        }
        program.set_int(c"picture", 0);
        self.set_parameters();
        scenery.mesh.draw();
        // doc-region-end bind
    }
}

impl Demo {
    // doc-region-begin parameters
    fn set_parameters(&self) {
        let enlarged = if self.linear { gl::LINEAR } else { gl::NEAREST };
        let shrunk = if self.mipmaps {
            gl::LINEAR_MIPMAP_LINEAR
        } else {
            enlarged
        };
        let (wrap, _) = WRAPS[self.wrap];
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MAG_FILTER, enlarged as i32);
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, shrunk as i32);
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_WRAP_S, wrap as i32);
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_WRAP_T, wrap as i32);
        }
    }
    // doc-region-end parameters
}

// doc-region-begin upload texture
fn upload_texture(stored_as: GLenum) -> u32 {
    let texels = boat::texels();
    assert_eq!(texels.len(), (boat::SIDE * boat::SIDE) as usize);
    let mut texture = 0;
    // SAFETY: `texture` has room for one name, and `texels` holds every row, unpadded.
    unsafe {
        gl::GenTextures(1, &mut texture);
        gl::BindTexture(gl::TEXTURE_2D, texture);
        gl::PixelStorei(gl::UNPACK_ALIGNMENT, 1);
        gl::TexImage2D(
            gl::TEXTURE_2D,
            0,                // the mipmap level
            stored_as as i32, // how OpenGL should keep it
            boat::SIDE,       // the width
            boat::SIDE,       // the height
            0,                // always 0
            gl::RGB,          // what our texels hold
            gl::UNSIGNED_BYTE,
            texels.as_ptr().cast(),
        );
        gl::GenerateMipmap(gl::TEXTURE_2D);
    }
    texture
}
// doc-region-end upload texture

impl Drop for Scenery {
    fn drop(&mut self) {
        // SAFETY: the pointer leads to two names.
        unsafe { gl::DeleteTextures(2, [self.plain_boat, self.srgb_boat].as_ptr()) };
    }
}
