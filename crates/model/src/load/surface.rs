//! A material as its file describes it, and the textures that are made for it.

use std::collections::HashMap;

use image::{Rgba, RgbaImage};

use crate::load::Outcome;
use crate::load::job::Job;
use crate::{Alpha, Material, Texture, Wrap};

/// The share of what is behind it that perfectly clear glass shows. The rest shows the
/// glass, which would otherwise vanish.
pub const CLEAREST: f32 = 0.8;

/// A material whose pictures are yet to be decoded.
#[derive(Clone, Copy, Default)]
pub struct Surface {
    pub material: Material,
    pub color: Option<Map>,
    pub emission: Option<Map>,
    pub mask: Option<(Map, Mask)>,
    /// Whether the format has no way to say what the texture's alpha means.
    pub guess_alpha: bool,
}

/// A picture, and how it is looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Map {
    pub picture: usize,
    pub wrap: [Wrap; 2],
    pub blocky: bool,
}

impl Map {
    pub fn repeating(picture: usize) -> Map {
        Map { picture, wrap: [Wrap::Repeat; 2], blocky: false }
    }
}

/// How a second picture gives the alpha of the first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mask {
    /// By its own alpha if it has any, and otherwise by its grey.
    Opacity,
    /// Its red, times this many 255ths, is how much of the light passes through.
    Transmission { most: u8, keeps_alpha: bool },
}

/// What one texture is made from.
type Recipe = (Option<Map>, Option<(Map, Mask)>);

/// A material for each surface, and the textures of those that are `used`.
pub fn finish(
    surfaces: &[Surface],
    used: &[usize],
    job: &mut Job,
) -> Outcome<(Vec<Material>, Vec<Texture>)> {
    let recipes_of = |it: &Surface| [(it.color, it.mask), (it.emission, None)];
    let (mut recipes, mut made) = (vec![], HashMap::new());
    for recipe in used.iter().flat_map(|&it| recipes_of(&surfaces[it])) {
        if recipe != (None, None) && made.insert(recipe, None).is_none() {
            recipes.push(recipe);
        }
    }
    check_pixels(&recipes, job)?;
    let mut textures = vec![];
    for (done, &recipe) in recipes.iter().enumerate() {
        job.report("reading textures", done, recipes.len());
        if let Some(texture) = make(recipe, job)? {
            made.insert(recipe, Some(textures.len()));
            textures.push(texture);
        }
    }

    let mut guesses = vec![None; textures.len()];
    let finish = |surface: &Surface| {
        let mut material = surface.material;
        [material.texture, material.emission_texture] =
            recipes_of(surface).map(|recipe| made.get(&recipe).copied().flatten());
        if surface.emission.is_some() && material.emission_texture.is_none() {
            material.emission = [0.0; 3];
        }
        if let Some(place) = material.texture
            && surface.guess_alpha
            && material.alpha == Alpha::Opaque
        {
            material.alpha =
                *guesses[place].get_or_insert_with(|| guess_alpha(&textures[place]));
        }
        material
    };
    Ok((surfaces.iter().map(finish).collect(), textures))
}

fn check_pixels(recipes: &[Recipe], job: &Job) -> Outcome<()> {
    let pixels = |recipe: &Recipe| {
        let (width, height) = size(*recipe, job);
        u64::from(width) * u64::from(height)
    };
    let limit = job.limits.texture_pixels;
    if recipes.iter().map(pixels).sum::<u64>() <= limit {
        return Ok(());
    }
    Err(format!(
        "its textures pass the limit of {limit} pixels in all; scale them down"
    ))
}

/// Large enough for the detail of either picture.
fn size((color, mask): Recipe, job: &Job) -> (u32, u32) {
    let maps = color.into_iter().chain(mask.map(|(map, _)| map));
    let sizes = maps.map(|map| job.pictures.size(map.picture));
    sizes.fold((1, 1), |(width, height), it| (width.max(it.0), height.max(it.1)))
}

fn make(recipe @ (color, mask): Recipe, job: &mut Job) -> Outcome<Option<Texture>> {
    let mut image = match color {
        Some(map) => job.decode_picture(map.picture)?,
        None => None,
    };
    if let Some((map, mask)) = mask
        && let Some(alphas) = job.decode_picture(map.picture)?
    {
        let white = || RgbaImage::from_pixel(1, 1, Rgba([255; 4]));
        image = Some(masked(
            &image.unwrap_or_else(white),
            &alphas,
            mask,
            size(recipe, job),
        ));
    }
    let map = color.or(mask.map(|(map, _)| map));
    Ok(image.zip(map).map(|(mut image, Map { wrap, blocky, .. })| {
        image::imageops::flip_vertical_in_place(&mut image);
        let (width, height) = image.dimensions();
        Texture { width, height, pixels: image.into_raw(), wrap, blocky }
    }))
}

fn masked(
    colors: &RgbaImage,
    alphas: &RgbaImage,
    mask: Mask,
    size: (u32, u32),
) -> RgbaImage {
    let stretch = |at: u32, from: u32, to: u32| {
        (u64::from(at) * u64::from(to) / u64::from(from)) as u32
    };
    let texel = |image: &RgbaImage, x, y| {
        image[(stretch(x, size.0, image.width()), stretch(y, size.1, image.height()))].0
    };
    let has_alpha = alphas.pixels().any(|texel| texel[3] < 255);
    RgbaImage::from_fn(size.0, size.1, |x, y| {
        let ([r, g, b, own], [red, green, _, alpha]) =
            (texel(colors, x, y), texel(alphas, x, y));
        let alpha = match mask {
            Mask::Opacity if has_alpha => alpha,
            Mask::Opacity => green,
            Mask::Transmission { most, keeps_alpha } => {
                let passes =
                    CLEAREST * f32::from(most) * f32::from(red) / (255.0 * 255.0);
                (f32::from(if keeps_alpha { own } else { 255 }) * (1.0 - passes))
                    .round() as u8
            }
        };
        Rgba([r, g, b, alpha])
    })
}

/// A leaf is clear or solid everywhere but at its edge, and a window is in between.
fn guess_alpha(texture: &Texture) -> Alpha {
    let [mut clear, mut between, mut solid] = [0_usize; 3];
    for &[.., alpha] in texture.pixels.as_chunks::<4>().0 {
        match alpha {
            0..16 => clear += 1,
            16..240 => between += 1,
            240.. => solid += 1,
        }
    }
    // Some programs fill a channel that they do not use with zeros.
    if clear + between == 0 || between + solid == 0 {
        Alpha::Opaque
    } else if between > clear.min(solid) {
        Alpha::Blend
    } else {
        Alpha::Cutoff(0.5)
    }
}

/// From a level as it appears on a screen, which is to say in sRGB, to an amount of light.
pub fn to_linear(level: f32) -> f32 {
    let level = level.clamp(0.0, 1.0);
    if level <= 0.04045 {
        level / 12.92
    } else {
        ((level + 0.055) / 1.055).powf(2.4)
    }
}
