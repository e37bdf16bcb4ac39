//! Chapter 4b: a hit test, and centred text.

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] =
    &[live!("circle-hit", circle_hit), live!("centred-text", centred_text)];

state! {
    struct CircleHitArgs { click: Point = vec2(0.5, 0.5), radius: f64 = 0.6 }
}

fn circle_hit(args: &CircleHitArgs) -> Drawn {
    let mut figure = Figure::new("A click, and its distance from a circle's centre.");
    let radius = as_printed(figure.slider(&args.radius, "radius", 0.1..=0.8, 0.1)?, 2);
    let center = vec2(0.2, 0.1);
    let click = args.click.map(|it| as_printed(it.clamp(-1.0, 1.0), 2));
    let (across, up) =
        (as_printed(click.x - center.x, 2), as_printed(click.y - center.y, 2));
    let (sum, limit) =
        (as_printed(across * across + up * up, 4), as_printed(radius * radius, 4));
    let (style, verdict) = if sum <= limit {
        (GOOD, "a hit")
    } else {
        (BAD, "a miss")
    };

    let mut panel = Panel::new([-1.1, 1.1, -1.1, 1.1]);
    panel.grid(0.1);
    panel.circle(center, radius, style);
    let corner = vec2(click.x, center.y);
    panel.line(center, corner, X.thick());
    panel.line(corner, click, Y.thick());
    panel.line(center, click, INK.dashed());
    let away = vec2(across.signum(), up.signum());
    panel.label(
        (center + corner) / 2.0,
        LabelSide::towards((0.0, -away.y)),
        &num(across),
        X,
    );
    panel.label((corner + click) / 2.0, LabelSide::towards((away.x, 0.0)), &num(up), Y);
    panel.point(center, LabelSide::towards((-away.x, 0.0)), &pair(center), INK);
    panel.label(click, LabelSide::towards((0.0, away.y)), &pair(click), ACCENT);
    panel.handle(&args.click, "the click", click, 0.1, ACCENT);
    figure.panel(panel);
    figure.note(&format!(
        "{}² + {}² = {}\n{}² = {}, so it's {verdict}",
        term(across, 2),
        term(up, 2),
        num(sum),
        num(radius),
        num(limit)
    ));
    Ok(figure)
}

state! {
    struct CentredTextArgs { height: f64 = 0.2 }
}

fn centred_text(args: &CentredTextArgs) -> Drawn {
    const WORD: &str = "SCORE";
    let mut figure = Figure::new("A word of square letters, centred on the y axis.");
    let height = figure.slider(&args.height, "height", 0.1..=0.36, 0.02)?;
    let width = common::text_width(height, WORD);
    let start = spaces::Vertex { x: -width / 2.0, y: 0.0 };
    let mut gl = pipeline::Frame::new(common::DEFAULT_SIZE);
    common::draw_text(&mut gl, start, height, WORD);
    let quads = gl.vertices().as_chunks().0.iter();
    let dots: Vec<_> = quads
        .map(|[a, _, b, _]| [a.position.x, b.position.x, a.position.y, b.position.y])
        .collect();

    let mut panel = Panel::new([-1.15, 1.15, -0.3, 0.62]);
    panel.line((0.0, -0.12), (0.0, height + 0.04), MUTED.dashed());
    panel.label((0.0, -0.12), LabelSide::Below, "$x$ = 0", MUTED);
    for n in 0..WORD.len() {
        let left = start.x + n as f64 * height;
        panel.rect([left, left + height, 0.0, height], MUTED.hollow().thin());
    }
    panel.rects(&dots, INK.solid().borderless());
    let sum = equation(&format!("{} × {}", WORD.len(), num(height)), width);
    panel.brace((start.x, height + 0.05), (-start.x, height + 0.05), &sum, SECOND);
    panel.point(start, LabelSide::Below, &pair(start), ACCENT);
    figure.panel(panel);
    Ok(figure)
}
