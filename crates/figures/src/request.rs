//! What a page asks of a figure, and how that becomes the figure's state.

use chapter_list::ChapterId;

use crate::kit::{Drawn, RootAttributes};
use crate::playback::{ChapterHost, LiveFrames, Playback, ReadSource, StartChapter};
use crate::state::{self, AnyArg, Arg, Assignment, FigureEvent, FigureState};

/// A figure's arguments as text, any event that has happened to it, and a way to the
/// chapters. An argument that the figure does not have is an error.
pub struct Request<'a> {
    arguments: Vec<Assignment>,
    event: FigureEvent,
    host: ChapterHost<'a>,
}

impl<'a> Request<'a> {
    /// A request with the arguments that a page gives.
    pub fn new(
        arguments: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Request<'a> {
        let arguments = arguments.into_iter().map(|(name, text)| Assignment {
            name: name.as_ref().to_owned(),
            text: text.as_ref().to_owned(),
        });
        let (event, host) = (FigureEvent::Redraw, ChapterHost::default());
        Request { arguments: arguments.collect(), event, host }
    }

    /// The request that follows when `event` happens to a live figure whose
    /// `data-args` attribute is `arguments`.
    ///
    /// ```
    /// let request = figures::Request::resume("a=1&b=2", "input a -1")?;
    /// assert!(figures::draw("scale-shape", &request)?.contains("(−3, 4)"));
    /// # Ok::<(), String>(())
    /// ```
    pub fn resume(arguments: &str, event: &str) -> Result<Request<'a>, String> {
        let event = FigureEvent::parse(event)
            .ok_or_else(|| format!("`{event}` is not an event that figures know"))?;
        let (arguments, host) = (state::decode(arguments), ChapterHost::default());
        Ok(Request { arguments, event, host })
    }

    /// Supplies the page's chapter, if it has one, and a way to start any chapter.
    #[must_use]
    pub fn with_chapters(
        mut self,
        page: Option<ChapterId>,
        start: StartChapter<'a>,
    ) -> Request<'a> {
        (self.host.page, self.host.start) = (page, Some(start));
        self
    }

    /// Supplies a chapter's current traced frame, where the reader has changed it.
    #[must_use]
    pub fn with_live_frames(mut self, live: LiveFrames<'a>) -> Request<'a> {
        self.host.live = Some(live);
        self
    }

    /// Supplies the text of a source file, given its path from the workspace's root.
    #[must_use]
    pub fn with_sources(mut self, sources: ReadSource<'a>) -> Request<'a> {
        self.host.sources = Some(sources);
        self
    }

    /// The same request, when a button has been pressed.
    pub(crate) fn after(&self, change: Assignment) -> Request<'a> {
        let event = FigureEvent::Set(vec![change]);
        Request { arguments: self.arguments.clone(), event, host: self.host }
    }

    /// Fills in a state from the arguments, and then lets it have the event.
    fn read(
        &self,
        state: &mut dyn FigureState,
        playback: &mut dyn FigureState,
    ) -> Result<RootAttributes, String> {
        let mut alt = Arg::new("alt", None::<String>);
        let mut args = state.args();
        args.extend(playback.args());
        args.push(&mut alt);
        for Assignment { name, text } in &self.arguments {
            state::give(&mut args, name, Some(text))?;
        }
        state.update(&self.event)?;

        let mut args = state.args();
        let mut playheads = args.iter_mut().filter_map(|arg| arg.playhead());
        let is_playing = playheads.any(|playhead| playhead.is_running());
        args.extend(playback.args());
        args.push(&mut alt);
        let given = |arg: &&mut dyn AnyArg| {
            Some(Assignment { name: arg.name(), text: arg.given()? })
        };
        let given: Vec<Assignment> = args.iter().filter_map(given).collect();
        Ok(RootAttributes { args: state::encode(&given), is_playing, alt: alt.clone() })
    }
}

/// A figure's function. It takes its state, a [`Playback`], both or neither; `Inputs`
/// tells those four apart.
pub trait FigureFn<Inputs> {
    /// Calls it with what it takes.
    fn answer(self, request: &Request) -> Drawn;
}

impl<F: Fn() -> Drawn> FigureFn<()> for F {
    fn answer(self, request: &Request) -> Drawn {
        (|(): &()| self()).answer(request)
    }
}

impl<S: FigureState + Default, F: Fn(&S) -> Drawn> FigureFn<(S,)> for F {
    fn answer(self, request: &Request) -> Drawn {
        let mut state = S::default();
        let root = request.read(&mut state, &mut ())?;
        Ok(self(&state)?.with_root(root))
    }
}

impl<F: Fn(&Playback) -> Drawn> FigureFn<Playback<'static>> for F {
    fn answer(self, request: &Request) -> Drawn {
        (|(): &(), playback: &Playback| self(playback)).answer(request)
    }
}

impl<S, F> FigureFn<(S, Playback<'static>)> for F
where
    S: FigureState + Default,
    F: Fn(&S, &Playback) -> Drawn,
{
    fn answer(self, request: &Request) -> Drawn {
        let (mut state, mut playback) = (S::default(), Playback::new(request.host));
        let root = request.read(&mut state, &mut playback.arguments)?;
        Ok(self(&state, &playback)?.with_root(root))
    }
}
