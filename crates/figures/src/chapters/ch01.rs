//! Chapter 1: pixels, colours, two buffers and the loop.

use pipeline::Color;

use crate::prelude::*;
use crate::shared::screen::{clear_colors, in_ndc, paint, scene_of};

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("small-framebuffer", pixel_grid),
    live!("color-mixer", color_mixer),
    still!("double-buffer", double_buffer),
    still!("event-loop", event_loop),
];

fn pixel_grid() -> Drawn {
    let mut figure = Figure::new("A grid of pixels with one picked out.");
    let mut panel = Panel::new([-1.4, 8.3, -1.4, 6.6]);
    panel.rect([0.0, 8.0, 0.0, 5.0], MUTED);
    panel.rect([5.0, 6.0, 3.0, 4.0], PADDLE2.solid());
    panel.grid_over([0.0, 8.0, 0.0, 5.0], 1.0, MUTED.thin());
    for n in 0..8 {
        let (middle, style) =
            (
                f64::from(n) + 0.5,
                |picked| if n == picked { INK.thick() } else { MUTED },
            );
        panel.text((middle, -0.35), &n.to_string(), style(5));
        if n < 5 {
            panel.text((-0.35, middle), &n.to_string(), style(3));
        }
    }
    panel.text((4.0, -1.0), "column", MUTED);
    panel.text((-0.8, 5.3), "row", MUTED);
    panel.arrow((5.5, 5.4), (5.5, 3.6), INK);
    panel.text((5.0, 6.0), "pixel (5, 3)\nred 1, green 0.8, blue 0", INK);
    figure.panel(panel);
    Ok(figure)
}

state! { struct ColorMixerArgs { red: f64 = 0.6, green: f64 = 0.2, blue: f64 = 1.0 } }

fn color_mixer(args: &ColorMixerArgs) -> Drawn {
    let mut figure = Figure::new("Three amounts of light, and their mixture.");
    let mut amounts = [0.0; 3];
    figure.html("<div class=\"fig-lights\">");
    // Each slider takes the colour of its light, which is also that of an axis.
    let lights = [(&args.red, "x"), (&args.green, "y"), (&args.blue, "z")];
    for (amount, (arg, axis)) in amounts.iter_mut().zip(lights) {
        figure.html(&format!("<div style=\"--accent:var(--{axis})\">"));
        *amount = figure.slider(arg, &arg.name(), 0.0..=1.0, 0.05)?;
        figure.controls_here();
        figure.html("</div>");
    }
    figure.html("</div>");
    let [r, g, b] = amounts.map(|amount| amount as f32);
    let mixed = Color::rgb(r, g, b);
    let mut panel = Panel::pixels(170.0, 90.0);
    panel.rect([1.0, 169.0, 1.0, 89.0], paint(mixed));
    panel.rect([1.0, 169.0, 1.0, 89.0], MUTED.hollow().thin());
    let [r, g, b, ..] = mixed.to_bytes();
    panel.title(&amounts.map(num).join(", "));
    panel.caption(&format!("stored as the bytes {r}, {g}, {b}"));
    figure.panel(panel);
    Ok(figure)
}

fn double_buffer(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("Two buffers before and after a swap.");
    let frame = playback.frame()?;
    let paddles = in_ndc(&scene_of(&frame)?);
    let background = clear_colors(&frame)
        .next()
        .ok_or("the chapter never clears")?;
    let phases =
        [("1. Clear B", 0, 0), ("2. Draw in B", 1, 0), ("3. Finish B, and swap", 2, 1)];
    for (title, drawn_in_b, front) in phases {
        let mut panel = Panel::sized(220.0, [-1.2, 3.7, -1.7, 1.7]);
        panel.title(title);
        for (n, (name, drawn, rise)) in [("A", 2, -0.4), ("B", drawn_in_b, 0.3)]
            .into_iter()
            .enumerate()
        {
            let x = 2.5 * n as f64;
            let (role, style) = if n == front {
                ("on screen", ACCENT.thick())
            } else {
                ("hidden", MUTED)
            };
            let area = [x - 1.0, x + 1.0, -1.0, 1.0];
            panel.rect(area, paint(background));
            for (corners, style) in paddles.iter().take(drawn) {
                let corners = corners.iter().map(|corner| corner + vec2(x, rise));
                panel.polygon(corners, style.solid().borderless());
            }
            panel.rect([area[0] - 0.05, area[1] + 0.05, -1.05, 1.05], style.hollow());
            panel.text((x, 1.35), name, INK);
            panel.text((x, -1.38), role, style);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn event_loop() -> Drawn {
    let mut figure = Figure::new("Draw, swap, wait and respond, in a cycle.");
    let mut panel = Panel::pixels(340.0, 215.0);
    let (left, right, high, low) = (75.0, 265.0, 185.0, 90.0);
    let draw = panel.node((left, high), "draw in the\nback buffer", INK);
    let swap = panel.node((right, high), "swap the\nbuffers", INK);
    let wait = panel.node((right, low), "wait for\nan event", ACCENT);
    let respond = panel.node((left, low), "respond\nto it", INK);
    panel.arrow((draw[1], high), (swap[0], high), INK);
    panel.arrow((right, swap[2]), (right, wait[3]), INK);
    panel.arrow((wait[0], low), (respond[1], low), INK);
    panel.arrow((left, respond[3]), (left, draw[2]), INK);
    panel.arrow((left, respond[2]), (left, 26.0), MUTED.dashed());
    panel.label((left, 48.0), LabelSide::Right, "window closed", MUTED);
    panel.text((left, 14.0), "end", MUTED);
    figure.panel(panel);
    Ok(figure)
}
