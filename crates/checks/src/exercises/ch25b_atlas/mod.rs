//! Eight pictures in one texture.

mod solution;
mod starter;

use font8x8::legacy::BASIC_LEGACY;

use crate::kit::*;

type Work = fn(&Image, i32, f64, f64) -> Color;

/// The digits 0 to 7, each 16 texels square. No two texels have the same colour.
fn atlas() -> Image {
    Image::from_fn(Size { width: 64, height: 32 }, |x, y| {
        let from_top = 31 - y;
        let glyph =
            BASIC_LEGACY[usize::from(b'0') + (from_top / 16 * 4 + x / 16) as usize];
        let is_ink = glyph[(from_top % 16 / 2) as usize] >> (x % 16 / 2) & 1 == 1;
        let [x, y] = [x, y].map(|it| it as u8);
        Color::from_bytes(if is_ink {
            [255, 190 + x, y]
        } else {
            [40 + x, 20 + y, 140]
        })
    })
}

fn quad(work: Work, [number]: [f64; 1], scene: &mut Scene) {
    let atlas = atlas();
    scene.look(
        Chain::default()
            .translate(vec2(-8.0, -8.0))
            .scale(vec2(0.11, 0.11)),
    );
    for (column, row) in (0..256).map(|n| (n % 16, n / 16)) {
        let [u, v] = [column, row].map(|it| (it as f64 + 0.5) / 16.0);
        let color = work(&atlas, number as i32, u, v);
        if column % 5 == 0 && row % 5 == 0 {
            let place = spaces::format::list(&[u, v]);
            scene.value(format!("the colour at {place}"), color);
        }
        scene.fill(color, cell(column, row));
    }
    let [u, v] = scene.inputs([("u", 0.99), ("v", 0.01)], 0.01..=0.99, 0.01);
    // On the line between two texels, either would do.
    scene.assume(
        [u, v]
            .iter()
            .all(|it| (4.0 * it - (4.0 * it).round()).abs() > 0.001),
    );
    let place = spaces::format::list(&[u, v]);
    scene.value(format!("the colour at {place}"), work(&atlas, number as i32, u, v));
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::sprite)
        .cases(["number"], &[[2.0], [5.0], [7.0]], quad)
        .vary(&["number"], 0.0..=7.0, 1.0)
        .starter(starter::sprite, "The whole atlas is squeezed on to the quad.")
        .mistake(
            |atlas, number, u, v| solution::sprite(atlas, (number + 4) % 8, u, v),
            "One picture fills the quad, but it's from the wrong row. The numbers start \
             at the top, and v starts at the bottom.",
        )
        .mistake(
            |atlas, number, u, v| solution::sprite(atlas, number, u, 1.0 - v),
            "It's the right picture, upside down. Only the row needs reversing.",
        )
        .alternative(|atlas, number, u, v| {
            let (left, bottom) = (number % 4 * 16, if number < 4 { 16 } else { 0 });
            Color::from_bytes(atlas.pixel(left + (16.0 * u) as i32, bottom + (16.0 * v) as i32))
        })
}
