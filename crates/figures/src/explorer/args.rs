//! The explorer's state.

use crate::prelude::*;
use crate::shared::arguments::USUAL_VIEW;
use crate::trace::Reading;

choices! {
    pub(super) enum Direction { Forwards = "forwards", Back = "back" }
}

choices! {
    /// A control that only some chapters need.
    pub(super) enum Switch {
        Object = "object",
        Corner = "corner",
        Reading = "reading",
        Inverses = "inverses",
    }
}

/// The switches that a page offers, with commas between, or `none`.
pub(super) struct Switches(pub Vec<Switch>);

impl ArgValue for Switches {
    fn parse(text: &str) -> Result<Switches, String> {
        let words = text.split(',').filter(|_| text.trim() != "none");
        words
            .map(Switch::parse)
            .collect::<Result<_, _>>()
            .map(Switches)
    }

    fn print(&self) -> String {
        let words: Vec<String> = self.0.iter().map(Switch::print).collect();
        if words.is_empty() {
            "none".into()
        } else {
            words.join(",")
        }
    }
}

/// How far the reader has got.
pub(super) enum PathProgress {
    /// So many steps, from whichever end the reading starts at.
    Steps(Playhead),
    /// As far as the space with this name.
    Space(String),
}

impl ArgValue for PathProgress {
    fn parse(text: &str) -> Result<PathProgress, String> {
        let name = |_| PathProgress::Space(text.trim().to_owned());
        Ok(Playhead::parse(text).map_or_else(name, PathProgress::Steps))
    }

    fn print(&self) -> String {
        match self {
            PathProgress::Steps(playhead) => playhead.print(),
            PathProgress::Space(name) => name.clone(),
        }
    }

    fn playhead(&mut self) -> Option<&mut Playhead> {
        match self {
            PathProgress::Steps(playhead) => Some(playhead),
            PathProgress::Space(_) => None,
        }
    }
}

state! {
    pub(super) struct ExplorerArgs {
        pub object: String = String::new(),
        pub corner: usize = 1,
        pub to: String = String::new(),
        pub reading: Reading = Reading::Point,
        pub direction: Direction = Direction::Forwards,
        pub at: PathProgress = PathProgress::Steps(Playhead::at(0.0)),
        /// Whether a click on a node asked to see the whole scene from there.
        pub whole_scene: bool = false,
        /// The space off the path that such a click asked for.
        pub side_trip: String = String::new(),
        pub switches: Switches =
            Switches(vec![Switch::Object, Switch::Corner, Switch::Reading, Switch::Inverses]),
        pub matrix: Option<bool> = None,
        pub view: View = USUAL_VIEW,
        pub flat: bool = false,
        pub pass: Option<usize> = None,
    } => update
}

fn update(args: &mut ExplorerArgs, event: &FigureEvent) -> Result<(), String> {
    if event.sets(&args.at) {
        args.whole_scene.replace(None);
        args.side_trip.replace(None);
    }
    event.apply(&mut args.args())
}
