//! Puts one exercise's solution through its check: the program of a project's page.

fn main() {
    let name = std::env::args().nth(1).expect("give an exercise's name");
    let mut suites = checks::ALL.iter().map(|suite| suite());
    let suite = suites.find(|suite| suite.name == name);
    let report = suite.and_then(|suite| suite.right_answers().next());
    assert!(report.expect("there is no such exercise").passed());

    // A project's page may also print what its window runs.
    if let Some((_, project)) = name.split_once("_project_") {
        let (_, mut window) = checks::solved(project).expect("a project has a window");
        for key in window.keys().iter().map(|row| row.key).collect::<Vec<_>>() {
            window.key_down(key);
            window.frame(common::DEFAULT_SIZE);
            window.release_keys();
        }
    }
}
