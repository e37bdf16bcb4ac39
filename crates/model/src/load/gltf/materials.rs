//! A glTF material's colour, emission and transparency, and their textures.

use std::collections::HashMap;

use gltf::Document;
use gltf::material::AlphaMode;
use gltf::texture::{Info, MagFilter, WrappingMode};

use super::buffers::{Buffers, embedded, file_name, is_embedded};
use crate::load::Outcome;
use crate::load::builder::Builder;
use crate::load::job::Job;
use crate::load::surface::{CLEAREST, Map, Mask, Surface};
use crate::{Alpha, Material, Wrap};

/// What a primitive needs to know of its material.
#[derive(Clone, Copy)]
pub struct Look {
    /// Its place in the builder.
    pub surface: usize,
    pub mapping: Mapping,
}

/// Which texture coordinates a texture takes, and how it moves them.
#[derive(Clone, Copy, PartialEq)]
pub struct Mapping {
    pub set: u32,
    scale: [f32; 2],
    sin_cos: (f32, f32),
    offset: [f32; 2],
}

impl Mapping {
    fn of(map: Option<&Info>) -> Mapping {
        let set = map.map_or(0, Info::tex_coord);
        match map.and_then(Info::texture_transform) {
            None => {
                Mapping { set, scale: [1.0; 2], sin_cos: (0.0, 1.0), offset: [0.0; 2] }
            }
            Some(transform) => Mapping {
                set: transform.tex_coord().unwrap_or(set),
                scale: transform.scale(),
                sin_cos: transform.rotation().sin_cos(),
                offset: transform.offset(),
            },
        }
    }

    /// Also turns glTF's v, which runs down, over.
    pub fn apply(&self, [u, v]: [f32; 2]) -> [f32; 2] {
        let (u, v, (sin, cos)) = (u * self.scale[0], v * self.scale[1], self.sin_cos);
        let (u, v) = (cos * u + sin * v, cos * v - sin * u);
        [u + self.offset[0], 1.0 - (v + self.offset[1])]
    }
}

pub struct Materials<'a> {
    document: &'a Document,
    buffers: &'a Buffers<'a>,
    looks: HashMap<Option<usize>, Look>,
    /// By the number of the image.
    pictures: HashMap<usize, Option<usize>>,
}

impl<'a> Materials<'a> {
    pub fn new(document: &'a Document, buffers: &'a Buffers) -> Self {
        Materials {
            document,
            buffers,
            looks: HashMap::new(),
            pictures: HashMap::new(),
        }
    }

    pub fn look(
        &mut self,
        source: &gltf::Material,
        builder: &mut Builder,
        job: &mut Job,
    ) -> Outcome<Look> {
        if let Some(&look) = self.looks.get(&source.index()) {
            return Ok(look);
        }
        let (surface, mapping) = self.surface(source, job)?;
        let look = Look { surface: builder.add_surface(surface), mapping };
        self.looks.insert(source.index(), look);
        Ok(look)
    }

    fn surface(
        &mut self,
        source: &gltf::Material,
        job: &mut Job,
    ) -> Outcome<(Surface, Mapping)> {
        let metal = source.pbr_metallic_roughness();
        let (color, color_map) = match source.pbr_specular_glossiness() {
            Some(gloss) => (gloss.diffuse_factor(), gloss.diffuse_texture()),
            None => (metal.base_color_factor(), metal.base_color_texture()),
        };
        let unlit = source.unlit();
        let strength = if unlit {
            0.0
        } else {
            source.emissive_strength().unwrap_or(1.0)
        };
        let emission = source
            .emissive_factor()
            .map(|level| level.clamp(0.0, 1e6) * strength.clamp(0.0, 1e6));
        let emission_map = source.emissive_texture().filter(|_| emission != [0.0; 3]);
        let glass = source
            .transmission()
            .filter(|it| it.transmission_factor() > 0.0);
        let glass_map = glass.as_ref().and_then(|it| it.transmission_texture());

        // A vertex has one pair of texture coordinates, which the first texture chooses.
        let mapping = Mapping::of(
            color_map
                .as_ref()
                .or(emission_map.as_ref())
                .or(glass_map.as_ref()),
        );
        let mut map = |info: &Option<Info>| match info {
            Some(info) if Mapping::of(Some(info)) == mapping => {
                self.map(&info.texture(), job)
            }
            Some(_) => {
                job.leave_out(
                    "a material's second set of texture coordinates, and its texture",
                );
                Ok(None)
            }
            None => Ok(None),
        };
        let alpha = match source.alpha_mode() {
            AlphaMode::Opaque => Alpha::Opaque,
            AlphaMode::Mask => Alpha::Cutoff(source.alpha_cutoff().unwrap_or(0.5)),
            AlphaMode::Blend => Alpha::Blend,
        };
        let two_sided = source.double_sided();
        let mut surface = Surface {
            material: Material {
                color,
                alpha,
                emission,
                unlit,
                two_sided,
                ..Material::default()
            },
            color: map(&color_map)?,
            emission: map(&emission_map)?,
            ..Surface::default()
        };
        if emission_map.is_some() && surface.emission.is_none() {
            surface.material.emission = [0.0; 3];
        }
        if let Some(glass) = glass {
            make_see_through(
                &mut surface,
                glass.transmission_factor().min(1.0),
                map(&glass_map)?,
            );
            job.leave_out("refraction");
        }
        Ok((surface, mapping))
    }

    fn map(&mut self, texture: &gltf::Texture, job: &mut Job) -> Outcome<Option<Map>> {
        let Some(image) = texture.source().map(|image| image.index()) else {
            job.warn(format!(
                "texture {} has no PNG, JPEG or WebP picture",
                texture.index()
            ));
            return Ok(None);
        };
        let picture = match self.pictures.get(&image) {
            Some(&known) => known,
            None => self.add_picture(image, job)?,
        };
        self.pictures.insert(image, picture);
        let sampler = texture.sampler();
        let wrap = [sampler.wrap_s(), sampler.wrap_t()].map(|mode| match mode {
            WrappingMode::Repeat => Wrap::Repeat,
            WrappingMode::MirroredRepeat => Wrap::Mirror,
            WrappingMode::ClampToEdge => Wrap::Clamp,
        });
        let blocky = sampler.mag_filter() == Some(MagFilter::Nearest);
        Ok(picture.map(|picture| Map { picture, wrap, blocky }))
    }

    fn add_picture(&self, image: usize, job: &mut Job) -> Outcome<Option<usize>> {
        // Read from the JSON, because `Image::source` panics if a field is missing.
        let json = &self.document.as_json().images[image];
        let view = json
            .buffer_view
            .and_then(|it| self.document.views().nth(it.value()));
        let bytes = match (view, json.uri.as_deref()) {
            (Some(view), _) => self.buffers.view(&view).map(Into::into),
            (_, Some(uri)) if is_embedded(uri) => embedded(uri),
            (_, Some(uri)) => {
                return job.add_picture_file(job.file, &file_name(uri, job));
            }
            _ => Err("it has no data".into()),
        };
        job.add_picture(&format!("image {image}"), bytes)
    }
}

/// Blending is the nearest that the viewer has to light that passes through.
fn make_see_through(surface: &mut Surface, transmission: f32, map: Option<Map>) {
    let material = &mut surface.material;
    let keeps_alpha =
        std::mem::replace(&mut material.alpha, Alpha::Blend) != Alpha::Opaque;
    if !keeps_alpha {
        material.color[3] = 1.0;
    }
    let most = if map.is_some() {
        (transmission * 255.0).round() as u8
    } else {
        0
    };
    if map.is_none() {
        material.color[3] *= 1.0 - CLEAREST * transmission;
    }
    // With nothing passing, the mask only clears an alpha that the file says to ignore.
    let map = map.or(surface.color.filter(|_| !keeps_alpha));
    surface.mask = map.map(|map| (map, Mask::Transmission { most, keeps_alpha }));
}
