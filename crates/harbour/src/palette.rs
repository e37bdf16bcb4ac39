//! The harbour's colours. It is evening: the sun is low behind us, and the moon is up.
#![allow(missing_docs)]

use common::prelude::Color;

/// From overhead down to the horizon.
pub const SKY: [Color; 9] = [
    hex(0x272c66),
    hex(0x383877),
    hex(0x524585),
    hex(0x745291),
    hex(0x9c6096),
    hex(0xc47195),
    hex(0xe58790),
    hex(0xf7a58c),
    hex(0xfdc795),
];

/// From the horizon to our feet.
pub const SEA: [Color; 7] = [
    hex(0xe39c96),
    hex(0xa2799f),
    hex(0x62679c),
    hex(0x3a5a8f),
    hex(0x264c80),
    hex(0x1b3e6e),
    hex(0x15315b),
];

pub const MOON: Color = hex(0xfff3d6);
pub const LAMP: Color = hex(0xffdf87);
pub const CLOUD: Color = hex(0xf9b4a0);
pub const FAR_HILL: Color = hex(0xb9749a);
pub const NEAR_HILL: Color = hex(0x8c6295);
pub const INK: Color = hex(0x241f47);

pub const CREAM: Color = hex(0xfdebd0);
pub const RED: Color = hex(0xe04b3f);
pub const GOLD: Color = hex(0xf7b545);
pub const TEAL: Color = hex(0x36a09b);
pub const ROSE: Color = hex(0xf39a8b);
pub const BLUE: Color = hex(0x6b93cf);

pub const TILE: Color = hex(0xa8453f);
pub const SLATE: Color = hex(0x4a4573);
pub const STONE: Color = hex(0xd2a68c);
pub const ROCK: Color = hex(0x7d5c78);
pub const WOOD: Color = hex(0xb9794e);
pub const GRASS: Color = hex(0x4f8467);
pub const PINE: Color = hex(0x235459);

/// The colour that a web page would write as `#rrggbb`.
pub const fn hex(rgb: u32) -> Color {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}

/// As a painter mixes them: `share` of the second, and the rest of the first.
pub const fn mix(first: Color, second: Color, share: f32) -> Color {
    Color::rgb(
        first.r + (second.r - first.r) * share,
        first.g + (second.g - first.g) * share,
        first.b + (second.b - first.b) * share,
    )
}

/// The side that the sun does not reach, which only the sky lights.
pub const fn shaded(color: Color) -> Color {
    mix(color, SKY[1], 0.38)
}

/// As it looks in the water.
pub const fn reflected(color: Color) -> Color {
    mix(color, SEA[3], 0.5)
}
