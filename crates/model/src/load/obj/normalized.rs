//! Hands `tobj` an OBJ file one statement at a time, in the one spelling that it reads
//! correctly. Feeding it so also tells us which line an error is on, and how far it is.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Read};

use tobj::LoadError;

use super::statements::Statements;
use crate::load::Outcome;
use crate::load::job::{Job, quote};

/// What the three numbers in a face's corner, `1/2/3`, refer to.
const LISTS: [&str; 3] = ["vertex", "texture coordinate", "normal"];

pub struct NormalizedObj<'a, 'job> {
    statements: Statements<'a>,
    length: usize,
    job: &'a mut Job<'job>,
    writer: Writer,
    /// How much of the writer's text `tobj` has taken.
    taken: usize,
    failure: Option<String>,
}

#[derive(Default)]
struct Writer {
    text: String,
    /// The length so far of each of the [`LISTS`].
    counts: [i64; 3],
    /// The highest index into each list that was past its end, and its line. The
    /// list may yet grow, so this is not an error until `tobj` says so.
    ahead: [(i64, usize); 3],
    /// Which lists the last face used.
    layout: [bool; 3],
    libraries: BTreeSet<String>,
    materials: BTreeSet<String>,
}

impl<'a, 'job> NormalizedObj<'a, 'job> {
    pub fn new(text: &'a str, job: &'a mut Job<'job>) -> Self {
        let (statements, writer) = (Statements::new(text), Writer::default());
        NormalizedObj {
            statements,
            length: text.len(),
            job,
            writer,
            taken: 0,
            failure: None,
        }
    }

    pub fn into_material_names(self) -> BTreeSet<String> {
        self.writer.materials
    }

    /// Says what `tobj` stopped at.
    pub fn explain(&self, error: LoadError) -> String {
        let list = match error {
            LoadError::FaceVertexOutOfBounds => 0,
            LoadError::FaceTexCoordOutOfBounds => 1,
            LoadError::FaceNormalOutOfBounds => 2,
            _ => {
                let Statements { line, written, unfinished, .. } = self.statements;
                let why = self.failure.as_deref();
                let why = why.unwrap_or("should hold only numbers, such as -1.5");
                let hint = if unfinished {
                    "; the file may be cut off"
                } else {
                    ""
                };
                return format!("line {line}, {}, {why}{hint}", quote(written));
            }
        };
        let (index, line) = self.writer.ahead[list];
        format!("line {line} {}", self.writer.out_of_range(list, index))
    }

    fn advance(&mut self) -> Outcome<()> {
        self.writer.text.clear();
        self.taken = 0;
        while self.writer.text.is_empty() {
            let (line, left) = (self.statements.line + 1, self.statements.bytes_left());
            if line % 4096 == 0 {
                self.job.report("reading", self.length - left, self.length);
            }
            let Some((keyword, rest)) = self.statements.next() else {
                break;
            };
            let oddity = self.writer.statement(keyword, rest, line)?;
            match oddity {
                Some(oddity) if self.statements.unfinished => {
                    return Err(format!("is a face with {oddity}"));
                }
                Some(oddity) => self.job.warn(format!("some faces have {oddity}")),
                None => {}
            }
        }
        Ok(())
    }
}

impl Writer {
    /// Writes the statement, if it matters. Returns what is odd about it, if a face.
    fn statement(
        &mut self,
        keyword: &str,
        rest: &str,
        line: usize,
    ) -> Outcome<Option<&'static str>> {
        if matches!(keyword, "v" | "vt" | "vn" | "f") && !rest.is_ascii() {
            let plain = |c: char| match c {
                '\u{2212}' => '-',
                _ if c.is_whitespace() => ' ',
                _ if c.is_ascii() => c,
                _ => '?',
            };
            let rest: String = rest.chars().map(plain).collect();
            return self.statement(keyword, &rest, line);
        }
        match keyword {
            "v" => self.vertex(rest)?,
            "vt" => {
                self.counts[1] += 1;
                // The second coordinate is optional, and `tobj` ignores a third.
                let second = if rest.is_empty() { "\n" } else { " 0\n" };
                self.text.extend(["vt ", rest, second]);
            }
            "vn" => {
                self.counts[2] += 1;
                self.text.extend(["vn ", rest, "\n"]);
            }
            "f" => return self.face(rest, line),
            "mtllib" if self.libraries.insert(rest.into()) => {
                self.text.extend(["mtllib ", rest, "\n"]);
            }
            "usemtl" if !rest.is_empty() => {
                self.materials.insert(rest.into());
                self.text.extend(["usemtl ", rest, "\n"]);
            }
            _ => {}
        }
        Ok(None)
    }

    fn vertex(&mut self, numbers: &str) -> Outcome<()> {
        let mut words = numbers.split_ascii_whitespace();
        let [x, y, z, r, g, b] = std::array::from_fn(|_| words.next().unwrap_or(""));
        if z.is_empty() {
            return Err("needs three numbers".into());
        }
        // Every spelling of NaN and of infinity has an n in it.
        if numbers.bytes().any(|byte| matches!(byte, b'n' | b'N')) {
            return Err("is not a finite position (NaN or infinity)".into());
        }
        // `tobj` needs a colour on every vertex or on none. Ours for "none" is -1.
        let colored = [r, g, b].iter().all(|level| level.parse::<f32>().is_ok());
        let [r, g, b] = if colored { [r, g, b] } else { ["-1", "0", "0"] };
        self.text
            .extend(["v ", x, " ", y, " ", z, " ", r, " ", g, " ", b, "\n"]);
        self.counts[0] += 1;
        Ok(())
    }

    fn face(&mut self, corners: &str, line: usize) -> Outcome<Option<&'static str>> {
        let (mut count, mut uses) = (0, [0; 3]);
        for corner in corners.split_ascii_whitespace() {
            count += 1;
            for (list, index) in corner.split('/').enumerate() {
                if list == 0 || !index.is_empty() {
                    self.check_index(list, index, line)?;
                    uses[list] += 1;
                }
            }
        }
        if count < 3 {
            return Ok(Some("fewer than three corners"));
        }
        let uneven = uses.iter().any(|&used| used != 0 && used != count);
        let layout = if uneven {
            [true, false, false]
        } else {
            uses.map(|n| n > 0)
        };
        // Within a group, `tobj` needs all faces to use the same lists.
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.text.push_str("g\n");
        }
        if !uneven {
            self.text.extend(["f ", corners, "\n"]);
            return Ok(None);
        }
        self.text.push('f');
        for corner in corners.split_ascii_whitespace() {
            self.text
                .extend([" ", corner.split('/').next().unwrap_or_default()]);
        }
        self.text.push('\n');
        Ok(Some("a normal or texture coordinate at only some corners"))
    }

    fn check_index(&mut self, list: usize, index: &str, line: usize) -> Outcome<()> {
        let (Some(&count), Ok(index)) = (self.counts.get(list), index.parse::<i64>())
        else {
            return Err("should list corners such as 1, 1/2 or 1/2/3".into());
        };
        // Exporters refer to texture coordinates and normals that they never wrote.
        let absent = list > 0 && count == 0;
        if index > i32::MAX.into() || !absent && (index == 0 || index < -count) {
            return Err(self.out_of_range(list, index));
        }
        if index > count.max(self.ahead[list].0) {
            self.ahead[list] = (index, line);
        }
        Ok(())
    }

    fn out_of_range(&self, list: usize, index: i64) -> String {
        let (name, count) = (LISTS[list], self.counts[list]);
        let range = match count {
            0 => "there are none".into(),
            _ => format!("they are numbered from 1 to {count}"),
        };
        format!("names {name} {index}, which is out of range: {range}")
    }
}

impl BufRead for NormalizedObj<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.taken == self.writer.text.len() {
            self.advance().map_err(|why| {
                self.failure = Some(why);
                io::ErrorKind::InvalidData
            })?;
        }
        Ok(&self.writer.text.as_bytes()[self.taken..])
    }

    fn consume(&mut self, amount: usize) {
        self.taken += amount;
    }
}

impl Read for NormalizedObj<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
