//! Chapter 25b: shaders, by hand.

use std::cell::Cell;

use pipeline::{Color, Framebuffer, Image, Size, draw};
use spaces::Vertex;

use crate::prelude::*;
use crate::shared::pixel_grid::{cells, square};
use crate::shared::screen::paint;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("texel-lookup", texel_lookup),
    live!("textured-triangle", textured_triangle),
];

const SIDE: i32 = 8;
const PALETTE: [(u8, Color); 5] = [
    (b'.', Color::rgb(0.55, 0.76, 0.94)),
    (b'w', Color::rgb(1.0, 0.97, 0.9)),
    (b'r', Color::rgb(0.92, 0.3, 0.2)),
    (b'y', Color::rgb(1.0, 0.8, 0.15)),
    (b'~', Color::rgb(0.1, 0.42, 0.6)),
];
/// The top row is first.
const BOAT: [&str; SIDE as usize] = [
    "......yy", "...w..yy", "..ww....", ".wwww...", "...w....", "rrrrrrr.", "~rrrrr~~",
    "~~~~~~~~",
];

fn texture() -> Image {
    Image::from_fn(Size { width: SIDE, height: SIDE }, |x, y| {
        let letter = BOAT[(SIDE - 1 - y) as usize].as_bytes()[x as usize];
        PALETTE
            .iter()
            .find(|it| it.0 == letter)
            .map_or(Color::BLACK, |it| it.1)
    })
}

/// Draws the pixels that have a colour of the palette, as squares of side `pitch`.
fn draw_image(panel: &mut Panel, image: &Image, pitch: f64) {
    let Size { width, height } = image.size();
    for (_, color) in PALETTE {
        let lit = cells(width, height)
            .filter(|&(x, y)| image.pixel(x, y) == color.to_bytes());
        let squares: Vec<_> =
            lit.map(|it| square(it).map(|edge| edge * pitch)).collect();
        panel.rects(&squares, paint(color));
    }
}

/// The texture, `copies` times across, with u and v marked along its sides.
fn texture_panel(width: f64, copies: i32) -> Panel {
    let (texture, pitch, right) = (texture(), 1.0 / f64::from(SIDE), f64::from(copies));
    let mut panel = Panel::sized(width, [-0.24, right + 0.1, -0.2, 1.1]);
    let size = Size { width: SIDE * copies, height: SIDE };
    let tiled =
        Image::from_fn(size, |x, y| Color::from_bytes(texture.pixel(x % SIDE, y)));
    draw_image(&mut panel, &tiled, pitch);
    panel.grid_over([0.0, right, 0.0, 1.0], pitch, MUTED.thin().faint());
    panel.rect([0.0, 1.0, 0.0, 1.0], INK.hollow());
    for n in (0..=copies).map(f64::from) {
        panel.text((n, -0.11), &num(n), MUTED);
    }
    panel.text((-0.14, 1.0), "1", MUTED);
    panel.text((0.5, -0.11), "$u$", INK);
    panel.text((-0.14, 0.5), "$v$", INK);
    panel
}

state! { struct TexelLookupArgs { p: Point = vec2(0.3, 0.7) } }

fn texel_lookup(args: &TexelLookupArgs) -> Drawn {
    let mut figure = Figure::new("From texture coordinates to one texel.");
    let within = |n: f64, most: f64| as_printed(n.clamp(0.0, most), 2);
    let p = vec2(within(args.p.x, 1.95), within(args.p.y, 0.95));
    let side = f64::from(SIDE);
    let [column, row] = [p.x, p.y].map(|it| (it * side) as i32);

    let mut panel = texture_panel(350.0, 2);
    panel.rect(
        square((column % SIDE, row)).map(|it| it / side),
        ACCENT.hollow().thick(),
    );
    panel.handle(&args.p, "the point", p, 0.05, PADDLE1);
    let mut table = Table::new(&["", "Times 8", "Texel"]);
    for (name, value, index) in [("$u$", p.x, column), ("$v$", p.y, row)] {
        let product = equation(&format!("{} × {SIDE}", num(value)), value * side);
        let wrapped = if index < SIDE {
            String::new()
        } else {
            format!(", or {}", index % SIDE)
        };
        table.row(&[name, &product, &format!("{index}{wrapped}")]);
    }
    figure.panel(panel);
    figure.table(table);
    figure.hint("Drag the point");
    Ok(figure)
}

state! {
    struct TexturedTriangleArgs {
        a: Point = vec2(0.0, 0.0),
        b: Point = vec2(1.0, 0.0),
        c: Point = vec2(0.4, 1.0),
    }
}

fn textured_triangle(args: &TexturedTriangleArgs) -> Drawn {
    const SIZE: Size = Size { width: 26, height: 20 };
    const IN_NDC: [(f64, f64); 3] = [(-0.85, -0.55), (0.75, -0.85), (0.1, 0.85)];
    let mut figure = Figure::new("Three corners in a texture, and on the screen.");
    let dragged = [&args.a, &args.b, &args.c];
    let uvs = dragged.map(|at| at.map(|n| n.clamp(0.0, 1.0)));

    let (texture, mut target) = (texture(), Framebuffer::new(SIZE));
    let calls = [Cell::new(0), Cell::new(0)];
    draw(
        &[0, 1, 2],
        |&n: &usize| {
            calls[0].update(|count| count + 1);
            (Vertex { x: IN_NDC[n].0, y: IN_NDC[n].1 }.into(), uvs[n])
        },
        |uv| {
            calls[1].update(|count| count + 1);
            texture.texel(uv.x, uv.y)
        },
        &mut target,
    );

    let mut source = texture_panel(250.0, 1);
    source.title("In the texture");
    source.polygon(uvs, PADDLE1.hollow());
    let bounds = [0, SIZE.width, 0, SIZE.height].map(f64::from);
    let mut screen = Panel::sized(315.0, bounds);
    screen.title("On the screen");
    screen.frame();
    draw_image(&mut screen, &target.image(), 1.0);
    screen.grid_over(bounds, 1.0, GRID);
    let corners =
        IN_NDC.map(|(x, y)| vec2((x + 1.0) * bounds[1], (y + 1.0) * bounds[3]) / 2.0);
    screen.polygon(corners, PADDLE1.hollow());
    for (n, arg) in dragged.into_iter().enumerate() {
        let name = format!("${}$", arg.name());
        source.handle(arg, &format!("corner {}", arg.name()), uvs[n], 0.05, PADDLE1);
        source.label(uvs[n], LabelSide::Auto, &name, PADDLE1);
        screen.point(corners[n], LabelSide::Auto, &name, PADDLE1);
    }
    figure.panel(source);
    figure.panel(screen);
    let [vertices, fragments] = calls.map(Cell::into_inner);
    figure.note(&format!(
        "The vertex stage ran {vertices} times, and the fragment stage {fragments} times."
    ));
    figure.hint("Drag the corners in the texture");
    Ok(figure)
}
