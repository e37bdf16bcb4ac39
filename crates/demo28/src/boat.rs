//! The picture: a boat, 16 texels a side.

/// Its width and height.
pub const SIDE: i32 = 16;

// doc-region-begin boat
/// From the top, as people write and as PNG files are stored.
const ROWS: [&str; SIDE as usize] = [
    "................",
    ".oo....#rr......",
    ".oo....#rrrr....",
    ".......#........",
    "......w#w.......",
    "......w#ww......",
    ".....ww#www.....",
    ".....ww#wwww....",
    "....www#wwwww...",
    "...wwww#wwwwww..",
    ".......#........",
    "..rrrrrrrrrrrr..",
    "~~~rrrrrrrrrr~~~",
    "~~~~rrrrrrrr~~~~",
    "~~~~~~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~",
];

/// Red, green and blue for each texel, row by row from the bottom.
pub fn texels() -> Vec<[u8; 3]> {
    let mut texels = Vec::new();
    for row in ROWS.iter().rev() {
        for letter in row.chars() {
            texels.push(color(letter));
        }
    }
    texels
}
// doc-region-end boat

fn color(letter: char) -> [u8; 3] {
    match letter {
        'o' => [255, 204, 0],
        'r' => [235, 30, 20],
        'w' => [255, 255, 255],
        '#' => [30, 20, 20],
        '~' => [0, 150, 140],
        _ => [90, 160, 235],
    }
}
