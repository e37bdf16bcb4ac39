//! A PLY file's header, which lists its elements and the properties of each.

use crate::load::Outcome;
use crate::load::scanner::{self, Scanner};

pub struct Header {
    pub encoding: Encoding,
    pub elements: Vec<Element>,
    /// The pictures that `comment TextureFile` names.
    pub textures: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

/// A table: of vertices, say, or of faces.
pub struct Element {
    pub name: String,
    pub rows: usize,
    pub properties: Vec<Property>,
}

pub struct Property {
    pub name: String,
    pub kind: Number,
    /// For a list, the type of the length that comes before it.
    pub length: Option<Number>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Number {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    F64,
}

impl Number {
    fn named(name: &str) -> Option<Number> {
        Some(match name {
            "char" | "int8" => Number::I8,
            "uchar" | "uint8" => Number::U8,
            "short" | "int16" => Number::I16,
            "ushort" | "uint16" => Number::U16,
            "int" | "int32" => Number::I32,
            "uint" | "uint32" => Number::U32,
            "float" | "float32" => Number::F32,
            "double" | "float64" => Number::F64,
            _ => return None,
        })
    }

    /// The value that stands for a colour's full strength.
    pub fn white(self) -> f64 {
        match self {
            Number::F32 | Number::F64 => 1.0,
            Number::U16 => 65535.0,
            _ => 255.0,
        }
    }
}

/// Reads it, and leaves `text` at the end of its last word.
pub fn read(text: &mut Scanner) -> Outcome<Header> {
    let word = |text: &mut Scanner| scanner::text(text.word()).to_lowercase();
    if !text.find_word() || word(text) != "ply" {
        return Err("it is not PLY, which starts with the word \"ply\"".into());
    }
    let (mut encoding, mut elements, mut textures) =
        (None, Vec::<Element>::new(), vec![]);
    loop {
        text.next_line();
        if !text.find_word() {
            return Err("it is cut off: there is no \"end_header\"".into());
        }
        match &*word(text) {
            "end_header" => break,
            "format" => {
                encoding = Some(match &*word(text) {
                    "ascii" => Encoding::Text,
                    "binary_little_endian" => Encoding::LittleEndian,
                    "binary_big_endian" => Encoding::BigEndian,
                    _ => return Err(text.fault("names no format that PLY has")),
                });
            }
            "element" => {
                let name = word(text);
                let rows: u64 = word(text)
                    .parse()
                    .map_err(|_| text.fault("needs a name and a count"))?;
                let rows = rows.try_into().unwrap_or(usize::MAX);
                elements.push(Element { name, rows, properties: vec![] });
            }
            "property" => {
                let number = |name: String, text: &Scanner| {
                    Number::named(&name)
                        .ok_or_else(|| text.fault("names no type that PLY has"))
                };
                let (length, kind) = match word(text) {
                    list if list == "list" => {
                        (Some(number(word(text), text)?), word(text))
                    }
                    kind => (None, kind),
                };
                let (kind, name) = (number(kind, text)?, word(text));
                let element = elements
                    .last_mut()
                    .ok_or_else(|| text.fault("is in no element"))?;
                element.properties.push(Property { name, kind, length });
            }
            "comment" if word(text) == "texturefile" => textures.push(text.name()),
            // Not every program starts its remarks with "comment".
            _ => _ = text.name(),
        }
    }
    let encoding = encoding.ok_or("its header has no \"format\" line")?;
    Ok(Header { encoding, elements, textures })
}
