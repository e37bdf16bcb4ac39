//! Project 3's last picture, which no stage checks.

use common::Player;
use pipeline::{Size, Tolerance};

#[test]
fn the_finished_rasteriser_draws_the_textured_harbour() {
    let size = Size { width: 320, height: 200 };
    let (_, mut project) = checks::solved("rasteriser").unwrap();
    project.play(&"h".parse().unwrap());
    let ours = project.picture(size).unwrap();
    let theirs = Player::with_pixels::<harbour::stage25b::Demo>()
        .picture(size)
        .unwrap();
    // The pipeline rounds to bytes after each blend, and may round to the next texel.
    let share = Tolerance::levels(3).share_differing(&ours, &theirs);
    assert!(share < 0.005, "{share} of the pixels differ");
}
