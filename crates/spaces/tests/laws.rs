//! What must hold of every chain, tried on seeded random ones.

use cgmath::{Matrix4, Rad, vec2, vec3};
use proptest::prelude::*;
use spaces::*;

fn number() -> impl Strategy<Value = f64> {
    -100.0..100.0
}

fn factor() -> impl Strategy<Value = f64> {
    prop_oneof![0.25..4.0, -4.0..-0.25]
}

fn vertex() -> impl Strategy<Value = Vertex3> {
    (number(), number(), number()).prop_map(|(x, y, z)| Vertex3 { x, y, z })
}

fn volume() -> impl Strategy<Value = Volume> {
    let span = || (number(), 1.0..50.0_f64);
    (span(), span(), 0.5..10.0_f64, 1.0..500.0_f64).prop_map(
        |((l, w), (b, h), near, depth)| {
            Volume::from([l, l + w, b, b + h, near, near + depth])
        },
    )
}

fn chain() -> impl Strategy<Value = Chain> {
    let axis = prop::sample::select(&[Axis::X, Axis::Y, Axis::Z]);
    let step = prop_oneof![
        (number(), number()).prop_map(|(x, y)| Step::Translate(vec2(x, y).into())),
        vertex().prop_map(|v| Step::Translate(vec3(v.x, v.y, v.z).into())),
        (factor(), factor()).prop_map(|(x, y)| Step::Scale(vec2(x, y).into())),
        (factor(), factor(), factor())
            .prop_map(|(x, y, z)| Step::Scale(vec3(x, y, z).into())),
        number().prop_map(Step::Rotate),
        (axis, number()).prop_map(|(axis, angle)| Step::RotateAbout(axis, angle)),
    ];
    prop::collection::vec(step, 0..8)
        .prop_map(|steps| steps.into_iter().fold(Chain::default(), Chain::step))
}

fn close(a: impl Into<Vertex4>, b: impl Into<Vertex4>) -> bool {
    let (a, b): ([f64; 4], [f64; 4]) = (a.into().into(), b.into().into());
    a.iter()
        .zip(b)
        .all(|(a, b)| (a - b).abs() <= 1e-6 * (1.0 + b.abs()))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn a_chain_then_its_inverse_changes_nothing(chain in chain(), v in vertex(), volume in volume()) {
        for chain in [chain.clone(), chain.clone().ortho(volume), chain.perspective(volume)] {
            prop_assert!(close(chain.inverse().apply(chain.apply(v)).at(), v));
        }
    }

    #[test]
    fn a_chain_equals_its_matrix(chain in chain(), v in vertex(), volume in volume()) {
        for chain in [chain.clone(), chain.clone().ortho(volume), chain.perspective(volume)] {
            prop_assert!(close(chain.apply(v).at(), Vertex4::from(v).multiply(chain.matrix())));
        }
    }

    #[test]
    fn the_projections_equal_cgmaths(v in vertex(), volume in volume(), angle in 0.1..3.0, aspect in 0.2..5.0) {
        let Volume { left, right, bottom, top, near, far } = volume;
        let theirs = |matrix: Matrix4<f64>| Vertex4::from(v).multiply(matrix);
        prop_assert!(close(v.ortho(volume), theirs(cgmath::ortho(left, right, bottom, top, near, far))));
        prop_assert!(close(v.perspective(volume), theirs(cgmath::frustum(left, right, bottom, top, near, far))));
        let ours = v.perspective(Volume::field_of_view(angle, aspect, near, far));
        prop_assert!(close(ours, theirs(cgmath::perspective(Rad(angle), aspect, near, far))));
    }

    #[test]
    fn both_stacks_compose_their_edges(outer in chain(), inner in chain(), v in vertex()) {
        let (mut functions, mut matrices) = (FunctionStack::new(), MatrixStack::new());
        for (from, edge, to) in [("world", &outer, NDC), ("ship", &inner, "world")] {
            functions.push(Chain::from_space(from).follow(edge).in_space(to));
            matrices.push(from, edge.matrix());
        }
        let expected = outer.apply(inner.apply(v)).at();
        prop_assert!(close(functions.apply(v).at(), expected) && close(matrices.apply(v).at(), expected));
        functions.pop();
        matrices.pop();
        let expected = outer.apply(v).at();
        prop_assert!(close(functions.apply(v).at(), expected) && close(matrices.apply(v).at(), expected));
    }

    #[test]
    fn each_rotation_is_rotate_z_with_the_axes_renamed(v in vertex(), angle in number()) {
        let renamed = |Vertex3 { x, y, z }| Vertex3 { x: y, y: z, z: x };
        prop_assert_eq!(renamed(v.rotate_x(angle)), renamed(v).rotate_z(angle));
        prop_assert_eq!(renamed(renamed(v.rotate_y(angle))), renamed(renamed(v)).rotate_z(angle));
    }

    #[test]
    fn the_way_back_undoes_apply(outer in chain(), inner in chain(), v in vertex()) {
        let mut stack = FunctionStack::new();
        stack.push(Chain::from_space("world").follow(&outer).in_space(NDC));
        stack.push(Chain::from_space("ship").follow(&inner).in_space("world"));
        prop_assert!(close(stack.inverse().apply(stack.apply(v).at()).at(), v));
        prop_assert!(stack.inverse().spaces().eq([NDC, "world", "ship"]));
    }

    #[test]
    fn our_perspective_matrix_equals_cgmaths(volume in volume(), angle in 0.1..3.0, aspect in 0.2..5.0) {
        let Volume { near, far, .. } = volume;
        let ours = Step::Perspective(Volume::field_of_view(angle, aspect, near, far)).matrix();
        let theirs = cgmath::perspective(Rad(angle), aspect, near, far);
        prop_assert!((0..4).all(|column| close(ours[column], theirs[column])));
    }

    #[test]
    fn leaving_no_trail_changes_no_number(chain in chain(), v in vertex()) {
        let quiet = without_trails(|| chain.apply(v));
        prop_assert_eq!(quiet.at(), chain.apply(v).at());
        prop_assert!(quiet.trail().chain.links().is_empty());
    }
}
