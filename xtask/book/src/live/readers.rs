//! The model readers, which a page loads when the reader first brings a model.

use std::fs;
use std::process::Stdio;

use anyhow::{Context, Result};
use live::pack;
use live::toolchain::{TARGET, Toolchain};
use serde_json::json;
use xtask::process::output;

use crate::cache;
use crate::site::Site;

/// The script's name in the site.
pub(super) const FILE: &str = "model-readers.js";
const WORKER: &str = "book/theme/models/worker.js";

/// The text of that file. This is a build of its own, since in the lessons' build cargo
/// would turn the readers on for demo30 too.
pub(super) fn script(site: &Site, toolchain: &Toolchain) -> Result<Vec<u8>> {
    let mut cargo = toolchain.cargo()?;
    cargo.args(["build", "--package=web-readers"]).args([
        "--profile=wasm",
        "--target-dir=target",
        "--target",
        TARGET,
    ]);
    output(cargo.stderr(Stdio::inherit()))
        .context("cannot compile the model readers")?;
    let wasm = fs::read(
        site.root
            .join(format!("target/{TARGET}/wasm/web_readers.wasm")),
    )?;
    let worker = fs::read_to_string(site.root.join(WORKER))?;
    let inputs = (&wasm, &worker, include_str!("readers.rs"), pack::RECIPE);
    let kept = site.root.join("target/book-engines/model-readers.packed");
    cache::latest(site.scratch, &kept, &inputs, || {
        let (glue, wasm) = pack::module(wasm.clone())?;
        let worker = format!(
            "{worker}\nfunction readersGlue(onProgress) {{\n{glue}\nreturn wasm_bindgen;\n}}\n"
        );
        let readers = json!({"worker": worker, "wasm": wasm});
        Ok(format!("window.modelReaders = {readers};\n").into_bytes())
    })
}
