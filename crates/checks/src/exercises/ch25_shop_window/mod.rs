//! The empty shop window.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, &[(f64, Color)], fn(&mut Frame, (f64, Color)));

type Card = (f64, Color);

/// Glass that is nearly opaque, and a second opaque card.
const MORE: [Card; 2] =
    [(3.5, Color::rgba(0.0, 0.3, 0.0, 0.98)), (5.5, Color::rgb(0.9, 0.9, 0.9))];

/// Each colour has its own place across the picture.
fn card(gl: &mut Frame, (distance, color): Card) {
    let (x, y) = (f64::from(color.r) * 0.6 - 0.3, f64::from(color.g) * 0.6 - 0.3);
    let corners = placed(rectangle(-0.5, 0.5, -0.5, 0.5), 0.0, vec2(x, y));
    polygon(gl, color, corners.map(|it| at3(it.x, it.y, distance / 10.0)));
}

/// The opaque cards, then `between`, then the glass in the order of `sign` times
/// distance.
fn in_two_goes(gl: &mut Frame, cards: &[Card], sign: f64, between: fn(&mut Frame)) {
    let (mut glass, opaque): (Vec<Card>, _) = cards.iter().partition(|it| it.1.a < 1.0);
    opaque.into_iter().for_each(|it| card(gl, it));
    between(gl);
    glass.sort_by(|a, b| (sign * a.0).total_cmp(&(sign * b.0)));
    glass.into_iter().for_each(|it| card(gl, it));
    gl.depth_mask(true);
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_cards)
        .cases(
            ["red's distance", "green's", "blue's", "frames"],
            &[
                [8.0, 2.0, 4.0, 1.0],
                [8.0, 4.0, 2.0, 1.0],
                [3.0, 5.0, 1.0, 1.0],
                [1.0, 6.0, 7.0, 2.0],
            ],
            |work, [red, green, blue, frames], scene| {
                scene.assume(
                    green != blue
                        && ![green, blue]
                            .iter()
                            .any(|it| [red, red - frames + 1.0].contains(it)),
                );
                let more = if scene.is_extra() { &MORE[..] } else { &[] };
                let gl = scene.canvas(300.0, 300.0);
                gl.enable(Feature::DepthTest);
                gl.enable(Feature::Blend);
                gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
                for earlier in (0..frames as u32).rev() {
                    gl.clear(Buffer::Color);
                    gl.clear(Buffer::Depth);
                    let cards = [
                        (green, Color::rgba(0.0, 1.0, 0.0, 0.5)),
                        (red - f64::from(earlier), Color::rgb(1.0, 0.2, 0.0)),
                        (blue, Color::rgba(0.2, 0.0, 1.0, 0.5)),
                    ];
                    work(gl, &[more, &cards].concat(), card);
                }
            },
        )
        .vary(&["red's distance", "green's", "blue's"], 1.0..=8.0, 1.0)
        .starter(
            starter::draw_cards,
            "Nothing shows through the glass. Read in the pixel's history what \
             became of the card behind it.",
        )
        .mistake(
            |gl, cards, draw| {
                gl.depth_mask(false);
                starter::draw_cards(gl, cards, draw);
                gl.depth_mask(true);
            },
            "With no depths written, whatever comes last is on top, and that is the \
             farthest. The opaque cards must go first, and write their depths.",
        )
        .mistake(
            |gl, cards, _| in_two_goes(gl, cards, 1.0, |gl| gl.depth_mask(false)),
            "Everything shows, but the farther glass tints the nearer. Blending \
             depends on order: glass goes from far to near.",
        )
        .mistake(
            |gl, cards, _| in_two_goes(gl, cards, 1.0, |_| {}),
            "The opaque card shows now, but the nearer glass still hides the \
             farther. Glass goes from far to near.",
        )
        .mistake(
            |gl, cards, _| {
                in_two_goes(gl, cards, -1.0, |gl| gl.disable(Feature::DepthTest))
            },
            "Glass that is behind an opaque card is drawn over it. Leave the depth \
             test on, and make the buffer read-only instead.",
        )
        .mistake(
            |gl, cards, draw| {
                solution::draw_cards(gl, cards, draw);
                gl.depth_mask(false);
            },
            "The first frame is right, but the depth buffer is left read-only, and \
             so the next frame cannot clear it.",
        )
        .alternative(|gl, cards, _| in_two_goes(gl, cards, -1.0, |_| {}))
}
