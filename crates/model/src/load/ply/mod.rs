//! PLY files, text and binary, which scanners write.

mod header;
mod rows;
mod values;

use crate::load::Outcome;
use crate::load::builder::Builder;
use crate::load::job::{Job, quote};
use crate::load::memory::reserve;
use crate::load::normals::SmoothingGroup;
use crate::load::pool::{Corner, NONE, Pool};
use crate::load::scanner::{self, Scanner};
use crate::load::surface::{Map, Surface};
use crate::{Alpha, Topology};
use header::{Element, Encoding, Header};
use rows::{Field, Row};
use values::{Binary, Values};

pub fn read(bytes: &[u8], job: &mut Job) -> Outcome<Builder> {
    let bytes = scanner::without_mark(bytes);
    let mut text = Scanner::new(&bytes);
    let header = header::read(&mut text)?;
    check_counts(&header, bytes.len(), job)?;
    let reader = Reader::new(&header, job)?;
    if header.encoding == Encoding::Text {
        return reader.read(&header, text);
    }
    // The first number's first byte may be a line feed, so only one ending is passed.
    while text.skip(b' ') {}
    text.skip(b'\r');
    if !(bytes.starts_with(b"ply\r") && bytes[4] != b'\n') {
        text.skip(b'\n');
    }
    let is_big_endian = header.encoding == Encoding::BigEndian;
    reader.read(&header, Binary::new(&bytes[text.progress().0..], is_big_endian))
}

fn check_counts(header: &Header, bytes: usize, job: &Job) -> Outcome<()> {
    for Element { name, rows, properties } in &header.elements {
        match &**name {
            "vertex" => job.limits.check_triangles(rows / 3)?,
            "face" | "edge" => job.limits.check_triangles(*rows)?,
            _ => {}
        }
        if rows.saturating_mul(properties.len()) > bytes {
            let name = quote(name);
            return Err(format!("it is cut off: it is too short for {rows} of {name}"));
        }
    }
    Ok(())
}

struct Reader<'a, 'job> {
    job: &'a mut Job<'job>,
    builder: Builder,
    pool: Pool,
    /// The batch of the faces that take each texture, and last of those that take none.
    faces: Vec<usize>,
    /// Whether the vertices have texture coordinates, and colours.
    vertices_have: [bool; 2],
    indices: Vec<u32>,
}

impl<'a, 'job> Reader<'a, 'job> {
    fn new(header: &Header, job: &'a mut Job<'job>) -> Outcome<Self> {
        let mut builder = Builder::new(job.limits);
        for name in &header.textures {
            let color = job.add_picture_file(job.file, name)?.map(Map::repeating);
            builder.add_surface(Surface {
                color,
                guess_alpha: true,
                ..Surface::default()
            });
        }
        let surfaces = 0..=builder.add_surface(Surface::default());
        let batch = |surface| {
            builder.batch(surface, Topology::Triangles, SmoothingGroup::SMOOTH)
        };
        let faces = surfaces.map(batch).collect();
        let (pool, vertices_have, indices) = Default::default();
        Ok(Reader { job, builder, pool, faces, vertices_have, indices })
    }

    fn read(mut self, header: &Header, mut values: impl Values) -> Outcome<Builder> {
        let plain = header.textures.len();
        let lines = self
            .builder
            .batch(plain, Topology::Lines, SmoothingGroup::FLAT);
        let has_rows = |it: &&Element| it.rows > 0 && !it.properties.is_empty();
        for element in header.elements.iter().filter(has_rows) {
            let (row, rows) = (Row::new(element, self.job), element.rows);
            let values = &mut values;
            match &*element.name {
                "vertex" => {
                    let has_place = row.has(Field::X) && row.has(Field::Y);
                    if !has_place || !self.pool.positions.is_empty() {
                        return Err(
                            "it needs one element \"vertex\", with an x and a y".into(),
                        );
                    }
                    self.vertices_have = [row.has(Field::U), row.has(Field::Red)];
                    reserve(&mut self.pool.positions, rows)?;
                    self.each(row, rows, values, Self::vertex)?;
                }
                "face" => {
                    self.builder.expect(
                        self.faces[0],
                        rows,
                        self.pool.positions.len(),
                    )?;
                    self.each(row, rows, values, Self::face)?;
                }
                "tristrips" => self.each(row, rows, values, Self::strips)?,
                "edge" if row.has(Field::To) => {
                    self.each(row, rows, values, |reader, row| {
                        reader.edge(row, lines)
                    })?;
                }
                name => {
                    self.job.leave_out(&format!("the element {}", quote(name)));
                    self.each(row, rows, values, |_, _| Ok(()))?;
                }
            }
        }
        if !values.is_finished() {
            self.job.warn(
                "there is more than the header declares, and the rest is left out",
            );
        }
        if self.builder.is_empty() {
            self.add_points(plain)?;
        }
        if !self.pool.colors.is_empty() {
            self.finish_colors();
        }
        Ok(self.builder)
    }

    #[inline(always)]
    fn each(
        &mut self,
        mut row: Row,
        rows: usize,
        values: &mut impl Values,
        add: impl Fn(&mut Self, &Row) -> Outcome<()>,
    ) -> Outcome<()> {
        for done in 0..rows {
            if done % 4096 == 0 {
                let (done, total) = values.progress();
                self.job.report("reading", done, total);
            }
            row.read(values)?;
            add(self, &row)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn vertex(&mut self, row: &Row) -> Outcome<()> {
        self.pool
            .positions
            .push(row.get([Field::X, Field::Y, Field::Z]));
        if row.has(Field::NormalX) {
            let normal = row.get([Field::NormalX, Field::NormalY, Field::NormalZ]);
            self.pool.normals.push(normal.map(|n| n as f32));
        }
        if row.has(Field::U) {
            self.pool
                .uvs
                .push(row.get([Field::U, Field::V]).map(|n| n as f32));
        }
        self.own_color(row);
        Ok(())
    }

    /// Keeps the row's colour, if it has one, and returns its place.
    #[inline(always)]
    fn own_color(&mut self, row: &Row) -> Option<u32> {
        row.has(Field::Red).then(|| {
            let color = row.get([Field::Red, Field::Green, Field::Blue, Field::Alpha]);
            self.pool.colors.push(color.map(|n| n as f32));
            self.pool.colors.len() as u32 - 1
        })
    }

    /// The vertex at `index`, with its face's or edge's own attributes if there are any.
    #[inline(always)]
    fn corner(
        &mut self,
        index: f64,
        [uv, color]: [Option<u32>; 2],
        batch: usize,
    ) -> Outcome<u32> {
        let count = self.pool.positions.len();
        if !(0.0..count as f64).contains(&index) {
            return Err(format!(
                "index {index} is out of range: there are {count} vertices"
            ));
        }
        let position = index as u32;
        let [vertex_uv, vertex_color] = self
            .vertices_have
            .map(|has| if has { position } else { NONE });
        let (uv, color) = (uv.unwrap_or(vertex_uv), color.unwrap_or(vertex_color));
        self.pool.vertex(
            Corner { position, uv, normal: position, color },
            batch,
            &mut self.builder,
        )
    }

    #[inline(always)]
    fn face(&mut self, row: &Row) -> Outcome<()> {
        if row.corners().len() < 3 {
            self.job.warn("some faces have too few corners");
            return Ok(());
        }
        let [texture] = row.get([Field::Texture]);
        let batch = self.faces[(texture as usize).min(self.faces.len() - 1)];
        let color = self.own_color(row);
        self.indices.clear();
        for (n, &index) in row.corners().iter().enumerate() {
            let uv = row.corner_uvs().get(n).map(|uv| {
                self.pool.uvs.push(uv.map(|n| n as f32));
                self.pool.uvs.len() as u32 - 1
            });
            let vertex = self.corner(index, [uv, color], batch)?;
            self.indices.push(vertex);
        }
        self.builder.add_face(batch, &self.indices)
    }

    fn strips(&mut self, row: &Row) -> Outcome<()> {
        let batch = self.faces[0];
        for strip in row.corners().split(|&index| index == -1.0) {
            for (n, &[a, b, c]) in strip.array_windows().enumerate() {
                let [a, b] = if n % 2 == 0 { [a, b] } else { [b, a] };
                let mut corner = |index| self.corner(index, [None; 2], batch);
                let triangle = [corner(a)?, corner(b)?, corner(c)?];
                self.builder.add(batch, triangle)?;
            }
        }
        Ok(())
    }

    fn edge(&mut self, row: &Row, batch: usize) -> Outcome<()> {
        let ([from, to], own) =
            (row.get([Field::From, Field::To]), [None, self.own_color(row)]);
        let line = [self.corner(from, own, batch)?, self.corner(to, own, batch)?];
        self.builder.add(batch, line)
    }

    fn add_points(&mut self, surface: usize) -> Outcome<()> {
        // A scan's colours have the light in them already.
        self.builder.surfaces[surface].material.unlit = self.vertices_have[1];
        let batch = self
            .builder
            .batch(surface, Topology::Points, SmoothingGroup::FLAT);
        self.pool.add_as_points(batch, &mut self.builder)
    }

    fn finish_colors(&mut self) {
        self.builder.decode_colors();
        // A program that has no use for alpha may leave it at zero.
        let is_between = |color: &[f32; 4]| 0.0 < color[3] && color[3] < 0.99;
        if self.pool.colors.iter().any(is_between) {
            for surface in &mut self.builder.surfaces {
                surface.material.alpha = Alpha::Blend;
            }
        }
    }
}
