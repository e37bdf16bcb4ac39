//! A PNG or JPEG file that is built into a lesson, so that it goes wherever the lesson
//! does: into a web page, for one.

use std::io::Cursor;

use opengl::Texture;
use pipeline::{Image, Size};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

const LONGEST_SIDE: usize = 8192;

/// Builds a file of the crate's `images` folder into the program, as an [`ImageFile`].
#[macro_export]
macro_rules! image_file {
    ($name:literal) => {
        const {
            $crate::ImageFile::new(
                concat!("images/", $name),
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/images/", $name)),
            )
        }
    };
}

/// A PNG or a JPEG, of up to 8192 pixels a side. Each method decodes it afresh, so call
/// one once and keep the result.
#[derive(Clone, Copy)]
pub struct ImageFile {
    /// What an error calls it.
    pub name: &'static str,
    /// The whole file.
    pub bytes: &'static [u8],
    decode: fn(&[u8]) -> Result<Texels, String>,
}

/// A picture as `glTexImage2D` takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texels {
    /// How many columns it has.
    pub width: u32,
    /// How many rows.
    pub height: u32,
    /// Red, green, blue and alpha, row by row from the bottom.
    pub rgba: Vec<u8>,
}

impl ImageFile {
    /// Chooses the decoder. In a constant, that leaves the other out of the program.
    pub const fn new(name: &'static str, bytes: &'static [u8]) -> ImageFile {
        let decode = match bytes {
            [0x89, b'P', b'N', b'G', ..] => png,
            [0xff, 0xd8, ..] => jpeg,
            _ => neither,
        };
        ImageFile { name, bytes, decode }
    }

    /// The picture in OpenGL's memory, as an sRGB texture with mipmaps.
    pub fn texture(self) -> Result<Texture, String> {
        let Texels { width, height, rgba } = self.texels()?;
        Texture::new(width, height, &rgba)
    }

    /// The picture without its alpha, for a lesson that computes its own pixels.
    pub fn image(self) -> Result<Image, String> {
        let Texels { width, height, rgba } = self.texels()?;
        let pixels = rgba
            .as_chunks()
            .0
            .iter()
            .map(|&[r, g, b, _]| [r, g, b, 255]);
        let size = Size { width: width as i32, height: height as i32 };
        Ok(Image::new(size, pixels.collect()))
    }

    /// The picture's bytes.
    pub fn texels(self) -> Result<Texels, String> {
        (self.decode)(self.bytes).map_err(|why| format!("{} {why}", self.name))
    }
}

fn neither(_: &[u8]) -> Result<Texels, String> {
    Err("is not a PNG or a JPEG; save it as one of those".into())
}

fn png(file: &[u8]) -> Result<Texels, String> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    check_size(width as usize, height as usize)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    let bytes = &bytes[..frame.buffer_size()];
    Ok(from_the_top(frame.width as usize, frame.height as usize, bytes))
}

fn jpeg(file: &[u8]) -> Result<Texels, String> {
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    Ok(from_the_top(width, height, &decoder.decode().map_err(damaged)?))
}

fn damaged<E>(_: E) -> String {
    "is damaged or cut off".into()
}

fn check_size(width: usize, height: usize) -> Result<(), String> {
    if width.max(height) > LONGEST_SIDE {
        return Err(format!(
            "is {width}x{height}, and the limit is {LONGEST_SIDE} pixels a side; scale it down"
        ));
    }
    (width * height > 0)
        .then_some(())
        .ok_or_else(|| damaged(()))
}

/// Files keep the top row first, with one to four bytes for each pixel.
fn from_the_top(width: usize, height: usize, bytes: &[u8]) -> Texels {
    let channels = bytes.len() / (width * height);
    let mut rgba = Vec::with_capacity(4 * width * height);
    for row in bytes.rchunks(width * channels) {
        for pixel in row.chunks(channels) {
            rgba.extend(match *pixel {
                [grey] => [grey, grey, grey, 255],
                [grey, a] => [grey, grey, grey, a],
                [r, g, b] => [r, g, b, 255],
                _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
            });
        }
    }
    Texels { width: width as u32, height: height as u32, rgba }
}
