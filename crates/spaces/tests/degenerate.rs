//! Input with no answer is refused by name, and never becomes NaN.

use cgmath::{Matrix4, vec2, vec3};
use spaces::*;

fn complaint<T>(work: fn() -> T) -> String {
    let panic = std::panic::catch_unwind(work)
        .err()
        .expect("it should be refused");
    *panic.downcast().unwrap()
}

#[test]
fn each_cause_is_named() {
    fn volume(near: f64, far: f64) -> Volume {
        Volume::from([-1.0, 1.0, -1.0, 1.0, near, far])
    }
    type Build = fn() -> Chain;
    let chains: [(Build, &str); 7] = [
        (|| Chain::default().scale(vec3(1.0, 1.0, 0.0)), "a scale of 0 along z"),
        (|| Chain::default().rotate(f64::NAN), "rotate needs finite numbers"),
        (|| Chain::default().translate(vec2(f64::INFINITY, 0.0)), "but got inf"),
        (|| Chain::default().ortho(volume(2.0, 2.0)), "near = far"),
        (|| Chain::default().perspective(volume(2.0, 2.0)), "near = far"),
        (|| Chain::default().perspective(volume(0.0, 2.0)), "needs near > 0"),
        (|| Chain::default().perspective(volume(-1.0, -9.0)), "not a z value"),
    ];
    for (chain, cause) in chains {
        assert!(complaint(chain).contains(cause), "{cause}");
    }
    assert!(complaint(|| FunctionStack::new().pop()).contains("popped an empty stack"));
    assert!(complaint(|| MatrixStack::new().pop()).contains("popped an empty stack"));
    assert!(
        complaint(|| MatrixStack::new().push("flat", Matrix4::from_scale(0.0)))
            .contains("no inverse")
    );
    let astray =
        || FunctionStack::new().push(Chain::from_space("ship").in_space("world"));
    assert!(complaint(astray).contains("a push or a pop is missing"));
}

#[test]
fn the_plain_projections_refuse_the_same_volumes() {
    const POINT: Vertex3 = Vertex3 { x: 0.0, y: 0.0, z: -2.0 };
    assert!(
        complaint(|| POINT.ortho([-1.0, 1.0, -1.0, 1.0, 2.0, 2.0].into()))
            .contains("near = far")
    );
    assert!(
        complaint(|| POINT.perspective([-1.0, 1.0, -1.0, 1.0, 0.0, 2.0].into()))
            .contains("near > 0")
    );
}

#[test]
fn a_vertex_level_with_the_camera_has_no_ndc() {
    let frustum = Volume::from([-1.0, 1.0, -1.0, 1.0, 1.0, 10.0]);
    let level = Vertex3 { x: 1.0, y: 0.0, z: 0.0 }
        .in_space("camera")
        .perspective(frustum)
        .in_space(NDC);
    assert_eq!(level.at().divide(), None);
    assert!(
        level
            .trail()
            .to_string()
            .ends_with("none: not in front of the camera\n")
    );
}
