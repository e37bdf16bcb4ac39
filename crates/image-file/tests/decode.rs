//! Each kind of file that a paint program or a camera might write.

use image_file::{ImageFile, Texels};
use png::{BitDepth, ColorType};

fn texels(bytes: Vec<u8>) -> Result<Texels, String> {
    ImageFile::new("a.png", bytes.leak()).texels()
}

fn png(height: u32, color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3, 4, 5, 6]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
    file
}

#[test]
fn every_kind_of_png_comes_out_bottom_row_first() {
    use BitDepth::{Eight, One, Sixteen};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    let cases: [(_, _, &[u8], _); 6] = [
        (Rgb, Eight, &[1, 2, 3, 4, 5, 6], [4, 5, 6, 255, 1, 2, 3, 255]),
        (Rgba, Eight, &[1, 2, 3, 4, 5, 6, 7, 8], [5, 6, 7, 8, 1, 2, 3, 4]),
        (Indexed, Eight, &[0, 1], [4, 5, 6, 255, 1, 2, 3, 255]),
        (Grayscale, One, &[0x80, 0], [0, 0, 0, 255, 255, 255, 255, 255]),
        (Grayscale, Sixteen, &[1, 0, 2, 0], [2, 2, 2, 255, 1, 1, 1, 255]),
        (GrayscaleAlpha, Eight, &[1, 2, 3, 4], [3, 3, 3, 4, 1, 1, 1, 2]),
    ];
    for (color, depth, data, rgba) in cases {
        let expected = Texels { width: 1, height: 2, rgba: rgba.into() };
        assert_eq!(texels(png(2, color, depth, data)), Ok(expected), "{color:?}");
    }
}

#[test]
fn a_jpeg_in_colour_or_grey_is_the_right_way_up() {
    let colour = image_file::image_file!("red-over-blue.jpg")
        .image()
        .unwrap();
    let grey = image_file::image_file!("white-over-black.jpg")
        .image()
        .unwrap();
    for (image, bottom, top) in
        [(colour, [0, 0, 255], [255, 0, 0]), (grey, [0; 3], [255; 3])]
    {
        for (y, expected) in [(0, bottom), (31, top)] {
            let found = image.pixel(0, y);
            assert!((0..3).all(|n| found[n].abs_diff(expected[n]) <= 3), "{found:?}");
        }
    }
}

#[test]
fn a_bad_file_is_named_with_its_fault() {
    let tall = png(8193, ColorType::Grayscale, BitDepth::Eight, &[0; 8193]);
    for (bytes, cause) in [
        (b"GIF89a".to_vec(), "a.png is not a PNG or a JPEG"),
        (Vec::new(), "a.png is not a PNG or a JPEG"),
        (tall[..20].to_vec(), "a.png is damaged"),
        (vec![0xff, 0xd8, 0xff], "a.png is damaged"),
        (tall, "a.png is 1x8193, and the limit is 8192"),
    ] {
        let error = texels(bytes).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}
