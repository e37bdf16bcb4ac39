//! The bytes that a glTF file's JSON describes.

use std::borrow::Cow;
use std::collections::HashMap;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use gltf::Document;
use gltf::buffer::{Source, View};
use percent_encoding::percent_decode_str;

use super::meshopt;
use crate::load::Outcome;
use crate::load::job::{Job, quote};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub struct Buffers<'a> {
    buffers: Vec<Cow<'a, [u8]>>,
    /// By the number of the view.
    decompressed: HashMap<usize, Vec<u8>>,
}

impl<'a> Buffers<'a> {
    /// `blob` is a GLB file's binary chunk.
    pub fn load<'job: 'a>(
        document: &Document,
        mut blob: Option<Cow<'a, [u8]>>,
        job: &mut Job<'job>,
    ) -> Outcome<Self> {
        let compressed = || {
            document
                .views()
                .filter(|view| meshopt::of_view(view).is_some())
        };
        let mut total = compressed()
            .map(|view| view.length() as u64)
            .fold(0, u64::saturating_add);
        job.limits.check_bytes(total)?;

        let mut buffers = vec![];
        for buffer in document.buffers() {
            if meshopt::is_fallback(&buffer) {
                buffers.push(Cow::default());
                continue;
            }
            let mut name = format!("buffer {}", buffer.index());
            let bytes = match buffer.source() {
                Source::Bin => blob.take().ok_or("it is missing".into()),
                Source::Uri(uri) if is_embedded(uri) => embedded(uri).map(Cow::Owned),
                Source::Uri(uri) => {
                    name = format!("buffer {}", quote(uri));
                    let file = job.find(job.file, &file_name(uri, job));
                    file.and_then(|file| job.read(&file))
                }
            };
            let bytes =
                bytes.map_err(|why| format!("its {name} cannot be read: {why}"))?;
            let (has, needs) = (bytes.len(), buffer.length());
            if has < needs {
                return Err(format!(
                    "its {name} is cut off: it has {has} of {needs} bytes"
                ));
            }
            total += has as u64;
            job.limits.check_bytes(total)?;
            buffers.push(bytes);
        }

        let mut decompressed = HashMap::new();
        for view in compressed() {
            job.report("decompressing", view.index(), document.views().len());
            decompressed.insert(view.index(), meshopt::decode(&view, &buffers)?);
        }
        Ok(Buffers { buffers, decompressed })
    }

    pub fn view(&self, view: &View) -> Outcome<&[u8]> {
        if let Some(bytes) = self.decompressed.get(&view.index()) {
            return Ok(bytes);
        }
        let from_start = self.buffers[view.buffer().index()].get(view.offset()..);
        from_start
            .and_then(|bytes| bytes.get(..view.length()))
            .ok_or_else(|| {
                format!("buffer view {} runs past the end of its buffer", view.index())
            })
    }
}

pub fn is_embedded(uri: &str) -> bool {
    uri.starts_with("data:")
}

pub fn embedded(uri: &str) -> Outcome<Vec<u8>> {
    let data = uri
        .split_once(";base64,")
        .and_then(|(_, data)| BASE64.decode(data).ok());
    data.ok_or("its base64 text is damaged or cut off".into())
}

pub fn file_name<'a>(uri: &'a str, job: &Job) -> Cow<'a, str> {
    let name = percent_decode_str(uri).decode_utf8_lossy();
    // Not every exporter escapes a per cent sign in a file's name.
    if name == uri || job.files.find(job.file, &name).is_ok() {
        name
    } else {
        uri.into()
    }
}
