//! Wavefront OBJ files, read by `tobj`.

mod materials;
mod normalized;
mod polygon;
mod statements;

use cgmath::{Vector3, Zero};

use crate::Material;
use crate::load::builder::Builder;
use crate::load::job::Job;
use crate::load::{Outcome, files};
use materials::MaterialLibraries;
use normalized::NormalizedObj;
use statements::Statements;

/// Keeps the edges of a box or a hexagonal nut, and smooths a coarse cylinder.
const CREASE_DEGREES: f32 = 55.0;

pub fn read(bytes: &[u8], job: &mut Job) -> Outcome<Builder> {
    let text = files::text(bytes);
    // A triangle takes two bytes at the least, so most files need no counting.
    if text.len() / 2 > job.limits.triangles {
        job.limits.check_triangles(count_triangles(&text))?;
    }
    let libraries = MaterialLibraries::new(job.file, job.limits);
    let options = tobj::LoadOptions { single_index: true, ..Default::default() };
    let mut normalized = NormalizedObj::new(&text, job);
    let loaded =
        tobj::load_obj_buf(&mut normalized, &options, |name| libraries.load(name));
    let (groups, materials) = loaded.map_err(|error| normalized.explain(error))?;
    let used = normalized.into_material_names();

    let mut builder = Builder::new(CREASE_DEGREES);
    let plain = builder.add_material(Material::default());
    let materials = materials.unwrap_or_default();
    let materials = libraries.finish(&materials, &used, &mut builder, job)?;
    // Scanners write colours from 0 to 255; everything else, from 0 to 1.
    let mut colors = groups.iter().flat_map(|group| &group.mesh.vertex_color);
    let white = if colors.any(|&level| level >= 2.0) {
        255.0
    } else {
        1.0
    };
    let total = groups.len();
    for (done, tobj::Model { mesh, .. }) in groups.into_iter().enumerate() {
        job.report("making triangles", done, total);
        let material = mesh.material_id.map_or(plain, |id| materials[id]);
        add_mesh(&mesh, material, white, &mut builder, job)?;
    }
    Ok(builder)
}

fn count_triangles(text: &str) -> usize {
    let mut statements = Statements::new(text);
    let mut triangles = 0;
    while let Some((keyword, rest)) = statements.next() {
        if keyword == "f" {
            triangles += rest.split_ascii_whitespace().count().saturating_sub(2);
        }
    }
    triangles
}

fn add_mesh(
    mesh: &tobj::Mesh,
    material: usize,
    white: f64,
    builder: &mut Builder,
    job: &mut Job,
) -> Outcome<()> {
    let positions = mesh.positions.as_chunks::<3>().0;
    let normals = mesh.normals.as_chunks::<3>().0;
    let uvs = mesh.texcoords.as_chunks::<2>().0;
    let colors = mesh.vertex_color.as_chunks::<3>().0;
    let mut first = 0;
    for (i, &position) in positions.iter().enumerate() {
        let normal = normals
            .get(i)
            .map_or(Vector3::zero(), |&normal| normal.into());
        let uv = uvs.get(i).map_or([0.0; 2], |uv| uv.map(|n| n as f32));
        let color = colors.get(i).filter(|color| color[0] >= 0.0);
        let [r, g, b] = color.map_or([1.0; 3], |c| c.map(|n| to_linear(n / white)));
        first = builder.add_vertex(position.into(), normal, uv, [r, g, b, 1.0])?;
        first -= i as u32;
    }

    let mut add = |triangle: [u32; 3]| {
        builder.add_triangle(material, triangle.map(|index| first + index));
    };
    if mesh.face_arities.is_empty() {
        mesh.indices
            .as_chunks::<3>()
            .0
            .iter()
            .copied()
            .for_each(&mut add);
    }
    let mut rest = &mesh.indices[..];
    for &corners in &mesh.face_arities {
        let face;
        (face, rest) = rest.split_at(corners as usize);
        polygon::triangulate(face, positions, &mut add, job);
    }
    Ok(())
}

/// OBJ colours are written as they appear on a screen, which is to say in sRGB.
fn to_linear(level: f64) -> f32 {
    let level = level.clamp(0.0, 1.0) as f32;
    if level <= 0.04045 {
        level / 12.92
    } else {
        ((level + 0.055) / 1.055).powf(2.4)
    }
}
