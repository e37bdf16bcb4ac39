//! The MTL files that hold an OBJ file's colours and name its textures.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::statements::Statements;
use super::to_linear;
use crate::load::builder::Builder;
use crate::load::job::{Job, quote};
use crate::load::{Outcome, files};
use crate::{Alpha, Limits, Material};

pub struct MaterialLibraries<'a> {
    model: &'a Path,
    limits: Limits,
    // In cells because `tobj` takes a loader that cannot change anything.
    warnings: RefCell<Vec<String>>,
    /// The file that each material came from, beside which its texture lies.
    origins: RefCell<HashMap<String, PathBuf>>,
}

impl<'a> MaterialLibraries<'a> {
    pub fn new(model: &'a Path, limits: Limits) -> Self {
        let (warnings, origins) = Default::default();
        MaterialLibraries { model, limits, warnings, origins }
    }

    /// Loads what follows `mtllib`: one name with spaces in it, or several names.
    pub fn load(&self, names: &Path) -> tobj::MTLLoadResult {
        let names = names.to_string_lossy();
        let exists = |name: &str| files::find(self.model, name).is_ok();
        let several = !exists(&names) && names.split_whitespace().any(exists);
        let names = match several {
            true => names.split_whitespace().collect(),
            false => vec![&*names],
        };
        let mut text = String::new();
        for name in names {
            if let Err(why) = self.append(name, &mut text) {
                self.warn(format!(
                    "the materials in {} are left out: {why}",
                    quote(name)
                ));
            }
        }
        tobj::load_mtl_buf(&mut text.as_bytes())
    }

    fn warn(&self, warning: String) {
        self.warnings.borrow_mut().push(warning);
    }

    /// Copies the statements that we use, so that no other can make `tobj` give up.
    fn append(&self, name: &str, out: &mut String) -> Outcome<()> {
        let file = files::find(self.model, name)?;
        let bytes = files::read(&file, self.limits)?;
        let text = files::text(&bytes);
        let mut statements = Statements::new(&text);
        while let Some((keyword, rest)) = statements.next() {
            let words = rest.split_whitespace().filter(|word| *word != "-halo");
            let number = |word: &str| word.parse().ok().filter(|n: &f64| n.is_finite());
            let numbers: Option<Vec<f64>> = words.map(number).collect();
            *out += &match (&*keyword.to_lowercase(), numbers.as_deref()) {
                ("newmtl", _) if !rest.is_empty() => {
                    self.origins.borrow_mut().insert(rest.into(), file.clone());
                    format!("newmtl {rest}\n")
                }
                ("map_kd", _) if !rest.is_empty() => format!("map_Kd {rest}\n"),
                ("kd", Some([r, g, b, ..])) => format!("Kd {r} {g} {b}\n"),
                ("kd", Some([gray])) => format!("Kd {gray} {gray} {gray}\n"),
                ("d", Some([alpha])) => format!("d {alpha}\n"),
                ("kd" | "d", _) => {
                    let (line, written) = (statements.line, quote(statements.written));
                    let name = quote(name);
                    self.warn(format!("line {line} of {name}, {written}, is ignored"));
                    continue;
                }
                _ => continue,
            };
        }
        Ok(())
    }

    /// Adds the materials to `builder`, and returns their places there.
    pub fn finish(
        self,
        materials: &[tobj::Material],
        used: &BTreeSet<String>,
        builder: &mut Builder,
        job: &mut Job,
    ) -> Outcome<Vec<usize>> {
        let (warnings, origins) = (self.warnings.take(), self.origins.take());
        // A missing library explains its missing materials.
        if warnings.is_empty() {
            for name in used.iter().filter(|name| !origins.contains_key(*name)) {
                job.warn(format!("the material {} is not defined", quote(name)));
            }
        }
        warnings.into_iter().for_each(|warning| job.warn(warning));

        let mut textures = HashMap::new();
        let mut places = vec![];
        for (done, material) in materials.iter().enumerate() {
            job.report("reading textures", done, materials.len());
            let mut texture = None;
            if let Some(map) = &material.diffuse_texture
                && used.contains(&material.name)
                && let Some(origin) = origins.get(&material.name)
            {
                let name = without_options(map);
                texture = match textures.get(&(origin, name)) {
                    Some(&known) => known,
                    None => {
                        let file = files::find(origin, name);
                        let bytes =
                            file.and_then(|file| files::read(&file, job.limits));
                        job.add_texture(name, bytes)?
                    }
                };
                textures.insert((origin, name), texture);
            }
            places.push(builder.add_material(convert(material, texture)));
        }
        Ok(places)
    }
}

fn convert(material: &tobj::Material, texture: Option<usize>) -> Material {
    // Maya writes black for a colour that a texture takes the place of.
    let textured = material.diffuse_texture.is_some();
    let color = material
        .diffuse
        .filter(|&color| !textured || color != [0.0; 3]);
    let [r, g, b] = color.unwrap_or([1.0; 3]).map(to_linear);
    // Some exporters write `d 0` for opaque, and nobody means "invisible".
    match material
        .dissolve
        .filter(|&alpha| 0.0 < alpha && alpha < 1.0)
    {
        Some(a) => {
            Material { color: [r, g, b, a as f32], texture, alpha: Alpha::Blend }
        }
        None => Material { color: [r, g, b, 1.0], texture, alpha: Alpha::Opaque },
    }
}

/// The file's name in `-s 1 1 1 -clamp on old oak.png`.
fn without_options(mut map: &str) -> &str {
    let mut in_options = false;
    while let Some((word, rest)) = map.split_once(char::is_whitespace) {
        let value = word.parse::<f32>().is_ok() || word == "on" || word == "off";
        if !(word.starts_with('-') || in_options && value) {
            break;
        }
        (map, in_options) = (rest.trim_start(), true);
    }
    map
}
