//! The solid harbour as chapter 30's viewer holds it, with no file and no reader between.

use model::{Alpha, Material, Model, Part, Texture, Vertex, Wrap};

use crate::mesh::{self, GLOW, SurfaceVertex};
use crate::textures;
use crate::town::Finish;

/// What the viewer would make of [`glb`](crate::glb).
pub fn model() -> Model {
    let (mut vertices, mut indices, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for (finish, surface) in mesh::whole() {
        let first = indices.len();
        indices.extend(surface.indices.iter().map(|n| n + vertices.len() as u32));
        parts.push(Part::triangles(first..indices.len(), material(finish)));
        for SurfaceVertex { position, normal, uv, color } in surface.vertices {
            let (position, normal, uv) = (position.into(), normal.into(), uv.into());
            vertices.push(Vertex { position, normal, uv, color });
        }
    }
    let textures = textures::all().into_iter().skip(1).map(|image| Texture {
        width: image.size().width as u32,
        height: image.size().height as u32,
        pixels: textures::rgba(&image),
        wrap: [Wrap::Repeat; 2],
        blocky: false,
    });
    Model::new(vertices, indices, parts, textures.collect())
}

fn material(finish: Finish) -> Material {
    let texture = textures::number(finish).checked_sub(1);
    let alpha = if finish == Finish::Glass {
        Alpha::Blend
    } else {
        Alpha::Opaque
    };
    let lit = Material { texture, alpha, two_sided: false, ..Material::default() };
    let (share, emission) = GLOW;
    match finish.glows() {
        true => Material {
            color: [share, share, share, 1.0],
            emission,
            emission_texture: texture,
            ..lit
        },
        false => lit,
    }
}
