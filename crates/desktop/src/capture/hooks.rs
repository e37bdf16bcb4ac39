//! Replaces the `gl` crate's `LinkProgram`, and each draw call of OpenGL 3.3. On a
//! thread that is not recording, the replacements draw as the driver's do.

use std::ffi::c_void;
use std::sync::OnceLock;

use gl::types::GLenum;

use super::{draw_call, is_recording};
use crate::Offscreen;

type Indices = *const c_void;

/// Every draw call is a case of one of these two.
struct Driver {
    arrays: unsafe extern "system" fn(GLenum, i32, i32, i32),
    elements: unsafe extern "system" fn(GLenum, i32, GLenum, Indices, i32, i32),
    link: unsafe extern "system" fn(u32),
}

static DRIVER: OnceLock<Driver> = OnceLock::new();

macro_rules! replace {
    ($($name:ident($($argument:ident: $type:ty),*) => $body:expr;)*) => {$({
        unsafe extern "system" fn replacement($($argument: $type),*) {
            // SAFETY: this reads no more than the caller asked the driver to.
            unsafe { $body }
        }
        gl::$name::load_with(|_| replacement as *const _);
    })*};
}

pub(super) fn install(context: &Offscreen) {
    // SAFETY: the fields have these functions' signatures.
    DRIVER.get_or_init(|| unsafe {
        Driver {
            arrays: context.function("glDrawArraysInstanced"),
            elements: context.function("glDrawElementsInstancedBaseVertex"),
            link: context.function("glLinkProgram"),
        }
    });
    replace! {
        LinkProgram(program: u32) => {
            if is_recording() {
                opengl::feedback::record_positions(program);
            }
            (DRIVER.wait().link)(program)
        };
        DrawArrays(mode: GLenum, first: i32, count: i32) => arrays(mode, first, count, 1);
        DrawArraysInstanced(mode: GLenum, first: i32, count: i32, instances: i32) =>
            arrays(mode, first, count, instances);
        MultiDrawArrays(mode: GLenum, first: *const i32, count: *const i32, draws: i32) =>
            for n in 0..draws as isize {
                arrays(mode, *first.offset(n), *count.offset(n), 1);
            };
        DrawElements(mode: GLenum, count: i32, kind: GLenum, at: Indices) =>
            elements(mode, count, kind, at, 1, 0);
        DrawElementsBaseVertex(mode: GLenum, count: i32, kind: GLenum, at: Indices, base: i32) =>
            elements(mode, count, kind, at, 1, base);
        DrawElementsInstanced(mode: GLenum, count: i32, kind: GLenum, at: Indices, instances: i32) =>
            elements(mode, count, kind, at, instances, 0);
        DrawElementsInstancedBaseVertex(
            mode: GLenum, count: i32, kind: GLenum, at: Indices, instances: i32, base: i32
        ) => elements(mode, count, kind, at, instances, base);
        DrawRangeElements(
            mode: GLenum, _start: u32, _end: u32, count: i32, kind: GLenum, at: Indices
        ) => elements(mode, count, kind, at, 1, 0);
        DrawRangeElementsBaseVertex(
            mode: GLenum, _start: u32, _end: u32, count: i32, kind: GLenum, at: Indices, base: i32
        ) => elements(mode, count, kind, at, 1, base);
        MultiDrawElements(
            mode: GLenum, count: *const i32, kind: GLenum, at: *const Indices, draws: i32
        ) => for n in 0..draws as isize {
            elements(mode, *count.offset(n), kind, *at.offset(n), 1, 0);
        };
        MultiDrawElementsBaseVertex(
            mode: GLenum, count: *const i32, kind: GLenum, at: *const Indices, draws: i32,
            base: *const i32
        ) => for n in 0..draws as isize {
            elements(mode, *count.offset(n), kind, *at.offset(n), 1, *base.offset(n));
        };
    }
}

unsafe fn arrays(mode: GLenum, first: i32, count: i32, instances: i32) {
    // SAFETY: `draw_call` asks for no more vertices than the caller did.
    draw_call(mode, count, instances, |mode, count, instances| unsafe {
        (DRIVER.wait().arrays)(mode, first, count, instances)
    });
}

unsafe fn elements(
    mode: GLenum,
    count: i32,
    kind: GLenum,
    at: Indices,
    instances: i32,
    base: i32,
) {
    // SAFETY: `draw_call` asks for no more indices than the caller did.
    draw_call(mode, count, instances, |mode, count, instances| unsafe {
        (DRIVER.wait().elements)(mode, count, kind, at, instances, base)
    });
}
