//! Chapter 29: light.

use std::f64::consts::{FRAC_PI_2, PI};

use pipeline::Color;

use super::ch28::gray;
use super::ch28b::{byte, encode};
use crate::prelude::*;
use crate::shared::screen::paint;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("beam-spread", beam_spread),
    live!("halfway-vector", halfway_vector),
    still!("inverse-square", inverse_square),
    live!("lamp-over-floor", lamp_over_floor),
    live!("stretched-normal", stretched_normal),
];

const ORIGIN: Point = vec2(0.0, 0.0);
const UP: Point = vec2(0.0, 1.0);

/// An arrow with its name at the tip.
fn named(panel: &mut Panel, from: Point, vector: Point, name: &str, style: Style) {
    panel.arrow(from, from + vector, style);
    panel.label_near(from + vector, LabelSide::towards(vector), name, style);
}

fn ground(panel: &mut Panel) {
    let [left, right, ..] = panel.bounds();
    panel.rect([left, right, -0.12, 0.0], MUTED.borderless());
    panel.line((left, 0.0), (right, 0.0), INK);
}

/// How far to the left of straight up a point is, in whole degrees, up to `most`.
fn tilt(point: Point, most: f64) -> f64 {
    (-point.x)
        .atan2(point.y)
        .to_degrees()
        .round()
        .clamp(-most, most)
}

fn tilted(degrees: f64) -> Point {
    polar(1.0, FRAC_PI_2 + degrees.to_radians())
}

state! { struct BeamSpreadArgs { sun: Point = tilted(60.0) * 2.3 } }

fn beam_spread(args: &BeamSpreadArgs) -> Drawn {
    let mut figure = Figure::new("A slanting beam covers more ground.");
    figure.hint("Drag the sun.");
    let degrees = tilt(*args.sun, 75.0);
    let (to_light, angle) = (tilted(degrees), degrees.to_radians());
    let mut panel = Panel::sized(360.0, [-2.7, 2.7, -0.95, 2.7]);
    let (half, across) = (0.5 / angle.cos(), polar(0.5, angle));
    panel.rect([-2.7, 2.7, -0.3, 0.0], gray(0.1));
    panel.rect([-half, half, -0.3, 0.0], gray(encode(angle.cos())));
    panel.rect([-2.7, 2.7, -0.3, 0.0], MUTED.hollow().thin());
    let (left, right) = (vec2(-half, 0.0), vec2(half, 0.0));
    let (from, to) = (to_light * 2.0 - across, to_light * 2.0 + across);
    panel.polygon([left, right, to, from], PADDLE2.borderless().faint());
    panel.arrow(from, left, PADDLE2);
    panel.arrow(to, right, PADDLE2);
    panel.brace((half, -0.32), (-half, -0.32), &num(2.0 * half), INK);
    named(&mut panel, ORIGIN, UP * 1.2, "$n$", SECOND);
    named(&mut panel, ORIGIN, to_light * 1.2, "$l$", ACCENT);
    if degrees.abs() > 20.0 {
        panel.angle(ORIGIN, FRAC_PI_2, FRAC_PI_2 + angle, "$θ$", INK);
    }
    panel.circle(to_light * 2.3, 0.22, PADDLE2.solid());
    panel.handle(&args.sun, "the sun", to_light * 2.3, 0.0, ACCENT);
    figure.panel(panel);
    let cosine = equation("$cos θ$", angle.cos());
    figure.note(&format!("At {}°, the brightness is {cosine}.", num(degrees.abs())));
    Ok(figure)
}

state! {
    struct HalfwayVectorArgs {
        lamp: Point = tilted(50.0) * 1.3,
        eye: Point = tilted(-20.0) * 1.3,
        shininess: f64 = 20.0,
    }
}

fn halfway_vector(args: &HalfwayVectorArgs) -> Drawn {
    let mut figure = Figure::new("The vector halfway between lamp and eye.");
    let shininess = figure.slider(&args.shininess, "Shininess", 5.0..=400.0, 5.0)?;
    figure.hint("Drag the lamp and the eye.");
    let [to_light, to_eye] = [&args.lamp, &args.eye].map(|it| tilted(tilt(**it, 80.0)));
    let halfway_to = |to_eye: Point| (to_light + to_eye).normalize();

    let mut panel = Panel::sized(360.0, [-1.6, 1.6, -0.15, 1.65]);
    let ways = (0..=120).map(|n| polar(1.0, PI * f64::from(n) / 120.0));
    let glints = ways.map(|way| way * halfway_to(way).y.powf(shininess));
    panel.polygon(glints.chain([ORIGIN]), PADDLE2.borderless());
    ground(&mut panel);
    let halfway = halfway_to(to_eye);
    let [l, h, e] = [to_light, halfway, to_eye].map(|v| v.y.atan2(v.x));
    panel.arc(ORIGIN, 0.35, h, l, ACCENT.thin());
    panel.arc(ORIGIN, 0.42, e, h, ACCENT.thin());
    named(&mut panel, ORIGIN, UP, "$n$", SECOND);
    named(&mut panel, ORIGIN, halfway, "$h$", ACCENT);
    panel.circle(to_light * 1.3, 0.12, PADDLE2.solid());
    for (arg, way, letter, name) in
        [(&args.lamp, to_light, "$l$", "lamp"), (&args.eye, to_eye, "$e$", "eye")]
    {
        named(&mut panel, ORIGIN, way, letter, INK);
        panel.handle(arg, &format!("the {name}"), way * 1.3, 0.0, INK);
        panel.label_near(way * 1.3 + UP * 0.08, LabelSide::Above, name, INK);
    }
    figure.panel(panel);
    let cosine = as_printed(halfway.y, 3);
    figure.note(&format!(
        "$n · h$ is {}. To the power {}, that is {}.",
        rounded(cosine, 3),
        num(shininess),
        rounded(cosine.powf(shininess), 2)
    ));
    Ok(figure)
}

fn inverse_square() -> Drawn {
    let mut figure =
        Figure::new("The same light covers one square, then four, then nine.");
    let view = View { yaw: -0.5, pitch: 0.2 };
    let at = |d: f64, y: f64, z: f64| view.at((1.7 * d, y, z));
    let mut panel = Panel::sized(360.0, [-0.4, 5.6, -2.1, 2.3]);
    let corners = |d: f64| {
        let signs = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
        signs.map(|(y, z)| at(d, y * d, z * d))
    };
    for (d, share) in [(3.0, "a ninth"), (2.0, "a quarter"), (1.0, "all")] {
        panel.polygon(corners(d), PADDLE2);
        let cuts = (0..=d as u8).map(|n| f64::from(n) - d / 2.0);
        let half = d / 2.0;
        let lines = cuts.flat_map(|cut| {
            [
                [at(d, cut, -half), at(d, cut, half)],
                [at(d, -half, cut), at(d, half, cut)],
            ]
        });
        panel.rules(lines, INK);
        let label = format!("$d$ = {}\n{share}", num(d));
        panel.text((at(d, 0.0, 0.0).x, -1.72), &label, INK);
    }
    panel.rules(corners(3.0).map(|corner| [ORIGIN, corner]), ACCENT.dashed());
    panel.circle(ORIGIN, 0.15, PADDLE2.solid());
    figure.panel(panel);
    Ok(figure)
}

state! {
    struct LampOverFloorArgs { lamp: Point = vec2(-2.0, 3.0), point: Point = vec2(2.0, 0.0) }
}

fn lamp_over_floor(args: &LampOverFloorArgs) -> Drawn {
    const STRENGTH: f64 = 8.0;
    /// Cells of the floor to a unit.
    const FINE: f64 = 5.0;
    let mut figure = Figure::new("A lamp, and the pool of light under it.");
    figure.hint("Drag the lamp, and the point on the floor.");
    let (lamp, point) =
        (vec2(args.lamp.x, args.lamp.y.max(1.0)), vec2(args.point.x, 0.0));
    let light_at =
        |x: f64| STRENGTH * lamp.y / (lamp - vec2(x, 0.0)).magnitude().powi(3);

    let mut panel = Panel::sized(360.0, [-6.0, 6.0, -1.2, 6.6]);
    panel.grid_over([-6.0, 6.0, 0.0, 6.6], 1.0, GRID);
    for n in -30..30 {
        let left = f64::from(n) / FINE;
        let light = light_at(left + 0.5 / FINE);
        let color = [1.0, 0.8, 0.5].map(|part| byte(encode((part * light).min(1.0))));
        // Each reaches under the next, so that no seam shows.
        panel.rect(
            [left, left + 2.0 / FINE, -1.2, 0.0],
            paint(Color::from_bytes(color)),
        );
    }
    panel.line(point, lamp, ACCENT.dashed());
    panel.label_near((point + lamp) / 2.0, LabelSide::Above, "$d$", ACCENT);
    named(&mut panel, point, UP * 1.2, "$n$", SECOND);
    panel.circle(lamp, 0.45, PADDLE2.solid());
    panel.handle(&args.lamp, "the lamp", lamp, 0.5, ACCENT);
    panel.handle(&args.point, "the point", point, 0.5, SECOND);
    figure.panel(panel);

    let d = as_printed((lamp - point).magnitude(), 2);
    let facing = as_printed(lamp.y / d, 2);
    let sum = format!("{} × {} / ({2} × {2})", num(STRENGTH), num(facing), num(d));
    let mut table = Table::new(&[]);
    table.row(&["distance, $d$", &num(d)]);
    table.row(&[
        "facing, $n · l$",
        &equation(&format!("{} / {}", num(lamp.y), num(d)), lamp.y / d),
    ]);
    table.styled_row(
        &["light", &equation(&sum, STRENGTH * facing / (d * d))],
        ACCENT.solid(),
    );
    figure.table(table);
    Ok(figure)
}

state! { struct StretchedNormalArgs { stretch: f64 = 2.0 } }

fn stretched_normal(args: &StretchedNormalArgs) -> Drawn {
    let mut figure = Figure::new("A roof's normal, after a stretch.");
    let k = figure.slider(&args.stretch, "Stretch", 0.5..=3.0, 0.25)?;
    let along = vec2(k, -1.0);
    let ways = [
        ("Multiply the normal’s $x$", k, num(k), BAD),
        ("Divide the normal’s $x$", 1.0 / k, format!("(1 / {})", num(k)), GOOD),
    ];
    for (title, x, written, style) in ways {
        let mut panel = Panel::sized(320.0, [-1.2, 3.3, -0.2, 2.1]);
        panel.title(title);
        panel.polygon([(-k, 0.0), (k, 0.0), (0.0, 1.0)], MUTED);
        panel.polyline([(-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)], MUTED.dashed().thin());
        panel.arrow(UP, UP + along, INK);
        panel.label_near(UP + along * 0.85, LabelSide::AboveRight, "$t$", INK);
        let (middle, normal) = (UP + along / 2.0, vec2(x, 1.0));
        named(&mut panel, middle, normal.normalize() * 1.2, "$n$", style.thick());
        let dot = as_printed(normal.dot(along), 6);
        if dot == 0.0 {
            panel.right_angle(middle, middle + normal, middle + along, INK);
        }
        let sum = format!("$n · t$ = {written} × {} + 1 × (−1)", num(k));
        panel.caption(&equation(&sum, dot));
        figure.panel(panel);
    }
    Ok(figure)
}
