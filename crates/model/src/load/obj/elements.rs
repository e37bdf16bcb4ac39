//! An OBJ file's faces, lines and points: lists of corners such as `1/2/3`.

use super::Reader;
use crate::Topology;
use crate::load::Outcome;
use crate::load::normals::SmoothingGroup;
use crate::load::pool::{Corner, NONE};
use crate::load::scanner::Scanner;

/// What the three numbers of a corner refer to.
const LISTS: [&str; 3] = ["vertex", "texture coordinate", "normal"];
const FORM: &str = "should list corners such as 1, 1/2 or 1/2/3";

/// What earlier statements have said of the next element.
#[derive(Clone, Copy)]
pub struct Context {
    pub surface: usize,
    pub group: SmoothingGroup,
}

/// An element that names what the file has yet to list, and must be read again.
pub struct Postponed<'a> {
    text: Scanner<'a>,
    topology: Topology,
    context: Context,
    /// The lengths of the [`LISTS`] then, from which a negative index counts back.
    lengths: [usize; 3],
}

impl Reader<'_, '_> {
    #[inline(always)]
    pub(super) fn element(&mut self, topology: Topology) -> Outcome<()> {
        let (text, lengths) = (self.text, self.lengths());
        let highest = self.read_corners(lengths)?;
        if (0..3).all(|list| highest[list] <= lengths[list]) {
            return self.add_element(topology);
        }
        self.postponed.push(Postponed {
            text,
            topology,
            context: self.context,
            lengths,
        });
        self.job.limits.check_triangles(self.postponed.len())
    }

    pub(super) fn add_postponed(&mut self) -> Outcome<()> {
        let now = self.lengths();
        for Postponed { text, topology, context, lengths } in
            std::mem::take(&mut self.postponed)
        {
            (self.text, self.context, self.batch) = (text, context, None);
            let highest = self.read_corners(lengths)?;
            // Exporters refer to texture coordinates and normals that they never wrote.
            let is_past = |&list: &usize| {
                highest[list] > now[list] && (list == 0 || now[list] > 0)
            };
            if let Some(list) = (0..3).find(is_past) {
                let why = out_of_range(list, highest[list] as i64, now[list]);
                return Err(format!("line {} {why}", text.line_number()));
            }
            self.add_element(topology)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn lengths(&self) -> [usize; 3] {
        [self.pool.positions.len(), self.pool.uvs.len(), self.pool.normals.len()]
    }

    /// Fills `corners`, and returns the highest index into each list, counting from 1.
    #[inline(always)]
    fn read_corners(&mut self, lengths: [usize; 3]) -> Outcome<[usize; 3]> {
        // A copy can stay in the processor's registers.
        let (mut text, mut highest) = (self.text, [0; 3]);
        self.corners.clear();
        while text.has_word() {
            let position = place(&mut text, 0, lengths[0], &mut highest[0])?;
            let (mut uv, mut normal) = (NONE, NONE);
            if text.skip(b'/') {
                let mut is_last = text.skip(b'/');
                if !is_last && !text.is_at_end_of_word() {
                    uv = place(&mut text, 1, lengths[1], &mut highest[1])?;
                    is_last = text.skip(b'/');
                }
                if is_last && !text.is_at_end_of_word() {
                    normal = place(&mut text, 2, lengths[2], &mut highest[2])?;
                }
            }
            if !text.is_at_end_of_word() {
                return Err(text.fault(FORM));
            }
            self.job
                .limits
                .check_triangles(self.corners.len().saturating_sub(1))?;
            self.corners
                .push(Corner { position, uv, normal, color: position });
        }
        self.text = text;
        Ok(highest)
    }

    #[inline(always)]
    pub(super) fn batch(&mut self, topology: Topology) -> usize {
        match self.batch {
            Some((last, batch)) if last == topology => batch,
            _ => {
                let Context { surface, group } = self.context;
                let batch = self.builder.batch(surface, topology, group);
                self.batch.insert((topology, batch)).1
            }
        }
    }

    #[inline(always)]
    fn add_element(&mut self, topology: Topology) -> Outcome<()> {
        if self.corners.len() < topology.corners() {
            return self.put_up_with("too few corners");
        }
        let uses = |corner: &Corner| (corner.uv != NONE, corner.normal != NONE);
        if self
            .corners
            .iter()
            .any(|corner| uses(corner) != uses(&self.corners[0]))
        {
            self.put_up_with("a normal or texture coordinate at only some corners")?;
            for corner in &mut self.corners {
                (corner.uv, corner.normal) = (NONE, NONE);
            }
        }
        let batch = self.batch(topology);
        self.indices.clear();
        for &corner in &self.corners {
            self.indices
                .push(self.pool.vertex(corner, batch, &mut self.builder)?);
        }
        let (builder, indices) = (&mut self.builder, &self.indices);
        match topology {
            Topology::Triangles => builder.add_face(batch, indices),
            Topology::Lines => indices
                .array_windows::<2>()
                .try_for_each(|&it| builder.add(batch, it)),
            Topology::Points => {
                indices.iter().try_for_each(|&it| builder.add(batch, [it]))
            }
        }
    }

    /// At the very end of the file, an odd element means that the rest is missing.
    #[cold]
    fn put_up_with(&mut self, oddity: &str) -> Outcome<()> {
        if self.text.is_finished() {
            return Err(self.text.fault(&format!("has {oddity}")));
        }
        self.job.warn(format!("some faces have {oddity}"));
        Ok(())
    }
}

/// Reads an index, and returns the place that it names in a list that is `length` long.
#[inline(always)]
fn place(
    text: &mut Scanner,
    list: usize,
    length: usize,
    highest: &mut usize,
) -> Outcome<u32> {
    let index = text.integer().ok_or_else(|| text.fault(FORM))?;
    let from_one = if index < 0 {
        length as i64 + index + 1
    } else {
        index
    };
    if (1..=i32::MAX.into()).contains(&from_one) {
        *highest = (from_one as usize).max(*highest);
        Ok(from_one as u32 - 1)
    } else if list > 0 && length == 0 {
        Ok(NONE)
    } else {
        Err(text.fault(&out_of_range(list, index, length)))
    }
}

#[cold]
fn out_of_range(list: usize, index: i64, length: usize) -> String {
    let range = match length {
        0 => "there are none".into(),
        _ => format!("they are numbered from 1 to {length}"),
    };
    format!("names {} {index}, which is out of range: {range}", LISTS[list])
}
