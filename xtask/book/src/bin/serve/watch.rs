//! Waits for a change to anything that the book is made from.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::Result;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor saves a file in several steps, which should make one rebuild.
const SETTLE: Duration = Duration::from_millis(60);

pub struct FileEvents {
    changes: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl FileEvents {
    pub fn new(root: &Path) -> Result<Self> {
        let (sender, changes) = channel();
        let top = root.to_owned();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<Event>| {
                // Reading is an event too, and the builder reads everything.
                let Some(event) = event.ok().filter(|event| !event.kind.is_access())
                else {
                    return;
                };
                let mut paths =
                    event.paths.iter().flat_map(|path| path.strip_prefix(&top));
                if paths.any(is_source) {
                    _ = sender.send(());
                }
            })?;
        for folder in ["book", "crates", "tests", "xtask"].map(|name| root.join(name)) {
            if folder.exists() {
                watcher.watch(&folder, RecursiveMode::Recursive)?;
            }
        }
        Ok(Self { changes, _watcher: watcher })
    }

    pub fn wait(&self) -> Result<()> {
        self.changes.recv()?;
        while self.changes.recv_timeout(SETTLE).is_ok() {}
        Ok(())
    }
}

/// Leaves out build output, and the swap and backup files of editors.
fn is_source(path: &Path) -> bool {
    path.iter()
        .map(|part| part.to_string_lossy())
        .all(|part| part != "target" && !part.starts_with('.') && !part.ends_with('~'))
}

#[test]
fn only_sources_start_a_rebuild() {
    assert!(is_source(Path::new("book/src/ch05.md")));
    for other in ["book/src/.ch05.md.swp", "book/src/ch05.md~", "crates/a/target/b.rs"]
    {
        assert!(!is_source(Path::new(other)), "{other}");
    }
}
