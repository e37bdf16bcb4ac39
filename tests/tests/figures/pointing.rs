//! The figures that take a pointer back through the grey bars.

use super::shown::show;

#[test]
fn a_pointer_in_a_bar_is_outside_ndc() {
    for (pointer, words) in [
        ("150,0", ["(−1, −1)", "In the picture"]),
        ("650,500", ["(1, 1)", "In the picture"]),
        ("120,400", ["(−1.12, 0.6)", "In a bar"]),
    ] {
        let shown = show("pointer-to-ndc", &[("demo", "03"), ("pointer", pointer)]);
        for words in words {
            shown.says(words);
        }
    }
}

#[test]
fn demo11_s_square_is_hit_where_it_is_drawn() {
    // At rest the square is centred on the pixel (225, 250). The grip is 20 right and 60 down.
    for (grip, keys, verdict) in [
        ("245,190", "", "square(0, 0)A hit"),
        ("260,190", "", "square(6, 0)A miss"),
        ("245,215", "w*5", "square(0, 0)A hit"),
        ("145,190", "right*20", "square(0, 0)In a bar"),
    ] {
        let arguments = [("demo", "11"), ("keys", keys), ("grip", grip)];
        show("click-to-square", &arguments).says(verdict);
    }
}
