//! Reading a million triangles in each format, beside assimp, and reaching their picture.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use xtask::process::{cargo, output};

use crate::report::{Measurement, Results};
use crate::timing::best_within;

/// Squares along each side of a hilly grid, which make just over a million triangles.
const SIDE: u32 = 708;

type Writer = fn(&Grid, &mut Vec<u8>) -> std::io::Result<()>;

/// Each file's name, what it holds, and how it is written.
const FILES: [(&str, &str, Writer); 6] = [
    ("bare.obj", "OBJ, positions only", |grid, out| obj(grid, false, out)),
    ("full.obj", "OBJ, with normals and texture coordinates", |grid, out| {
        obj(grid, true, out)
    }),
    ("text.ply", "PLY as text", |grid, out| ply(grid, true, out)),
    ("binary.ply", "binary PLY", |grid, out| ply(grid, false, out)),
    ("binary.stl", "binary STL", stl),
    ("plain.glb", "GLB, with normals", glb),
];

pub fn run(report: &mut Results) -> Result<()> {
    let (folder, mut grid) = (tempfile::tempdir()?, None);
    let mut write = |name: &str, writer: Writer| -> Result<_> {
        let (file, mut bytes) = (folder.path().join(name), Vec::new());
        writer(grid.get_or_insert_with(Grid::new), &mut bytes)?;
        fs::write(&file, &bytes)?;
        Ok((file, format!("{} MB", bytes.len() / 1_000_000)))
    };
    report.table("Reading a model of a million triangles", "File", Some("assimp"));
    for (file, holds, writer) in FILES {
        let name = format!("read a model: {holds}");
        if report.wants(&name) {
            let (file, size) = write(file, writer)?;
            let ours = time(Command::new(describe()?).arg(&file))?;
            // `-r` asks for no more than reading. Ours also fits it and finds normals.
            let theirs = time(Command::new("assimp").arg("info").arg(&file).arg("-r"))?;
            report.add(
                Measurement::new(&name, ours)
                    .against("assimp", theirs)
                    .note(size),
            );
        }
    }
    report.table("From that file to its picture", "File", Some("Target"));
    for (file, holds, writer) in [FILES[0], FILES[5]] {
        let name = format!("draw a model: {holds}");
        if report.wants(&name) {
            let (file, _) = write(file, writer)?;
            let png = folder.path().join("out.png");
            let ours = time(tests::demo(30).arg(file).arg("--png").arg(png))?;
            report.add(
                Measurement::new(&name, ours)
                    .target(600.0)
                    .note("`demo30 FILE --png`".into()),
            );
        }
    }
    Ok(())
}

/// The whole process, as the peer's is.
fn time(command: &mut Command) -> Result<f64> {
    output(command)?;
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Ok(best_within(1500, || drop(command.status())))
}

/// The program that loads a model and needs no OpenGL.
fn describe() -> Result<PathBuf> {
    let build = [
        "build",
        "--quiet",
        "--package=model",
        "--example=describe",
        "--message-format=json",
    ];
    let messages = output(&mut cargo(&build)?)?;
    let mut messages = messages.lines().flat_map(serde_json::from_str::<Value>);
    let program = messages.find_map(|it| it["executable"].as_str().map(PathBuf::from));
    program.context("cargo built no program `describe`")
}

struct Grid {
    positions: Vec<[f32; 3]>,
    normals: Vec<[f32; 3]>,
    triangles: Vec<[u32; 3]>,
}

impl Grid {
    fn new() -> Grid {
        let (mut positions, mut normals, mut triangles) = (vec![], vec![], vec![]);
        for n in 0..(SIDE + 1) * (SIDE + 1) {
            let (i, j) = (n % (SIDE + 1), n / (SIDE + 1));
            let [x, z] = [i, j].map(|it| it as f32 / SIDE as f32);
            let ((sin_x, cos_x), (sin_z, cos_z)) =
                ((10.0 * x).sin_cos(), (10.0 * z).sin_cos());
            positions.push([x, 0.1 * sin_x * sin_z, z]);
            let (along, across) = (cos_x * sin_z, sin_x * cos_z);
            normals.push(
                [-along, 1.0, -across].map(|it| it / along.hypot(across).hypot(1.0)),
            );
            if i < SIDE && j < SIDE {
                triangles.extend([
                    [n, n + SIDE + 1, n + 1],
                    [n + 1, n + SIDE + 1, n + SIDE + 2],
                ]);
            }
        }
        Grid { positions, normals, triangles }
    }
}

fn put(out: &mut Vec<u8>, vector: [f32; 3]) {
    out.extend(vector.map(f32::to_le_bytes).as_flattened());
}

fn obj(grid: &Grid, is_full: bool, out: &mut Vec<u8>) -> std::io::Result<()> {
    for ([x, y, z], [nx, ny, nz]) in grid.positions.iter().zip(&grid.normals) {
        writeln!(out, "v {x:.6} {y:.6} {z:.6}")?;
        if is_full {
            writeln!(out, "vt {x:.6} {z:.6}\nvn {nx:.4} {ny:.4} {nz:.4}")?;
        }
    }
    for triangle in &grid.triangles {
        match triangle.map(|index| index + 1) {
            [a, b, c] if is_full => {
                writeln!(out, "f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c}")?
            }
            [a, b, c] => writeln!(out, "f {a} {b} {c}")?,
        }
    }
    Ok(())
}

fn ply(grid: &Grid, is_text: bool, out: &mut Vec<u8>) -> std::io::Result<()> {
    let format = if is_text {
        "ascii"
    } else {
        "binary_little_endian"
    };
    writeln!(out, "ply\nformat {format} 1.0\nelement vertex {}", grid.positions.len())?;
    writeln!(out, "property float x\nproperty float y\nproperty float z")?;
    writeln!(out, "element face {}", grid.triangles.len())?;
    writeln!(out, "property list uchar int vertex_indices\nend_header")?;
    for &[x, y, z] in &grid.positions {
        match is_text {
            true => writeln!(out, "{x:.6} {y:.6} {z:.6}")?,
            false => put(out, [x, y, z]),
        }
    }
    for &[a, b, c] in &grid.triangles {
        if is_text {
            writeln!(out, "3 {a} {b} {c}")?;
        } else {
            out.push(3);
            out.extend([a, b, c].map(u32::to_le_bytes).as_flattened());
        }
    }
    Ok(())
}

fn stl(grid: &Grid, out: &mut Vec<u8>) -> std::io::Result<()> {
    out.extend([0; 80]);
    out.extend((grid.triangles.len() as u32).to_le_bytes());
    for triangle in &grid.triangles {
        put(out, grid.normals[triangle[0] as usize]);
        triangle
            .iter()
            .for_each(|&index| put(out, grid.positions[index as usize]));
        out.extend([0; 2]);
    }
    Ok(())
}

fn glb(grid: &Grid, out: &mut Vec<u8>) -> std::io::Result<()> {
    let mut data = vec![];
    grid.positions
        .iter()
        .chain(&grid.normals)
        .for_each(|&vector| put(&mut data, vector));
    let (count, indices) = (grid.positions.len(), grid.triangles.as_flattened());
    data.extend(indices.iter().flat_map(|index| index.to_le_bytes()));
    let view = |start: usize, length: usize| json!({"buffer": 0, "byteOffset": start, "byteLength": length});
    let json = json!({"asset": {"version": "2.0"},
        "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3",
             "min": [0, -0.1, 0], "max": [1, 0.1, 1]},
            {"bufferView": 1, "componentType": 5126, "count": count, "type": "VEC3"},
            {"bufferView": 2, "componentType": 5125, "count": indices.len(), "type": "SCALAR"}],
        "bufferViews": [
            view(0, 12 * count), view(12 * count, 12 * count), view(24 * count, 4 * indices.len())],
        "buffers": [{"byteLength": data.len()}]});
    let mut text = json.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |n: usize| (n as u32).to_le_bytes();
    out.extend([*b"glTF", word(2), word(28 + text.len() + data.len())].as_flattened());
    for (kind, chunk) in [(b"JSON", text), (b"BIN\0", data)] {
        out.extend([word(chunk.len()), *kind].as_flattened());
        out.extend(chunk);
    }
    Ok(())
}
