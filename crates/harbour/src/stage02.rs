//! The harbour after chapter 2: sea, sky and a boat, in triangles.

use common::prelude::*;

use crate::flat::*;
use crate::palette::*;

// doc-region-begin boat
const ONE_BOAT: &[Cutout] = &[
    // The big sail, the small sail and the flag.
    shape(CREAM, &[[-9.0, -35.0], [-9.0, -12.0], [-21.0, -34.5]]),
    shape(GOLD, &[[-8.0, -35.0], [3.0, -35.5], [-8.0, -14.0]]),
    shape(RED, &[[-8.5, -12.0], [-8.5, -10.0], [-13.0, -11.0]]),
    // The hull has four corners, so it is two triangles.
    shape(RED, &[[-18.0, -40.0], [-1.0, -40.0], [4.0, -36.0], [-21.0, -36.5]]),
];
// doc-region-end boat

const ITS_REFLECTION: &[Cutout] = &[
    shape(mix(RED, SEA[6], 0.72), &[[-18.0, -40.0], [-16.0, -42.0], [-1.0, -40.0]]),
    shape(reflected(CREAM), &[[-18.0, -43.0], [-12.0, -44.0], [-4.0, -43.0]]),
    shape(reflected(CREAM), &[[-14.0, -45.0], [-8.0, -45.8], [-5.0, -45.0]]),
    shape(reflected(CREAM), &[[-13.0, -47.0], [-11.0, -47.6], [-8.0, -47.0]]),
];

/// The state of the scene. So far there is none.
#[derive(Clone, Default)]
pub struct Demo;

impl Lesson for Demo {
    const TITLE: &str = "The harbour, in triangles";
}

/// From the back to the front.
const PICTURE: &[&[Cutout]] = &[
    SKY_BANDS,
    STARS,
    FULL_MOON,
    SEA_BANDS,
    MOONLIGHT,
    RIPPLES,
    FAR_HILLS,
    HEADLAND,
    LIGHTHOUSE,
    ITS_REFLECTION,
    ONE_BOAT,
];

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        for shapes in PICTURE {
            draw_on_paper(gl, shapes);
        }
    }
}

// doc-region-begin draw on paper
fn draw_on_paper(gl: &mut Frame, shapes: &[Cutout]) {
    for shape in shapes {
        gl.color(shape.color);
        gl.begin(Mode::TriangleFan);
        for &[x, y] in shape.corners {
            gl.vertex(Vertex { x: x / 80.0, y: y / 50.0 });
        }
        gl.end();
    }
}
// doc-region-end draw on paper
