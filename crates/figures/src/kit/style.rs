//! Colours and line styles, which are classes of the stylesheet.

use pipeline::Color;

/// A colour, and how to draw with it: `ACCENT.dashed().thin()`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    class: &'static str,
    own: Option<[u8; 3]>,
    manners: u16,
}

/// The colour of the page's text.
pub const INK: Style = Style::class("ink");
/// Grey, for what matters less.
pub const MUTED: Style = Style::class("muted");
/// The x axis: red.
pub const X: Style = Style::class("x");
/// The y axis: green.
pub const Y: Style = Style::class("y");
/// The z axis: blue.
pub const Z: Style = Style::class("z");
/// What the figure is about: orange.
pub const ACCENT: Style = Style::class("accent");
/// A second subject: teal.
pub const SECOND: Style = Style::class("second");
/// Kept, inside or right: green.
pub const GOOD: Style = Style::class("good");
/// Dropped, outside or wrong: red.
pub const BAD: Style = Style::class("bad");
/// The scene's left paddle.
pub const PADDLE1: Style = Style::of(Color::rgb(0.6, 0.2, 1.0));
/// The scene's right paddle.
pub const PADDLE2: Style = Style::of(Color::rgb(1.0, 0.8, 0.0));
/// The scene's square.
pub const SQUARE: Style = Style::of(Color::rgb(0.2, 0.6, 1.0));
/// The faint lines of graph paper.
pub const GRID: Style = Style::class("grid");

macro_rules! manners {
    ($($(#[$doc:meta])* $name:ident = $bit:literal,)*) => {
        const MANNERS: &[&str] = &[$(stringify!($name)),*];
        impl Style {
            $($(#[$doc])* #[must_use]
            pub const fn $name(self) -> Style {
                Style { manners: self.manners | 1 << $bit, ..self }
            })*
        }
    };
}

manners! {
    /// With a broken line.
    dashed = 0,
    /// With a dotted line.
    dotted = 1,
    /// With a fine line.
    thin = 2,
    /// With a heavy line, or in bold.
    thick = 3,
    /// Half seen, like the ghost of where something was.
    faint = 4,
    /// Filled with the full colour, where the default is a tint.
    solid = 5,
    /// Not filled.
    hollow = 6,
    /// Filled, with no outline.
    borderless = 7,
    /// In large type, or with a large dot.
    large = 8,
    /// A little faded, beside something that matters more.
    dimmed = 9,
    /// As pale as the lines of graph paper.
    ruled = 10,
}

impl Style {
    const fn class(class: &'static str) -> Style {
        Style { class, own: None, manners: 0 }
    }

    /// Any colour. Fills are true to it; lines and text lean towards the page's ink,
    /// so that they show in every theme.
    pub const fn of(Color { r, g, b, .. }: Color) -> Style {
        const fn byte(amount: f32) -> u8 {
            (amount * 255.0 + 0.5) as u8
        }
        Style {
            own: Some([byte(r), byte(g), byte(b)]),
            ..Style::class("own")
        }
    }

    /// The attributes of an element that also has the class `kind`.
    pub(crate) fn attributes(self, kind: &str) -> String {
        let mut text = format!(" class=\"{kind} c-{}", self.class);
        for (bit, name) in MANNERS.iter().enumerate() {
            if self.manners >> bit & 1 == 1 {
                text.push(' ');
                text += name;
            }
        }
        text.push('"');
        if let Some([r, g, b]) = self.own {
            text += &format!(" style=\"--own:#{r:02x}{g:02x}{b:02x}\"");
        }
        text
    }
}
