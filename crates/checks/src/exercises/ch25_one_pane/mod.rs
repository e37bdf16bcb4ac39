//! Two panes in one.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Color, Color) -> Color;

fn pane(
    scene: &mut Scene,
    names: [&'static str; 3],
    usual: Color,
    alpha: f64,
) -> Color {
    let usual = <[f32; 4]>::from(usual).map(f64::from);
    let [r, g, b] =
        [0, 1, 2].map(|n| scene.input(names[n], usual[n], 0.0..=1.0, 0.1) as f32);
    Color::rgba(r, g, b, alpha as f32)
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::merge)
        .cases(
            ["front alpha", "back alpha"],
            &[[0.4, 0.6], [0.5, 0.5], [1.0, 0.3], [0.1, 1.0], [0.0, 0.7]],
            |work, [front, back], scene| {
                scene.assume(front + back > 0.05);
                let front = pane(
                    scene,
                    ["front red", "front green", "front blue"],
                    YELLOW,
                    front,
                );
                let back =
                    pane(scene, ["back red", "back green", "back blue"], BLUE, back);
                let merged = work(front, back);
                scene.value("the pane (red, green, blue, alpha)", merged);
                scene.look(Chain::default().scale(vec2(0.01, 0.01)));
                scene.fill(WHITE, rectangle(-100.0, 100.0, -20.0, 20.0));
                scene.gl().enable(Feature::Blend);
                scene
                    .gl()
                    .blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
                scene.fill(back, rectangle(-85.0, 0.0, -55.0, 70.0));
                scene.fill(front, rectangle(-70.0, 0.0, -70.0, 55.0));
                scene.fill(merged, rectangle(0.0, 70.0, -55.0, 55.0));
            },
        )
        .vary(&["front alpha", "back alpha"], 0.0..=1.0, 0.05)
        .starter(starter::merge, "The back pane has been left out.")
        .alternative(|front, back| {
            let alpha = 1.0 - (1.0 - front.a) * (1.0 - back.a);
            let mix = |front_part: f32, back_part: f32| {
                back_part + (front_part - back_part) * front.a / alpha
            };
            let (r, g, b) =
                (mix(front.r, back.r), mix(front.g, back.g), mix(front.b, back.b));
            Color::rgba(r, g, b, alpha)
        })
        .mistake(
            |front, back| {
                let Color { r, g, b, a } = solution::merge(front, back);
                Color::rgba(r * a, g * a, b * a, a)
            },
            "The alpha is right, but the colour is too dark. Blending will multiply \
             it by that alpha, so divide by it first.",
        )
        .mistake(
            |front, back| solution::merge(back, front),
            "The panes are in the other order. It is the front one that dims the \
             back one.",
        )
        .mistake(
            |front, back| Color { a: front.a + back.a, ..solution::merge(front, back) },
            "Alphas do not add: two panes of a half let a quarter through.",
        )
        .mistake(
            |front, back| Color {
                a: solution::merge(front, back).a,
                ..solution::merge(front, Color { a: 1.0, ..back })
            },
            "The alpha is right, but the colour treats the back pane as opaque. Its \
             share is its own alpha times what the front one lets through.",
        )
}
