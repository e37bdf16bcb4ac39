//! Chapter 3: the square viewport, and the scissor.

use pipeline::raster::{Footprint, center};
use pipeline::{Color, PixelRect, Size, plane};
use spaces::Vertex;

use crate::prelude::*;
use crate::shared::screen::{
    clear_colors, draw_in_window, edges, paint, scene_of, window_panel,
};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("square-fit", square_fit),
    still!("fragments", fragments),
    still!("viewport-or-scissor", viewport_or_scissor),
    still!("clear-by-clear", clear_by_clear),
];

state! { struct SquareFitArgs { width: f64 = 800.0, height: f64 = 500.0 } }

fn square_fit(args: &SquareFitArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The largest square in the middle of a window.");
    let width = figure.slider(&args.width, "$W$", 200.0..=800.0, 20.0)?;
    let height = figure.slider(&args.height, "$H$", 200.0..=600.0, 20.0)?;
    let size = Size { width: width as i32, height: height as i32 };
    let graph = scene_of(&playback.frame_at(size)?)?;
    let square = graph.viewport;
    let [left, right, bottom, top] = edges(square);

    let mut panel = Panel::sized(360.0, [-200.0, 820.0, -110.0, 620.0]);
    panel.rect(edges(size), MUTED);
    panel.rect(edges(square), ACCENT.thick());
    draw_in_window(&mut panel, &graph, square, Style::solid);
    panel.brace((width, 0.0), (0.0, 0.0), &format!("$W$ = {width}"), INK);
    panel.brace((0.0, 0.0), (0.0, height), &format!("$H$ =\n{height}"), INK);
    panel.text(
        ((left + right) / 2.0, top - 45.0),
        &format!("$s$ = {}", square.width),
        INK,
    );
    panel.dot((left, bottom), ACCENT);
    figure.panel(panel);
    figure.note(&format!(
        "The square's lower left corner is at {}.",
        pair((left, bottom))
    ));
    Ok(figure)
}

fn fragments() -> Drawn {
    let mut figure = Figure::new("A triangle's fragments meet the scissor.");
    let triangle = [(0.8, 0.7), (11.3, 1.9), (4.6, 6.6)].map(|(x, y)| Vertex { x, y });
    let scissor = [0.0, 7.0, 0.0, 7.0];
    let footprint = Footprint::triangle(triangle);
    let mut panel = Panel::new([-0.3, 12.3, -1.0, 8.0]);
    panel.grid_over([0.0, 12.0, 0.0, 7.0], 1.0, MUTED.faint().thin());
    for y in footprint.rows() {
        for at in footprint.span(y).map(|x| center(x, y)) {
            if plane::Rect::from(scissor).contains(at) {
                panel.rect(
                    [at.x - 0.5, at.x + 0.5, at.y - 0.5, at.y + 0.5],
                    ACCENT.borderless(),
                );
                panel.dot(at, ACCENT);
            } else {
                for slant in [0.18, -0.18] {
                    panel.line(
                        (at.x - 0.18, at.y - slant),
                        (at.x + 0.18, at.y + slant),
                        BAD,
                    );
                }
            }
        }
    }
    panel.polygon(triangle, INK.hollow());
    panel.rect(scissor, SECOND.hollow().dashed().thick());
    panel.text((3.5, 7.5), "scissor rectangle", SECOND);
    panel.text((3.5, -0.55), "these pass", ACCENT);
    panel.text((9.5, -0.55), "these fail", BAD);
    figure.panel(panel);
    Ok(figure)
}

fn viewport_or_scissor(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("One square as a viewport and as a scissor.");
    let size = Size { width: 800, height: 500 };
    let graph = scene_of(&playback.frame_at(size)?)?;
    let square = graph.viewport;
    for (title, is_viewport) in
        [("The square as viewport", true), ("The square as scissor", false)]
    {
        let mut panel = window_panel(300.0, size);
        panel.title(title);
        panel.rect(edges(size), INK.hollow());
        if is_viewport {
            draw_in_window(&mut panel, &graph, square, Style::solid);
        } else {
            draw_in_window(&mut panel, &graph, size.into(), |it| it.hollow().dotted());
        }
        let (outline, caption) = if is_viewport {
            (ACCENT, "NDC is fitted to the square.")
        } else {
            (
                SECOND.dashed(),
                "NDC still fills the window. The paddles land outside the square, and are cut away.",
            )
        };
        panel.rect(edges(square), outline.hollow().thick());
        panel.caption(caption);
        figure.panel(panel);
    }
    Ok(figure)
}

fn clear_by_clear(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The framebuffer as the frame is drawn.");
    let frame = playback.frame()?;
    let graph = scene_of(&frame)?;
    let areas = [frame.size().into(), graph.viewport];
    let clears: Vec<(Color, PixelRect)> = clear_colors(&frame).zip(areas).collect();
    let titles = ["After the first clear", "After the second", "After the paddles"];
    for (n, title) in titles.into_iter().enumerate() {
        let mut panel = window_panel(220.0, frame.size());
        panel.title(title);
        for &(color, area) in clears.iter().take(n + 1) {
            panel.rect(edges(area), paint(color));
        }
        if n == clears.len() {
            draw_in_window(&mut panel, &graph, graph.viewport, |it| {
                it.solid().borderless()
            });
        }
        figure.panel(panel);
    }
    Ok(figure)
}
