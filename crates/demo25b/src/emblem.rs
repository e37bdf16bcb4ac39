//! The picture on the flag.

use common::prelude::*;

/// A letter for each texel, with the top row first.
const LETTERS: [&str; 16] = [
    "........................",
    "...........mrr......yy..",
    "...........m.......yyyy.",
    "..........wmw......yyyy.",
    ".........wwmw.......yy..",
    "........wwwmww..........",
    ".......wwwwmww..........",
    "......wwwwwmwww.........",
    ".....wwwwwwmwwww........",
    "....wwwwwwwmwwwww.......",
    "...........m............",
    "....rrrrrrrrrrrrrrr.....",
    ".....rrrrrrrrrrrrr......",
    "~~..~~rrrrrrrrrrr~..~~..",
    "~~~~~~~~~~~~~~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~~~~",
];

/// A boat under the sun.
pub fn emblem() -> Image {
    let size = Size { width: LETTERS[0].len() as i32, height: LETTERS.len() as i32 };
    Image::from_fn(size, |column, row| {
        match LETTERS[LETTERS.len() - 1 - row as usize].as_bytes()[column as usize] {
            b'w' => Color::rgb(1.0, 0.97, 0.9),
            b'r' => Color::rgb(0.92, 0.3, 0.2),
            b'y' => Color::rgb(1.0, 0.8, 0.15),
            b'm' => Color::rgb(0.62, 0.42, 0.24),
            b'~' => Color::rgb(0.15, 0.65, 0.7),
            _ => Color::rgb(0.1, 0.2, 0.45),
        }
    })
}
