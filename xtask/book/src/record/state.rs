//! A lesson's state, as text that is the same on every platform and however the code is
//! laid out. It is made of what the lesson prints, which is rounded to four places.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Error, Result, anyhow};
use chapter_list::ChapterId;
use common::{DEFAULT_SIZE, Key, Kind, Player, Pointer, PointerAction, Trigger, trace};
use pipeline::{Color, Frame, Size};
use regex::{Captures, Regex};
use spaces::Trail;

use crate::document::{Document, files_under};
use crate::sources::language;

/// The name of the record's file that holds the state.
pub const FILE: &str = "state.txt";

/// Starts the heading of each part of a state.
pub const HEADING: &str = "== ";

const SNAPSHOTS: &str = "tests/tests/snapshots";
const PICTURES: &str = "book/src/pictures";

/// A checksum stands for the lines past this many.
const MOST_LINES: usize = 120;

/// Paths from the root of the repository, each with its bytes.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Starts a lesson anew.
pub type Start<'a> = &'a dyn Fn() -> Result<Player>;

/// A lesson at one of the moments that a record describes in full.
pub struct Moment {
    /// Such as `at rest`.
    pub name: &'static str,
    /// The lesson, played up to it.
    pub player: Player,
}

/// The lesson at rest, and after every key.
pub fn moments(start: Start) -> Result<[Moment; 2]> {
    let mut player = start()?;
    // No two are held equally long, or one would undo another.
    let ticks = |n: usize| n + if n.is_multiple_of(2) { 12 } else { 6 };
    let presses = presses(&player, ticks);
    player.play(&presses.join(",").parse().map_err(Error::msg)?);
    Ok([
        Moment { name: "at rest", player: start()? },
        Moment { name: "after every key", player },
    ])
}

/// What can be learnt of a lesson by running it here. This fails if it panics.
pub fn played(start: Start) -> Result<String> {
    let state = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut state = String::new();
        let sizes = [DEFAULT_SIZE, Size { width: 800, height: 500 }];
        for (Moment { name, player }, size) in moments(start)?.into_iter().zip(sizes) {
            let frame =
                (player.kind() == Kind::Frame).then(|| player.traced_frame(size));
            let outline = frame.as_ref().map_or(String::new(), outline);
            let lines = with_words(&player, size, &outline);
            let lines: String = lines.split_inclusive('\n').take(MOST_LINES).collect();
            let sum = summed(&player, size, frame.as_ref());
            state += &format!("{HEADING}{name}\n{lines}checksum {sum}\n");
        }
        Ok(state + &each_control_alone(start)?)
    }));
    state.unwrap_or_else(|_| Err(anyhow!("the lesson panicked; see above")))
}

/// One key can hide what another did, as when each chooses a mode.
fn each_control_alone(start: Start) -> Result<String> {
    let mut lines = format!("{HEADING}each control alone\n");
    let mut note = |control: &str, player: Player| {
        let frame = (player.kind() == Kind::Frame).then(|| player.frame(DEFAULT_SIZE));
        lines +=
            &format!("{control} {}\n", summed(&player, DEFAULT_SIZE, frame.as_ref()));
    };
    for press in presses(&start()?, |_| 10) {
        let mut player = start()?;
        player.play(&press.parse().map_err(Error::msg)?);
        note(&press, player);
    }
    let mut player = start()?;
    if !player.gestures().is_empty() {
        use PointerAction::{Down, Drag, Scroll, Up};
        for (action, x) in
            [(Down, 250.0), (Drag, 290.0), (Up, 290.0), (Scroll(1.0), 290.0)]
        {
            player.pointer(Pointer { action, x, y: x - 15.0, size: DEFAULT_SIZE });
        }
        note("pointer", player);
    }
    Ok(lines)
}

/// An item of a key script for each key but the reset.
fn presses(player: &Player, ticks: impl Fn(usize) -> usize) -> Vec<String> {
    let keys = player.keys().iter().filter(|row| row.key != Key::R);
    keys.enumerate()
        .map(|(n, row)| match row.trigger {
            Trigger::Hold => format!("{}*{}", row.key.name(), ticks(n)),
            Trigger::Press => row.key.name().to_owned(),
        })
        .collect()
}

/// A trace in which each shape has only its first few vertices, and only one has its steps.
fn outline(frame: &Frame) -> String {
    let mut objects = trace::objects(frame).into_iter().take(MOST_LINES);
    let mut text = String::new();
    for call in trace::calls(frame)
        .lines()
        .filter(|line| !line.starts_with(' '))
    {
        text.extend([call, "\n"]);
        let object = call.starts_with("begin(").then(|| objects.next()).flatten();
        let Some(object) = object else { continue };
        for ((vertex, trail), n) in object.vertices.iter().zip(object.trails).zip(1..=4)
        {
            let color = <[f32; 4]>::from(vertex.color).map(f64::from);
            text += &format!("  vertex {n}, color{}\n", spaces::format::list(&color));
            let vertex_text =
                trace::vertex_text(trail, vertex, object.primitive.viewport);
            for line in vertex_text
                .lines()
                .take(if n == 1 { usize::MAX } else { 1 })
            {
                text.extend(["    ", line, "\n"]);
            }
        }
    }
    text
}

/// `trace`, after the lesson's working and before its status line, which only repeats some
/// effect of the step that changed.
fn with_words(player: &Player, size: Size, trace: &str) -> String {
    static LONG: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\d+\.\d{9,}").unwrap());
    let [working, status] = [player.working(size), player.status()].map(|text| {
        let short = |found: &Captures| {
            spaces::format::rounded(found[0].parse().unwrap_or(0.0), 8)
        };
        LONG.replace_all(&text, short).into_owned()
    });
    let lines = [&working, trace, &status]
        .into_iter()
        .flat_map(str::lines)
        .map(str::trim_end);
    lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// A checksum of a lesson's words and of its whole frame.
fn summed(player: &Player, size: Size, frame: Option<&Frame>) -> String {
    let calls = frame.map_or(String::new(), trace::calls);
    let mut bytes = with_words(player, size, &calls).into_bytes();
    for vertex in frame.map_or(&[][..], Frame::vertices) {
        let Color { r, g, b, a } = vertex.color;
        push_rounded(&mut bytes, [r.into(), g.into(), b.into(), a.into()]);
        push_rounded(&mut bytes, vertex.position.into());
    }
    for stop in frame
        .map_or(&[][..], Frame::trails)
        .iter()
        .flat_map(Trail::stops)
    {
        bytes.extend_from_slice(stop.space.as_bytes());
        push_rounded(&mut bytes, stop.at.into());
    }
    checksum(bytes)
}

/// Rounds to four places, but not at halves. Some of a sphere's vertices lie on one, where
/// the last bit of a sine would decide.
fn push_rounded(bytes: &mut Vec<u8>, numbers: [f64; 4]) {
    for number in numbers {
        let steps = (number * 1e4 + std::f64::consts::FRAC_1_PI).floor() as i64;
        bytes.extend_from_slice(&steps.to_le_bytes());
    }
}

/// What stands in for the trace of a lesson that draws no frames: the numbers in its code,
/// and the snapshots and pictures that its tests hold it to, of which some may be only `proposed`.
pub fn saved(root: &Path, id: ChapterId, proposed: &Files) -> Result<String> {
    let mut lines = format!("{HEADING}numbers in the code\n");
    for bits in numbers_in(root, &format!("crates/{}", id.package()))? {
        lines += &format!("{}\n", f64::from_bits(bits));
    }
    lines += &format!("{HEADING}saved files\n");
    let on_disk = [SNAPSHOTS, PICTURES].map(|folder| files_under(root, folder));
    let files: BTreeSet<_> = on_disk.iter().flatten().chain(proposed.keys()).collect();
    for file in files.into_iter().filter(|file| is_saved_for(id, file)) {
        let bytes = proposed
            .get(file)
            .cloned()
            .map_or_else(|| fs::read(root.join(file)), Ok)?;
        let sum = match file.ends_with(".snap") {
            true => checksum(snapshot_body(&bytes)),
            false => checksum(bytes),
        };
        lines += &format!("{file} {sum}\n");
    }
    Ok(lines)
}

/// Whether `file` is one of the chapter's snapshots or saved pictures.
pub fn is_saved_for(id: ChapterId, file: &str) -> bool {
    file.starts_with(&format!("{SNAPSHOTS}/demo{id}_")) && file.ends_with(".snap")
        || file.starts_with(&format!("{PICTURES}/{id}-")) && file.ends_with(".png")
}

/// The bits of each number with a decimal point. Naming one, moving it or writing it
/// twice changes nothing, and 0 and 1 come and go as formulas are tidied.
fn numbers_in(root: &Path, folder: &str) -> Result<BTreeSet<u64>> {
    let token = Regex::new(
        r#"//.*|(?s:/\*.*?\*/)|"(?:[^"\\]|\\.)*"|\b(\d[\d_]*\.\d[\d_]*(?:e-?\d+)?)"#,
    )?;
    let mut numbers = BTreeSet::new();
    for file in files_under(root, folder) {
        if matches!(language(&file), Some("rust" | "glsl")) {
            let code = Document::read(root, &file)?;
            let found = token.captures_iter(code.text()).filter_map(|found| {
                found.get(1)?.as_str().replace('_', "").parse::<f64>().ok()
            });
            numbers.extend(found.filter(|n| ![0.0, 1.0].contains(n)).map(f64::to_bits));
        }
    }
    Ok(numbers)
}

/// A snapshot's file without its header.
pub fn snapshot_body(file: &[u8]) -> String {
    let text = String::from_utf8_lossy(file).replace("\r\n", "\n");
    let body = text.split_once("\n---\n").map_or(&*text, |(_, body)| body);
    body.trim_end().to_owned()
}

/// CRC-32, which unlike the standard library's hash is the same in every release.
pub fn checksum(bytes: impl AsRef<[u8]>) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes.as_ref());
    format!("{:08x}", crc.sum())
}
