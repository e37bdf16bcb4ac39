//! Chapter 9: two orders, and two readings.

use std::f64::consts::FRAC_PI_2;

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{
    apply, axes, flag, labelled_flag, rotation, small_paper, translation,
};
use crate::shared::readings::{
    STEP_NAMES, add_transport, desk, example_after, lay_tracing_paper, steps_taken,
};
use crate::trace::{Reading, ScenePanel, TracingPaper};

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("both-orders", both_orders),
    still!("two-readings", two_readings),
    live!("hand-over", hand_over),
];

fn both_orders() -> Drawn {
    let mut figure = Figure::new("The same two steps in both orders.");
    let (rotate, translate) = (rotation(FRAC_PI_2), translation((4.0, 0.0)));
    let orders = [
        ("Rotate, then translate", &rotate, &translate),
        ("Translate, then rotate", &translate, &rotate),
    ];
    for (title, first, second) in orders {
        let mut panel = Panel::sized(300.0, [-2.8, 7.2, -1.2, 7.2]);
        panel.title(title);
        panel.paper(1.0);
        let mut chain = rotation(0.0);
        let mut tip = flag(&mut panel, |at| at, MUTED);
        for (step, style) in [(first, SECOND), (second, ACCENT)] {
            if *step == rotate {
                let start = tip.y.atan2(tip.x);
                panel.arc_arrow(
                    (0.0, 0.0),
                    tip.magnitude(),
                    start,
                    start + FRAC_PI_2,
                    style.dashed(),
                );
            } else {
                panel.arrow(tip, apply(step, tip), style.dashed());
            }
            tip = apply(step, tip);
            chain = chain.follow(step);
            labelled_flag(&mut panel, &chain, style);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn two_readings() -> Drawn {
    let mut figure = Figure::new("One chain, top down and bottom up.");
    let bounds = [-2.5, 6.8, -2.6, 3.8];
    let (rotate, translate) = (rotation(FRAC_PI_2), translation((4.0, 0.0)));
    let whole = rotate.clone().follow(&translate);

    figure.note("Top down: the point moves");
    for (title, chain) in
        [("Plot", &rotation(0.0)), ("Rotate", &rotate), ("Translate", &whole)]
    {
        let mut panel = small_paper(title, bounds, 1.0);
        labelled_flag(&mut panel, chain, ACCENT);
        figure.panel(panel);
    }
    figure.note("Bottom up: the paper moves");
    for (title, chain) in
        [("Translate", &translate), ("Rotate", &whole), ("Plot", &whole)]
    {
        let mut panel = ScenePanel::on(small_paper(title, bounds, 1.0), None);
        TracingPaper { unit: 1.0, squares: 2 }.sheet(&mut panel, &chain.matrix());
        if title == "Plot" {
            labelled_flag(&mut panel, chain, ACCENT);
        }
        axes(&mut panel, chain, 2.0);
        panel.text(apply(chain, (1.6, 0.45)), "$x$", X);
        panel.text(apply(chain, (-0.45, 1.6)), "$y$", Y);
        figure.panel(panel.panel);
    }
    Ok(figure)
}

state! { struct HandOverArgs { at: Playhead = Playhead::at(0.0) } }

fn hand_over(args: &HandOverArgs) -> Drawn {
    let mut figure =
        Figure::new("The paper takes over the steps, and the flag stays put.");
    let taken = steps_taken(&args.at, 3)?;
    let whole = example_after(3.0, Reading::Point);
    let tip = vec2(2.0, 1.0);
    // The point keeps the first steps, and the paper has the rest.
    let split = |taken: f64| {
        let on_paper = apply(&example_after(3.0 - taken, Reading::Point), tip);
        (on_paper, example_after(taken, Reading::Paper))
    };

    let (mut panel, (on_paper, paper)) = (desk(), split(taken));
    lay_tracing_paper(&mut panel, &paper, 4);
    let [origin, knee, end] =
        [vec2(0.0, 0.0), vec2(on_paper.x, 0.0), on_paper].map(|at| apply(&paper, at));
    flag(&mut panel, |at| apply(&whole, at), ACCENT);
    for (from, to, length, style) in
        [(origin, knee, on_paper.x, X), (knee, end, on_paper.y, Y)]
    {
        panel.arrow(from, to, style.thick());
        panel.label((from + to) / 2.0, LabelSide::Auto, &num(length), style.thick());
    }
    panel.dot(end, ACCENT);
    figure.panel(panel.panel);

    let mut table = Table::new(&[
        "point's\nsteps",
        "paper's\nsteps",
        "on the\npaper",
        "on the\ndesk",
    ]);
    for row in 0..=3 {
        let (on_paper, paper) = split(row as f64);
        let (kept, given) = STEP_NAMES.split_at(3 - row);
        let [kept, given] = [kept, given].map(|steps| match steps {
            [] => "none".to_owned(),
            _ => steps.join(" → "),
        });
        let cells = [kept, given, pair(on_paper), pair(apply(&paper, on_paper))];
        if row as f64 == taken.round() {
            table.styled_row(&cells, ACCENT.solid());
        } else {
            table.row(&cells);
        }
    }
    figure.table(table);
    add_transport(&mut figure, &args.at, 3);
    Ok(figure)
}
