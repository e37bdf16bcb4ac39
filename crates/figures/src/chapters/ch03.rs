//! Chapter 3: the square viewport, and the scissor.

use pipeline::raster::{Footprint, center};
use pipeline::{Color, PixelRect, Size, plane};
use spaces::Vertex;

use crate::prelude::*;
use crate::shared::screen::{
    WIDE_WINDOW, clear_colors, draw_in_window, draw_pointer, edges, from_window, paint,
    scene_of, window_panel, window_with_bars,
};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("square-fit", square_fit),
    live!("pointer-to-ndc", pointer_to_ndc),
    live!("shape-to-pixels", shape_to_pixels),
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

state! { struct PointerToNdcArgs { pointer: Point = vec2(550.0, 400.0) } }

fn pointer_to_ndc(args: &PointerToNdcArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("A pointer's pixel, taken back to NDC.");
    let frame = playback.frame_at(WIDE_WINDOW)?;
    let graph = scene_of(&frame)?;
    let mut panel = window_with_bars(&frame, &graph, 20.0);
    draw_pointer(&mut panel, *args.pointer);
    panel.handle(&args.pointer, "the pointer", *args.pointer, 10.0, ACCENT);
    let [left, right, bottom, _] = edges(graph.viewport);
    let from_corner = *args.pointer - vec2(left, bottom);
    let ndc = from_window(*args.pointer, graph.viewport);
    let is_inside = ndc.x.abs() <= 1.0 && ndc.y.abs() <= 1.0;
    panel.caption(if is_inside {
        "In the picture"
    } else {
        "In a bar: outside −1 to 1"
    });
    figure.panel(panel);

    let mut table = Table::new(&[]);
    table.row(&["in the window", &pair(*args.pointer)]);
    table.row(&[format!("subtract {}", pair((left, bottom))), pair(from_corner)]);
    let side = right - left;
    table.row(&[format!("divide by {side}"), pair(from_corner / side)]);
    table.styled_row(&["double, subtract 1", &pair(ndc)], ACCENT.solid());
    figure.table(table);
    Ok(figure)
}

state! { struct ShapeToPixelsArgs { corner: Point = vec2(4.6, 6.6) } }

fn shape_to_pixels(args: &ShapeToPixelsArgs) -> Drawn {
    let mut figure = Figure::new("The pixels whose centres are inside a triangle.");
    let corner = vec2(args.corner.x.clamp(0.0, 12.0), args.corner.y.clamp(0.0, 7.0));
    let triangle =
        [(0.8, 0.7), (11.3, 1.9), corner.into()].map(|(x, y)| Vertex { x, y });
    let footprint = Footprint::triangle(triangle);
    let row = |y| footprint.span(y).map(move |x| center(x, y));
    let covered: Vec<Vertex> = footprint.rows().flat_map(row).collect();
    let square = |at: &Vertex| [at.x - 0.5, at.x + 0.5, at.y - 0.5, at.y + 0.5];

    let mut panel = Panel::new([-0.4, 12.4, -0.4, 7.4]);
    panel.rects(&covered.iter().map(square).collect::<Vec<_>>(), PADDLE2.borderless());
    panel.grid_over([0.0, 12.0, 0.0, 7.0], 1.0, MUTED.faint().thin());
    panel.specks((0..84).map(|n| center(n % 12, n / 12)), 0.05, MUTED);
    panel.specks(covered.iter().copied(), 0.11, INK);
    panel.polygon(triangle, INK.hollow());
    panel.handle(&args.corner, "the corner", corner, 0.2, ACCENT);
    panel.caption(&format!("Fragments: {}", covered.len()));
    figure.panel(panel);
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
    let size = WIDE_WINDOW;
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
