//! The solid harbour in OpenGL's memory.

use common::opengl::prelude::*;
use common::prelude::{Color, Vertex3};

use crate::mesh::{SurfaceVertex, surfaces};
use crate::scenery::Tinted;
use crate::textures;
use crate::town::{self, Finish, Solid};

/// The meshes and textures.
pub struct Gpu {
    /// Four walls round the world, on which a shader paints the sky and the sea.
    pub sky: Mesh,
    /// For each of [`town::props`], a mesh for each texture that it uses.
    props: Vec<Vec<(usize, Mesh)>>,
    textures: Vec<Texture>,
}

impl Gpu {
    /// Sends them all to the current context.
    pub fn upload() -> Result<Gpu, String> {
        let textures = textures::all().into_iter().map(|image| {
            let (width, height) =
                (image.size().width as u32, image.size().height as u32);
            Texture::new(width, height, &textures::rgba(&image))
        });
        let wall = [
            (1.0, -1.0),
            (-1.0, -1.0),
            (-1.0, 1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
        ];
        let corners = (0..4).flat_map(|side| {
            wall.map(|(x, y)| {
                let corner = Vertex3 { x: 1500.0 * x, y: 1500.0 * y, z: 1500.0 };
                (
                    corner.rotate_y(f64::from(side) * std::f64::consts::FRAC_PI_2),
                    Color::WHITE,
                )
            })
        });
        Ok(Gpu {
            sky: tinted_mesh(&corners.collect::<Vec<_>>()),
            props: town::props(0.0)
                .iter()
                .map(|prop| meshes(prop.solid))
                .collect(),
            textures: textures.collect::<Result<_, _>>()?,
        })
    }

    /// Draws everything opaque, as it stands at a time.
    pub fn draw_town(&self, program: &Program, seconds: f64) {
        let mut bound = None;
        for (prop, meshes) in town::props(seconds).iter().zip(&self.props) {
            let to_world = prop
                .to_world
                .matrix()
                .cast()
                .expect("the numbers are small");
            program.set_matrix4(c"model_to_world", to_world);
            for (texture, mesh) in meshes {
                if bound.replace(texture) != Some(texture) {
                    self.textures[*texture].bind();
                }
                mesh.draw();
            }
        }
    }
}

/// A vertex is a position, a normal, texture coordinates, a colour, a glow and a gloss.
fn meshes(solid: &Solid) -> Vec<(usize, Mesh)> {
    let mut lists: [(Vec<[f32; 13]>, Vec<u32>); textures::COUNT] = Default::default();
    for (finish, surface) in surfaces(solid) {
        let gloss = match finish {
            Finish::Glass => continue,
            Finish::Brass => 1.0,
            Finish::Tiles => 0.2,
            _ => 0.0,
        };
        let glow = f32::from(finish.glows());
        let (vertices, indices) = &mut lists[textures::number(finish)];
        indices.extend(surface.indices.iter().map(|n| n + vertices.len() as u32));
        for SurfaceVertex { position: p, normal: n, uv, color: [r, g, b, _] } in
            surface.vertices
        {
            vertices
                .push([p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y, r, g, b, glow, gloss]);
        }
    }
    let used = lists
        .iter()
        .enumerate()
        .filter(|(_, list)| !list.1.is_empty());
    used.map(|(n, list)| (n, Mesh::new(&list.0, &[3, 3, 2, 3, 2], &list.1)))
        .collect()
}

/// A vertex is a position and a colour.
pub fn tinted_mesh(triangles: &[Tinted]) -> Mesh {
    let row = |&(Vertex3 { x, y, z }, Color { r, g, b, a }): &Tinted| {
        [x as f32, y as f32, z as f32, r, g, b, a]
    };
    let vertices: Vec<_> = triangles.iter().map(row).collect();
    Mesh::new(&vertices, &[3, 4], &Vec::from_iter(0..vertices.len() as u32))
}
