//! Chapter 16: the stack over time, worked out from the order of the trace.

use crate::prelude::*;
use crate::trace::SceneGraph;

pub(crate) const FIGURES: &[FigureSpec] = &[live!("stack-over-time", stack_over_time)];

/// What was done, and the spaces on the stack afterwards, from NDC up.
type StackOperation = (&'static str, Vec<usize>);

/// The fewest pushes and pops that visit the objects in turn, and then leave the last.
fn operations(graph: &SceneGraph) -> Result<Vec<StackOperation>, String> {
    let (mut operations, mut stack) = (Vec::new(), vec![SceneGraph::NDC]);
    for object in &graph.objects {
        let path: Vec<usize> = graph.lineage(object.space).into_iter().rev().collect();
        while !path.starts_with(&stack) {
            stack.pop();
            operations.push(("pop", stack.clone()));
        }
        for &space in &path[stack.len()..] {
            stack.push(space);
            operations.push(("push", stack.clone()));
        }
        operations.push(("draw", stack.clone()));
    }
    stack.pop();
    if stack.is_empty() {
        return Err("this chapter draws straight into NDC, with no stack".into());
    }
    operations.push(("pop", stack));
    Ok(operations)
}

state! { struct StackOverTimeArgs { moment: usize = 6 } }

fn stack_over_time(args: &StackOverTimeArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The stack after each push, draw and pop.");
    let graph = playback.scene()?;
    let operations = operations(&graph)?;
    let style = |space| match graph.style(space) {
        _ if space == graph.world() => SECOND,
        INK => MUTED,
        style => style,
    };
    let now = figure.stepper(&args.moment, operations.len());
    let (row, floor) = (38.0, 42.0);
    let level = |n: usize| floor + row * n as f64;

    let mut history = Panel::pixels(360.0, level(4) + 26.0);
    let width = 356.0 / operations.len() as f64;
    for (n, (action, stack)) in operations.iter().enumerate() {
        let (left, is_now) = (2.0 + width * n as f64, n + 1 == now);
        if is_now {
            history
                .rect([left, left + width, 1.0, level(4) + 24.0], ACCENT.borderless());
        }
        for (height, &space) in stack[1..].iter().enumerate() {
            let block = [
                left + 4.0,
                left + width - 4.0,
                level(height) + 2.0,
                level(height + 1) - 2.0,
            ];
            history.rect(block, style(space).thin());
        }
        let middle = left + width / 2.0;
        if *action == "draw" {
            history.dot((middle, level(stack.len() - 1) + 9.0), INK);
        }
        // On two lines by turns, since a word is wider than a column.
        history.text((middle, [29.0, 13.0][n % 2]), action, INK.borderless());
    }
    history.title("Through the frame");

    let mut detail = Panel::pixels(250.0, level(4) + 26.0);
    let (action, stack) = now
        .checked_sub(1)
        .map_or(("", &[SceneGraph::NDC][..]), |n| (operations[n].0, &operations[n].1));
    for (height, ends) in stack.windows(2).enumerate() {
        detail.rect(
            [35.0, 215.0, level(height) + 2.0, level(height + 1) - 2.0],
            style(ends[1]).thin(),
        );
        detail.text(
            (125.0, level(height) + row / 2.0),
            &format!("{} → {}", graph.name(ends[1]), graph.name(ends[0])),
            INK.borderless(),
        );
    }
    let (top, here) = (level(stack.len() - 1), graph.name(stack[stack.len() - 1]));
    detail.line((25.0, floor), (225.0, floor), INK);
    if action == "draw" {
        detail.text((125.0, top + 13.0), &format!("corners of {here}"), ACCENT);
        detail.arrow((232.0, top + 13.0), (232.0, 21.0), ACCENT);
    }
    detail.text((125.0, 21.0), &format!("current space: {here}"), INK);
    detail.title("At this moment");
    figure.panel(history);
    figure.panel(detail);
    Ok(figure)
}
