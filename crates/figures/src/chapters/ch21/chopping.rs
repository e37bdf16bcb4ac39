//! Chopping a line at the borders.

use pipeline::plane::{Outcode, clip_line};

use super::{VIEW, WINDOW};
use crate::prelude::*;
use crate::shared::windows::{
    border_name, draw_border, number_borders, vertex, with_borders,
};

pub fn one_chop() -> Drawn {
    let mut figure = Figure::new("Similar triangles find where a line crosses.");
    let [p, q] = [(7.0, 9.0), (11.0, 4.0)].map(vertex);
    let cut = clip_line(WINDOW, [p, q])?.chops[0].after[0];
    let mut panel = Panel::new([4.6, 12.6, 2.9, 9.9]);
    panel.frame();
    panel.polygon([p, vertex((p.x, q.y)), q], SECOND);
    panel.polygon([p, vertex((p.x, cut.y)), cut], ACCENT.solid().faint());
    draw_border(&mut panel, WINDOW.borders()[1], INK.dashed().thin());
    panel.label((12.6, 8.0), LabelSide::BelowLeft, "the top border, $y$ = 8", INK);
    panel.line(p, q, INK.thick());
    panel.brace((p.x, cut.y), p, &num(p.y - cut.y), ACCENT);
    panel.brace(cut, (p.x, cut.y), "?", ACCENT);
    panel.brace((6.1, q.y), (6.1, p.y), &num(p.y - q.y), SECOND);
    panel.brace(q, (p.x, q.y), &num(q.x - p.x), SECOND);
    panel.point(p, LabelSide::AboveRight, &format!("$P_0$ = {}", pair(p)), INK);
    panel.point(q, LabelSide::AboveRight, &format!("$P_1$ =\n{}", pair(q)), INK);
    panel.point(cut, LabelSide::AboveRight, &pair(cut), ACCENT);
    figure.panel(panel);
    Ok(figure)
}

state! {
    pub(super) struct StepByStepArgs {
        step: usize = 0,
        p0: Point = vec2(7.0, 9.0),
        p1: Point = vec2(11.0, 4.0),
    }
}

pub(super) fn step_by_step(args: &StepByStepArgs) -> Drawn {
    let mut figure = Figure::new("A line is clipped, a chop at a time.");
    let line = [*args.p0, *args.p1];
    let line = line.map(vertex);
    let chops = clip_line(WINDOW, line)?.chops;
    let step = figure.stepper(&args.step, chops.len());

    let mut panel = with_borders(340.0, VIEW, WINDOW);
    number_borders(&mut panel, WINDOW);
    let mut table = Table::new(&["", "$P_0$", "$P_1$", "OR", "AND"]);
    let states = chops
        .iter()
        .map(|chop| (chop.border.side.name(), chop.after));
    let (mut left, mut verdict, mut style) = (line, "", ACCENT);
    for (name, ends) in [("start", line)].into_iter().chain(states).take(step + 1) {
        let [p, q] = ends.map(|end| Outcode::of(end, WINDOW));
        let (either, both) = (Outcode(p.0 | q.0), Outcode(p.0 & q.0));
        let [p, q, or, and] = [p, q, either, both].map(|code| format!("`{code}`"));
        table.row(&[name, &p, &q, &or, &and]);
        (verdict, style) = match (either.0, both.0) {
            (0, _) => ("Accept.", GOOD),
            (_, 0) => ("Undecided.", ACCENT),
            _ => ("Reject.", BAD),
        };
        left = ends;
    }

    // Rows still to come keep their room, so that the buttons stay put.
    (step..chops.len()).for_each(|_| table.row(&["…"]));

    panel.polyline(line, MUTED.dashed());
    panel.polyline(left, style.thick());
    let mut note = verdict.to_owned();
    for chop in &chops[..step] {
        panel.dot(chop.after[chop.end], MUTED.hollow());
    }
    if let Some(chop) = chops[..step].last() {
        draw_border(&mut panel, chop.border, INK.thin());
        note = format!(
            "$P_{}$ is chopped at {}. {note}",
            chop.end,
            border_name(chop.border)
        );
    }
    for (n, arg) in [&args.p0, &args.p1].into_iter().enumerate() {
        panel.handle(arg, &format!("end {n}"), line[n], 0.5, INK);
        panel.label(line[n], LabelSide::Auto, &format!("$P_{n}$"), INK);
        panel.point(left[n], LabelSide::Auto, &pair(left[n]), style);
    }
    figure.panel(panel);
    figure.table(table);
    figure.note(&note);
    figure.hint("Drag either end.");
    Ok(figure)
}

pub fn endless_chop() -> Drawn {
    let mut figure = Figure::new("Rounding sends an end to and fro for ever.");
    // In steps from one `f64` to the next, measured from the corner.
    let (start, end, edge) = (-0.2_f64, 0.5_f64, 0.4_f64);
    let computed = start + (edge - start) * (end - start) / (end - start);
    let off = (computed - edge) / (edge.next_up() - edge);
    let (above, beside) = ((0.0, off), (off, 0.0));

    let window = [-9.0, 0.0, -9.0, 0.0].into();
    let mut panel = with_borders(340.0, [-2.4, 3.4, -1.6, 2.5], window);
    panel.line((-2.0, -2.0), (3.0, 3.0), MUTED);
    for (x, y) in (-2..=3).flat_map(|x| (-1..=2).map(move |y| (x, y))) {
        panel.dot((f64::from(x), f64::from(y)), MUTED.faint());
    }
    panel.curved_arrow((0.12, off), (off, 0.12), 0.25, BAD);
    panel.curved_arrow((off - 0.12, 0.03), (0.03, off - 0.12), 0.12, BAD);
    panel.point(above, LabelSide::Left, "chop at the right:\ntoo high", BAD);
    panel.point(beside, LabelSide::BelowRight, "chop at the top:\ntoo far right", BAD);
    panel.point((0.0, 0.0), LabelSide::BelowLeft, "(0.4, 0.4)", SECOND);
    panel.label((2.0, 2.0), LabelSide::BelowRight, "the line", MUTED);
    figure.panel(panel);
    Ok(figure)
}
