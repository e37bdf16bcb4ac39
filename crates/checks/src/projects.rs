//! The projects' reference solutions, as lessons that the book can picture.

use common::Player;

use crate::ALL;

/// The chapter that a project follows, and its finished window as it starts.
///
/// ```
/// assert_eq!(checks::solved("pong").unwrap().1.title(), "Pong");
/// ```
pub fn solved(project: &str) -> Result<(&'static str, Player), String> {
    let mut names = Vec::new();
    for suite in ALL.iter().map(|suite| suite()) {
        let (Some((_, name)), Some(start)) =
            (suite.name.split_once("_project_"), suite.lesson)
        else {
            continue;
        };
        if name == project {
            return Ok((suite.page().trim_start_matches("ch"), start()));
        }
        names.push(name);
    }
    Err(format!("there is no project `{project}`; there are {}", names.join(", ")))
}
