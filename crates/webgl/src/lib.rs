//! Sends the `gl` crate's calls out of WebAssembly. Each goes as its name and its
//! arguments, and the scripts in `book/theme/webgl` carry it out in WebGL2.
//! `docs/webgl.md` lists the differences.

mod functions;
mod number;

use std::ffi::c_void;

use gl::types::GLenum;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Defined beside the glue. A pointer travels as its address.
    #[wasm_bindgen(js_name = callGl)]
    fn call_gl(name: &str, arguments: &[f64]) -> f64;
}

/// Loads every function of OpenGL 3.3 core. Those that WebGL2 lacks are sent as well, so
/// that the page can name them.
pub fn load() {
    functions::load();
    gl::GetString::load_with(|_| get_string as *const c_void);
}

/// Its answer must lie in Rust's memory, where a script cannot put it.
extern "system" fn get_string(name: GLenum) -> *const u8 {
    let text = match name {
        gl::VENDOR => c"the browser",
        gl::RENDERER => c"WebGL2",
        gl::VERSION => c"3.3 on WebGL2",
        gl::SHADING_LANGUAGE_VERSION => c"3.30 on GLSL ES 3.00",
        _ => return std::ptr::null(),
    };
    text.as_ptr().cast()
}
