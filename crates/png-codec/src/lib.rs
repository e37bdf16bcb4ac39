//! Pictures as PNG files.

use std::io::{self, Cursor, Write};

use pipeline::{Image, Size};

/// Writes `image` as opaque 8-bit RGB.
pub fn write(image: &Image, out: &mut dyn Write) -> io::Result<()> {
    write_with(image, out, png::Compression::Fast)
}

/// A smaller file than [`encode`] gives, more slowly, for a picture that is kept.
pub fn encode_small(image: &Image) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_with(image, &mut bytes, png::Compression::High).expect(IN_MEMORY);
    bytes
}

const IN_MEMORY: &str = "a picture with pixels can be written to memory";

fn write_with(
    image: &Image,
    out: &mut dyn Write,
    compression: png::Compression,
) -> io::Result<()> {
    let size = image.size();
    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut bytes = Vec::new();
    for y in (0..size.height).rev() {
        image.rgb_row(y, &mut bytes);
        stream.write_all(&bytes)?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// The bytes that [`write()`] would write.
pub fn encode(image: &Image) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(image, &mut bytes).expect(IN_MEMORY);
    bytes
}

/// The picture in a PNG of the kind that [`write()`] writes.
///
/// ```
/// use pipeline::{Image, Size};
/// use png_codec::{decode, encode};
///
/// let pixels = vec![[255, 0, 0, 255], [0, 0, 255, 255]];
/// let image = Image::new(Size { width: 1, height: 2 }, pixels);
/// assert_eq!(decode(&encode(&image))?, image);
/// assert!(decode(b"not a picture").is_err());
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode(png: &[u8]) -> io::Result<Image> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info()?;
    if reader.output_color_type() != (png::ColorType::Rgb, png::BitDepth::Eight) {
        return Err(io::Error::other("the PNG is not opaque 8-bit RGB"));
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let info = reader.next_frame(&mut bytes)?;
    let from_bottom = bytes
        .rchunks(info.line_size)
        .flat_map(|row| row.as_chunks().0);
    let pixels = from_bottom.map(|&[r, g, b]| [r, g, b, 255]).collect();
    Ok(Image::new(
        Size { width: info.width as i32, height: info.height as i32 },
        pixels,
    ))
}
