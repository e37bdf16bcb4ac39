//! Each option of the demos, as a whole process, on a small and a large input.

use std::f64::consts::TAU;
use std::fmt::Write;
use std::fs;
use std::process::{Command, Stdio};

use anyhow::Result;
use xtask::process::output;

use crate::report::{Measurement, Results};
use crate::timing::best;

/// Each chapter, and its arguments.
const COMMANDS: &[(&str, &str)] = &[
    ("11", "--png out.png"),
    ("11", "--png out.png --size 8192x8192"),
    ("11", "--png out.png --renderer gl"),
    ("11", "--trace"),
    ("19", "--trace --keys w+left*100000"),
    ("23", "--trace json"),
    ("11", "--pixel 25,250"),
    ("23", "--pixel 8192,8192 --size 16384x16384"),
    ("20", "--world 0,2,0,1 --viewport 40,400,60,300 --trace"),
    ("21", "--world 4,10,4,8 --line 7,9,11,4 --trace"),
    ("22", "--world -1,1,-1,1 --polygon @10-corners.txt --trace"),
    ("22", "--world -1,1,-1,1 --polygon @10000-corners.txt --trace"),
    ("22", "--world -1,1,-1,1 --polygon @100000-corners.txt --trace"),
    ("23", "--frustum -1,1,-1,1,1,10 --point 1,1,-2 --trace"),
    ("30", "200-triangles.obj --trace json"),
    ("30", "1000000-triangles.obj --trace json"),
];

pub fn run(report: &mut Results) -> Result<()> {
    report.table("Commands", "Command", None);
    let folder = tempfile::tempdir()?;
    for &(chapter, arguments) in COMMANDS {
        let name = format!("`demo{chapter} {arguments}`");
        if !report.wants(&name) {
            continue;
        }
        for word in arguments.split([' ', '@']) {
            if let Some(text) = input(word) {
                fs::write(folder.path().join(word), text)?;
            }
        }
        let mut command = tests::demo(chapter);
        command
            .args(arguments.split(' '))
            .current_dir(&folder)
            .stdout(Stdio::null());
        output(&mut command)?;
        command.stderr(Stdio::null());
        let ms = best(|| drop(command.status()));
        let memory = match peak_kib(&command) {
            Some(kib) => format!("{:.1} MiB at its peak", kib / 1024.0),
            None => "install GNU time to measure memory".to_owned(),
        };
        report.add(Measurement::new(&name, ms).note(memory));
    }
    Ok(())
}

/// Asked of a small go-between, since a child starts with its parent's peak.
fn peak_kib(command: &Command) -> Option<f64> {
    let mut time = Command::new("/usr/bin/time");
    time.args(["-f", "%M"])
        .arg(command.get_program())
        .args(command.get_args());
    time.current_dir(command.get_current_dir()?)
        .stdout(Stdio::null());
    let said = time.output().ok()?.stderr;
    String::from_utf8_lossy(&said).lines().last()?.parse().ok()
}

/// The contents of an input file, which its name describes.
fn input(name: &str) -> Option<String> {
    let (count, kind) = name.split_once('-')?;
    let (count, mut text) = (count.parse::<u32>().ok()?, String::new());
    match kind {
        "corners.txt" => {
            for n in 0..count {
                let (sin, cos) = (TAU * f64::from(n) / f64::from(count)).sin_cos();
                writeln!(text, "{:.6},{:.6}", 1.2 * cos, 1.2 * sin).ok()?;
            }
        }
        "triangles.obj" => {
            for n in 1..=count + 2 {
                let (sin, cos) = (f64::from(n) / 100.0).sin_cos();
                writeln!(text, "v {cos:.5} {sin:.5} {}", n % 2).ok()?;
                if n > 2 {
                    writeln!(text, "f {} {} {n}", n - 2, n - 1).ok()?;
                }
            }
        }
        _ => return None,
    }
    Some(text)
}
