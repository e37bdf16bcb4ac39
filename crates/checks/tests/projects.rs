//! The projects' reference solutions do what their briefs say, beyond the stages' cases.

use checks::solved;
use common::Player;
use pipeline::{Image, Size, Tolerance};

fn played(project: &str, keys: &str) -> Player {
    let (_, mut player) = solved(project).unwrap();
    player.play(&keys.parse().unwrap());
    player
}

fn picture(player: &Player, side: i32) -> Image {
    pipeline::render(&player.frame(Size { width: side, height: side }))
}

#[test]
fn every_rally_of_pong_ends_and_someone_wins() {
    for pose in ["w*30", "d*30", "s*5,a*12", "w*8,a*30,j*30"] {
        let mut game = played("pong", pose);
        for _ in 0..9 {
            if !game.status().contains("wins") {
                game.play(&"space".parse().unwrap());
                (0..20_000).for_each(|_| game.tick());
            }
        }
        assert!(game.status().contains("wins"), "{pose}: {}", game.status());
    }
}

#[test]
fn the_rasteriser_draws_the_pipelines_picture() {
    for keys in ["", "left*60", "right*200", "up*120", "down*60"] {
        let by_hand = picture(&played("rasteriser", keys), 100);
        let pipelines = picture(&played("rasteriser", &format!("{keys},space")), 100);
        // The pipeline snaps in `f32`, which can move an edge past a pixel's centre.
        let wrong = Tolerance::levels(2)
            .differences(&by_hand, &pipelines)
            .count();
        assert!(wrong <= 3, "{wrong} pixels differ after {keys:?}");
    }
}
