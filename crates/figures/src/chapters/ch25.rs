//! Chapter 25: transparency. Each colour here comes from the pipeline's own blending.

use pipeline::merge::{Blend, Pixel};
use pipeline::raster::Fragment;
use pipeline::{Color, DepthFunc};

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("alpha-coverage", alpha_coverage),
    live!("glass-order", glass_order),
    still!("crossed-panes", crossed_panes),
];

fn paint(color: [u8; 3]) -> Style {
    crate::shared::screen::paint(Color::from_bytes(color))
}

fn amounts(color: Color) -> String {
    tuple(&[color.r, color.g, color.b].map(f64::from))
}

state! { struct AlphaCoverageArgs { alpha: f64 = 0.25 } }

fn alpha_coverage(args: &AlphaCoverageArgs) -> Drawn {
    let mut figure = Figure::new("Blue specks on a yellow pixel, and their average.");
    let alpha = figure.slider(&args.alpha, "$α$", 0.0..=1.0, 0.05)?;
    let (source, destination) = (Color::rgb(0.0, 0.0, 1.0), Color::rgb(1.0, 0.8, 0.0));
    let mixed = Blend::OVER.mix(Color { a: alpha as f32, ..source }, destination);
    let all = [0.0, 10.0, 0.0, 10.0];

    let mut close = Panel::sized(140.0, all);
    close.title("Close up");
    close.rect(all, paint(destination.to_bytes()));
    let specks = (alpha * 100.0).round() as u32;
    // This visits each of the 100 cells once, in a scattered order.
    let cells = (0..specks).map(|n| (n * 37 + n * n * 30) % 100);
    let square = |cell: u32| {
        let (x, y) = (f64::from(cell % 10), f64::from(cell / 10));
        [x, x + 1.0, y, y + 1.0]
    };
    close.rects(&cells.map(square).collect::<Vec<_>>(), paint(source.to_bytes()));
    close.caption(&format!("{specks} in 100 are blue"));

    let mut far = Panel::sized(140.0, all);
    far.title("As one pixel");
    far.rect(all, paint(mixed.to_bytes()));
    far.caption(&amounts(mixed));

    figure.panel(close);
    figure.panel(far);
    let [source, destination, mixed] = [source, destination, mixed].map(amounts);
    let [alpha, kept] = [alpha, 1.0 - alpha].map(num);
    figure.note(&format!("{alpha} × {source} + {kept} × {destination} = {mixed}"));
    Ok(figure)
}

/// Its letter, name and fragment, and its left, right, bottom and top.
type Pane = (char, &'static str, Fragment, [f64; 4]);

const PANES: [Pane; 3] = [
    ('r', "red", pane(1.0, 0.0, 0.0, 1.0, 0.75), [2.0, 6.0, 3.0, 7.0]),
    ('g', "green", pane(0.0, 1.0, 0.0, 0.5, 0.5), [1.0, 5.0, 2.0, 6.0]),
    ('b', "blue", pane(0.0, 0.0, 1.0, 0.5, 0.25), [3.0, 7.0, 1.0, 5.0]),
];

const fn pane(r: f32, g: f32, b: f32, a: f32, depth: f32) -> Fragment {
    Fragment { depth, color: Color { r, g, b, a } }
}

choices! {
    /// The panes' letters, in the order drawn.
    enum PaneOrder {
        Bgr = "bgr", Brg = "brg", Gbr = "gbr", Grb = "grb", Rbg = "rbg", Rgb = "rgb",
    }
}

state! {
    struct GlassOrderArgs { order: PaneOrder = PaneOrder::Bgr, read_only: bool = false }
}

fn glass_order(args: &GlassOrderArgs) -> Drawn {
    let mut figure = Figure::new("Three panes, drawn in a chosen order.");
    let order = args.order.print();
    let find = |letter| PANES.iter().find(|pane| pane.0 == letter);
    let panes: Vec<&Pane> = order.chars().filter_map(find).collect();
    for (n, label) in ["Swap the first two", "Swap the last two"]
        .into_iter()
        .enumerate()
    {
        let mut letters: Vec<char> = order.chars().collect();
        letters.swap(n, n + 1);
        let swapped = PaneOrder::parse(&String::from_iter(letters))?;
        figure.button(label, &[args.order.becomes(swapped)]);
    }
    let read_only = figure.toggle(&args.read_only, "Glass writes no depth");
    let merge = |fragment: Fragment, pixel| {
        let depth_mask = !read_only || fragment.color.a == 1.0;
        let (depth_test, blend) = (Some(DepthFunc::Less), Some(Blend::OVER));
        let start = pipeline::DrawState::new(pipeline::Size { width: 8, height: 8 });
        pipeline::DrawState { depth_test, depth_mask, blend, ..start }
            .merge(fragment, pixel)
    };

    let mut picture = Panel::sized(224.0, [0.0, 8.0, 0.0, 8.0]);
    picture.cells((0..64).map(|n| {
        let (x, y) = (f64::from(n % 8), f64::from(n / 8));
        let mut pixel = Pixel::UNTOUCHED;
        for &&(_, _, fragment, [left, right, bottom, top]) in &panes {
            if (left..right).contains(&x) && (bottom..top).contains(&y) {
                pixel = merge(fragment, pixel).unwrap_or(pixel);
            }
        }
        ((x, y), pixel.color)
    }));
    picture.circle((4.0, 4.0), 0.1, paint([255; 3]));

    let mut table = Table::new(&["Draw", "Test", "Colour", "Depth"]);
    let mut row = |name: &str, verdict: &str, pixel: Pixel, style| {
        let (color, depth) =
            (tuple(&pixel.color.map(f64::from)), num(pixel.depth.into()));
        table.styled_row(&[name, verdict, &color, &depth], style);
    };
    let mut pixel = Pixel::UNTOUCHED;
    row("clear", "", pixel, MUTED);
    for &&(_, name, fragment, _) in &panes {
        let after = merge(fragment, pixel);
        pixel = after.unwrap_or(pixel);
        let (verdict, style) = if after.is_some() {
            ("passes", INK)
        } else {
            ("fails", BAD)
        };
        row(&format!("{name} at {}", fragment.depth), verdict, pixel, style);
    }
    figure.panel(picture);
    figure.table(table);
    Ok(figure)
}

fn crossed_panes() -> Drawn {
    let mut figure = Figure::new("Two panes that cross, seen from above.");
    let mut panel = Panel::new([-3.4, 3.4, -0.5, 4.2]);
    let (eye, below) = (vec2(0.0, 0.0), LabelSide::towards((0.0, -1.0)));
    for (side, style, name) in [(-1.0, Y, "green"), (1.0, Z, "blue")] {
        let (near, far) = (vec2(2.2 * side, 2.0), vec2(-2.2 * side, 3.6));
        panel.arrow(eye, vec2(1.5 * side, 4.0), MUTED.dashed().thin());
        panel.line(near, far, style.thick());
        panel.label(near, below, &format!("{name} is\nin front"), style);
    }
    panel.point(eye, below, "camera", INK);
    figure.panel(panel);
    Ok(figure)
}
