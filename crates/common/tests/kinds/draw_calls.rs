//! Each of OpenGL's ways to draw, and each program, in a trace.

use std::borrow::Cow;
use std::ptr::null;

use common::opengl::prelude::*;
use common::opengl::{Offscreen, capture};
use common::{DEFAULT_SIZE, Player};
use serde_json::Value;

/// Puts a vertex's number, its instance and a uniform where a trace will show them.
const SHADERS: [Source; 2] = [
    Source {
        file: "numbers.vert",
        text: Cow::Borrowed(
            "#version 330 core\nuniform float z;\n\
             void main() { gl_Position = vec4(gl_VertexID, gl_InstanceID, z, 1.0); }",
        ),
    },
    shader!("red.frag"),
];

/// Draws as the function that `N` picks.
#[derive(Clone, Default)]
struct Calls<const N: usize>;

impl<const N: usize> Lesson for Calls<N> {
    const TITLE: &str = "Draw calls";
}

impl<const N: usize> DrawInPasses for Calls<N> {
    type Gpu = Mesh;

    const PROGRAMS: &[ProgramSource] = &[
        ProgramSource { name: "a", shaders: SHADERS },
        ProgramSource { name: "b", shaders: SHADERS },
    ];

    fn set_up(&self) -> Result<Mesh, String> {
        Ok(Mesh::new(&[[0.0]; 2000], &[1], &[4, 2, 7]))
    }

    fn draw_passes(&self, _: &Mesh, programs: &Programs, _: Size) {
        [every_call, too_many, uniform_of_another][N](programs);
    }
}

fn every_call(programs: &Programs) {
    programs.bind("a");
    let (mode, kind) = (gl::LINES, gl::UNSIGNED_INT);
    let (counts, offsets) = ([1, 2], [null(), std::ptr::without_provenance(4)]);
    // SAFETY: the mesh is bound, and has these indices and vertices.
    unsafe {
        gl::DrawArrays(mode, 5, 2);
        gl::DrawArraysInstanced(mode, 5, 1, 2);
        gl::MultiDrawArrays(mode, [3, 8].as_ptr(), counts.as_ptr(), 2);
        gl::DrawElements(mode, 2, kind, null());
        gl::DrawElementsBaseVertex(mode, 1, kind, null(), 10);
        gl::DrawElementsInstanced(mode, 1, kind, null(), 2);
        gl::DrawElementsInstancedBaseVertex(mode, 1, kind, null(), 2, 20);
        gl::DrawRangeElements(mode, 0, 7, 3, kind, null());
        gl::DrawRangeElementsBaseVertex(mode, 0, 7, 1, kind, null(), 30);
        gl::MultiDrawElements(mode, counts.as_ptr(), kind, offsets.as_ptr(), 2);
        let bases = [40, 50];
        gl::MultiDrawElementsBaseVertex(
            mode,
            counts.as_ptr(),
            kind,
            offsets.as_ptr(),
            2,
            bases.as_ptr(),
        );
    }
}

fn too_many(programs: &Programs) {
    for name in ["a", "a", "a", "b"] {
        programs.bind(name);
        // SAFETY: the mesh is bound, and has these vertices.
        unsafe { gl::DrawArraysInstanced(gl::POINTS, 0, 300, 2) };
    }
}

fn uniform_of_another(programs: &Programs) {
    let b = programs.bind("b");
    programs.bind("a").set_float(c"z", 1.0);
    b.set_float(c"z", 2.0);
    // SAFETY: the mesh is bound, and has this vertex.
    let draw = || unsafe { gl::DrawArrays(gl::POINTS, 0, 1) };
    draw();
    b.bind();
    draw();
}

/// Its program, and its positions.
type DrawCall = (String, Vec<[f64; 4]>);

/// Each draw call, and whether any vertices were left out.
fn trace<const N: usize>() -> (Vec<DrawCall>, bool) {
    let trace = capture::record(&Player::with_gl::<Calls<N>>(), DEFAULT_SIZE).unwrap();
    let trace = trace.json(Value::Null);
    let draws = trace["primitives"].as_array().unwrap().iter().map(|draw| {
        let vertices = draw["vertices"].as_array().unwrap().iter();
        let clip =
            vertices.map(|it| serde_json::from_value(it["clip"].clone()).unwrap());
        (draw["program"].as_str().unwrap().to_owned(), clip.collect())
    });
    (draws.collect(), trace["truncated"] == true)
}

#[test]
fn no_draw_call_escapes_the_trace() {
    let describe = |(_, clip): &DrawCall| {
        let vertices = clip
            .iter()
            .map(|[vertex, instance, ..]| format!("{vertex}/{instance}"));
        vertices.collect::<Vec<_>>().join(" ")
    };
    let draws: Vec<String> = trace::<0>().0.iter().map(describe).collect();
    assert_eq!(
        draws.join(", "),
        "5/0 6/0, 5/0 5/1, 3/0, 8/0 9/0, 4/0 2/0, 14/0, 4/0 4/1, 24/0 24/1, 4/0 2/0 7/0, \
         34/0, 4/0, 2/0 7/0, 44/0, 52/0 57/0"
    );
}

#[test]
fn one_programs_vertices_do_not_crowd_out_anothers() {
    let (draws, truncated) = trace::<1>();
    let counts: Vec<_> = draws
        .iter()
        .map(|(name, clip)| (&**name, clip.len()))
        .collect();
    assert_eq!(counts, [("a", 600), ("a", 400), ("b", 600)]);
    assert_eq!(draws[1].1[399], [99.0, 1.0, 0.0, 1.0]);
    assert!(truncated);
}

#[test]
fn setting_a_uniform_binds_no_program() {
    let (draws, _) = trace::<2>();
    let found: Vec<_> = draws
        .iter()
        .map(|(name, clip)| (&**name, clip[0][2]))
        .collect();
    assert_eq!(found, [("a", 1.0), ("b", 2.0)]);
}

#[test]
fn drawing_works_again_after_a_trace() {
    trace::<2>();
    let context = Offscreen::new(Size { width: 4, height: 4 }).unwrap();
    let program = Program::new(&shader!("corner.vert"), &shader!("red.frag")).unwrap();
    program.bind();
    program.set_float(c"scale", 9.0);
    Mesh::new(&[[-1.0, -1.0], [1.0, -1.0], [0.0, 1.0]], &[2], &[0, 1, 2]).draw();
    assert_eq!(context.read().pixel(2, 2), [255, 0, 0]);
}

#[test]
fn two_programs_cannot_share_a_name() {
    let _context = Offscreen::new(DEFAULT_SIZE).unwrap();
    let twice = [(); 2].map(|()| ProgramSource { name: "a", shaders: SHADERS });
    assert_eq!(Programs::new(&twice).unwrap_err(), "two programs are named \"a\"");
}
