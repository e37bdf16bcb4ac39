//! Reads the rows of a PLY element, and picks out the properties that mean something.

use super::header::{Element, Number, Property};
use super::values::Values;
use crate::load::Outcome;
use crate::load::job::{Job, quote};

/// What a single number means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    X,
    Y,
    Z,
    NormalX,
    NormalY,
    NormalZ,
    U,
    V,
    Red,
    Green,
    Blue,
    Alpha,
    /// The ends of an edge.
    From,
    To,
    Texture,
    Unknown,
}

/// Where one property goes.
struct Column {
    kind: Number,
    length: Option<Number>,
    /// A [`Field`], or for a list, a place in [`Row::lists`].
    place: usize,
    /// What it is multiplied by, and what is then added.
    conversion: (f64, f64),
}

/// The row of an element that was read last.
pub struct Row {
    columns: Vec<Column>,
    fields: [f64; Field::Unknown as usize + 1],
    /// The corners, their texture coordinates, and any other list.
    lists: [Vec<f64>; 3],
    has: [bool; Field::Unknown as usize + 1],
    longest_list: usize,
}

impl Row {
    pub fn new(element: &Element, job: &mut Job) -> Row {
        let columns: Vec<Column> = element
            .properties
            .iter()
            .map(|it| column(it, job))
            .collect();
        let has = std::array::from_fn(|field| {
            columns
                .iter()
                .any(|it| it.length.is_none() && it.place == field)
        });
        let mut fields = [0.0; _];
        fields[Field::Alpha as usize] = 1.0;
        // A strip of one triangle takes four numbers.
        let longest_list = job.limits.triangles.saturating_mul(6);
        Row {
            columns,
            fields,
            lists: Default::default(),
            has,
            longest_list,
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.has[field as usize]
    }

    #[inline(always)]
    pub fn get<const N: usize>(&self, fields: [Field; N]) -> [f64; N] {
        fields.map(|field| self.fields[field as usize])
    }

    pub fn corners(&self) -> &[f64] {
        &self.lists[0]
    }

    pub fn corner_uvs(&self) -> &[[f64; 2]] {
        self.lists[1].as_chunks().0
    }

    #[inline(always)]
    pub fn read(&mut self, values: &mut impl Values) -> Outcome<()> {
        values.start_row()?;
        for &Column { kind, length, place, conversion: (factor, offset) } in
            &self.columns
        {
            let Some(length) = length else {
                self.fields[place] = values.next(kind)? * factor + offset;
                continue;
            };
            let (length, list) =
                (values.next(length)? as usize, &mut self.lists[place]);
            if length > self.longest_list {
                return Err(format!(
                    "it has a list of {length} numbers, which is past the limit"
                ));
            }
            list.clear();
            for _ in 0..length {
                list.push(values.next(kind)?);
            }
        }
        values.end_row()
    }
}

fn column(&Property { ref name, kind, length }: &Property, job: &mut Job) -> Column {
    let mut conversion = (1.0, 0.0);
    let place = match (length, &**name) {
        (Some(_), "vertex_indices" | "vertex_index") => 0,
        (Some(_), "texcoord") => 1,
        (Some(_), _) => {
            job.leave_out(&format!("the property {}", quote(name)));
            2
        }
        // A Gaussian splat's colour is the first term of a series, about middle grey.
        (None, "f_dc_0" | "f_dc_1" | "f_dc_2") => {
            job.leave_out("the sizes and opacities of its splats");
            conversion = (0.282_094_79, 0.5);
            Field::Red as usize + usize::from(name.as_bytes()[5] - b'0')
        }
        (None, _) => {
            let field = field(name);
            match field {
                Field::Red | Field::Green | Field::Blue | Field::Alpha => {
                    conversion.0 = kind.white().recip();
                }
                Field::Unknown => {
                    job.leave_out("properties other than shape and colour")
                }
                _ => {}
            }
            field as usize
        }
    };
    Column { kind, length, place, conversion }
}

fn field(name: &str) -> Field {
    match name.strip_prefix("diffuse_").unwrap_or(name) {
        "x" => Field::X,
        "y" => Field::Y,
        "z" => Field::Z,
        "nx" | "normal_x" => Field::NormalX,
        "ny" | "normal_y" => Field::NormalY,
        "nz" | "normal_z" => Field::NormalZ,
        "s" | "u" | "texture_u" | "texture_s" => Field::U,
        "t" | "v" | "texture_v" | "texture_t" => Field::V,
        "red" | "r" => Field::Red,
        "green" | "g" => Field::Green,
        "blue" | "b" => Field::Blue,
        "alpha" | "a" => Field::Alpha,
        "vertex1" => Field::From,
        "vertex2" => Field::To,
        "texnumber" => Field::Texture,
        _ => Field::Unknown,
    }
}
