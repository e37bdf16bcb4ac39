//! STL files, as text and as bytes.

use cgmath::vec3;

use crate::*;

pub const TEXT: &str = "solid a #1\n facet normal 0 0 0\n  outer loop\n   vertex 0 0 0\n   \
    vertex 4e0 0 0\n   vertex 0 3 0\n  endloop\n endfacet\nendsolid a\n";

/// The same triangle, once for each pair of spare bytes.
pub fn binary(header: &[u8], spares: &[u16]) -> Vec<u8> {
    let mut bytes = header.to_vec();
    bytes.resize(80, b' ');
    bytes.extend((spares.len() as u32).to_le_bytes());
    for spare in spares {
        let numbers = [1., 0., 0., 0., 0., 0., 4., 0., 0., 0., 3., 0.];
        bytes.extend(numbers.map(f32::to_le_bytes).concat());
        bytes.extend(spare.to_le_bytes());
    }
    bytes
}

fn load(bytes: impl AsRef<[u8]>) -> Model {
    model::from_bytes("a.STL", bytes.as_ref()).unwrap()
}

#[test]
fn every_spelling_gives_the_same_model() {
    let plain = load(TEXT);
    assert_eq!((plain.triangles(), plain.bounds.max), (1, vec3(4.0, 3.0, 0.0)));
    assert_eq!((plain.vertices[0].normal, plain.warnings.len()), ([0.0, 0.0, 1.0], 0));
    let mut uncounted = binary(b"", &[0]);
    uncounted[80] = 0;
    let spellings: [Vec<u8>; _] = [
        TEXT.to_uppercase().replace('\n', "\r\n").into(),
        TEXT.replace("normal 0 0 0", "normal -1.#IND00 nan 0")
            .into(),
        TEXT.replace("\n  ", " ").into(),
        format!("\u{feff}{TEXT}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        binary(b"solid, though it is binary", &[0]),
        binary(b"PK\x03\x04", &[0]),
        [binary(b"solid", &[0]), b"\r\n".into()].concat(),
        uncounted,
    ];
    for bytes in spellings {
        assert_eq!(load(&bytes), plain, "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(load(TEXT.repeat(2)).triangles(), 2);
}

#[test]
fn colours_are_read_in_both_conventions() {
    let colors = |header: &[u8], spares| -> Vec<_> {
        triangles(&load(binary(header, spares)))
            .iter()
            .map(|it| it[0].color)
            .collect()
    };
    let [red, green, blue] = [[1., 0., 0., 1.], [0., 1., 0., 1.], [0., 0., 1., 1.]];
    assert_eq!(colors(b"VisCAM", &[0x801f, 0x001f]), [blue, [1.0; 4]]);
    assert_eq!(colors(b"COLOR=\0\xff\0\xff", &[0x001f, 0x801f]), [red, green]);
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let bytes = binary(b"solid\0", &[0, 0]);
    for length in 6..bytes.len() {
        assert_refused("a.stl", &bytes[..length], "cut off");
    }
    for length in 1..TEXT.find("endsolid").unwrap() {
        let said = match model::from_bytes("a.stl", &TEXT.as_bytes()[..length]) {
            Ok(model) => model.warnings.concat(),
            Err(error) => error.cause,
        };
        assert!(said.contains("cut off"), "{length}: {said}");
    }
}

#[test]
fn each_fault_is_named() {
    for (old, new, cause) in [
        ("4e0", "4,0", "line 5, \"   vertex 4,0 0 0\", should hold only numbers"),
        ("4e0", "nan", "not a finite position"),
        ("   vertex 0 3 0\n", "", "fewer than three corners"),
        ("  endloop\n", "", "comes before the last facet's"),
        ("outer", "inner", "line 3, \"  inner loop\", is not STL"),
    ] {
        assert_refused("a.stl", TEXT.replace(old, new), cause);
    }
    let mut huge = binary(b"", &[0]);
    huge[80..84].copy_from_slice(&0xff00_0000_u32.to_le_bytes());
    assert_refused("a.stl", huge, "limit of 20000000 triangles");
}
