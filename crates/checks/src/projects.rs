//! The projects' reference solutions, as lessons that the book can picture.

use common::Player;

use crate::exercises::{
    ch13_project_pong, ch19_project_solar, ch25_project_rasteriser,
};

/// The chapter that a project follows, and its finished window as it starts.
///
/// ```
/// assert_eq!(checks::solved("pong").unwrap().1.title(), "Pong");
/// ```
pub fn solved(project: &str) -> Result<(&'static str, Player), String> {
    match project {
        "pong" => Ok(("13", Player::new::<ch13_project_pong::solution::Demo>())),
        "solar" => Ok(("19", Player::new::<ch19_project_solar::solution::Demo>())),
        "rasteriser" => {
            Ok(("25", Player::new::<ch25_project_rasteriser::solution::Demo>()))
        }
        _ => Err(format!(
            "there is no project `{project}`; there are pong, solar and rasteriser"
        )),
    }
}
