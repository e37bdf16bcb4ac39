//! A tree from one branch.

mod solution;
mod starter;

use spaces::Step;

use crate::kit::*;

type Work =
    fn(&mut Frame, &mut FunctionStack, fn(&mut Frame, &FunctionStack), u32, f64);

fn branch(gl: &mut Frame, stack: &FunctionStack) {
    polygon(gl, YELLOW, rectangle(-5.0, 5.0, 0.0, 50.0).map(|it| stack.apply(it)));
}

/// A tree whose edges take the scale, the turn and the move in this `order`.
fn tree(
    gl: &mut Frame,
    stack: &mut FunctionStack,
    levels: u32,
    spread: f64,
    order: [usize; 3],
    pop: bool,
) {
    branch(gl, stack);
    for angle in [spread, -spread].into_iter().filter(|_| levels > 1) {
        let steps = [
            Step::Scale(vec2(0.7, 0.7).into()),
            Step::Rotate(angle),
            Step::Translate(vec2(0.0, 50.0).into()),
        ];
        let edge = order
            .iter()
            .fold(Chain::from_space("branch"), |it, &n| it.step(steps[n]));
        stack.push(edge.in_space("branch"));
        tree(gl, stack, levels - 1, spread, order, pop);
        if pop {
            stack.pop();
        }
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_tree)
        .cases(
            ["levels", "spread"],
            &[[6.0, 0.5], [1.0, 0.5], [2.0, 1.0], [4.0, 0.3]],
            |work, [levels, spread], scene| {
                let mut stack = FunctionStack::new();
                let planted = Chain::from_space("branch").translate(vec2(0.0, -70.0));
                stack.push(planted.scale(vec2(0.012, 0.012)).in_space("NDC"));
                scene.count_vertices();
                work(scene.gl(), &mut stack, branch, levels as u32, spread);
            },
        )
        .vary(&["levels"], 1.0..=5.0, 1.0)
        .vary(&["spread"], 0.1..=1.5, 0.01)
        .starter(starter::draw_tree, "There is only a trunk.")
        .alternative(|gl, stack, _, levels, spread| {
            tree(gl, stack, levels, -spread, [0, 1, 2], true)
        })
        .mistake(
            |_, _, _, _, _| panic!("attempt to subtract with overflow"),
            "Nothing stops the tree from calling itself, so `levels` has gone below \
             0. A tree of no levels draws nothing.",
        )
        .mistake(
            |gl, stack, draw, levels, spread| {
                solution::draw_tree(gl, stack, draw, levels + 1, spread)
            },
            "There is one level too many. A tree of 1 level is a bare trunk.",
        )
        .mistake(
            |gl, stack, _, levels, spread| {
                tree(gl, stack, levels, spread, [0, 1, 2], false)
            },
            "The second branch grows from the end of the first. Every push needs a \
             pop, to get back to the fork.",
        )
        .mistake(
            |gl, stack, _, levels, spread| {
                tree(gl, stack, levels, spread, [2, 1, 0], true)
            },
            "The chain's steps are in the order that moves the paper. Within a \
             chain the point moves: shrink it, turn it, then take it to the tip.",
        )
        .mistake(
            |gl, stack, _, levels, spread| {
                tree(gl, stack, levels, spread, [1, 2, 0], true)
            },
            "The branches start part of the way up their parent. The tip is 50 up \
             in the parent's units, so that step comes after the scale.",
        )
}
