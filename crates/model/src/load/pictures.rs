//! The picture files that a model names. Only their headers are read at first, so that
//! the limits are checked before anything is decompressed.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
};

use crate::load::Outcome;
use crate::load::job::{Job, quote};
use crate::load::memory::check_room;

#[derive(Default)]
pub struct Pictures {
    list: Vec<Picture>,
    by_file: HashMap<PathBuf, Option<usize>>,
    bytes: u64,
}

struct Picture {
    name: String,
    bytes: Vec<u8>,
    size: (u32, u32),
}

impl Pictures {
    pub fn size(&self, picture: usize) -> (u32, u32) {
        self.list[picture].size
    }
}

impl Job<'_> {
    /// As [`Job::add_picture`], for the file that `from` calls `name`.
    pub fn add_picture_file(
        &mut self,
        from: &Path,
        name: &str,
    ) -> Outcome<Option<usize>> {
        let file = match self.find(from, name) {
            Ok(file) => file,
            Err(why) => return self.add_picture(name, Err(why)),
        };
        if let Some(&known) = self.pictures.by_file.get(&file) {
            return Ok(known);
        }
        let place = self.add_picture(name, self.read(&file).map(Into::into))?;
        self.pictures.by_file.insert(file, place);
        Ok(place)
    }

    /// Adds a picture and returns its place. One that is missing or damaged is a
    /// warning; only one past the limits is an error.
    pub fn add_picture(
        &mut self,
        name: &str,
        bytes: Outcome<Vec<u8>>,
    ) -> Outcome<Option<usize>> {
        let picture = bytes.and_then(|bytes| {
            let size = decoder(name, &bytes).map_err(explain)?.dimensions();
            Ok(Picture { name: name.into(), bytes, size })
        });
        let Some(picture) = self.or_warn(name, picture) else {
            return Ok(None);
        };
        let ((width, height), side) = (picture.size, self.limits.texture_side);
        if width.max(height) > side {
            return Err(format!(
                "the texture {} is {width}x{height} and the limit is {side} pixels a \
                 side; scale it down",
                quote(name)
            ));
        }
        self.pictures.bytes += picture.bytes.len() as u64;
        self.limits.check_bytes(self.pictures.bytes)?;
        self.pictures.list.push(picture);
        Ok(Some(self.pictures.list.len() - 1))
    }

    /// Its pixels, the top row first.
    pub fn decode_picture(&mut self, picture: usize) -> Outcome<Option<RgbaImage>> {
        let Picture { name, bytes, size: (width, height) } =
            &self.pictures.list[picture];
        // For the file's pixels, and ours.
        let room = 8 * u64::from(*width) * u64::from(*height);
        check_room::<u8>(room.try_into().unwrap_or(usize::MAX))?;
        let image = decoder(name, bytes).and_then(DynamicImage::from_decoder);
        let image = image.map(DynamicImage::into_rgba8).map_err(explain);
        Ok(self
            .or_warn(&name.clone(), image)
            .filter(|image| !image.is_empty()))
    }

    fn or_warn<T>(&mut self, name: &str, outcome: Outcome<T>) -> Option<T> {
        let warn =
            |why| self.warn(format!("the texture {} is left out: {why}", quote(name)));
        outcome.map_err(warn).ok()
    }
}

fn decoder<'a>(
    name: &str,
    bytes: &'a [u8],
) -> Result<impl ImageDecoder + use<'a>, ImageError> {
    // TGA files have no signature, so only the name can give them away.
    let format = image::guess_format(bytes).or(ImageFormat::from_path(name))?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    reader.into_decoder()
}

fn explain(error: ImageError) -> String {
    match error {
        ImageError::Unsupported(_) => {
            "it is not a PNG, JPEG, WebP, BMP or TGA picture".into()
        }
        _ => "the picture is damaged or cut off".into(),
    }
}
